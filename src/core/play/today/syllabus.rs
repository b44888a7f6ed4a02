//! Whether a sitting has a lesson for this player, and which hands it deals.

use crate::math::HouseRules;
use crate::play::Play;
use crate::play::learn::Learn;
use crate::puzzle::{Lesson, PathStage, Preset};
use crate::records::{Challenge, Mode, Moment, Records};
use crate::solver::Level;

/// Lessons are for whoever has taken them up or plays by a child's rules, until every star is won.
pub(super) fn has_lesson(records: &Records, now: Moment) -> bool {
    let is_pupil = records.is_beginner() || Preset::of(records.house()) == Some(Preset::School);
    let stars = records.stars();
    Learn::is_under_way(Mode::Learn, records, now)
        || (stars.total() < stars.possible() && (is_pupil || stars.total() > 0))
}

/// The easy hands of First sums only add, so they are all that a child gets until she has learnt to take away.
pub(super) fn hands(records: &Records) -> (HouseRules, Challenge) {
    let (house, stars) = (house(records), records.stars());
    let is_beyond_adding = |lesson| PathStage::of(lesson) > PathStage::Adding && stars.of(lesson) > 0;
    let only_adds = house == Preset::FirstSums.house() && !Lesson::ALL.into_iter().any(is_beyond_adding);
    (house, if only_adds { Challenge::Fixed(Level::Easy) } else { Challenge::Mine })
}

/// A pupil for whom nobody has chosen rules, and who has solved no classic hand, stays with what she was taught.
fn house(records: &Records) -> HouseRules {
    let (account, stars) = (records.account(), records.stars());
    let furthest = Lesson::ALL.into_iter().rfind(|&lesson| stars.of(lesson) > 0);
    let taught = furthest.filter(|_| records.is_newcomer() && account.hands_solved() == 0).map(Lesson::house);
    let covers = |house: &HouseRules| {
        taught.is_some_and(|taught| (taught.size, taught.rules.ops) == (house.size, house.rules.ops))
    };
    Preset::ALL.map(Preset::house).into_iter().find(covers).or(taught).unwrap_or(records.house())
}
