//! Timed: one hand against the computer's countdown.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::coach::{Earned, Possessions};
use super::note::{equation, explained};
use super::stopwatch::{Stopwatch, until_next_second};
use super::timed_hand::TimedHand;
use super::turn::setting;
use super::typing::DraftView;
use super::{
    Action, Answering, DealRequest, Dealt, Effect, Note, Opening, Play, SolutionRow, TableView, TimeLeft, Tone, Turn,
};
use crate::i18n::{Message, Say, msg};
use crate::math::{Expr, HouseRules, Style};
use crate::puzzle::{Deal, Preset, Puzzle};
use crate::records::{A_GLANCE, Challenge, Mode, Moment, Outcome, Records, Round, Tally};
use crate::solver::{Level, Technique, which_solution};

/// The times on offer. The first is the default.
pub const SECONDS: [u32; 4] = [30, 60, 120, 180];

const LEVEL_KEY: &str = "timed-level";
const SECONDS_KEY: &str = "timed-seconds";

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Input {
    Level(Challenge),
    /// One of [`SECONDS`].
    Seconds(u32),
    /// Changes to the rules of [`View::gentler`].
    TakeGentler,
    Start,
    Answer(Answering),
    GiveUp,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct View {
    /// How many cards a hand has.
    pub size: usize,
    /// As chosen.
    pub level: Challenge,
    /// Between rounds: rules to offer, since even the easiest hands of these are too hard.
    pub gentler: Option<Preset>,
    pub gentler_name: Message,
    pub seconds: u32,
    pub seconds_offered: [u32; 4],
    pub is_playing: bool,
    pub table: Option<TableView>,
    pub draft: DraftView,
    /// That of the hand on the table.
    pub dealt_level: Option<Level>,
    pub clock: TimeLeft,
    pub won: u32,
    pub lost: u32,
    /// The latest verdict, or how the round ended.
    pub note: Note,
    /// After a round, the solutions that the note doesn't give.
    pub solutions: Vec<SolutionRow>,
}

pub struct Timed {
    house: HouseRules,
    /// The hand that it was opened for, until that has been dealt.
    asked_for: Option<Puzzle>,
    level: Challenge,
    seconds: u32,
    gentler: Option<Preset>,
    /// Why nothing was dealt.
    problem: Note,
    contest: Option<Contest>,
    deals: usize,
    tally: Tally,
}

struct Contest {
    hand: TimedHand,
    limit: Duration,
    clock: Stopwatch,
    stage: Stage,
    winning_answer: Option<Expr>,
    is_looked_up: bool,
    /// Before the round was saved.
    had: Option<Possessions>,
    earned: Vec<Earned>,
}

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    Playing,
    Saving,
    Over,
}

impl Timed {
    fn limit(&self) -> Duration {
        Duration::from_secs(self.seconds.into())
    }

    fn request(&self, records: &Records) -> DealRequest {
        let Timed { house, seconds, .. } = *self;
        match self.level {
            Challenge::Fixed(level) => DealRequest::Hands { house, levels: vec![level] },
            Challenge::Mine => {
                DealRequest::Suited { house, skill: records.account().skill(), seconds, technique: None }
            }
        }
    }

    fn contest_at(&mut self, stage: Stage) -> Option<&mut Contest> {
        self.contest.as_mut().filter(|contest| contest.stage == stage)
    }

    fn take(&mut self, input: Input, turn: &mut Turn) {
        let is_free = !self.clock_runs();
        match (input, self.contest_at(Stage::Playing)) {
            (Input::Level(level), _) if is_free => {
                (self.level, self.gentler) = (level, None);
                turn.records.remember(LEVEL_KEY, level.to_string());
            }
            (Input::Seconds(seconds), _) if is_free && SECONDS.contains(&seconds) => {
                (self.seconds, self.gentler) = (seconds, None);
                turn.records.remember(SECONDS_KEY, seconds.to_string());
            }
            (Input::TakeGentler, _) if is_free => turn.effects.extend(self.gentler.map(Effect::ChangeRules)),
            (Input::Start, _) if is_free && !turn.is_dealing => turn.deal(self.request(turn.records)),
            (Input::Answer(answering), Some(contest)) => {
                contest.winning_answer = contest.hand.answer(answering, turn).and_then(|it| it.solution().cloned());
                if contest.winning_answer.is_some() {
                    contest.end(Outcome::Won, turn);
                }
            }
            (Input::GiveUp, Some(contest)) => contest.end(Outcome::Lost, turn),
            _ => {}
        }
    }

    fn start(&mut self, dealt: Result<Dealt, Message>, turn: &mut Turn) {
        self.problem = dealt.as_ref().err().map(Note::warning).unwrap_or_default();
        let deal = match dealt {
            Ok(Dealt::Hands(mut hands)) => hands.pop().filter(|hand| hand.solution().is_some()),
            Ok(Dealt::Board(board)) => {
                self.gentler = board.gentler;
                board.hand
            }
            _ => None,
        };
        let stand_in =
            Note::stand_in(self.level, deal.as_ref().and_then(Deal::level)).filter(|_| self.asked_for.is_none());
        turn.effects.extend(self.asked_for.take().filter(|_| deal.is_none()).map(Effect::Explain));
        let (limit, clock) = (self.limit(), Stopwatch::started(turn.now));
        let contest = |hand| Contest {
            hand,
            limit,
            clock,
            stage: Stage::Playing,
            winning_answer: None,
            is_looked_up: false,
            had: None,
            earned: Vec::new(),
        };
        self.contest = deal.and_then(TimedHand::new).map(contest);
        if let Some((contest, note)) = self.contest.as_mut().zip(stand_in) {
            contest.hand.note = note;
        }
        self.deals += 1;
    }
}

impl Contest {
    fn time(&self, now: Duration) -> Duration {
        self.clock.read(now).min(self.limit)
    }

    fn end(&mut self, outcome: Outcome, turn: &mut Turn) {
        self.clock.stop(turn.now);
        self.is_looked_up = turn.records.is_looked_up(self.hand.deal.puzzle(), turn.unix_ms);
        if outcome == Outcome::Lost {
            turn.give_away_if_daily(self.hand.deal.puzzle());
        }
        self.had = (outcome == Outcome::Won).then(|| Possessions::now(self.hand.deal.puzzle(), turn));
        let attempt = self.hand.attempt(outcome, self.time(turn.now), 0);
        let of_round = if outcome == Outcome::Won { Outcome::Won } else { Outcome::Lost };
        turn.ask(Effect::Save(Round::new(Mode::Timed, of_round, self.hand.deal.house.max_card, vec![attempt])));
        self.stage = Stage::Saving;
    }

    fn note(&self, now: Duration) -> Note {
        let (deal, time) = (&self.hand.deal, self.time(now));
        match (self.stage, &self.winning_answer) {
            (Stage::Playing, _) => self.hand.note.clone(),
            (Stage::Saving, _) => Note::default(),
            (Stage::Over, Some(_)) if self.is_looked_up => Note::looked_up(Mode::Timed),
            (Stage::Over, Some(answer)) => {
                let (seconds, answer) = (format!("{:.1}", time.as_secs_f64()), equation(answer, deal.target));
                let said = [msg!("timed-win", seconds, answer)].into_iter().chain(self.earned.iter().map(Say::message));
                Note::new(Tone::Good, msg!("verdict-correct"), Message::joined(said))
            }
            (Stage::Over, None) => {
                let title = if time == self.limit { msg!("timed-time-is-up") } else { msg!("timed-the-computer-wins") };
                let solution = deal.solution().map(|it| it.print(Style::School).to_string()).unwrap_or_default();
                let said = msg!("timed-its-solution", solution, target = deal.target.get());
                let technique = deal.solution().map(Technique::of).map(explained).unwrap_or_default();
                Note::new(Tone::Bad, title, msg!("technique-after", said, technique))
            }
        }
    }

    fn other_solutions(&self) -> Vec<SolutionRow> {
        let all = &self.hand.deal.solutions;
        let told = self.winning_answer.as_ref().map_or(Some(0), |answer| which_solution(answer, all));
        all.iter().enumerate().filter(|&(index, _)| Some(index) != told).map(|(_, other)| other.into()).collect()
    }
}

impl Play for Timed {
    type Input = Input;
    type View = View;

    fn new(mode: Mode, records: &Records, _: Moment) -> Timed {
        Timed {
            house: records.house(),
            asked_for: None,
            level: setting(records, LEVEL_KEY).unwrap_or(Challenge::Fixed(Level::Easy)),
            seconds: setting(records, SECONDS_KEY).filter(|seconds| SECONDS.contains(seconds)).unwrap_or(SECONDS[0]),
            gentler: None,
            problem: Note::default(),
            contest: None,
            deals: 0,
            tally: records.account().tally(mode),
        }
    }

    fn act(&mut self, action: Action<Input>, turn: &mut Turn) {
        // A hand can be thought over with the clock stopped, so whoever leaves one has lost it.
        // But the rating forgives leaving at once, as it does elsewhere.
        if let Some(contest) = self.contest_at(Stage::Playing)
            && (contest.time(turn.now) == contest.limit || matches!(action, Action::Leave))
        {
            contest.end(if contest.time(turn.now) < A_GLANCE { Outcome::Abandoned } else { Outcome::Lost }, turn);
        }
        match action {
            Action::Enter(Opening::Puzzle(puzzle)) => {
                self.asked_for = Some(puzzle);
                turn.deal(DealRequest::Hand(puzzle));
            }
            Action::Input(input) => self.take(input, turn),
            Action::Dealt(dealt) => self.start(dealt, turn),
            Action::Saved(_) => {
                self.tally = turn.records.account().tally(Mode::Timed);
                if let Some(contest) = self.contest_at(Stage::Saving) {
                    contest.stage = Stage::Over;
                    if let Some(had) = contest.had {
                        let has = Possessions::now(contest.hand.deal.puzzle(), turn);
                        contest.earned = had.earned_by(has, !contest.is_looked_up);
                    }
                    turn.effects.extend(contest.winning_answer.is_some().then_some(Effect::Cheer));
                }
            }
            Action::Refresh if !self.clock_runs() => self.tally = turn.records.account().tally(Mode::Timed),
            _ => {}
        }
    }

    fn view(&self, now: Duration) -> View {
        let (contest, is_playing) = (self.contest.as_ref(), self.clock_runs());
        let (left, limit) = match contest.filter(|contest| is_playing || contest.limit == self.limit()) {
            Some(contest) => (contest.limit - contest.time(now), contest.limit),
            None => (self.limit(), self.limit()),
        };
        View {
            size: self.house().unwrap_or(self.house).size.get(),
            level: self.level,
            gentler: self.gentler.filter(|_| !is_playing),
            gentler_name: self.gentler.map(|preset| preset.message()).unwrap_or_default(),
            seconds: self.seconds,
            seconds_offered: SECONDS,
            is_playing,
            table: contest.map(|contest| contest.hand.view(self.deals, is_playing)),
            draft: contest.map(|contest| contest.hand.draft()).unwrap_or_default(),
            dealt_level: contest.and_then(|contest| contest.hand.deal.level()),
            clock: TimeLeft::new(left, limit),
            won: self.tally.won,
            lost: self.tally.lost,
            note: contest.map_or_else(|| self.problem.clone(), |contest| contest.note(now)),
            solutions: contest.filter(|_| !is_playing).map(Contest::other_solutions).unwrap_or_default(),
        }
    }

    fn deadline(&self, now: Duration) -> Option<Duration> {
        let contest = self.contest.as_ref().filter(|contest| contest.stage == Stage::Playing)?;
        Some(now + until_next_second(contest.time(now)).min(contest.limit - contest.time(now)))
    }

    /// "My level" waits for the hand in play, which will move the rating.
    fn next_deal(&self, records: &Records, _: Moment) -> Option<DealRequest> {
        (self.level != Challenge::Mine || !self.clock_runs()).then(|| self.request(records))
    }

    fn house(&self) -> Option<HouseRules> {
        Some(self.contest.as_ref().filter(|_| self.clock_runs()).map_or(self.house, |it| it.hand.deal.house))
    }

    fn clock_runs(&self) -> bool {
        self.contest.as_ref().is_some_and(|contest| contest.stage != Stage::Over)
    }
}
