//! A contest of teams at one board: whose turn it is, the clock, and the scores. It adds to nobody's records.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::note::equation;
use super::stopwatch::{Stopwatch, until_next_second};
use super::{Note, TableView, TimeLeft, Tone};
use crate::i18n::{Message, Say, msg, with_messages};
use crate::puzzle::{BoardAction, BoardRound, Deal, Puzzle, Verdict};
use crate::solver::Level;

/// What a hand is worth, unless a team has staked something else.
const POINTS: i16 = 10;

with_messages! {
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
    pub enum Format {
        /// A wrong answer costs nothing.
        ByTurn => msg!("teams-by-turn"),
        /// A wrong answer costs points, and leaves the hand to the others.
        First => msg!("teams-first"),
        /// By turn, for points that are won or lost.
        Stake => msg!("teams-stake"),
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Terms {
    pub teams: usize,
    pub format: Format,
    pub level: Level,
    pub seconds: u32,
}

/// Teams are numbered from 0.
#[derive(Debug, Serialize, Deserialize)]
pub struct Contest {
    terms: Terms,
    next_turn: usize,
    dealt: usize,
    hand: Option<Hand>,
    scores: Vec<Score>,
    /// Those of the contest before, until the next is under way.
    cleared: Vec<Score>,
}

#[derive(Debug, Serialize, Deserialize)]
struct Score {
    team: usize,
    points: i16,
    /// As it was just before, so that it can be judged again.
    hand: Hand,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Hand {
    number: usize,
    deal: Deal,
    board: BoardRound,
    format: Format,
    /// Whose turn it is, or who was first.
    team: Option<usize>,
    /// The cards are hidden until this is chosen.
    worth: Option<i16>,
    seconds: u32,
    clock: Stopwatch,
    #[serde(skip)]
    runs: bool,
    is_over: bool,
    shows_solution: bool,
    /// On the latest answer or click.
    #[serde(skip)]
    note: Note,
}

pub fn team_name(team: usize) -> Message {
    msg!("teams-name", number = team.saturating_add(1))
}

impl Hand {
    fn left(&self, now: Duration) -> Duration {
        Duration::from_secs(self.seconds.into()).saturating_sub(self.clock.read(now))
    }

    fn run(&mut self, runs: bool, now: Duration) {
        self.runs = runs && !self.left(now).is_zero();
        self.clock.stop(now);
        if self.runs {
            self.clock.start(now);
        }
    }

    fn is_open(&self) -> bool {
        self.worth.is_some() && !self.is_over
    }

    /// Once one card is left.
    fn verdict(&self) -> Option<Verdict> {
        Some(self.deal.check(&self.board.expression()?.to_string()))
    }
}

impl Default for Contest {
    fn default() -> Contest {
        let terms = Terms { teams: 4, format: Format::First, level: Level::Easy, seconds: 60 };
        Contest { terms, next_turn: 0, dealt: 0, hand: None, scores: Vec::new(), cleared: Vec::new() }
    }
}

impl Contest {
    pub fn terms(&self) -> Terms {
        Terms { teams: self.terms.teams.clamp(2, 8), ..self.terms }
    }

    /// Other terms need another hand. A team keeps a turn that it hasn't finished.
    pub fn set_terms(&mut self, terms: Terms) {
        if terms != self.terms {
            let unfinished = self.hand.take().filter(|hand| !hand.is_over && hand.format != Format::First);
            self.next_turn = unfinished.and_then(|hand| hand.team).unwrap_or(self.next_turn);
            self.terms = terms;
        }
    }

    pub fn start_anew(&mut self) {
        *self = Contest { terms: self.terms, cleared: std::mem::take(&mut self.scores), ..Contest::default() };
    }

    pub fn begin(&mut self, mut deal: Deal, now: Duration) {
        let Some(board) = BoardRound::new(deal.puzzle()) else { return };
        let Terms { teams, format, seconds, .. } = self.terms();
        let team = (format != Format::First).then_some(if self.next_turn < teams { self.next_turn } else { 0 });
        self.next_turn = team.map_or(self.next_turn, |team| team + 1);
        self.dealt = self.dealt.wrapping_add(1);
        self.cleared.clear();
        deal.solutions.truncate(1);
        self.hand = Some(Hand {
            number: self.dealt,
            deal,
            board,
            format,
            team,
            worth: (format != Format::Stake).then_some(POINTS),
            seconds,
            clock: Stopwatch::default(),
            runs: false,
            is_over: false,
            shows_solution: false,
            note: Note::default(),
        });
        self.run_clock(true, now);
    }

    pub fn stake(&mut self, points: i16, now: Duration) {
        if let Some(hand) = &mut self.hand {
            hand.worth.get_or_insert(points);
        }
        self.run_clock(true, now);
    }

    pub fn run_clock(&mut self, runs: bool, now: Duration) {
        if let Some(hand) = &mut self.hand {
            hand.run(runs && hand.is_open() && !hand.shows_solution, now);
        }
    }

    /// The last merge is judged if it is known whose it is. On their own turn, a team may still take a wrong one back.
    pub fn click(&mut self, action: BoardAction, now: Duration) {
        let Some(hand) = self.hand.as_mut().filter(|hand| hand.worth.is_some()) else { return };
        let acted = hand.board.act(action);
        if hand.is_over {
            return;
        }
        hand.note = acted.as_ref().map_or_else(Note::warning, |_| Note::default());
        let verdict = acted.ok().flatten().and_then(|_| hand.verdict());
        if let Some(verdict) = verdict.filter(|verdict| verdict.is_correct() || hand.format == Format::First) {
            self.judge(verdict.is_correct(), now);
        }
    }

    /// Stops the clock for their answer, and judges a finished board. A second tap takes back one that was a slip.
    pub fn tap(&mut self, team: usize, now: Duration) {
        let may_answer = self.may_answer(team);
        let Some(hand) = self.hand.as_mut().filter(|_| may_answer) else { return };
        let verdict = hand.verdict();
        let is_slip = hand.format == Format::First && hand.team == Some(team) && verdict.is_none();
        (hand.team, hand.note) = ((!is_slip).then_some(team), Note::default());
        self.run_clock(is_slip, now);
        if let Some(verdict) = verdict {
            self.judge(verdict.is_correct(), now);
        }
    }

    pub fn judge(&mut self, is_right: bool, now: Duration) {
        let Some(hand) = self.hand.as_mut().filter(|hand| !hand.is_over) else { return };
        let (Some(team), Some(worth)) = (hand.team, hand.worth) else { return };
        hand.run(false, now);
        let points = match hand.format {
            _ if is_right => worth,
            Format::ByTurn => 0,
            Format::First | Format::Stake => worth.saturating_neg(),
        };
        self.scores.push(Score { team, points, hand: Hand { note: Note::default(), ..hand.clone() } });
        let verdict = hand.verdict().filter(|verdict| verdict.is_correct() == is_right);
        let detail = verdict.map(|verdict| Note::verdict(&verdict, hand.deal.target).detail).unwrap_or_default();
        let (name, worth) = (&team_name(team), u32::from(worth.unsigned_abs()));
        hand.note = match points {
            1.. => Note::new(Tone::Good, msg!("teams-wins", team = name, points = worth), detail),
            0 => Note::new(Tone::Bad, msg!("teams-misses", team = name), detail),
            _ => Note::new(Tone::Bad, msg!("teams-loses", team = name, points = worth), detail),
        };
        hand.is_over = is_right || hand.format != Format::First;
        if !hand.is_over {
            hand.team = None;
            hand.board.act(BoardAction::Reset).ok();
            let is_anyone_left = (0..self.terms().teams).any(|team| self.may_answer(team));
            self.run_clock(is_anyone_left, now);
        }
    }

    /// Takes back the latest score, and goes back to its hand.
    pub fn undo(&mut self) {
        let Some(Score { team, mut hand, .. }) = self.scores.pop() else {
            self.dealt = self.cleared.last().map_or(self.dealt, |score| score.hand.number);
            return self.scores.append(&mut self.cleared);
        };
        if hand.format == Format::First {
            hand.team = None;
        } else {
            self.next_turn = team.saturating_add(1);
        }
        self.terms.teams = self.terms.teams.max(team.saturating_add(1));
        hand.note = Note::plain(msg!("teams-undone", team = &team_name(team)));
        self.hand = Some(hand);
    }

    /// Gives the puzzle that is given away.
    pub fn show_solution(&mut self, now: Duration) -> Option<Puzzle> {
        let hand = self.hand.as_mut()?;
        hand.shows_solution = true;
        hand.run(false, now);
        Some(hand.deal.puzzle())
    }

    pub fn points(&self, team: usize) -> i32 {
        self.scores.iter().filter(|score| score.team == team).map(|score| i32::from(score.points)).sum()
    }

    /// Each team has one answer to a hand.
    pub fn may_answer(&self, team: usize) -> bool {
        self.hand.as_ref().filter(|hand| hand.is_open()).is_some_and(|hand| {
            let has_answered = self.scores.iter().any(|score| score.team == team && score.hand.number == hand.number);
            team < self.terms().teams && !has_answered && (hand.format == Format::First || hand.team == Some(team))
        })
    }

    pub fn deal(&self) -> Option<&Deal> {
        self.hand.as_ref().map(|hand| &hand.deal)
    }

    pub fn answering(&self) -> Option<usize> {
        self.hand.as_ref()?.team
    }

    pub fn awaits_stake(&self) -> bool {
        self.hand.as_ref().is_some_and(|hand| hand.worth.is_none())
    }

    pub fn can_judge(&self) -> bool {
        self.hand.as_ref().is_some_and(|hand| hand.is_open() && hand.team.is_some())
    }

    /// A stake must be won or lost.
    pub fn can_move_on(&self) -> bool {
        !self.hand.as_ref().is_some_and(|hand| hand.format == Format::Stake && !hand.is_over)
    }

    pub fn can_undo(&self) -> bool {
        self.has_scores() || !self.cleared.is_empty()
    }

    pub fn has_scores(&self) -> bool {
        !self.scores.is_empty()
    }

    pub fn is_decided(&self) -> bool {
        self.hand.as_ref().is_none_or(|hand| hand.is_over || hand.shows_solution)
    }

    pub fn clock_runs(&self) -> bool {
        self.hand.as_ref().is_some_and(|hand| hand.runs)
    }

    pub fn clock(&self, now: Duration) -> TimeLeft {
        let limit = Duration::from_secs(self.hand.as_ref().map_or(self.terms.seconds, |hand| hand.seconds).into());
        TimeLeft::new(self.hand.as_ref().map_or(limit, |hand| hand.left(now)), limit)
    }

    pub fn deadline(&self, now: Duration) -> Option<Duration> {
        let hand = self.hand.as_ref().filter(|hand| hand.runs)?;
        Some(now + until_next_second(hand.clock.read(now)).min(hand.left(now)))
    }

    /// In plain numbers, since pips can't be counted from the back row.
    pub fn table(&self) -> Option<TableView> {
        let hand = self.hand.as_ref().filter(|hand| hand.worth.is_some())?;
        let mut table = TableView::new(hand.number, &hand.board, &[], true, None);
        for slot in table.worlds.iter_mut().flatten() {
            slot.content.face.card = None;
        }
        Some(table)
    }

    /// What has just happened, or else what is to be done.
    pub fn note(&self, now: Duration) -> Note {
        let Some(hand) = &self.hand else { return Note::default() };
        let title = match (hand.team.map(team_name), hand.worth) {
            _ if hand.note != Note::default() => None,
            _ if hand.is_over => Some(msg!("teams-hand-over")),
            (Some(team), None) => Some(msg!("teams-choose-stake", team = &team)),
            (None, _) if hand.board.expression().is_some() => Some(msg!("teams-whose")),
            (None, _) if hand.left(now).is_zero() => Some(msg!("teams-time-up")),
            (None, _) => Some(msg!("teams-tap-first")),
            (Some(team), _) if hand.left(now).is_zero() => Some(msg!("teams-time-up-for", team = &team)),
            (Some(team), Some(worth)) => {
                Some(msg!("teams-answers", team = &team, points = u32::from(worth.unsigned_abs())))
            }
        };
        let mut note = title.map_or_else(|| hand.note.clone(), |title| Note { title, ..Note::default() });
        if let Some(solution) = hand.deal.solution().filter(|_| hand.shows_solution) {
            note.detail = Message::plain(equation(solution, hand.deal.target));
        }
        note
    }
}

impl Format {
    pub const ALL: [Format; 3] = [Format::ByTurn, Format::First, Format::Stake];

    pub fn rules(self) -> Note {
        let detail = match self {
            Format::ByTurn => msg!("teams-by-turn-rules"),
            Format::First => msg!("teams-first-rules"),
            Format::Stake => msg!("teams-stake-rules"),
        };
        Note::new(Tone::Info, self.message(), detail)
    }
}
