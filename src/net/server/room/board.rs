//! The board of a member whose client only draws: the room takes the taps, and says what lies on the table.

use serde::Serialize;

use crate::i18n::{Message, Say, msg};
use crate::math::Rules;
use crate::net::protocol::Tap;
use crate::play::board::prompt_to_merge;
use crate::play::coach::missed_target;
use crate::play::versus::{DealtHand, MatchView, Novelty, Phase};
use crate::play::{Note, TableView, Tone};
use crate::puzzle::{BoardRound, Puzzle, Selection, Status};

/// It belongs to the seat, so it outlasts a connection.
#[derive(Default)]
pub(super) struct Board {
    /// The number of the latest tap.
    heard: u32,
    /// The step of the hand that `work` is on.
    step: u32,
    work: Option<Work>,
    /// The step of the latest right answer, and how new it was.
    success: Option<(u32, Novelty)>,
}

#[derive(Clone)]
struct Work {
    round: BoardRound,
    /// Why the latest tap moved nothing.
    refusal: Option<Message>,
}

#[derive(Serialize)]
pub(super) struct BoardView {
    step: u32,
    heard: u32,
    /// `None` while the cards lie face down.
    table: Option<TableView>,
    note: Note,
}

impl Board {
    /// Gives the answer, if the tap leaves one card. A tap that was heard before, or is for another hand, does nothing.
    pub fn tap(&mut self, Tap { step, number, action }: Tap, view: &MatchView) -> Option<String> {
        let is_new = number > self.heard;
        self.heard = self.heard.max(number);
        let hand = view.table.filter(|_| is_new && step == view.step && takes_taps(view))?;
        let mut round = self.work_on(step, hand)?.round;
        let moved = round.act(action);
        let answer = round.expression().filter(|_| matches!(moved, Ok(Some(_))));
        (self.step, self.work) = (step, Some(Work { round, refusal: moved.err().map(|it| it.message()) }));
        answer.map(|answer| answer.to_string())
    }

    /// The cards come back, for another way to be found.
    pub fn succeed(&mut self, step: u32, way: Novelty) {
        (self.work, self.success) = (None, Some((step, way)));
    }

    fn work_on(&self, step: u32, DealtHand { cards, target, rules, .. }: DealtHand) -> Option<Work> {
        self.work.clone().filter(|_| step == self.step).or_else(|| {
            Some(Work { round: BoardRound::new(Puzzle::Classic { hand: cards.into(), target, rules })?, refusal: None })
        })
    }

    pub fn view(&self, view: &MatchView) -> BoardView {
        let work = view.table.and_then(|hand| self.work_on(view.step, hand));
        let table = work
            .as_ref()
            .zip(view.table)
            .map(|(work, hand)| TableView::new(view.step as usize, &work.round, &[hand.suits], takes_taps(view), None));
        let note = match work {
            Some(Work { round, .. }) if round.position().status() == Status::Lost => {
                Note::new(Tone::Bad, Message::default(), missed_target(round.position()).sentence())
            }
            Some(Work { refusal: Some(why), .. }) => Note::warning(&why),
            _ => Note::plain(self.prompt(view, work.map(|work| work.round.selection()))),
        };
        BoardView { step: view.step, heard: self.heard, table, note }
    }

    fn prompt(&self, view: &MatchView, selection: Option<Selection>) -> Message {
        let way_at = |step| self.success.filter(|&(at, _)| at == step).map(|(_, way)| way);
        match (view.phase, view.table, view.you) {
            _ if view.paused => msg!("page-paused"),
            (Phase::Countdown, ..) => msg!("versus-get-ready"),
            (Phase::Lobby | Phase::Reveal | Phase::Podium, ..) => Message::default(),
            (_, None, None) => msg!("page-class-at-work"),
            (_, None, Some(you)) => msg!("page-all-done", solved = you.hands_solved, of = view.rules.rounds),
            (_, _, Some(you)) if you.solved => match way_at(view.step) {
                Some(Novelty::Same) => msg!("page-same-way"),
                _ if you.ways > 1 => msg!("page-new-way", count = you.ways),
                _ => msg!("page-right", points = you.points),
            },
            (_, Some(DealtHand { target, rules, .. }), _) => {
                let goal = msg!("make-target", target = target.get());
                if view.rules.self_paced && way_at(view.step.wrapping_sub(1)).is_some() {
                    return msg!("page-right-next", task = Message::joined([goal].into_iter().chain(rules.phrases())));
                }
                // The table has the target. Under the usual rules there is room to say what to tap.
                let guide = selection.filter(|_| takes_taps(view) && rules == Rules::CLASSIC).map(prompt_to_merge);
                guide.unwrap_or_else(|| Message::joined(rules.phrases()))
            }
        }
    }
}

fn takes_taps(view: &MatchView) -> bool {
    view.phase == Phase::Race && view.you.is_some()
}
