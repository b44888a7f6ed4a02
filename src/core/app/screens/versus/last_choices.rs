//! What a host chose last time, which her next room starts with.

use serde::{Deserialize, Serialize};

use crate::app::Context;
use crate::math::{HouseRules, Rules};
use crate::play::versus::{MatchRules, MatchView};

#[derive(Serialize, Deserialize)]
struct LastChoices {
    rules: MatchRules,
    /// Her own house rules at the time. If she has changed them since, those are the later choice.
    own_house: HouseRules,
}

/// A lesson and a game with friends each keep their own.
fn setting(plays: bool) -> &'static str {
    if plays { "versus-rules-playing" } else { "versus-rules-presenting" }
}

pub fn recall(plays: bool, context: &Context) -> MatchRules {
    let own_house = context.records.house();
    let last = context.records.setting(setting(plays)).and_then(|json| serde_json::from_str(json).ok());
    let rules = match last {
        Some(LastChoices { rules, own_house: then }) if then == own_house => return rules,
        Some(LastChoices { rules, .. }) => MatchRules { technique: None, ..rules },
        None if plays => MatchRules::default(),
        None => MatchRules::for_a_class(),
    };
    // In a room every card must be used.
    let house = HouseRules { rules: Rules { some: false, ..own_house.rules }, ..own_house };
    let max_card = house.classic_deck();
    MatchRules { max_card, house: (house != HouseRules::up_to(max_card)).then_some(house), ..rules }
}

pub fn remember(view: &MatchView, plays: bool, context: &mut Context) {
    let before = recall(plays, context);
    // A list's length is no choice of rounds.
    let rules =
        MatchRules { rounds: if view.list.is_some() { before.rounds } else { view.rules.rounds }, ..view.rules };
    if rules != before {
        let last = LastChoices { rules, own_house: context.records.house() };
        context.records.remember(setting(plays), serde_json::json!(last).to_string());
    }
}
