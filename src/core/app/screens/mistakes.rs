//! The book of mistakes: the hands that were missed and are still to be learnt, to drill or to print.

use std::time::Duration;

use chrono::TimeDelta;
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use serde::{Deserialize, Serialize};

use crate::app::documents::{Document, SavedDocument};
use crate::app::screen::Screen;
use crate::app::{Brings, Context, Page, Reply, Task};
use crate::i18n::{Message, Say, msg};
use crate::math::Ranks;
use crate::play::{CardFace, Note, Tone};
use crate::puzzle::{Puzzle, deal_suits};
use crate::records::{DailySecret, Mistake, Mode, Moment};

const ON_A_PAGE: usize = 12;
const SAVING: &str = "saving";
/// The waits are told in minutes.
const BETWEEN_TICKS: Duration = Duration::from_secs(30);

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Input {
    /// The hand at this place on the page.
    Drill(usize),
    /// In the order in which they return.
    DrillAll,
    Print,
    PreviousPage,
    NextPage,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct View {
    /// How many hands the book has, and how many of them are due.
    pub summary: Message,
    /// Empty only if the book is.
    pub rows: Vec<Row>,
    /// On so many days a hand must be solved to leave the book.
    pub wins_to_learn: usize,
    /// From 1.
    pub page: usize,
    pub pages: usize,
    pub can_print: bool,
    /// What came of printing.
    pub outcome: Note,
    pub url: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Row {
    pub puzzle: Puzzle,
    /// World after world.
    pub cards: Vec<Vec<CardFace>>,
    pub task: Message,
    pub returns: Message,
    pub is_due: bool,
    /// Out of [`Mistake::WINS_TO_LEARN`].
    pub wins: usize,
}

#[derive(Default)]
pub(super) struct Mistakes {
    book: Vec<Mistake>,
    /// From 0.
    page: usize,
    outcome: Note,
    url: Option<String>,
    next_tick: Duration,
}

impl Mistakes {
    fn pages(&self) -> usize {
        self.book.len().div_ceil(ON_A_PAGE).max(1)
    }

    fn on_page(&self) -> impl Iterator<Item = &Mistake> {
        self.book.iter().skip(self.page * ON_A_PAGE).take(ON_A_PAGE)
    }

    fn puzzles(&self) -> impl Iterator<Item = Puzzle> {
        self.book.iter().map(|mistake| mistake.missed.puzzle)
    }

    /// The ordinary hands, but not today's daily puzzle while its key would cost her the day.
    fn printable(&self, context: &Context) -> Vec<Puzzle> {
        let secret = DailySecret::of(context.now.today, &context.records.account().days());
        let is_secret = |puzzle| secret.as_ref().is_some_and(|secret| secret.covers(puzzle));
        self.puzzles().filter(|&puzzle| matches!(puzzle, Puzzle::Classic { .. }) && !is_secret(puzzle)).collect()
    }

    fn show_saved(&mut self, SavedDocument { path, url, printed }: SavedDocument, context: &mut Context) {
        let Some((worksheet, pages)) = printed else { return };
        worksheet.note_saved(&pages, context.now.unix_ms, &mut context.records);
        context.records.look_up(pages.hands.iter().copied(), context.now.unix_ms);
        let title = msg!("mistakes-printed", count = pages.hands.len(), key = pages.sheets.saturating_add(1));
        let detail = Message::joined([msg!("mistakes-printed-detail"), msg!("saved-as", path)]);
        (self.outcome, self.url) = (Note::new(Tone::Good, title, detail), Some(url));
    }
}

fn drill(puzzles: Vec<Puzzle>, context: &mut Context) {
    if !puzzles.is_empty() {
        context.visit(Page::Mode(Mode::Practice).with(Brings::Playlist(puzzles)));
    }
}

impl Screen for Mistakes {
    type Input = Input;
    type View = View;
    const REMEMBERS: bool = true;

    fn enter(&mut self, _: Brings, context: &mut Context) {
        (self.outcome, self.url) = Default::default();
        self.refresh(context);
        self.tick(context);
    }

    fn refresh(&mut self, context: &mut Context) {
        self.book = context.records.account().mistakes();
        self.page = self.page.min(self.pages() - 1);
    }

    fn act(&mut self, input: Input, context: &mut Context) {
        match input {
            Input::Drill(place) => drill(Vec::from_iter(self.on_page().nth(place).map(|it| it.missed.puzzle)), context),
            Input::DrillAll => drill(self.puzzles().collect(), context),
            Input::Print => {
                let puzzles = self.printable(context);
                if !puzzles.is_empty() && !context.is_waiting(SAVING) {
                    let document = Document::Mistakes { puzzles, language: context.language(), day: context.now.today };
                    context.ask(SAVING, Task::SaveDocument(Box::new(document)));
                }
            }
            Input::PreviousPage => self.page = self.page.saturating_sub(1),
            Input::NextPage => self.page = (self.page + 1).min(self.pages() - 1),
        }
    }

    fn hear(&mut self, reply: Reply, context: &mut Context) {
        match reply {
            Reply::DocumentSaved(Ok(saved)) => self.show_saved(*saved, context),
            Reply::DocumentSaved(Err(problem)) => (self.outcome, self.url) = (Note::warning(&problem), None),
            _ => {}
        }
    }

    fn tick(&mut self, context: &mut Context) {
        self.next_tick = context.now.uptime + BETWEEN_TICKS;
    }

    fn deadline(&self, now: Moment) -> Option<Duration> {
        self.on_page().any(|mistake| mistake.due_ms > now.unix_ms).then_some(self.next_tick)
    }

    fn view(&self, context: &Context, now: Moment) -> View {
        let due = self.book.iter().filter(|mistake| mistake.due_ms <= now.unix_ms).count();
        View {
            summary: msg!("mistakes-summary", count = self.book.len(), due),
            rows: self.on_page().map(|mistake| Row::of(mistake, now.unix_ms)).collect(),
            wins_to_learn: Mistake::WINS_TO_LEARN,
            page: self.page + 1,
            pages: self.pages(),
            can_print: context.options.device.has_files()
                && !self.printable(context).is_empty()
                && !context.is_waiting(SAVING),
            outcome: self.outcome.clone(),
            url: self.url.clone(),
        }
    }
}

impl Row {
    fn of(mistake: &Mistake, unix_ms: i64) -> Row {
        let puzzle = mistake.missed.puzzle;
        let (target, rules) = (puzzle.target().get(), puzzle.rules());
        let in_game = |mode: Mode| msg!("mistakes-task-in-game", target, game = mode.message());
        let (worlds, task): (Vec<Ranks>, _) = match puzzle {
            Puzzle::Classic { hand, .. } => {
                let signs = Vec::from_iter(rules.ops.allowed().iter().map(|op| op.symbol().to_string())).join(" ");
                (Vec::from_iter(Ranks::from_hand(hand)), msg!("mistakes-task", target, signs))
            }
            Puzzle::Parallel(puzzle) => (puzzle.worlds.map(Ranks::from).into(), in_game(Mode::Parallel)),
            Puzzle::Rewind(puzzle) => (vec![puzzle.cards.into()], in_game(Mode::Rewind)),
        };
        let faces = |cards: Ranks| {
            let suits = deal_suits(cards, &mut ChaCha8Rng::seed_from_u64(0));
            cards.iter().zip(suits.iter()).map(|(rank, &suit)| CardFace::new(rank.get(), suit, rules)).collect()
        };
        let wait_ms = mistake.due_ms.saturating_sub(unix_ms);
        let cards = worlds.into_iter().map(faces).collect();
        Row { puzzle, cards, task, returns: returns(wait_ms), is_due: wait_ms <= 0, wins: mistake.wins }
    }
}

fn returns(wait_ms: i64) -> Message {
    let nearest = |unit: TimeDelta| (wait_ms as f64 / unit.num_milliseconds() as f64).round().max(1.0) as u32;
    match [TimeDelta::minutes(1), TimeDelta::hours(1), TimeDelta::days(1)].map(nearest) {
        _ if wait_ms <= 0 => msg!("mistakes-due"),
        [count @ ..60, ..] => msg!("mistakes-in-minutes", count),
        [_, count @ ..18, _] => msg!("mistakes-in-hours", count),
        [.., count] => msg!("mistakes-in-days", count),
    }
}
