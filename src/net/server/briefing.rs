//! A room's rules as its page shows and offers them, so that the page reads and phrases none itself.

use serde::Serialize;
use serde_json::{Value, json};

use crate::i18n::{Message, Say, msg};
use crate::math::{Faces, HouseRules, Ops, Rank, Rules, Size};
use crate::play::versus::{MatchView, Phase, Scoring};
use crate::puzzle::Preset;
use crate::solver::Technique;

const LOWEST_TOP_CARD: u32 = 5;

#[derive(Serialize)]
pub(super) struct Briefing {
    /// Whether the first right answer ends a round.
    is_race: bool,
    /// Of a hand.
    size: usize,
    #[serde(flatten)]
    in_lobby: Option<InLobby>,
}

/// Only the lobby shows it, and it would take a reveal's state past 4 KB.
#[derive(Serialize)]
struct InLobby {
    scoring: Message,
    timing: Message,
    /// What is dealt. It says nothing of the host's own list.
    hands: Message,
    house: House,
}

#[derive(Serialize)]
struct House {
    text: HouseRules,
    words: Words,
    size: usize,
    has_faces: bool,
    described: Message,
}

/// Each rule as a word of the text form. Those that aren't empty, joined with colons, are the rules again.
#[derive(Serialize)]
struct Words {
    size: String,
    max_card: String,
    targets: String,
    ops: String,
    whole: String,
    faces: String,
}

impl Words {
    fn of(house: HouseRules) -> Words {
        let Rules { ops, whole, faces, .. } = house.rules;
        Words {
            size: format!("size{}", house.size),
            max_card: format!("max{}", house.max_card),
            targets: format!("t{}", house.targets),
            ops: Rules { ops, ..Rules::CLASSIC }.words().collect(),
            whole: Rules { whole, ..Rules::CLASSIC }.words().collect(),
            faces: Rules { faces, ..Rules::CLASSIC }.words().collect(),
        }
    }
}

impl Briefing {
    pub fn of(view: &MatchView) -> Briefing {
        let in_lobby = (view.phase == Phase::Lobby).then(|| InLobby::of(view));
        Briefing { is_race: view.rules.is_race(), size: view.rules.house().size.get(), in_lobby }
    }
}

impl InLobby {
    fn of(view: &MatchView) -> InLobby {
        let (rules, house) = (view.rules, view.rules.house());
        let level = rules.level.map_or_else(|| msg!("mixed"), |level| level.message().title());
        let hands = rules.technique.is_none().then_some(level).into_iter().chain([house.message()]);
        InLobby {
            scoring: match rules.scoring {
                _ if rules.is_race() => msg!("page-about-first"),
                Scoring::Speed => msg!("page-about-speed"),
                Scoring::First | Scoring::Accuracy => msg!("page-about-accuracy"),
            },
            timing: match rules.self_paced {
                true => msg!("page-list-summary", rounds = rules.rounds, minutes = rules.seconds.div_ceil(60)),
                false => msg!("page-rules-summary", rounds = rules.rounds, seconds = rules.seconds),
            },
            hands: if view.list.is_some() { Message::default() } else { Message::joined(hands) },
            house: House {
                text: house,
                words: Words::of(house),
                size: house.size.get(),
                has_faces: house.max_card > Rank::TEN,
                described: house.message(),
            },
        }
    }
}

/// What a host may choose from, each with its name.
pub(super) fn choices() -> Value {
    let classic = HouseRules::CLASSIC;
    let under = |rules| Words::of(HouseRules { rules, ..classic });
    let sizes = [Size::Three, Size::Four, Size::Five];
    let top_cards = (LOWEST_TOP_CARD..).map_while(Rank::new);
    let worth = |faces: Faces| faces.worth().map_or(Message::plain("11, 12, 13"), |worth| msg!("rules-each", worth));
    let signs = |ops: Ops| Vec::from_iter(ops.allowed().iter().map(|op| op.symbol().to_string())).join(" ");
    let steps = [(false, msg!("rules-any-numbers")), (true, msg!("rules-whole-numbers"))];
    json!({
        "presets": Preset::ALL.map(|preset| (preset.house(), preset.message(), Words::of(preset.house()))),
        "techniques": Technique::ALL.map(|technique| (technique, technique.message())),
        "size": sizes.map(|size| (Words::of(HouseRules { size, ..classic }).size, size.to_string())),
        "max_card": Vec::from_iter(top_cards.map(|top| (Words::of(HouseRules::up_to(top)).max_card, top.face()))),
        "ops": Ops::ALL.map(|ops| (under(Rules { ops, ..Rules::CLASSIC }).ops, signs(ops))),
        "whole": steps.map(|(whole, name)| (under(Rules { whole, ..Rules::CLASSIC }).whole, name)),
        "faces": Faces::ALL.map(|faces| (under(Rules { faces, ..Rules::CLASSIC }).faces, worth(faces))),
    })
}
