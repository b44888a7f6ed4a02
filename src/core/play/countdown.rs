//! Countdown: six tiles, a target, and points for getting near it.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::stopwatch::{Stopwatch, until_next_second};
use super::timed::SECONDS;
use super::turn::setting;
use super::{
    Action, DealRequest, Dealt, Effect, Note, Opening, Play, SolutionRow, TableView, TimeLeft, Tone, Turn, display,
};
use crate::i18n::{Message, msg};
use crate::math::{Expr, Rank};
use crate::puzzle::{BoardAction, BoardRound, CountdownDeal, LargeTiles, countdown_points};
use crate::records::{Attempt, Mode, Moment, Outcome, Records, Round};
use crate::solver::Closest;

const LARGE_KEY: &str = "countdown-large";
const SECONDS_KEY: &str = "countdown-seconds";

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Input {
    Large(LargeTiles),
    /// One of [`SECONDS`].
    Seconds(u32),
    Start,
    Click(BoardAction),
    /// On [`View::nearest`].
    Stop,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct View {
    pub large: LargeTiles,
    pub large_offered: [LargeTiles; 5],
    pub seconds: u32,
    pub seconds_offered: [u32; 4],
    pub is_playing: bool,
    pub table: Option<TableView>,
    pub clock: TimeLeft,
    /// Of all the numbers that have been on this board. Undo doesn't lose it.
    pub nearest: i64,
    /// Of all this player's rounds.
    pub points: u32,
    /// Those in which she got as near as could be.
    pub perfect: u32,
    /// A refusal, how near the player is, or how the round ended.
    pub note: Note,
    /// After a round that could have gone better.
    pub best: Option<Best>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Best {
    pub title: Message,
    pub way: SolutionRow,
}

pub struct Countdown {
    large: LargeTiles,
    seconds: u32,
    contest: Option<Contest>,
    deals: usize,
    points: u32,
    perfect: u32,
}

struct Contest {
    best: Closest,
    board: BoardRound,
    nearest: Closest,
    limit: Duration,
    clock: Stopwatch,
    stage: Stage,
    refusal: Option<Note>,
    is_looked_up: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    Playing,
    Saving,
    Over,
}

fn nearest_on(board: &BoardRound) -> Option<Closest> {
    let target = board.puzzle().target().get().into();
    let result = |solution: Expr| {
        let value = i64::try_from(solution.value().ok()?.numerator()).ok()?;
        Some(Closest { solution, value, distance: value.abs_diff(target) })
    };
    board.expressions()?.into_iter().filter_map(result).min_by_key(|result| result.distance)
}

impl Contest {
    fn start(CountdownDeal { puzzle, best }: CountdownDeal, limit: Duration, turn: &Turn) -> Option<Contest> {
        let (board, clock) = (BoardRound::new(puzzle)?, Stopwatch::started(turn.now));
        let (nearest, is_looked_up) = (nearest_on(&board)?, turn.records.is_looked_up(puzzle, turn.unix_ms));
        Some(Contest { best, nearest, board, limit, clock, stage: Stage::Playing, refusal: None, is_looked_up })
    }

    fn time(&self, now: Duration) -> Duration {
        self.clock.read(now).min(self.limit)
    }

    fn points(&self) -> u32 {
        if self.is_looked_up { 0 } else { countdown_points(self.nearest.distance) }
    }

    fn is_perfect(&self) -> bool {
        self.nearest.distance == self.best.distance
    }

    fn is_untouched(&self) -> bool {
        self.board.played().is_empty() && matches!(self.nearest.solution, Expr::Number(_))
    }

    fn click(&mut self, action: BoardAction, turn: &mut Turn) {
        self.refusal = self.board.act(action).err().map(|refusal| Note::warning(&refusal));
        if let Some(nearer) = nearest_on(&self.board).filter(|it| it.distance < self.nearest.distance) {
            self.nearest = nearer;
        }
        // Short of the target, to end the round would tell that nothing is nearer.
        if self.nearest.distance == 0 {
            self.stop(turn);
        }
    }

    fn stop(&mut self, turn: &mut Turn) {
        self.end(if self.is_perfect() { Outcome::Won } else { Outcome::Lost }, turn);
    }

    fn end(&mut self, outcome: Outcome, turn: &mut Turn) {
        self.clock.stop(turn.now);
        let attempt = Attempt {
            puzzle: self.board.puzzle(),
            outcome,
            level: None,
            answer: self.nearest.solution.to_string(),
            solution: self.best.solution.to_string(),
            time: self.time(turn.now),
            predicted_seconds: None,
            hints: 0,
            looked_up: self.is_looked_up && outcome == Outcome::Won,
        };
        let note = if outcome == Outcome::Abandoned { String::new() } else { self.points().to_string() };
        turn.ask(Effect::Save(Round { note, ..Round::single(Mode::Countdown, Rank::KING, attempt) }));
        self.stage = Stage::Saving;
        // The best way is shown next, and starts from the tiles as dealt.
        if !self.is_perfect() {
            self.board.act(BoardAction::Reset).ok();
        }
    }

    fn note(&self) -> Note {
        let (Closest { value, distance, .. }, points) = (self.nearest.clone(), self.points());
        match self.stage {
            Stage::Playing if let Some(refusal) = &self.refusal => refusal.clone(),
            Stage::Playing if self.is_untouched() && self.is_looked_up => Note::plain(msg!("looked-up-just-for-fun")),
            Stage::Playing if self.is_untouched() => Note::plain(msg!("countdown-pick")),
            Stage::Playing => Note::plain(msg!("countdown-so-far", value, distance, points)),
            Stage::Saving => Note::default(),
            Stage::Over if self.is_looked_up && self.is_perfect() => Note::looked_up(Mode::Countdown),
            Stage::Over => {
                let sum = display::worked_out(&self.nearest.solution);
                let detail = match distance {
                    0 => msg!("countdown-exact", sum),
                    _ if self.is_perfect() => msg!("countdown-nearest", sum, distance),
                    _ => msg!("countdown-near", sum, distance),
                };
                let tone = if points > 0 || self.is_perfect() { Tone::Good } else { Tone::Bad };
                Note::new(tone, msg!("countdown-points-won", points), detail)
            }
        }
    }

    fn best(&self) -> Option<Best> {
        let Closest { ref solution, value, distance } = self.best;
        let target = self.board.puzzle().target().get();
        let title = if distance == 0 { msg!("countdown-way", value) } else { msg!("countdown-best", target, value) };
        (self.stage == Stage::Over && !self.is_perfect()).then(|| Best { title, way: solution.into() })
    }
}

impl Countdown {
    fn limit(&self) -> Duration {
        Duration::from_secs(self.seconds.into())
    }

    fn contest_at(&mut self, stage: Stage) -> Option<&mut Contest> {
        self.contest.as_mut().filter(|contest| contest.stage == stage)
    }

    fn take(&mut self, input: Input, turn: &mut Turn) {
        let is_free = !self.clock_runs();
        match (input, self.contest_at(Stage::Playing)) {
            (Input::Large(large), _) if is_free => {
                self.large = large;
                turn.records.remember(LARGE_KEY, large.to_string());
            }
            (Input::Seconds(seconds), _) if is_free && SECONDS.contains(&seconds) => {
                self.seconds = seconds;
                turn.records.remember(SECONDS_KEY, seconds.to_string());
            }
            (Input::Start, _) if is_free && !turn.is_dealing => turn.deal(DealRequest::Countdown(self.large)),
            (Input::Click(action), Some(contest)) => contest.click(action, turn),
            (Input::Stop, Some(contest)) => contest.stop(turn),
            _ => {}
        }
    }
}

impl Play for Countdown {
    type Input = Input;
    type View = View;

    fn new(mode: Mode, records: &Records, _: Moment) -> Countdown {
        Countdown {
            large: setting(records, LARGE_KEY).unwrap_or(LargeTiles::USUAL),
            seconds: setting(records, SECONDS_KEY).filter(|seconds| SECONDS.contains(seconds)).unwrap_or(SECONDS[0]),
            contest: None,
            deals: 0,
            points: records.account().countdown_points(),
            perfect: records.account().tally(mode).won,
        }
    }

    fn act(&mut self, action: Action<Input>, turn: &mut Turn) {
        match self.contest_at(Stage::Playing) {
            Some(contest) if contest.time(turn.now) == contest.limit => contest.stop(turn),
            Some(contest) if matches!(action, Action::Leave) => contest.end(Outcome::Abandoned, turn),
            _ => {}
        }
        match action {
            Action::Enter(Opening::Puzzle(puzzle)) => turn.deal(DealRequest::Tiles(puzzle)),
            Action::Input(input) => self.take(input, turn),
            Action::Dealt(Ok(Dealt::Countdown(deal))) => {
                self.contest = Contest::start(deal, self.limit(), turn);
                self.deals += 1;
            }
            Action::Saved(_) => {
                if let Some(contest) = self.contest_at(Stage::Saving) {
                    contest.stage = Stage::Over;
                    turn.effects.extend(contest.is_perfect().then_some(Effect::Cheer));
                }
            }
            _ => {}
        }
        if !self.clock_runs() {
            let account = turn.records.account();
            (self.points, self.perfect) = (account.countdown_points(), account.tally(Mode::Countdown).won);
        }
    }

    fn view(&self, now: Duration) -> View {
        let (contest, is_playing) = (self.contest.as_ref(), self.clock_runs());
        let spent = contest.filter(|contest| contest.limit == self.limit()).map(|contest| contest.time(now));
        View {
            large: self.large,
            large_offered: LargeTiles::ALL,
            seconds: self.seconds,
            seconds_offered: SECONDS,
            is_playing,
            table: contest.map(|contest| TableView::new(self.deals, &contest.board, &[], is_playing, None)),
            clock: TimeLeft::new(self.limit() - spent.unwrap_or_default(), self.limit()),
            nearest: contest.map_or(0, |contest| contest.nearest.value),
            points: self.points,
            perfect: self.perfect,
            note: contest.map(Contest::note).unwrap_or_default(),
            best: contest.and_then(Contest::best),
        }
    }

    fn deadline(&self, now: Duration) -> Option<Duration> {
        let contest = self.contest.as_ref().filter(|contest| contest.stage == Stage::Playing)?;
        Some(now + until_next_second(contest.time(now)))
    }

    fn next_deal(&self, _: &Records, _: Moment) -> Option<DealRequest> {
        Some(DealRequest::Countdown(self.large))
    }

    fn clock_runs(&self) -> bool {
        self.contest.as_ref().is_some_and(|contest| contest.stage != Stage::Over)
    }
}
