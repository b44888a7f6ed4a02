//! The lobby's options, and the rules that they stand for.

use serde::{Deserialize, Serialize};

use crate::i18n::{Message, Say, msg};
use crate::play::versus::{ComputerSkill, MatchRules, MatchView, Scoring};
use crate::solver::Level;

/// Ten minutes for all the hands.
const SECONDS_SELF_PACED: u32 = 600;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Rule {
    Scoring,
    Pace,
    Rounds,
    Level,
    Seconds,
    Minutes,
    Wait,
    Computer,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Choice {
    pub rule: Rule,
    pub label: Message,
    pub options: Vec<Message>,
    /// `None` if the room has a value that isn't among the options.
    pub chosen: Option<usize>,
}

impl Rule {
    pub const ALL: [Rule; 8] = [
        Rule::Scoring,
        Rule::Pace,
        Rule::Rounds,
        Rule::Level,
        Rule::Seconds,
        Rule::Minutes,
        Rule::Wait,
        Rule::Computer,
    ];

    pub(super) fn set(self, place: usize, rules: &mut MatchRules) {
        if let Some(&(_, chosen)) = self.options(*rules).get(place) {
            *rules = chosen;
        }
    }

    /// Each with the rules as they are once it is chosen.
    fn options(self, rules: MatchRules) -> Vec<(Message, MatchRules)> {
        let scoring = |scoring| MatchRules { scoring, ..rules };
        let level = |level| MatchRules { level, technique: None, ..rules };
        let seconds = |seconds| MatchRules { seconds, ..rules };
        let computer = |computer| MatchRules { computer, ..rules };
        match self {
            Rule::Scoring => vec![
                (msg!("class-first"), scoring(Scoring::First)),
                (msg!("class-speed"), scoring(Scoring::Speed)),
                (msg!("class-accuracy"), scoring(Scoring::Accuracy)),
            ],
            Rule::Pace => {
                vec![(msg!("class-together"), paced(rules, false)), (msg!("class-own-pace"), paced(rules, true))]
            }
            Rule::Rounds => {
                [3, 5, 10, 20].map(|rounds| (Message::plain(rounds), MatchRules { rounds, ..rules })).into()
            }
            Rule::Level => {
                let levels = Level::ALL.map(|it| (it.message().title(), level(Some(it))));
                levels.into_iter().chain([(msg!("mixed"), level(None))]).collect()
            }
            Rule::Seconds => [15, 30, 60, 120].map(|count| (Message::plain(count), seconds(count))).into(),
            Rule::Minutes => [3, 5, 10, 15, 30].map(|count| (Message::plain(count), seconds(count * 60))).into(),
            Rule::Wait => vec![
                (msg!("class-moves-on"), MatchRules { wait: false, ..rules }),
                (msg!("class-waits"), MatchRules { wait: true, ..rules }),
            ],
            Rule::Computer => vec![
                (msg!("versus-gentle"), computer(Some(ComputerSkill::Gentle))),
                (msg!("versus-steady"), computer(Some(ComputerSkill::Steady))),
                (msg!("versus-sharp"), computer(Some(ComputerSkill::Sharp))),
                (msg!("versus-not-playing"), computer(None)),
            ],
        }
    }
}

fn paced(rules: MatchRules, self_paced: bool) -> MatchRules {
    match self_paced {
        _ if self_paced == rules.self_paced => rules,
        true => {
            let scoring = if rules.scoring == Scoring::First { Scoring::Accuracy } else { rules.scoring };
            MatchRules { self_paced, seconds: SECONDS_SELF_PACED, scoring, ..rules }
        }
        false => MatchRules { self_paced, seconds: MatchRules::default().seconds, ..rules },
    }
}

/// Only the rules that make a difference are offered.
pub fn offered(view: &MatchView, is_alone: bool) -> Vec<Choice> {
    let (rules, is_dealt) = (view.rules, view.list.is_none());
    let choice = |rule| {
        let (label, applies) = match rule {
            Rule::Scoring => (msg!("class-who-scores"), !is_alone),
            Rule::Pace => (msg!("class-pace"), !is_alone),
            Rule::Rounds => (msg!("versus-rounds"), is_dealt),
            Rule::Level => (msg!("level"), is_dealt && rules.technique.is_none()),
            Rule::Seconds => (msg!("versus-seconds-a-round"), !rules.self_paced),
            Rule::Minutes => (msg!("class-minutes-in-all"), rules.self_paced),
            Rule::Wait => (msg!("class-after-a-round"), !is_alone && !rules.self_paced),
            Rule::Computer => (msg!("computer"), !rules.self_paced),
        };
        let mut options = rule.options(rules);
        options.retain(|(_, rules)| !is_alone || rules.computer.is_some());
        let chosen = options.iter().position(|(_, chosen)| *chosen == rules);
        applies.then(|| Choice { rule, label, options: options.into_iter().map(|(name, _)| name).collect(), chosen })
    };
    Rule::ALL.into_iter().filter_map(choice).collect()
}
