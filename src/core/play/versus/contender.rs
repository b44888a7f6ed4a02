//! One participant's side of Versus. A room and a match against the computer alone look the same from here.

use std::time::Duration;

use super::{
    Action, Match, MatchResult, Member, Novelty, Phase, Request, RoomState, Rules, Scoring, Seat, Skill, Table, Told,
};
use crate::i18n::{Message, msg};
use crate::math::{HouseRules, MAX_ANSWER_CHARS, Rank};
use crate::play::stopwatch::until_next_second;
use crate::play::{self, Countdown, Effect, Note, Play, Reply, Setup, Tone};
use crate::records::Name;
use crate::solver::{Level, Technique};

#[derive(Clone, Debug)]
pub enum Input {
    PlayComputer {
        name: Name,
        seed: u64,
    },
    Change(Change),
    /// Returns from the podium to the lobby.
    ToLobby,
    Remove(Seat),
    Start,
    Next,
    Pause(bool),
    Finish,
    Answer(String),
    Skip,
    /// Gives up the seat, or closes the room.
    Quit,
    Heard(Heard),
}

#[derive(Clone, Copy, Debug)]
pub enum Change {
    Rounds(u32),
    Level(Option<Level>),
    Seconds(u32),
    Computer(Option<Skill>),
    Scoring(Scoring),
    OwnPace(bool),
    Wait(bool),
    House(Option<HouseRules>),
    Technique(Option<Technique>),
}

impl Change {
    /// Ten minutes for all the hands.
    const SECONDS_AT_OWN_PACE: u32 = 600;

    fn apply(self, rules: &mut Rules) {
        match self {
            Change::Rounds(rounds) => rules.rounds = rounds,
            Change::Level(level) => (rules.level, rules.technique) = (level, None),
            Change::Seconds(seconds) => rules.seconds = seconds,
            Change::Computer(skill) => rules.computer = skill,
            Change::Scoring(scoring) => rules.scoring = scoring,
            Change::OwnPace(own_pace) if own_pace == rules.own_pace => {}
            Change::OwnPace(true) => {
                (rules.own_pace, rules.seconds) = (true, Change::SECONDS_AT_OWN_PACE);
                rules.scoring = if rules.scoring == Scoring::First { Scoring::Accuracy } else { rules.scoring };
            }
            Change::OwnPace(false) => (rules.own_pace, rules.seconds) = (false, Rules::default().seconds),
            Change::Wait(wait) => rules.wait = wait,
            Change::House(house) => rules.house = house,
            Change::Technique(technique) => rules.technique = technique,
        }
    }
}

/// What comes over the connection to a room, or is to be said about it.
#[derive(Clone, Debug)]
pub enum Heard {
    Seated(Member),
    State(Box<RoomState>),
    /// The host has judged this answer of one's own.
    Judged(String, Option<Novelty>),
    /// The host has turned a request down.
    Refused(Message),
    Remark(Note),
    Ended(Farewell, Message),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Farewell {
    HostLeft,
    Removed,
    /// The seat may still be there.
    Disconnected,
}

#[derive(Clone, Debug, PartialEq)]
pub struct View {
    /// `None` at the menu.
    pub state: Option<RoomState>,
    pub me: Member,
    pub is_alone: bool,
    pub clock: Countdown,
    pub note: Note,
}

#[derive(Clone, Debug)]
pub struct Contender {
    max_card: Rank,
    /// The match against the computer, for which no socket is opened.
    alone: Option<Match>,
    me: Member,
    /// With the time at which it came.
    shown: Option<(RoomState, Duration)>,
    /// While the match is being saved, its end waits here.
    held: Option<RoomState>,
    /// The rules last asked for, which the room may not have confirmed yet.
    wanted: Option<Rules>,
    /// The hand that was last answered, which may be gone when the verdict comes.
    answered: Option<Table>,
    /// Why the room is gone, while its podium is still up.
    farewell: Option<Note>,
    note: Note,
}

impl Contender {
    pub fn new(setup: &Setup) -> Contender {
        let (alone, me, shown, held, wanted, answered, farewell, note) = Default::default();
        Contender { max_card: setup.house.classic_deck(), alone, me, shown, held, wanted, answered, farewell, note }
    }

    fn latest(&self) -> Option<&RoomState> {
        self.held.as_ref().or(self.shown.as_ref().map(|(state, _)| state))
    }

    fn take(&mut self, input: Input, now: Duration, effects: &mut Vec<Effect>) {
        let (step, rules) = self.latest().map(|state| (state.view.step, state.view.rules)).unwrap_or_default();
        let action = match input {
            Input::PlayComputer { name, seed } => return self.play_computer(name, seed, now, effects),
            Input::Quit => return self.hang_up(true, effects),
            Input::Heard(heard) => return self.hear(heard, now, effects),
            Input::Change(change) => {
                let rules = self.wanted.get_or_insert(rules);
                change.apply(rules);
                Action::Configure { rules: *rules }
            }
            Input::ToLobby => Action::Configure { rules },
            Input::Remove(seat) => Action::Remove { seat },
            Input::Start => Action::Start,
            Input::Next => Action::Next { step },
            Input::Pause(true) => Action::Pause,
            Input::Pause(false) => Action::Resume,
            Input::Finish => Action::Finish,
            Input::Skip => Action::Skip { step },
            // One character past the limit is enough for the verdict, and keeps the message small.
            Input::Answer(text) => {
                self.answered = self.latest().and_then(|state| state.view.table);
                Action::Answer { step, text: text.chars().take(MAX_ANSWER_CHARS + 1).collect() }
            }
        };
        match self.alone {
            Some(_) => self.pass_on(play::Action::Input(Request { from: self.me, action }), now, effects),
            None => effects.push(Effect::Send(action)),
        }
    }

    fn play_computer(&mut self, name: Name, seed: u64, now: Duration, effects: &mut Vec<Effect>) {
        let rules = Rules { computer: Some(Skill::Gentle), max_card: self.max_card, ..Rules::default() };
        if let (None, Ok(mut game)) = (self.latest(), Match::new(rules, seed)) {
            (self.me, self.alone) = (Member { seat: game.join(name, now).ok(), host: true }, Some(game));
            self.pass_on(play::Action::Tick, now, effects);
        }
    }

    /// To the match against the computer, if that is what is being played.
    fn pass_on(&mut self, action: play::Action<Request>, now: Duration, effects: &mut Vec<Effect>) {
        let Some(game) = &mut self.alone else { return };
        let (asked, view) = (game.act(action, now), game.view_for(self.me, now));
        let mut refusal = None;
        for effect in asked {
            match effect {
                Effect::Tell(Told::Verdict { answer, way, .. }) => self.judge(answer, way, effects),
                Effect::Tell(Told::Refused(error)) => refusal = Some(Note::warning(&error)),
                other => effects.push(other),
            }
        }
        self.update(RoomState::alone(view), now, effects);
        self.note = refusal.unwrap_or(std::mem::take(&mut self.note));
    }

    fn hear(&mut self, heard: Heard, now: Duration, effects: &mut Vec<Effect>) {
        match heard {
            _ if self.alone.is_some() => {}
            Heard::Seated(me) => (self.me, self.note) = (me, Note::default()),
            Heard::State(state) => self.update(*state, now, effects),
            Heard::Judged(answer, way) => self.judge(answer, way, effects),
            Heard::Refused(why) => (self.wanted, self.note) = (None, Note::warning(&why)),
            Heard::Remark(note) => self.note = note,
            Heard::Ended(farewell, reason) => {
                // The podium stays up when the host goes, for whoever is still looking at it.
                let at_podium = self.latest().is_some_and(|state| state.view.phase == Phase::Podium);
                if at_podium && farewell == Farewell::HostLeft {
                    self.farewell = Some(Note::warning(&reason));
                } else {
                    self.hang_up(farewell != Farewell::Disconnected, effects);
                    self.note = Note::warning(&reason);
                }
            }
        }
    }

    /// The host has decided. The same checker runs here, for the log and for hosts that give reasons in English only.
    fn judge(&mut self, answer: String, way: Option<Novelty>, effects: &mut Vec<Effect>) {
        let Some(table) = self.answered else { return };
        let verdict = table.check(&answer);
        self.note = match way {
            Some(Novelty::New) => Note { title: msg!("versus-new-way"), ..Note::verdict(&verdict, table.target) },
            Some(Novelty::Same) => Note::plain(msg!("versus-same-way")),
            _ if verdict.is_correct() => Note::default(),
            _ => Note::verdict(&verdict, table.target),
        };
        effects.push(Effect::Log { answer, verdict });
    }

    fn update(&mut self, state: RoomState, now: Duration, effects: &mut Vec<Effect>) {
        self.wanted.take_if(|wanted| *wanted == state.view.rules || state.view.phase != Phase::Lobby);
        let has_just_ended = state.view.is_over() && !self.latest().is_some_and(|before| before.view.is_over());
        let result = self.result(&state).filter(|_| has_just_ended);
        if result.is_some() || self.held.is_some() {
            effects.extend(result.map(Effect::SaveMatch));
            self.held = Some(state);
        } else {
            self.show(state, now, effects);
        }
    }

    fn show(&mut self, state: RoomState, now: Duration, effects: &mut Vec<Effect>) {
        let before = self.shown.take().map(|(before, _)| before);
        let moved_on = before.as_ref().is_none_or(|before| before.view.step != state.view.step);
        if moved_on && state.view.is_worth_cheering(self.me.seat) {
            effects.push(Effect::Cheer);
        }
        if !state.host_present {
            self.note = Note::new(Tone::Warning, Message::default(), msg!("versus-host-dropped-out"));
        } else if moved_on || before.is_some_and(|before| !before.host_present) {
            self.note = Note::default();
        }
        self.shown = Some((state, now));
    }

    fn result(&self, state: &RoomState) -> Option<MatchResult> {
        state.result_of(self.me.seat?)
    }

    /// Back to the menu. A match that the player can't come back to is recorded; a guest's seat otherwise waits.
    fn hang_up(&mut self, for_good: bool, effects: &mut Vec<Effect>) {
        let unfinished = self.latest().filter(|state| (for_good || self.me.host) && !state.view.is_over());
        effects.extend(unfinished.and_then(|state| self.result(state)).map(Effect::SaveMatch));
        self.note = self.saving_warning().unwrap_or_default();
        (self.alone, self.me, self.shown, self.held, self.wanted, self.farewell) = Default::default();
    }

    fn saving_warning(&self) -> Option<Note> {
        Some(Note::new(Tone::Warning, Message::default(), self.latest()?.unsaved.clone()?))
    }

    fn left(&self, now: Duration) -> Duration {
        let Some((RoomState { view, .. }, came)) = &self.shown else { return Duration::ZERO };
        if view.paused { view.left } else { view.left.saturating_sub(now.saturating_sub(*came)) }
    }
}

impl Play for Contender {
    type Input = Input;
    type View = View;

    fn act(&mut self, action: play::Action<Input>, now: Duration) -> Vec<Effect> {
        let mut effects = Vec::new();
        match action {
            play::Action::Enter => {}
            play::Action::Input(input) => self.take(input, now, &mut effects),
            play::Action::Tick => self.pass_on(play::Action::Tick, now, &mut effects),
            play::Action::Reply(Reply::Saved) => {
                self.held.take().into_iter().for_each(|state| self.show(state, now, &mut effects));
            }
            play::Action::Reply(reply) => self.pass_on(play::Action::Reply(reply), now, &mut effects),
            play::Action::Leave => {
                self.pass_on(play::Action::Tick, now, &mut effects);
                self.hang_up(false, &mut effects);
            }
        }
        effects
    }

    fn view(&self, now: Duration) -> View {
        let state = self.shown.as_ref().map(|(state, _)| state.clone());
        let length = state.as_ref().and_then(|state| state.view.phase.length(state.view.rules)).unwrap_or_default();
        let clock = Countdown::new(self.left(now), length);
        let unsaved = self.saving_warning().filter(|_| self.note == Note::default());
        let note = self.farewell.clone().or(unsaved).unwrap_or_else(|| self.note.clone());
        View { state, me: self.me, is_alone: self.alone.is_some(), clock, note }
    }

    fn deadline(&self, now: Duration) -> Option<Duration> {
        let left = self.left(now);
        // A clock that counts down changes when one that counts up to the same end would.
        let is_running = !left.is_zero() && !self.latest().is_some_and(|state| state.view.paused);
        let next_second = is_running.then(|| now + until_next_second(Duration::from_secs(left.as_secs() + 1) - left));
        next_second.into_iter().chain(self.alone.as_ref().and_then(|game| game.deadline(now))).min()
    }
}
