//! One participant's side of a match. A room and a match against the computer alone look the same from here.

use std::time::Duration;

use crate::app::deals::Deals;
use crate::app::{Context, Farewell, RoomRequest, Task};
use crate::i18n::{Message, msg};
use crate::math::MAX_ANSWER_CHARS;
use crate::play::versus::{
    Action, ComputerSkill, DealtHand, Match, MatchError, MatchResult, MatchRules, Member, MyHand, Novelty, Phase,
    Response, RoomState,
};
use crate::play::{Answering, Dealt, Note, Tone};
use crate::records::Record;

#[derive(Default)]
pub struct Contender {
    pub me: Member,
    /// The match against the computer, for which no socket is opened.
    alone: Option<Match>,
    deals: Deals,
    /// With the time at which it came.
    shown: Option<(RoomState, Duration)>,
    /// While the match is being saved, its end waits here.
    held: Option<RoomState>,
    /// The rules last asked for, which the room may not have confirmed yet.
    wanted: Option<MatchRules>,
    /// It waits through a pause.
    hand: Option<MyHand>,
    /// The hand that was last answered, which may be gone when the verdict comes.
    answered: Option<DealtHand>,
    /// Why the room is gone, while its podium is still up.
    farewell: Option<Note>,
    pub note: Note,
}

impl Contender {
    pub fn is_alone(&self) -> bool {
        self.alone.is_some()
    }

    pub fn shown(&self) -> Option<&RoomState> {
        self.shown.as_ref().map(|(state, _)| state)
    }

    pub fn latest(&self) -> Option<&RoomState> {
        self.held.as_ref().or(self.shown())
    }

    pub fn step(&self) -> u32 {
        self.latest().map_or(0, |state| state.view.step)
    }

    pub fn rules(&self) -> MatchRules {
        self.wanted.or(self.latest().map(|state| state.view.rules)).unwrap_or_default()
    }

    pub fn play_computer(&mut self, context: &mut Context) {
        let max_card = context.records.house().classic_deck();
        let rules = MatchRules { computer: Some(ComputerSkill::Gentle), max_card, ..MatchRules::default() };
        let Ok(mut game) = Match::new(rules, context.seed()) else { return };
        let seat = game.join(context.records.playing().name.clone(), context.now.uptime).ok();
        (self.me, self.alone) = (Member { seat, host: true }, Some(game));
        self.follow_computer(context);
    }

    pub fn configure(&mut self, change: impl FnOnce(&mut MatchRules), context: &mut Context) {
        let mut rules = self.rules();
        change(&mut rules);
        self.wanted = self.latest().map(|_| rules);
        self.deals.cancel(context);
        self.send(Action::Configure { rules }, context);
    }

    /// While it can be answered.
    pub fn hand(&self) -> Option<&MyHand> {
        let view = &self.shown()?.view;
        let is_racing = view.phase == Phase::Race && self.me.seat.is_some() && view.table.is_some();
        self.hand.as_ref().filter(|_| is_racing)
    }

    pub fn work(&mut self, answering: Answering, context: &mut Context) {
        let (is_racing, is_merging) = (self.hand().is_some(), matches!(answering, Answering::Board(_)));
        let Some(hand) = self.hand.as_mut().filter(|_| is_racing) else { return };
        match hand.work(answering) {
            Ok(Some(answer)) => self.answer(&answer, context),
            Ok(None) if is_merging => self.note = Note::default(),
            Ok(None) => {}
            Err(refusal) => self.note = Note::warning(&refusal),
        }
    }

    pub fn answer(&mut self, text: &str, context: &mut Context) {
        self.answered = self.latest().and_then(|state| state.view.table);
        // One character past the limit is enough for the verdict, and keeps the message small.
        let text = text.chars().take(MAX_ANSWER_CHARS + 1).collect();
        self.send(Action::Answer { step: self.step(), text }, context);
    }

    pub fn send(&mut self, action: Action, context: &mut Context) {
        let Some(game) = &mut self.alone else { return context.tell(Task::Send(RoomRequest::Act(action))) };
        let outcome = game.act(self.me, action, context.now.uptime).map(|response| match response {
            Response::Done => {}
            Response::NeedsHands(request) => {
                if let Some(dealt) = self.deals.ask(request, context) {
                    self.start_with(dealt, context);
                }
            }
            Response::Verdict { answer, way, .. } => self.judge(&answer, way, context),
        });
        self.follow_outcome(outcome, context);
    }

    pub fn take_hands(&mut self, dealt: Result<Dealt, Message>, context: &mut Context) {
        if let Some(dealt) = self.deals.hear(dealt) {
            self.start_with(dealt, context);
        }
    }

    fn start_with(&mut self, dealt: Result<Dealt, Message>, context: &mut Context) {
        let Some(game) = &mut self.alone else { return };
        let outcome = game.take_hands(&game.rules().deal_request(), dealt, context.now.uptime);
        self.follow_outcome(outcome, context);
    }

    fn follow_outcome(&mut self, outcome: Result<(), MatchError>, context: &mut Context) {
        self.follow_computer(context);
        if let Err(refusal) = outcome {
            self.refused(Note::warning(&refusal));
        }
    }

    /// Brings the match against the computer up to date, if that is what is being played.
    pub fn follow_computer(&mut self, context: &mut Context) {
        let Some(game) = &mut self.alone else { return };
        game.tick(context.now.uptime);
        let view = game.view_for(self.me, context.now.uptime);
        self.deals.expect(Some(game.rules().deal_request()), context);
        self.update(RoomState::alone(view), context);
    }

    pub fn refused(&mut self, why: Note) {
        (self.wanted, self.note) = (None, why);
    }

    /// The match has decided. The same checker runs here, for the note and the log.
    pub fn judge(&mut self, answer: &str, way: Option<Novelty>, context: &mut Context) {
        let Some(hand) = self.answered else { return };
        let verdict = hand.check(answer);
        self.note = match way {
            Some(Novelty::New) => Note { title: msg!("versus-new-way"), ..Note::verdict(&verdict, hand.target) },
            Some(Novelty::Same) => Note::plain(msg!("versus-same-way")),
            _ if verdict.is_correct() => Note::default(),
            _ => Note::verdict(&verdict, hand.target),
        };
        context.tell(Task::Log(format!("{} {verdict}", answer.trim())));
    }

    pub fn update(&mut self, state: RoomState, context: &mut Context) {
        self.wanted.take_if(|wanted| *wanted == state.view.rules || state.view.phase != Phase::Lobby);
        if state.view.is_over() && !self.latest().is_some_and(|before| before.view.is_over()) {
            self.record(&state, context);
        }
        self.held = Some(state);
        self.show_when_saved(context);
    }

    pub fn show_when_saved(&mut self, context: &mut Context) {
        let Some(state) = self.held.take_if(|_| !context.is_saving()) else { return };
        let before = self.shown.take().map(|(before, _)| before);
        let has_moved_on = before.as_ref().is_none_or(|before| before.view.step != state.view.step);
        if has_moved_on && state.view.is_worth_cheering(self.me.seat) {
            context.tell(Task::Cheer);
        }
        if !state.host_present {
            self.note = warning(msg!("versus-host-dropped-out"));
        } else if has_moved_on || before.is_some_and(|before| !before.host_present) {
            self.note = Note::default();
        }
        if let Some(dealt) = state.view.table
            && !self.hand.as_ref().is_some_and(|hand| hand.is(state.view.step, dealt))
        {
            self.hand = MyHand::new(state.view.step, dealt);
        }
        self.shown = Some((state, context.now.uptime));
    }

    fn record(&self, state: &RoomState, context: &mut Context) {
        let result = self.me.seat.and_then(|seat| state.result_of(seat));
        let Some(MatchResult { player, round, id, finished_ms }) = result else { return };
        let new = context.record_of(round);
        let (id, finished_ms) = (id.unwrap_or(new.id), finished_ms.unwrap_or(new.finished_ms));
        context.save(Record { id, finished_ms, player, round: new.round });
    }

    pub fn ended(&mut self, farewell: Farewell, reason: Message, context: &mut Context) {
        let mut note = Note::warning(&reason);
        if farewell == Farewell::CannotListen {
            note.title = msg!("versus-room-cant-opened");
        }
        // The podium stays up when the host goes, for whoever is still looking at it.
        if farewell == Farewell::HostLeft && self.latest().is_some_and(|state| state.view.phase == Phase::Podium) {
            self.farewell = Some(note);
        } else {
            self.leave(farewell != Farewell::Disconnected, context);
            self.note = note;
        }
    }

    /// Back to the menu. A match that the player can't come back to is recorded; a guest's seat otherwise waits.
    pub fn leave(&mut self, for_good: bool, context: &mut Context) {
        if let Some(state) = self.latest().filter(|state| (for_good || self.me.host) && !state.view.is_over()) {
            self.record(state, context);
        }
        self.deals.cancel(context);
        *self = Contender { note: self.saving_warning().unwrap_or_default(), ..Contender::default() };
    }

    fn saving_warning(&self) -> Option<Note> {
        self.latest()?.unsaved.clone().map(warning)
    }

    pub fn note(&self) -> Note {
        let unsaved = self.saving_warning().filter(|_| self.note == Note::default());
        self.farewell.clone().or(unsaved).unwrap_or_else(|| self.note.clone())
    }

    /// Of the phase that is shown.
    pub fn time_left(&self, now: Duration) -> Duration {
        let Some((RoomState { view, .. }, came)) = &self.shown else { return Duration::ZERO };
        if view.paused { view.left } else { view.left.saturating_sub(now.saturating_sub(*came)) }
    }

    /// When the clock shows another second, or the match against the computer moves on.
    pub fn deadline(&self, now: Duration) -> Option<Duration> {
        let left = self.time_left(now);
        let is_running = !left.is_zero() && !self.shown().is_some_and(|state| state.view.paused);
        let next_second =
            is_running.then(|| now + left - Duration::from_secs((left - Duration::from_nanos(1)).as_secs()));
        next_second.into_iter().chain(self.alone.as_ref().and_then(|game| game.deadline(now))).min()
    }
}

/// For a message that is a sentence already.
pub fn warning(sentence: Message) -> Note {
    Note::new(Tone::Warning, Message::default(), sentence)
}
