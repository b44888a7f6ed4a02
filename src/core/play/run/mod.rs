//! A run: hand after hand against one clock, and then a ranking. A [`Race`] says what kind.

mod going;

use std::time::Duration;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::stopwatch::until_next_second;
use super::{
    Action, Answering, Countdown, Dealt, Effect, Note, Order, Play, Query, Ranked, Recalled, Reply, Setup, TableView,
    Tone,
};
use crate::i18n::{Message, msg};
use crate::math::HouseRules;
use crate::records::{Attempt, Mode, Outcome, Round};
use going::Going;

/// The rules of one kind of run. Its value is what the player has chosen.
pub trait Race: Copy + PartialEq + Serialize + DeserializeOwned + 'static {
    const MODE: Mode;
    /// The first is the default.
    const CHOICES: &[Self];
    /// What the second hint on a hand, the solution itself, adds to the clock. With `None` there are no hints.
    const SOLUTION_COSTS: Option<Duration> = None;
    /// Whether a hand may be skipped, which counts as losing it.
    const SKIPS: bool = false;

    /// The hands that follow the first `dealt`. The run is finished when there are no more.
    fn order(self, house: HouseRules, dealt: usize) -> Option<Order>;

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

#[derive(Clone, Debug)]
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Ready,
    Playing,
    /// A run was left. Its cards stay hidden until the clock runs again.
    Paused,
    Over,
}

#[derive(Clone, Debug, PartialEq)]
pub struct View {
    pub choices: Vec<Message>,
    pub chosen: usize,
    pub introduction: Message,
    pub can_skip: bool,
    pub can_call_unsolvable: bool,
    pub has_hints: bool,
    pub house: HouseRules,
    pub stage: Stage,
    pub table: Option<TableView>,
    pub solved: usize,
    /// With penalties. Whole seconds, until the run is over.
    pub elapsed: Duration,
    pub countdown: Option<Countdown>,
    /// How many have been taken on this hand, and the latest.
    pub hints: u32,
    pub hint: Message,
    /// The latest verdict, or how the run stands.
    pub note: Note,
    pub ranking: Vec<Ranked>,
    /// The hands of a run that is over.
    pub review: Vec<Attempt>,
}

#[derive(Clone, Debug)]
pub struct Run<R> {
    race: R,
    house: HouseRules,
    state: State<R>,
    ordered: Option<Order>,
    ranking: Vec<Ranked>,
}

#[derive(Clone, Debug)]
enum State<R> {
    /// With the reason why nothing was dealt, if that is so.
    Ready(Note),
    Playing(Going<R>),
    Paused(Going<R>),
    Saving(Going<R>, Round),
    Over(Going<R>, Round),
}

/// `1:07.3`
pub fn stopwatch(time: Duration) -> String {
    let tenths = time.as_millis() / 100;
    format!("{}:{:02}.{}", tenths / 600, tenths / 10 % 60, tenths % 10)
}

/// What sets a ranking apart, beside its mode and its highest card.
fn variant(race: impl Race, house: HouseRules) -> String {
    let rules = (house != HouseRules::up_to(house.max_card)).then(|| house.to_string());
    Vec::from_iter(rules.as_deref().into_iter().chain(race.variant())).join(":")
}

impl<R: Race> Run<R> {
    pub fn new(setup: &Setup) -> Run<R> {
        let race = setup.settings.get(&Self::choices_key()).and_then(|json| serde_json::from_str(json).ok());
        let state = setup.resume().map_or_else(|| State::Ready(Note::default()), State::Paused);
        Run { race: race.unwrap_or(R::CHOICES[0]), house: setup.house, state, ordered: None, ranking: Vec::new() }
    }

    pub(super) fn is_under_way(setup: &Setup) -> bool {
        setup.resume::<Going<R>>().is_some()
    }

    fn choices_key() -> String {
        format!("{}-choices", R::MODE.name())
    }

    /// The choices and rules of the run in hand, or else of the next.
    fn terms(&self) -> (R, HouseRules) {
        match &self.state {
            State::Playing(going) | State::Paused(going) | State::Saving(going, _) => (going.race, going.house),
            State::Ready(_) | State::Over(..) => (self.race, self.house),
        }
    }

    fn ranking_query(&self) -> Query {
        let (race, house) = self.terms();
        Query::Ranking { mode: R::MODE, max_card: house.max_card, variant: variant(race, house) }
    }

    fn change(&mut self, change: impl FnOnce(State<R>) -> State<R>) {
        self.state = change(std::mem::replace(&mut self.state, State::Ready(Note::default())));
    }

    fn take(&mut self, input: Input, now: Duration, effects: &mut Vec<Effect>) {
        match (input, &mut self.state) {
            (Input::Choose(place), State::Ready(_) | State::Over(..)) if self.ordered.is_none() => {
                let Some(&race) = R::CHOICES.get(place) else { return };
                (self.race, self.state, self.ranking) = (race, State::Ready(Note::default()), Vec::new());
                effects.push(Effect::remember(Self::choices_key(), serde_json::json!(race)));
                effects.push(Effect::Recall(self.ranking_query()));
            }
            (Input::Start, State::Ready(_) | State::Over(..)) => self.order(self.race.order(self.house, 0), effects),
            (Input::Start, State::Paused(_)) => self.change(|state| match state {
                State::Paused(going) => State::Playing(going.resumed(now)),
                other => other,
            }),
            (Input::Answer(answering), State::Playing(going)) => going.answer(answering, now, effects),
            (Input::Hint, State::Playing(going)) => going.take_hint(),
            (Input::Skip, State::Playing(going)) => going.skip(now),
            (Input::NoSolution, State::Playing(going)) => going.call_unsolvable(now, effects),
            (Input::GiveUp, State::Playing(_) | State::Paused(_)) => self.end(true, now, effects),
            _ => {}
        }
    }

    fn order(&mut self, order: Option<Order>, effects: &mut Vec<Effect>) {
        if self.ordered.is_none() {
            self.ordered.clone_from(&order);
            effects.extend(order.map(Effect::Deal));
        }
    }

    fn hear(&mut self, reply: Reply, now: Duration, effects: &mut Vec<Effect>) {
        match reply {
            Reply::Dealt(order, dealt) if self.ordered.as_ref() == Some(&order) => {
                self.ordered = None;
                match (dealt, &mut self.state) {
                    (Ok(Dealt::Hands(hands)), State::Playing(going)) => going.receive(hands, now),
                    (Ok(Dealt::Hands(hands)), State::Ready(_) | State::Over(..)) => {
                        let mut going = Going::new(self.race, self.house);
                        going.receive(hands, now);
                        self.state = State::Playing(going);
                    }
                    (Err(problem), State::Ready(_) | State::Over(..)) => {
                        self.state = State::Ready(Note::warning(&problem));
                    }
                    (_, State::Playing(_)) => self.end(true, now, effects),
                    _ => {}
                }
            }
            Reply::Recalled(Recalled::Ranking(query, ranking)) if query == self.ranking_query() => {
                self.ranking = ranking
            }
            Reply::Saved if matches!(self.state, State::Saving(..)) => {
                self.change(|state| match state {
                    State::Saving(going, round) => {
                        effects.extend((round.outcome == Outcome::Won).then_some(Effect::Cheer));
                        State::Over(going, round)
                    }
                    other => other,
                });
                effects.push(Effect::Recall(self.ranking_query()));
            }
            _ => {}
        }
    }

    /// Ends a run that has no time or no hand left, and orders more hands before they are needed.
    fn move_on(&mut self, now: Duration, effects: &mut Vec<Effect>) {
        let State::Playing(going) = &self.state else { return };
        if going.is_over(now) {
            self.end(false, now, effects);
        } else {
            self.order(going.next_order(), effects);
        }
    }

    fn end(&mut self, given_up: bool, now: Duration, effects: &mut Vec<Effect>) {
        self.ordered = None;
        self.change(|state| match state {
            State::Playing(mut going) | State::Paused(mut going) => {
                let round = going.finish(given_up, now);
                effects.extend([Effect::Keep(R::MODE, None), Effect::Save(round.clone())]);
                State::Saving(going, round)
            }
            other => other,
        });
    }

    fn note(&self) -> Note {
        match &self.state {
            State::Ready(problem) => problem.clone(),
            State::Playing(going) => going.note.clone(),
            State::Paused(_) => Note::new(Tone::Info, msg!("run-paused"), msg!("run-paused-detail")),
            State::Saving(..) => Note::default(),
            State::Over(_, round) if round.outcome == Outcome::Abandoned => {
                Note::new(Tone::Info, msg!("run-ended"), msg!("run-ended-detail"))
            }
            State::Over(_, round) if round.resumed => {
                let summary = R::summary(round);
                Note { detail: msg!("run-not-ranked", summary = summary.detail), ..summary }
            }
            State::Over(_, round) => R::summary(round),
        }
    }
}

impl<R: Race> Play for Run<R> {
    type Input = Input;
    type View = View;

    fn act(&mut self, action: Action<Input>, now: Duration) -> Vec<Effect> {
        let mut effects = Vec::new();
        self.move_on(now, &mut effects);
        match action {
            Action::Tick => return effects,
            Action::Enter => effects.push(Effect::Recall(self.ranking_query())),
            Action::Input(input) => self.take(input, now, &mut effects),
            Action::Reply(reply) => self.hear(reply, now, &mut effects),
            Action::Leave => {}
        }
        self.move_on(now, &mut effects);
        if let State::Playing(going) = &self.state {
            effects.push(Effect::keep(R::MODE, Some(going.paused(now))));
        }
        effects
    }

    fn view(&self, now: Duration) -> View {
        let (stage, going, round) = match &self.state {
            State::Ready(_) => (Stage::Ready, None, None),
            State::Playing(going) | State::Saving(going, _) => (Stage::Playing, Some(going), None),
            State::Paused(going) => (Stage::Paused, Some(going), None),
            State::Over(going, round) => (Stage::Over, Some(going), Some(round)),
        };
        let (race, house) = self.terms();
        let (elapsed, playing) =
            (going.map_or(Duration::ZERO, |going| going.elapsed(now)), going.filter(|_| stage == Stage::Playing));
        View {
            choices: R::CHOICES.iter().map(|choice| choice.name()).collect(),
            chosen: R::CHOICES.iter().position(|&choice| choice == race).unwrap_or_default(),
            introduction: race.introduction(),
            can_skip: R::SKIPS,
            can_call_unsolvable: race.deals_unsolvable(),
            has_hints: R::SOLUTION_COSTS.is_some(),
            house,
            stage,
            table: playing.and_then(Going::table),
            solved: going.map_or(0, Going::solved),
            elapsed: round.map_or(Duration::from_secs(elapsed.as_secs()), Round::time),
            countdown: R::allowance(&[])
                .map(|full| Countdown::new(going.and_then(|going| going.left(now)).unwrap_or(full), full)),
            hints: playing.map_or(0, |going| going.hints),
            hint: playing.and_then(Going::hint).unwrap_or_default(),
            note: self.note(),
            ranking: self.ranking.clone(),
            review: round.map(|round| round.attempts.clone()).unwrap_or_default(),
        }
    }

    fn deadline(&self, now: Duration) -> Option<Duration> {
        let State::Playing(going) = &self.state else { return None };
        Some(now + until_next_second(going.elapsed(now)).min(going.left(now).unwrap_or(Duration::MAX)))
    }
}
