//! What is kept of a finished round, in any mode. The JSON form is stored and synced, so its keys stay.

use std::fmt;
use std::time::Duration;

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::{Mode, PlayerId};
use crate::math::{Expr, MAX_ANSWER_CHARS, Rank};
use crate::puzzle::{Deal, Puzzle};
use crate::solver::{Difficulty, Level};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Outcome {
    Won,
    /// Time ran out, someone else was quicker, or the player asked for the solution.
    Lost,
    /// The player left before the end.
    Abandoned,
}

/// One puzzle, as it was played.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Attempt {
    pub puzzle: Puzzle,
    pub outcome: Outcome,
    pub level: Option<Level>,
    /// The player's last expression, or their moves set apart by commas. Empty if there was none.
    pub answer: String,
    /// The program's solution, in the same form.
    pub solution: String,
    /// With any penalty for hints.
    #[serde(rename = "time_ms", with = "milliseconds")]
    pub time: Duration,
    pub predicted_seconds: Option<f64>,
    pub hints: u32,
    /// Its solution had been on show on that computer, so a win wasn't unaided.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub looked_up: bool,
}

/// One puzzle in most modes; the hands of a speed run or of a match.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Round {
    pub mode: Mode,
    pub outcome: Outcome,
    /// The highest card that could have been dealt.
    pub max_card: Rank,
    /// What else tells the round apart: a daily puzzle's date, a match's score, or the points in Countdown.
    pub note: String,
    pub attempts: Vec<Attempt>,
    /// What gives the round a ranking of its own, such as `real-deck` or house rules. Empty for the usual game.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub variant: String,
    /// It was put away and taken up again, so it isn't ranked.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub resumed: bool,
    /// A match that was no race: each player had the whole time for each hand.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub everyone_scores: bool,
    /// The day on which it ended, where it was played. Read it with [`super::Record::local_date`].
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub local_date: Option<NaiveDate>,
    /// Whose it is. Set when the round is saved; a guest's has none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub player_id: Option<PlayerId>,
}

impl Outcome {
    pub fn name(self) -> &'static str {
        match self {
            Outcome::Won => "won",
            Outcome::Lost => "lost",
            Outcome::Abandoned => "abandoned",
        }
    }
}

/// Comes before the date in the note of a daily puzzle that was played after its day. Such a note is no date, so no
/// release counts the round for a streak.
const LATE: &str = "late ";

impl Round {
    pub fn daily_note(day: NaiveDate, today: NaiveDate) -> String {
        format!("{}{day}", if day < today { LATE } else { "" })
    }

    /// The day of a daily puzzle that was played after it.
    pub fn past_day(&self) -> Option<NaiveDate> {
        self.note.strip_prefix(LATE).filter(|_| self.mode == Mode::Daily)?.parse().ok()
    }

    /// The attempts that say something about the player.
    pub fn telling_attempts(&self) -> impl Iterator<Item = &Attempt> {
        self.attempts.iter().filter(|attempt| self.is_telling(attempt))
    }

    /// `None` in another mode, or if the round was left.
    pub fn countdown_points(&self) -> Option<u32> {
        self.note.parse::<u8>().ok().filter(|_| self.mode == Mode::Countdown).map(u32::from)
    }

    /// Losing a race only shows that someone else was quicker, a lesson has told her what to look for, and
    /// Countdown is another game.
    pub(super) fn is_telling(&self, attempt: &Attempt) -> bool {
        match (self.mode, attempt.outcome) {
            (Mode::Learn | Mode::Countdown, _) => false,
            (Mode::Versus, Outcome::Lost) => !self.may_be_race() || self.ran_out_of_time(attempt),
            // She never got to it.
            (Mode::Versus, Outcome::Abandoned) => false,
            _ => true,
        }
    }

    /// Not every stored match says whether it was one. But a race keeps no wrong answer, and has no hand left unplayed.
    fn may_be_race(&self) -> bool {
        let fits = |hand: &Attempt| match hand.outcome {
            Outcome::Won => true,
            Outcome::Lost => hand.answer.is_empty(),
            Outcome::Abandoned => false,
        };
        !self.everyone_scores && self.attempts.iter().all(fits)
    }

    /// A match's clock gives each hand the same whole number of seconds, whereas a rival answers at any instant.
    fn ran_out_of_time(&self, attempt: &Attempt) -> bool {
        const SHORTEST_CLOCK: Duration = Duration::from_secs(10);
        attempt.time >= SHORTEST_CLOCK
            && attempt.time.subsec_millis() == 0
            && self.attempts.iter().all(|other| other.time <= attempt.time)
    }

    /// A round of the usual game, played in one go.
    pub fn new(mode: Mode, outcome: Outcome, max_card: Rank, attempts: Vec<Attempt>) -> Round {
        Round {
            mode,
            outcome,
            max_card,
            note: String::new(),
            attempts,
            variant: String::new(),
            resumed: false,
            everyone_scores: false,
            local_date: None,
            player_id: None,
        }
    }

    /// A round of one puzzle.
    pub fn single(mode: Mode, max_card: Rank, attempt: Attempt) -> Round {
        Round::new(mode, attempt.outcome, max_card, vec![attempt])
    }

    pub fn time(&self) -> Duration {
        self.attempts.iter().fold(Duration::ZERO, |sum, attempt| sum.saturating_add(attempt.time))
    }

    /// Others would wreck a chart.
    pub fn has_plausible_predictions(&self) -> bool {
        self.attempts.iter().filter_map(|it| it.predicted_seconds).all(|seconds| (0.01..1e6).contains(&seconds))
    }

    pub fn solved(&self) -> usize {
        self.attempts.iter().filter(|attempt| attempt.outcome == Outcome::Won).count()
    }

    /// A hand that was looked up counts as one.
    pub fn hints(&self) -> u32 {
        self.attempts.iter().fold(0, |sum, attempt| sum.saturating_add(attempt.help()))
    }
}

/// As the log gives it.
impl fmt::Display for Attempt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Attempt { puzzle, answer, solution, hints, .. } = self;
        let (seconds, outcome) = (self.time.as_secs_f64(), self.outcome.name());
        write!(f, "puzzle={puzzle} answer={answer:?} time={seconds:.1}s hints={hints} ")?;
        write!(f, "outcome={outcome} solution={solution:?}")
    }
}

/// A duration in JSON, as a whole number of milliseconds.
pub mod milliseconds {
    use std::time::Duration;

    use serde::{Deserialize, Deserializer, Serializer};

    pub fn serialize<S: Serializer>(time: &Duration, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u32(u32::try_from(time.as_millis()).unwrap_or(u32::MAX))
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Duration, D::Error> {
        u32::deserialize(deserializer).map(|count| Duration::from_millis(count.into()))
    }
}

impl Deal {
    /// What is kept of this hand once it is over.
    pub fn attempt(&self, outcome: Outcome, answer: &str, time: Duration, hints: u32) -> Attempt {
        Attempt {
            puzzle: self.puzzle(),
            outcome,
            level: self.level(),
            answer: answer.trim().chars().take(MAX_ANSWER_CHARS).collect(),
            solution: self.solution().map(Expr::to_string).unwrap_or_default(),
            time,
            predicted_seconds: self.difficulty.map(Difficulty::seconds),
            hints,
            looked_up: false,
        }
    }
}
