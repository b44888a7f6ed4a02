//! A run: hand after hand against one clock, and then a ranking. A [`Race`] says what kind.

mod current;

use std::time::Duration;

use serde::de::{DeserializeOwned, IgnoredAny};
use serde::{Deserialize, Serialize};

use super::stopwatch::until_next_second;
use super::turn::unfinished;
use super::typing::DraftView;
use super::{
    Action, Answering, DealRequest, Dealt, Effect, Note, Play, ReviewRow, TableView, TimeLeft, Tone, Turn, display,
};
use crate::i18n::{Message, msg};
use crate::math::{HouseRules, Rank};
use crate::records::{Attempt, Mode, Moment, Outcome, Profile, RankedRun, Ranking, Records, Round};
use crate::solver::Level;
use current::CurrentRun;

const PLACES_SHOWN: u32 = 10;

/// The rules of one kind of run. Its value is what the player has chosen.
pub trait Race: Copy + PartialEq + Serialize + DeserializeOwned + Send + 'static {
    const MODE: Mode;
    /// The first is the default.
    const CHOICES: &[Self];
    /// What the second hint on a hand, the solution itself, adds to the clock. With `None` there are no hints.
    const SOLUTION_COSTS: Option<Duration> = None;
    /// Whether a hand may be skipped, which counts as losing it.
    const SKIPS: bool = false;

    /// The hands that follow the first `dealt`. The run is finished when there are no more.
    fn next_deal(self, house: HouseRules, dealt: usize) -> Option<DealRequest>;

    /// The level meant for the hand that follows the first `dealt`, if any is.
    fn level(self, dealt: usize) -> Option<Level>;

    /// How long the clock may run in all, given the hands played. With `None` it counts up without end.
    fn allowance(_behind: &[Attempt]) -> Option<Duration> {
        None
    }

    /// Whether "No solution" may be right. Then a wrong call loses the hand.
    fn deals_unsolvable(self) -> bool {
        false
    }

    /// Names choices that have a ranking of their own.
    fn variant(self) -> Option<&'static str> {
        None
    }

    /// Tells it from the other choices, if there are any.
    fn name(self) -> Message {
        Message::default()
    }

    /// The rules, for someone about to start.
    fn introduction(self) -> Message;

    /// What is said of a run that was played to its end.
    fn summary(round: &Round) -> Note;
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Input {
    /// A place among [`View::choices`].
    Choose(usize),
    /// Starts a run, or goes on with one that was left.
    Start,
    Answer(Answering),
    Hint,
    Skip,
    NoSolution,
    GiveUp,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Stage {
    Ready,
    Playing,
    /// A run was left. Its cards stay hidden until the clock runs again.
    Paused,
    Over,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct View {
    pub choices: Vec<Message>,
    pub chosen: usize,
    pub introduction: Message,
    pub can_skip: bool,
    pub can_call_unsolvable: bool,
    pub has_hints: bool,
    /// How many cards a hand has.
    pub size: usize,
    pub stage: Stage,
    pub table: Option<TableView>,
    pub draft: DraftView,
    pub solved: usize,
    /// With penalties. Whole seconds, until the run is over.
    pub elapsed: String,
    pub countdown: Option<TimeLeft>,
    /// How many have been taken on this hand, and the latest.
    pub hints: u32,
    pub hint: Message,
    /// The latest verdict, or how the run stands.
    pub note: Note,
    pub ranking_title: Message,
    /// The best runs, then the one just played if it is further down. None while the clock runs, so that a tick is small.
    pub ranking: Vec<RankingRow>,
    /// The hands of a run that is over.
    pub review: Vec<ReviewRow>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct RankingRow {
    pub place: u32,
    pub player: Message,
    /// Against a countdown the hands solved, and else the time.
    pub score: String,
    pub hints: u32,
    /// Since 1970. The look gives the date in local time.
    pub finished_ms: i64,
    pub is_latest: bool,
}

pub struct Run<R> {
    /// These two are for the next run.
    race: R,
    house: HouseRules,
    current: Option<(CurrentRun<R>, State)>,
    /// Why nothing was dealt.
    problem: Note,
    ranking: Vec<RankingRow>,
    /// The ID of the record of the run just played.
    latest: String,
}

enum State {
    Playing,
    Paused,
    Saving(Round),
    Over(Round),
}

/// What sets a ranking apart, beside its mode and its highest card.
fn variant(race: impl Race, house: HouseRules) -> String {
    let rules = (house != HouseRules::up_to(house.max_card)).then(|| house.to_string());
    Vec::from_iter(rules.as_deref().into_iter().chain(race.variant())).join(":")
}

impl<R: Race> Run<R> {
    fn choices_key() -> String {
        format!("{}-choices", R::MODE.name())
    }

    /// The choices and rules of the run in hand, or else of the next.
    fn terms(&self) -> (R, HouseRules) {
        match &self.current {
            None | Some((_, State::Over(_))) => (self.race, self.house),
            Some((run, _)) => (run.race, run.house),
        }
    }

    fn read_ranking(&mut self, records: &Records) {
        let (race, house) = self.terms();
        let ranking = Ranking { mode: R::MODE, max_card: house.max_card, variant: variant(race, house) };
        let mut runs = records.best(&ranking, PLACES_SHOWN);
        if matches!(&self.current, Some((_, State::Over(round))) if Ranking::of(round) == ranking) {
            runs.extend(records.place_of(&self.latest).filter(|run| run.place > PLACES_SHOWN));
        }
        let row = |run: RankedRun| RankingRow {
            place: run.place,
            player: records.roster().of(&run.player).map(Profile::label).unwrap_or_default(),
            score: if R::allowance(&[]).is_some() { run.solved.to_string() } else { display::stopwatch(run.time) },
            hints: run.hints,
            finished_ms: run.finished_ms,
            is_latest: run.id == self.latest,
        };
        self.ranking = runs.into_iter().map(row).collect();
    }

    fn take(&mut self, input: Input, turn: &mut Turn) {
        match (input, &mut self.current) {
            (Input::Choose(place), None | Some((_, State::Over(_)))) if !turn.is_dealing => {
                let Some(&race) = R::CHOICES.get(place) else { return };
                (self.race, self.current, self.problem) = (race, None, Note::default());
                turn.records.remember(Self::choices_key(), serde_json::json!(race).to_string());
                self.read_ranking(turn.records);
            }
            (Input::Start, None | Some((_, State::Over(_)))) if !turn.is_dealing => {
                turn.deal(self.race.next_deal(self.house, 0));
            }
            (Input::Start, Some((run, state @ State::Paused))) => {
                run.resume(turn.now);
                *state = State::Playing;
            }
            (Input::Answer(answering), Some((run, State::Playing))) => run.answer(answering, turn),
            (Input::Hint, Some((run, State::Playing))) => run.take_hint(),
            (Input::Skip, Some((run, State::Playing))) => run.skip(turn.now),
            (Input::NoSolution, Some((run, State::Playing))) => run.call_unsolvable(turn),
            (Input::GiveUp, _) => self.end(true, turn),
            _ => {}
        }
    }

    fn receive(&mut self, dealt: Result<Dealt, Message>, turn: &mut Turn) {
        match (dealt, &mut self.current) {
            (Ok(Dealt::Hands(hands)), Some((run, State::Playing))) => run.receive(hands, turn.now),
            (_, Some((_, State::Playing))) => self.end(true, turn),
            (Ok(Dealt::Hands(hands)), _) => {
                let mut run = CurrentRun::new(self.race, self.house);
                run.receive(hands, turn.now);
                self.current = Some((run, State::Playing));
            }
            (Err(problem), _) => (self.current, self.problem) = (None, Note::warning(&problem)),
            _ => {}
        }
    }

    /// Ends a run that has no time or no hand left, and asks for more hands before they are needed.
    fn move_on(&mut self, turn: &mut Turn) {
        let Some((run, State::Playing)) = &self.current else { return };
        if run.is_over(turn.now) {
            self.end(false, turn);
        } else if !turn.is_dealing {
            turn.deal(run.next_deal());
        }
    }

    fn end(&mut self, given_up: bool, turn: &mut Turn) {
        let Some((run, state @ (State::Playing | State::Paused))) = &mut self.current else { return };
        let round = run.finish(given_up, turn.now);
        turn.deal(None);
        turn.records.keep(R::MODE, None);
        turn.ask(Effect::Save(round.clone()));
        *state = State::Saving(round);
    }

    fn note(&self) -> Note {
        let Some((run, state)) = &self.current else { return self.problem.clone() };
        match state {
            State::Playing => run.note.clone(),
            State::Paused => Note::new(Tone::Info, msg!("run-paused"), msg!("run-paused-detail")),
            State::Saving(_) => Note::default(),
            State::Over(round) if round.outcome == Outcome::Abandoned => {
                Note::new(Tone::Info, msg!("run-ended"), msg!("run-ended-detail"))
            }
            State::Over(round) if round.resumed => {
                let summary = R::summary(round);
                Note { detail: msg!("run-not-ranked", summary = summary.detail), ..summary }
            }
            State::Over(round) => R::summary(round),
        }
    }
}

impl<R: Race> Play for Run<R> {
    type Input = Input;
    type View = View;

    fn new(mode: Mode, records: &Records, _: Moment) -> Run<R> {
        let race = records.setting(&Self::choices_key()).and_then(|json| serde_json::from_str(json).ok());
        Run {
            race: race.unwrap_or(R::CHOICES[0]),
            house: records.house(),
            current: unfinished(records, mode).map(|run| (run, State::Paused)),
            problem: Note::default(),
            ranking: Vec::new(),
            latest: String::new(),
        }
    }

    /// The hands are passed over, since reading one may mean solving it.
    fn is_under_way(mode: Mode, records: &Records, _: Moment) -> bool {
        unfinished::<CurrentRun<R, IgnoredAny, IgnoredAny>>(records, mode).is_some()
    }

    fn act(&mut self, action: Action<Input>, turn: &mut Turn) {
        // The time may have run out since the last tick.
        if matches!(&self.current, Some((run, State::Playing)) if run.is_over(turn.now)) {
            return self.end(false, turn);
        }
        match action {
            Action::Enter(_) | Action::Refresh => self.read_ranking(turn.records),
            Action::Input(input) => self.take(input, turn),
            Action::Dealt(dealt) => self.receive(dealt, turn),
            Action::Saved(id) => {
                if let Some((_, state)) = &mut self.current
                    && let State::Saving(round) = state
                {
                    turn.effects.extend((round.outcome == Outcome::Won).then_some(Effect::Cheer));
                    (*state, self.latest) = (State::Over(round.clone()), id);
                }
                self.read_ranking(turn.records);
            }
            Action::Tick | Action::Advised(_) | Action::Back => return,
            Action::Leave => {}
        }
        self.move_on(turn);
        if let Some((run, State::Playing)) = &self.current {
            turn.keep(R::MODE, Some(run.paused(turn.now)));
        }
    }

    fn view(&self, now: Duration) -> View {
        let (stage, round) = match &self.current {
            None => (Stage::Ready, None),
            Some((_, State::Playing | State::Saving(_))) => (Stage::Playing, None),
            Some((_, State::Paused)) => (Stage::Paused, None),
            Some((_, State::Over(round))) => (Stage::Over, Some(round)),
        };
        let ((race, house), run) = (self.terms(), self.current.as_ref().map(|(run, _)| run));
        let playing = run.filter(|_| stage == Stage::Playing);
        let seconds = run.map_or(0, |run| run.elapsed(now).as_secs());
        View {
            choices: R::CHOICES.iter().map(|choice| choice.name()).collect(),
            chosen: R::CHOICES.iter().position(|&choice| choice == race).unwrap_or_default(),
            introduction: race.introduction(),
            can_skip: R::SKIPS,
            can_call_unsolvable: race.deals_unsolvable(),
            has_hints: R::SOLUTION_COSTS.is_some(),
            size: house.size.get(),
            stage,
            table: playing.and_then(CurrentRun::table),
            draft: playing.and_then(CurrentRun::draft).unwrap_or_default(),
            solved: run.map_or(0, CurrentRun::solved),
            elapsed: match round {
                Some(round) => display::stopwatch(round.time()),
                None => format!("{}:{:02}", seconds / 60, seconds % 60),
            },
            countdown: R::allowance(&[])
                .map(|full| TimeLeft::new(run.and_then(|run| run.left(now)).unwrap_or(full), full)),
            hints: playing.map_or(0, |run| run.hints),
            hint: playing.and_then(CurrentRun::hint).unwrap_or_default(),
            note: self.note(),
            ranking_title: match house {
                HouseRules::CLASSIC => msg!("speed-run-ranking-to-king"),
                _ if house == HouseRules::up_to(Rank::TEN) => msg!("speed-run-ranking-to-ten"),
                _ => msg!("run-ranking-under-these-rules"),
            },
            ranking: if playing.is_some() { Vec::new() } else { self.ranking.clone() },
            review: round.iter().flat_map(|round| &round.attempts).map(ReviewRow::from).collect(),
        }
    }

    fn deadline(&self, now: Duration) -> Option<Duration> {
        let Some((run, State::Playing)) = &self.current else { return None };
        Some(now + until_next_second(run.elapsed(now)).min(run.left(now).unwrap_or(Duration::MAX)))
    }

    /// A run that is under way keeps its own hands in stock.
    fn next_deal(&self, _: &Records, _: Moment) -> Option<DealRequest> {
        self.race.next_deal(self.house, 0).filter(|_| matches!(self.current, None | Some((_, State::Over(_)))))
    }

    fn house(&self) -> Option<HouseRules> {
        Some(self.terms().1)
    }

    fn clock_runs(&self) -> bool {
        matches!(self.current, Some((_, State::Playing | State::Saving(_))))
    }
}
