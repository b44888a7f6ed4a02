//! The hands of one sitting: how many of each kind, and how far the player has got. One that is left is stored as this.

use std::time::Duration;

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use crate::play::board::LeftHand;
use crate::records::{Account, Ending, Records, milliseconds};
use crate::sorting::Arrange;

const SITTING: Duration = Duration::from_secs(5 * 60);
/// Hard mistakes must leave time for what is new.
const FOR_MISTAKES: Duration = Duration::from_secs(2 * 60);
/// Whoever does nothing for longer has probably gone away.
const LONGEST_THOUGHT: Duration = Duration::from_secs(90);

/// The pace is that of so many wins, the latest.
const HANDS_TIMED: usize = 20;
/// In seconds: a hand of someone who has played none, and what it takes to enjoy a win and go on.
const UNKNOWN_PACE: f64 = 45.0;
const BETWEEN_HANDS: f64 = 5.0;
const FEWEST_HANDS: usize = 3;
const MOST_HANDS: usize = 9;
const MOST_MISTAKES: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Part {
    Mistake,
    Lesson,
    /// A new hand at the player's level.
    Fresh,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Mark {
    WonAlone,
    /// With a hint, or in a lesson.
    Won,
    Shown,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Plan {
    /// The player's day when it was last open.
    pub date: NaiveDate,
    pub done: Vec<(Part, Mark)>,
    pub to_do: Vec<Part>,
    /// The first of those, unless it is a lesson's, which Learn keeps.
    pub hand: Option<LeftHand>,
    #[serde(with = "milliseconds")]
    spent: Duration,
    pub stars_before: u32,
    pub rating_before: Option<u32>,
}

/// As many as the player's own recent times say will fill a sitting.
fn hands_that_fit(account: &Account) -> usize {
    // Giving up is quick, and says nothing of how long a hand takes her.
    let won = account.trials().into_iter().rev().filter(|(_, trial)| trial.ending != Ending::Missed);
    let mut times = Vec::from_iter(won.take(HANDS_TIMED).map(|(_, trial)| trial.seconds));
    times.arrange_by(|&seconds| Duration::try_from_secs_f64(seconds).ok());
    let usual = times.get(times.len() / 2).copied().unwrap_or(UNKNOWN_PACE);
    ((SITTING.as_secs_f64() / (usual + BETWEEN_HANDS)).round() as usize).clamp(FEWEST_HANDS, MOST_HANDS)
}

impl Plan {
    pub fn new(records: &Records, date: NaiveDate, mistakes_due: usize, has_lesson: bool) -> Plan {
        let (account, stars_before) = (records.account(), records.stars().total());
        let hands = hands_that_fit(account);
        let mistakes = mistakes_due.min(hands / 3).min(MOST_MISTAKES);
        let lesson = match hands - mistakes {
            _ if !has_lesson => 0,
            ..6 => 2,
            _ => 4,
        };
        let fresh = (hands - mistakes).saturating_sub(lesson).max(1);
        let mut to_do = [vec![Part::Mistake; mistakes], vec![Part::Lesson; lesson], vec![Part::Fresh; fresh]].concat();
        // Her very first lesson shows how to play, so nothing comes before it.
        if stars_before == 0 {
            to_do.arrange_by(|&part| part != Part::Lesson);
        }
        let rating_before = account.skill().pace.rating();
        Plan { date, done: Vec::new(), to_do, hand: None, spent: Duration::ZERO, stars_before, rating_before }
    }

    /// One that can't be read, perhaps another release's, counts as none.
    pub fn left(records: &Records) -> Option<Plan> {
        let plan: Plan = serde_json::from_str(records.sitting()?).ok()?;
        (plan.done.len() + plan.to_do.len() > 0).then_some(plan)
    }

    pub fn is_under_way(&self, today: NaiveDate) -> bool {
        self.date == today && !self.to_do.is_empty()
    }

    /// Begins with a hand that was left on an earlier day, in place of another.
    pub fn begin_with(&mut self, hand: LeftHand) {
        let part = if hand.was_missed() { Part::Mistake } else { Part::Fresh };
        if let Some(place) = self.to_do.iter().position(|&it| it == part) {
            self.to_do.remove(place);
        }
        self.to_do.insert(0, part);
        self.hand = Some(hand);
    }

    /// The time from one thing that the player did to the next.
    pub fn spend(&mut self, time: Duration) {
        self.spent = self.spent.saturating_add(time.min(LONGEST_THOUGHT));
    }

    /// The hands of this part that are still to come give way to new ones, at the end.
    pub fn replace(&mut self, part: Part) {
        let count = self.to_do.len();
        self.to_do.retain(|&it| it != part);
        self.to_do.resize(count, Part::Fresh);
    }

    /// A lesson with so many hands left has been opened.
    pub fn fit_lesson(&mut self, hands_left: usize) {
        let (count, planned) = (self.to_do.len(), self.to_do.iter().filter(|&&part| part == Part::Lesson).count());
        if self.must_finish_lesson(hands_left.saturating_sub(planned)) {
            self.to_do.retain(|&part| part != Part::Lesson);
            self.to_do.splice(..0, vec![Part::Lesson; hands_left]);
            self.to_do.resize(count.max(self.to_do.len()), Part::Fresh);
        }
    }

    /// Nobody is stopped one hand short of a star, or in her first lesson.
    fn must_finish_lesson(&self, hands_left: usize) -> bool {
        hands_left <= 1 || self.stars_before == 0
    }

    /// The first hand to do has ended. What there is no time for is dropped.
    pub fn mark(&mut self, mark: Mark, left_in_lesson: usize) {
        if self.to_do.is_empty() {
            return;
        }
        self.done.push((self.to_do.remove(0), mark));
        if self.spent >= FOR_MISTAKES {
            self.replace(Part::Mistake);
        }
        if self.spent >= SITTING {
            let kept = if self.must_finish_lesson(left_in_lesson) { left_in_lesson } else { 0 };
            self.to_do = vec![Part::Lesson; kept];
        }
    }

    pub fn hands_won(&self) -> usize {
        self.done.iter().filter(|&&(_, mark)| mark != Mark::Shown).count()
    }
}
