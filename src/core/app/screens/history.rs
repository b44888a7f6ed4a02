//! History: the past rounds of whoever is playing, newest first.

use serde::{Deserialize, Serialize};

use crate::app::screen::Screen;
use crate::app::{Brings, Context, Reply, Task};
use crate::i18n::{Message, Say, msg};
use crate::play::{Note, ReviewRow, Tone, display};
use crate::puzzle::Puzzle;
use crate::records::{Attempt, DailySecret, Mode, Moment, Outcome, Record};

const ROUNDS_ON_A_PAGE: u32 = 20;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Input {
    /// Shows the hands of the round at this place, or of none.
    Open(Option<usize>),
    Older,
    Newer,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct View {
    pub is_loaded: bool,
    pub rounds: Vec<RoundRow>,
    pub opened: Option<usize>,
    pub has_newer: bool,
    pub has_older: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct RoundRow {
    pub mode: Message,
    pub tone: Tone,
    pub outcome: Message,
    pub puzzle: Message,
    pub answer: String,
    pub time: String,
    /// Since 1970. The look gives it in local time.
    pub finished_ms: i64,
    pub hands: Vec<ReviewRow>,
}

#[derive(Default)]
pub(super) struct History {
    page: u32,
    view: View,
    /// For each round of the view, the puzzles that opening it gives away.
    revealed: Vec<Vec<Puzzle>>,
}

impl History {
    fn load(&mut self, page: u32, context: &mut Context) {
        self.page = page;
        // One more than a page tells whether there is another.
        let places = page * ROUNDS_ON_A_PAGE..(page + 1) * ROUNDS_ON_A_PAGE + 1;
        context.ask("page", Task::History(context.records.playing().ids.clone(), places));
    }
}

impl Screen for History {
    type Input = Input;
    type View = View;

    fn enter(&mut self, _: Brings, context: &mut Context) {
        self.load(0, context);
    }

    fn act(&mut self, input: Input, context: &mut Context) {
        match input {
            Input::Open(place) => {
                self.view.opened = place;
                let shown = place.and_then(|place| self.revealed.get(place));
                context.records.look_up(shown.into_iter().flatten().copied(), context.now.unix_ms);
            }
            Input::Older if self.view.has_older => self.load(self.page + 1, context),
            Input::Older => {}
            Input::Newer => self.load(self.page.saturating_sub(1), context),
        }
    }

    /// A sync may have brought rounds, or joined this player to another.
    fn refresh(&mut self, context: &mut Context) {
        self.load(self.page, context);
    }

    fn hear(&mut self, reply: Reply, context: &mut Context) {
        let Reply::History(records) = reply else { return };
        let records = records.inspect_err(|problem| context.notify(Note::warning(problem))).unwrap_or_default();
        let secret = DailySecret::of(context.now.today, &context.records.account().days());
        self.revealed = records.iter().take(ROUNDS_ON_A_PAGE as usize).map(|record| revealed(record, secret)).collect();
        self.view = View {
            is_loaded: true,
            rounds: records.iter().take(ROUNDS_ON_A_PAGE as usize).map(|record| row(record, secret)).collect(),
            opened: None,
            has_newer: self.page > 0,
            has_older: records.len() > ROUNDS_ON_A_PAGE as usize,
        };
    }

    fn view(&self, _: &Context, _: Moment) -> View {
        self.view.clone()
    }
}

fn revealed(record: &Record, secret: Option<DailySecret>) -> Vec<Puzzle> {
    let ended = record.round.attempts.iter().filter(|hand| hand.outcome != Outcome::Abandoned);
    ended.map(|hand| hand.puzzle).filter(|&puzzle| !secret.is_some_and(|secret| secret.covers(puzzle))).collect()
}

fn row(Record { finished_ms, round, .. }: &Record, secret: Option<DailySecret>) -> RoundRow {
    let is_secret = |hand: &Attempt| secret.is_some_and(|secret| secret.covers(hand.puzzle));
    let (puzzle, answer) = match round.attempts.as_slice() {
        // Whoever looks on may have today's puzzle still to play.
        [only] if is_secret(only) || round.mode == Mode::Daily => {
            (Message::plain(display::puzzle(only.puzzle)), String::new())
        }
        [only] if round.mode == Mode::Countdown => (Message::plain(display::puzzle(only.puzzle)), String::new()),
        [only] => (Message::plain(display::puzzle(only.puzzle)), solution_shown(only)),
        hands => (msg!("history-hands-won", won = round.solved(), all = hands.len()), String::new()),
    };
    let points = round.countdown_points();
    let has_scored = points > Some(0);
    let hand = |hand: &Attempt| match ReviewRow::from(hand) {
        // To play it again would be to practise it.
        row if is_secret(hand) => ReviewRow { replay: None, lines: vec![msg!("players-daily-secret")], ..row },
        row if has_scored => ReviewRow { tone: Tone::Good, ..row },
        row => row,
    };
    let is_all_solved = round.solved() == round.attempts.len().max(1);
    RoundRow {
        mode: round.mode.message(),
        tone: match round.outcome {
            Outcome::Lost if is_all_solved || has_scored => Tone::Good,
            Outcome::Lost if round.mode == Mode::Versus && round.solved() > 0 => Tone::Info,
            outcome => outcome.into(),
        },
        outcome: match round.outcome {
            _ if let Some(points) = points => msg!("countdown-points-won", points),
            // Someone else had more points, which takes nothing from her.
            Outcome::Lost if is_all_solved => msg!("history-solved"),
            Outcome::Lost if round.mode == Mode::Versus && round.solved() > 0 => msg!("history-played"),
            Outcome::Won if round.mode == Mode::Versus => msg!("history-won"),
            Outcome::Won => msg!("history-solved"),
            Outcome::Lost => msg!("history-lost"),
            Outcome::Abandoned => msg!("history-left"),
        },
        puzzle,
        answer,
        time: display::stopwatch(round.time()),
        finished_ms: *finished_ms,
        hands: round.attempts.iter().map(hand).collect(),
    }
}

fn solution_shown(hand: &Attempt) -> String {
    let text = match hand.outcome {
        Outcome::Won => &hand.answer,
        Outcome::Lost => &hand.solution,
        // The player may come back to it.
        Outcome::Abandoned => "",
    };
    // Moves mean little without their board.
    if text.contains(',') { String::new() } else { display::expression(text) }
}
