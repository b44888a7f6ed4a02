//! House rules with plain names.

use serde::{Deserialize, Serialize};

use super::Puzzle;
use crate::i18n::{msg, with_messages};
use crate::math::{Expr, Faces, HouseRules, Ops, Rank, Ranks, Rules, Size, Targets};

with_messages! {
    #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
    #[serde(rename_all = "kebab-case")]
    pub enum Preset {
        FirstSums => msg!("rules-preset-first-sums"),
        TimesTables => msg!("rules-preset-times-tables"),
        School => msg!("rules-preset-school"),
        Classic => msg!("rules-preset-classic"),
        FiveCards => msg!("rules-preset-five-cards"),
    }
}

/// Cards to 10, and whole numbers that are not negative.
const fn gentle(size: Size, ops: Ops, targets: Targets) -> HouseRules {
    let rules = Rules { ops, whole: true, faces: Faces::AsRanked, some: false };
    HouseRules { size, max_card: Rank::TEN, targets, rules }
}

impl Preset {
    /// The gentlest first.
    pub const ALL: [Preset; 5] =
        [Preset::FirstSums, Preset::TimesTables, Preset::School, Preset::Classic, Preset::FiveCards];

    /// `None` for custom rules.
    pub fn of(house: HouseRules) -> Option<Preset> {
        Preset::ALL.into_iter().find(|preset| preset.house() == house)
    }

    /// The one most like these rules. It has no sign that they lack, and no more cards.
    pub fn nearest(house: HouseRules) -> Preset {
        match (house.rules.ops, house.size) {
            (Ops::AddSub, _) => Preset::FirstSums,
            (Ops::NoDiv, _) | (_, Size::Three) => Preset::TimesTables,
            (_, Size::Five) => Preset::FiveCards,
            _ if house.rules.whole => Preset::School,
            _ => Preset::Classic,
        }
    }

    /// Whose daily puzzle this would be.
    pub fn of_daily(puzzle: Puzzle) -> Preset {
        let Puzzle::Classic { hand, rules, .. } = puzzle else { return Preset::Classic };
        let size = Ranks::from_hand(hand).map_or(Size::Four, |cards| cards.size());
        Preset::nearest(HouseRules { size, rules, ..HouseRules::CLASSIC })
    }

    /// The next step down for a player who finds these rules too hard. Only a card fewer or fewer signs make one,
    /// for the easiest hands are about as easy with any deck.
    pub(crate) fn gentler_than(house: HouseRules) -> Option<Preset> {
        match (house.size, house.rules.ops) {
            (Size::Three, Ops::AddSub) => (house.max_card > Rank::TEN).then_some(Preset::FirstSums),
            (Size::Three, _) | (_, Ops::AddSub) => Some(Preset::FirstSums),
            (Size::Four, _) => Some(Preset::TimesTables),
            (Size::Five, _) => Some(Preset::School),
        }
    }

    pub fn house(self) -> HouseRules {
        match self {
            Preset::FirstSums => gentle(Size::Three, Ops::AddSub, Targets::small(1, 20)),
            // Higher targets leave next to no easy hand.
            Preset::TimesTables => gentle(Size::Three, Ops::NoDiv, Targets::small(10, 40)),
            Preset::School => gentle(Size::Four, Ops::All, Targets::CLASSIC),
            Preset::Classic => HouseRules::CLASSIC,
            Preset::FiveCards => HouseRules { size: Size::Five, ..HouseRules::CLASSIC },
        }
    }

    /// As `--preset` takes it.
    pub fn name(self) -> &'static str {
        match self {
            Preset::FirstSums => "first-sums",
            Preset::TimesTables => "times-tables",
            Preset::School => "school",
            Preset::Classic => "classic",
            Preset::FiveCards => "five-cards",
        }
    }

    /// A puzzle that these rules could deal, and a solution.
    pub fn example(self) -> (Puzzle, Expr) {
        let (id, solution) = match self {
            Preset::FirstSums => ("7-5-2:t10:add-sub:whole", "7+5-2"),
            Preset::TimesTables => ("6-5-3:t33:no-div:whole", "6*5+3"),
            Preset::School => ("8-2-9-3:whole", "8/2*(9-3)"),
            Preset::Classic => ("9-5-11-8", "9+5*(11-8)"),
            Preset::FiveCards => ("13-7-9-2-3", "(13-7)*(9-2-3)"),
        };
        id.parse().ok().zip(solution.parse().ok()).expect("the examples are read by a test")
    }
}
