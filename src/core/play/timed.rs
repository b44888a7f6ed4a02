//! Timed: one hand against the computer's countdown.

use std::time::Duration;

use super::note::equation;
use super::stopwatch::{Stopwatch, until_next_second};
use super::table::Table;
use super::thought::explained;
use super::{
    Action, Answering, Countdown, Dealt, Effect, Note, Order, Play, Query, Recalled, Reply, Setup, TableView, Tone,
};
use crate::i18n::msg;
use crate::math::{Expr, HouseRules, Style};
use crate::puzzle::{Deal, Preset, Puzzle};
use crate::records::{Challenge, Mode, Outcome, Round, Skill};
use crate::solver::{Level, Technique, which_solution};

/// The times on offer. The first is the default.
pub const SECONDS: [u32; 4] = [30, 60, 120, 180];

const LEVEL_KEY: &str = "timed-level";
const SECONDS_KEY: &str = "timed-seconds";

#[derive(Clone, Debug)]
pub enum Input {
    Level(Challenge),
    /// One of [`SECONDS`].
    Seconds(u32),
    Start,
    Answer(Answering),
    GiveUp,
}

#[derive(Clone, Debug, PartialEq)]
pub struct View {
    pub house: HouseRules,
    /// As chosen.
    pub level: Challenge,
    /// Between rounds: rules to offer, since even the easiest hands of these are too hard.
    pub gentler: Option<Preset>,
    pub seconds: u32,
    pub is_playing: bool,
    pub table: Option<TableView>,
    /// That of the hand on the table.
    pub dealt_level: Option<Level>,
    pub clock: Countdown,
    pub won: u32,
    pub lost: u32,
    /// The latest verdict, or how the round ended.
    pub note: Note,
    /// After a round, the solutions that the note doesn't give.
    pub solutions: Vec<Expr>,
}

#[derive(Clone, Debug)]
pub struct Timed {
    house: HouseRules,
    puzzle: Option<Puzzle>,
    level: Challenge,
    seconds: u32,
    /// `None` while the records are being read.
    skill: Option<Skill>,
    /// A start at "My level" waits for them.
    is_starting: bool,
    gentler: Option<Preset>,
    ordered: Option<Order>,
    /// Why nothing was dealt.
    problem: Note,
    contest: Option<Contest>,
    deals: usize,
    won: u32,
    lost: u32,
}

#[derive(Clone, Debug)]
struct Contest {
    table: Table,
    limit: Duration,
    clock: Stopwatch,
    stage: Stage,
}

/// With the winning answer, if there is one.
#[derive(Clone, Debug, PartialEq)]
enum Stage {
    Playing,
    Saving(Option<Expr>),
    Over(Option<Expr>),
}

impl Timed {
    pub fn new(setup: &Setup) -> Timed {
        Timed {
            house: setup.house,
            puzzle: setup.puzzle,
            level: setup.setting(LEVEL_KEY).unwrap_or(Challenge::Fixed(Level::Easy)),
            seconds: setup.setting(SECONDS_KEY).filter(|seconds| SECONDS.contains(seconds)).unwrap_or(SECONDS[0]),
            skill: None,
            is_starting: false,
            gentler: None,
            ordered: None,
            problem: Note::default(),
            contest: None,
            deals: 0,
            won: 0,
            lost: 0,
        }
    }

    fn limit(&self) -> Duration {
        Duration::from_secs(self.seconds.into())
    }

    fn is_between_rounds(&self) -> bool {
        self.contest.as_ref().is_none_or(|contest| matches!(contest.stage, Stage::Over(_)))
    }

    fn order(&mut self, order: Order, effects: &mut Vec<Effect>) {
        if self.ordered.is_none() {
            effects.push(Effect::Deal(self.ordered.insert(order).clone()));
        }
    }

    fn order_next(&mut self, effects: &mut Vec<Effect>) {
        let Timed { house, seconds, .. } = *self;
        let order = match self.level {
            Challenge::Fixed(level) => Some(Order::Hands { house, levels: vec![level] }),
            Challenge::Mine => self.skill.clone().map(|skill| Order::Suited { house, skill, seconds, technique: None }),
        };
        self.is_starting = order.is_none();
        order.into_iter().for_each(|order| self.order(order, effects));
    }

    fn take(&mut self, input: Input, now: Duration, effects: &mut Vec<Effect>) {
        let is_free = self.is_between_rounds();
        match (input, self.contest.as_mut().filter(|contest| contest.stage == Stage::Playing)) {
            (Input::Level(level), _) if is_free => {
                (self.level, self.gentler) = (level, None);
                effects.push(Effect::remember(LEVEL_KEY, level));
            }
            (Input::Seconds(seconds), _) if is_free && SECONDS.contains(&seconds) => {
                (self.seconds, self.gentler) = (seconds, None);
                effects.push(Effect::remember(SECONDS_KEY, seconds));
            }
            (Input::Start, _) if is_free => self.order_next(effects),
            (Input::Answer(answering), Some(contest)) => {
                if let Some(found) = contest.table.answer(answering, effects).as_ref().and_then(|it| it.solution()) {
                    contest.end(Some(found.clone()), now, effects);
                }
            }
            (Input::GiveUp, Some(contest)) => contest.end(None, now, effects),
            _ => {}
        }
    }

    fn hear(&mut self, reply: Reply, now: Duration, effects: &mut Vec<Effect>) {
        match reply {
            Reply::Dealt(order, dealt) if self.ordered.as_ref() == Some(&order) => {
                self.ordered = None;
                match (order, dealt) {
                    (_, Ok(Dealt::Hands(mut hands))) if hands.iter().all(|hand| hand.solution().is_some()) => {
                        self.start(hands.pop(), now);
                    }
                    (_, Ok(Dealt::Suited { hand, gentler, .. })) => {
                        self.gentler = gentler;
                        self.start(Some(*hand), now);
                    }
                    (Order::Hand(puzzle), _) => effects.push(Effect::Explain(puzzle)),
                    (_, Err(problem)) => (self.contest, self.problem) = (None, Note::warning(&problem)),
                    _ => {}
                }
            }
            Reply::Recalled(Recalled::Tally { won, lost }) => (self.won, self.lost) = (won, lost),
            Reply::Recalled(Recalled::Skill(skill)) => {
                self.skill = Some(skill);
                if std::mem::take(&mut self.is_starting) && self.is_between_rounds() {
                    self.order_next(effects);
                }
            }
            Reply::Saved => {
                if let Some(Contest { stage, .. }) = &mut self.contest
                    && let Stage::Saving(found) = stage
                {
                    *if found.is_some() { &mut self.won } else { &mut self.lost } += 1;
                    effects.extend(found.is_some().then_some(Effect::Cheer));
                    *stage = Stage::Over(found.take());
                    self.skill = None;
                    effects.push(Effect::Recall(Query::Skill));
                }
            }
            _ => {}
        }
    }

    fn start(&mut self, deal: Option<Deal>, now: Duration) {
        let (limit, clock) = (self.limit(), Stopwatch::started(now));
        self.contest = deal.and_then(Table::new).map(|table| Contest { table, limit, clock, stage: Stage::Playing });
        self.deals += 1;
    }
}

impl Contest {
    fn time(&self, now: Duration) -> Duration {
        self.clock.read(now).min(self.limit)
    }

    fn end(&mut self, found: Option<Expr>, now: Duration, effects: &mut Vec<Effect>) {
        self.clock.stop(now);
        let attempt = self.table.attempt(if found.is_some() { Outcome::Won } else { Outcome::Lost }, self.time(now), 0);
        effects.push(Effect::Save(Round::single(Mode::Timed, self.table.deal.house.max_card, attempt)));
        self.stage = Stage::Saving(found);
    }

    fn note(&self, now: Duration) -> Note {
        let (deal, time) = (&self.table.deal, self.time(now));
        match &self.stage {
            Stage::Playing => self.table.note.clone(),
            Stage::Saving(_) => Note::default(),
            Stage::Over(Some(found)) => {
                let (seconds, answer) = (format!("{:.1}", time.as_secs_f64()), equation(found, deal.target));
                Note::new(Tone::Good, msg!("verdict-correct"), msg!("timed-win", seconds, answer))
            }
            Stage::Over(None) => {
                let title = if time == self.limit { msg!("timed-time-is-up") } else { msg!("timed-the-computer-wins") };
                let solution = deal.solution().map(|it| it.print(Style::School).to_string()).unwrap_or_default();
                let said = msg!("timed-its-solution", solution, target = deal.target.get());
                let technique = deal.solution().map(Technique::of).map(explained).unwrap_or_default();
                Note::new(Tone::Bad, title, msg!("technique-after", said, technique))
            }
        }
    }

    fn other_solutions(&self) -> Vec<Expr> {
        let Stage::Over(found) = &self.stage else { return Vec::new() };
        let all = &self.table.deal.solutions;
        let told = found.as_ref().map_or(Some(0), |found| which_solution(found, all));
        all.iter().enumerate().filter(|&(index, _)| Some(index) != told).map(|(_, other)| other.clone()).collect()
    }
}

impl Play for Timed {
    type Input = Input;
    type View = View;

    fn act(&mut self, action: Action<Input>, now: Duration) -> Vec<Effect> {
        let mut effects = Vec::new();
        // A hand can be thought over with the clock stopped, so whoever leaves one has lost it.
        if let Some(contest) = self.contest.as_mut().filter(|contest| contest.stage == Stage::Playing)
            && (contest.time(now) == contest.limit || matches!(action, Action::Leave))
        {
            contest.end(None, now, &mut effects);
        }
        match action {
            Action::Enter => {
                effects.extend([Query::Tally(Mode::Timed), Query::Skill].map(Effect::Recall));
                self.puzzle.take().into_iter().for_each(|puzzle| self.order(Order::Hand(puzzle), &mut effects));
            }
            Action::Input(input) => self.take(input, now, &mut effects),
            Action::Reply(reply) => self.hear(reply, now, &mut effects),
            Action::Tick | Action::Leave => {}
        }
        effects
    }

    fn view(&self, now: Duration) -> View {
        let (contest, is_playing) = (self.contest.as_ref(), !self.is_between_rounds());
        let (left, limit) = match contest.filter(|contest| is_playing || contest.limit == self.limit()) {
            Some(contest) => (contest.limit - contest.time(now), contest.limit),
            None => (self.limit(), self.limit()),
        };
        View {
            house: contest.filter(|_| is_playing).map_or(self.house, |contest| contest.table.deal.house),
            level: self.level,
            gentler: self.gentler.filter(|_| !is_playing),
            seconds: self.seconds,
            is_playing,
            table: contest.map(|contest| contest.table.view(self.deals, is_playing)),
            dealt_level: contest.and_then(|contest| contest.table.deal.level()),
            clock: Countdown::new(left, limit),
            won: self.won,
            lost: self.lost,
            note: contest.map_or_else(|| self.problem.clone(), |contest| contest.note(now)),
            solutions: contest.map(Contest::other_solutions).unwrap_or_default(),
        }
    }

    fn deadline(&self, now: Duration) -> Option<Duration> {
        let contest = self.contest.as_ref().filter(|contest| contest.stage == Stage::Playing)?;
        Some(now + until_next_second(contest.time(now)).min(contest.limit - contest.time(now)))
    }
}
