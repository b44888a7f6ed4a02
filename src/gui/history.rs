//! The History screen: past rounds, and the player's progress.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use slint::{Model, ModelRc, SharedString, ToSharedString};

use super::tasks::Latest;
use super::view::{Bar, HistoryView, KindRow, ReviewRow, RoundRow, Screen};
use super::{App, show};
use crate::game::{Attempt, DailySecret, Form, Outcome, Progress, Timing};
use crate::play::run::stopwatch;
use crate::solver::Why;
use crate::store::player::{Own, Player, Record};
use crate::words::{Message, Say, msg};

const ROUNDS_ON_A_PAGE: u32 = 20;
const HANDS_CHARTED: usize = 30;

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
        let progress = |own: &Own<'_>| {
            let records = own.history(None)?;
            Ok(Progress::of(records.iter().flat_map(|record| record.round.telling_attempts())))
        };
        self.app.with_own(progress, call!(self.show_progress(progress)));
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
        let hands = self.rounds.borrow().get(index as usize).map(|it| review(&it.round.attempts, self.secret.get()));
        self.view().set_hands(hands.unwrap_or_default());
        self.view().set_opened(index);
    }

    fn show_progress(&self, progress: Option<Progress>) {
        let Some(progress) = progress else { return };
        let (view, overall) = (self.view(), progress.overall);
        view.set_played(overall.played as i32);
        view.set_solved(overall.solved as i32);
        view.set_usual_time(overall.seconds.map_or("–".into(), |seconds| slint::format!("{seconds:.1}")));
        view.set_pace(overall.pace.map_or("–".into(), |pace| slint::format!("{pace:.1}×")));
        view.set_times(time_bars(&progress.timings[progress.timings.len().saturating_sub(HANDS_CHARTED)..]));
        let best = progress.kinds.last().map_or(0.0, |(_, form)| form.strength()).max(f64::MIN_POSITIVE);
        let row = |&(kind, form): &(Why, Form)| KindRow {
            name: kind.message().title().into(),
            story: story(form).into(),
            strength: (form.strength() / best) as f32,
            weakest: progress.weak_spot() == Some(kind),
        };
        view.set_kinds(show::model(progress.kinds.iter().map(row)));
    }
}

fn review(hands: &[Attempt], secret: Option<DailySecret>) -> ModelRc<ReviewRow> {
    let rows = show::review(hands);
    show::model(rows.iter().zip(hands).map(|(row, hand)| {
        if secret.is_some_and(|secret| secret.covers(hand.puzzle)) {
            // To play it again would be to practise it.
            ReviewRow { id: SharedString::new(), lines: show::model([msg!("players-daily-secret").into()]), ..row }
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
        puzzle: puzzle.into(),
        answer,
        time: stopwatch(round.time()).into(),
        player: show::name(&record.player).into(),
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

fn time_bars(timings: &[Timing]) -> ModelRc<Bar> {
    let longest = timings.iter().map(|timing| timing.seconds.max(timing.predicted)).fold(1.0, f64::max);
    show::model(timings.iter().enumerate().map(|(index, &Timing { puzzle, seconds, predicted })| {
        let puzzle = show::puzzle(puzzle);
        let labelled = timings.len() <= 12 || seconds == longest || index + 1 == timings.len();
        Bar {
            height: (seconds / longest) as f32,
            mark: (predicted / longest) as f32,
            figure: if labelled { slint::format!("{seconds:.0}") } else { SharedString::new() },
            story: msg!(
                "history-against-predicted",
                puzzle = puzzle.to_string(),
                seconds = format!("{seconds:.1}"),
                predicted = format!("{predicted:.1}")
            )
            .into(),
            ..Bar::default()
        }
    }))
}

fn story(Form { played, solved, pace, .. }: Form) -> Message {
    match pace {
        Some(pace) => msg!("history-kind-pace", solved, played, pace = format!("{pace:.1}")),
        None => msg!("history-none-solved-without-hints", played),
    }
}
