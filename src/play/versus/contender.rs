//! One participant's side of Versus. A room and a match against the computer alone look the same from here.

use std::time::Duration;

use super::{
    Action, COUNTDOWN, Match, MatchResult, Member, Phase, REVEAL, Request, RoomState, Rules, Seat, Skill, Told,
};
use crate::game::{Name, check};
use crate::math::{MAX_ANSWER_CHARS, Rank, Target};
use crate::play::stopwatch::until_next_second;
use crate::play::{self, Countdown, Effect, Note, Play, Reply, Setup};
use crate::solver::Level;
use crate::words::{Message, msg};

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
    Answer(String),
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
}

/// What comes over the connection to a room, or is to be said about it.
#[derive(Clone, Debug)]
pub enum Heard {
    Seated(Member),
    State(Box<RoomState>),
    /// The host has judged this answer of one's own.
    Judged(String),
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
    note: Note,
}

impl Contender {
    pub fn new(setup: &Setup) -> Contender {
        let (alone, me, shown, held, wanted, note) = Default::default();
        Contender { max_card: setup.house.classic_deck(), alone, me, shown, held, wanted, note }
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
                match change {
                    Change::Rounds(rounds) => rules.rounds = rounds,
                    Change::Level(level) => rules.level = level,
                    Change::Seconds(seconds) => rules.seconds = seconds,
                    Change::Computer(skill) => rules.computer = skill,
                }
                Action::Configure { rules: *rules }
            }
            Input::ToLobby => Action::Configure { rules },
            Input::Remove(seat) => Action::Remove { seat },
            Input::Start => Action::Start,
            Input::Next => Action::Next { step },
            // One character past the limit is enough for the verdict, and keeps the message small.
            Input::Answer(text) => Action::Answer { step, text: text.chars().take(MAX_ANSWER_CHARS + 1).collect() },
        };
        match self.alone {
            Some(_) => self.pass_on(play::Action::Input(Request { from: self.me, action }), now, effects),
            None => effects.push(Effect::Send(action)),
        }
    }

    fn play_computer(&mut self, name: Name, seed: u64, now: Duration, effects: &mut Vec<Effect>) {
        let rules = Rules { computer: Some(Skill::Gentle), max_card: self.max_card, ..Rules::default() };
        if let (None, Ok(mut game)) = (self.latest(), Match::new(rules, seed)) {
            (self.me, self.alone) = (Member { seat: game.join(name).ok(), host: true }, Some(game));
            self.pass_on(play::Action::Tick, now, effects);
        }
    }

    /// To the match against the computer, if that is what is being played.
    fn pass_on(&mut self, action: play::Action<Request>, now: Duration, effects: &mut Vec<Effect>) {
        let Some(game) = &mut self.alone else { return };
        let (asked, view) = (game.act(action, now), game.view(now));
        let mut refusal = None;
        for effect in asked {
            match effect {
                Effect::Tell(Told::Verdict { answer, .. }) => self.judge(answer, effects),
                Effect::Tell(Told::Refused(error)) => refusal = Some(Note::warning(&error)),
                other => effects.push(other),
            }
        }
        self.update(RoomState { view, host_present: true, finished: None }, now, effects);
        self.note = refusal.unwrap_or(std::mem::take(&mut self.note));
    }

    fn hear(&mut self, heard: Heard, now: Duration, effects: &mut Vec<Effect>) {
        match heard {
            _ if self.alone.is_some() => {}
            Heard::Seated(me) => (self.me, self.note) = (me, Note::default()),
            Heard::State(state) => self.update(*state, now, effects),
            Heard::Judged(answer) => self.judge(answer, effects),
            Heard::Remark(note) => self.note = note,
            Heard::Ended(farewell, reason) => {
                // The podium stays up when the host goes, for whoever is still looking at it.
                let at_podium = self.latest().is_some_and(|state| state.view.phase == Phase::Podium);
                if !(at_podium && farewell == Farewell::HostLeft) {
                    self.hang_up(farewell != Farewell::Disconnected, effects);
                }
                self.note = Note::warning(&reason);
            }
        }
    }

    /// The host has decided. The same checker runs here, for the log and for hosts that give reasons in English only.
    fn judge(&mut self, answer: String, effects: &mut Vec<Effect>) {
        let Some(table) = self.latest().and_then(|state| state.view.table) else { return };
        let verdict = check(table.cards.into(), Target::CLASSIC, &answer);
        self.note = if verdict.is_correct() { Note::default() } else { Note::verdict(&verdict, Target::CLASSIC) };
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
            self.note = Note::new(play::Tone::Warning, Message::default(), msg!("versus-host-dropped-out"));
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
        (self.alone, self.me, self.shown, self.held, self.wanted, self.note) = Default::default();
    }

    fn left(&self, now: Duration) -> Duration {
        self.shown
            .as_ref()
            .map_or(Duration::ZERO, |(state, came)| state.view.left.saturating_sub(now.saturating_sub(*came)))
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
        let length = state.as_ref().map_or(Duration::ZERO, |state| match state.view.phase {
            Phase::Countdown => COUNTDOWN,
            Phase::Race => state.view.rules.limit(),
            Phase::Reveal => REVEAL,
            Phase::Lobby | Phase::Podium => Duration::ZERO,
        });
        let clock = Countdown::new(self.left(now), length);
        View { state, me: self.me, is_alone: self.alone.is_some(), clock, note: self.note.clone() }
    }

    fn deadline(&self, now: Duration) -> Option<Duration> {
        let left = self.left(now);
        // A clock that counts down changes when one that counts up to the same end would.
        let next_second =
            (!left.is_zero()).then(|| now + until_next_second(Duration::from_secs(left.as_secs() + 1) - left));
        next_second.into_iter().chain(self.alone.as_ref().and_then(|game| game.deadline(now))).min()
    }
}
