//! The History screen: past rounds.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use slint::{Model, ModelRc, SharedString, ToSharedString};

use super::tasks::Latest;
use super::view::{HistoryView, ReviewRow, RoundRow, Screen};
use super::wording::IntoPhrase;
use super::{App, review, show};
use crate::i18n::{Message, msg};
use crate::play::run::stopwatch;
use crate::records::{Attempt, DailySecret, Outcome};
use crate::store::player::{Player, Record};

const ROUNDS_ON_A_PAGE: u32 = 20;

struct HistoryScreen {
    app: Rc<App>,
    page: Cell<u32>,
    rounds: RefCell<Vec<Record>>,
    secret: Cell<Option<DailySecret>>,
    loading: Latest,
}

pub fn connect(app: &Rc<App>) {
    let (page, rounds, secret, loading) = Default::default();
    let screen = Rc::new(HistoryScreen { app: Rc::clone(app), page, rounds, secret, loading });
    screen.view().on_open(call!(screen.open_round(index)));
    screen.view().on_turn(call!(screen.turn(older)));
    app.on_open(Screen::History, call!(screen.open()));
}

impl HistoryScreen {
    fn view(&self) -> HistoryView<'_> {
        self.app.view()
    }

    fn open(self: &Rc<Self>) {
        // What is still there may have been another player's to see.
        self.show_rounds(None);
        self.view().set_loaded(false);
        self.load(0);
    }

    fn turn(self: &Rc<Self>, older: bool) {
        self.load(self.page.get().saturating_add_signed(if older { 1 } else { -1 }));
    }

    fn load(self: &Rc<Self>, page: u32) {
        self.page.set(page);
        // One more than a page tells whether there is another.
        let first = page * ROUNDS_ON_A_PAGE;
        let (profile, today) = (self.app.profile(), self.app.today());
        let read = move |player: &Player| {
            let records = player.history(None, first..first + ROUNDS_ON_A_PAGE + 1)?;
            Ok((records, player.own_of(profile).daily_secret(today)?))
        };
        self.app.with_player(read, self.loading.only(call!(self.show_rounds(records))));
    }

    fn show_rounds(&self, records: Option<(Vec<Record>, Option<DailySecret>)>) {
        let (view, (records, secret)) = (self.view(), records.unwrap_or_default());
        self.secret.set(secret);
        view.set_loaded(true);
        view.set_has_newer(self.page.get() > 0);
        view.set_has_older(records.len() > ROUNDS_ON_A_PAGE as usize);
        view.set_rounds(show::model(records.iter().take(ROUNDS_ON_A_PAGE as usize).map(|it| round_row(it, secret))));
        view.set_opened(-1);
        self.rounds.replace(records);
    }

    /// Any index but that of a row closes the one that is open.
    fn open_round(&self, index: i32) {
        let hands = self.rounds.borrow().get(index as usize).map(|it| hand_rows(&it.round.attempts, self.secret.get()));
        self.view().set_hands(hands.unwrap_or_default());
        self.view().set_opened(index);
    }
}

fn hand_rows(hands: &[Attempt], secret: Option<DailySecret>) -> ModelRc<ReviewRow> {
    let rows = review::rows(hands);
    show::model(rows.iter().zip(hands).map(|(row, hand)| {
        if secret.is_some_and(|secret| secret.covers(hand.puzzle)) {
            // To play it again would be to practise it.
            ReviewRow { id: SharedString::new(), lines: show::model([msg!("players-daily-secret").phrase()]), ..row }
        } else {
            row
        }
    }))
}

fn round_row(record: &Record, secret: Option<DailySecret>) -> RoundRow {
    let round = &record.round;
    let (puzzle, answer) = match round.attempts.as_slice() {
        [only] if secret.is_some_and(|secret| secret.covers(only.puzzle)) => {
            (Message::plain(show::puzzle(only.puzzle)), SharedString::new())
        }
        [only] => (Message::plain(show::puzzle(only.puzzle)), solution_shown(only)),
        hands => {
            let (won, all) = (round.solved(), hands.len());
            (msg!("history-hands-won", won, all), SharedString::new())
        }
    };
    RoundRow {
        mode: show::screen(round.mode),
        tone: show::tone(round.outcome),
        puzzle: puzzle.phrase(),
        answer,
        time: stopwatch(round.time()).into(),
        player: show::name(&record.player).phrase(),
        date: record.finished().format("%Y-%m-%d %H:%M").to_shared_string(),
    }
}

fn solution_shown(hand: &Attempt) -> SharedString {
    let text = match hand.outcome {
        Outcome::Won => &hand.answer,
        Outcome::Lost => &hand.solution,
        // The player may come back to it.
        Outcome::Abandoned => "",
    };
    // Moves mean little without their board.
    if text.contains(',') { SharedString::new() } else { show::expression(text) }
}
