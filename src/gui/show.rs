//! The game's values as the window shows them.

use slint::{ModelRc, SharedString, ToSharedString, VecModel};

use super::view::{CardFace, Clock, Note, Screen, SolutionRow, Tone};
use super::wording::IntoPhrase;
use crate::i18n::{Message, Say, msg};
use crate::math::{Expr, Rank, Rules, Style, Suit, Target};
use crate::play::{self, Countdown, Urgency};
use crate::puzzle::Puzzle;
use crate::records::{Mode, Name, Outcome};
use crate::solver::Level;

pub fn note(tone: Tone, title: Message, detail: Message) -> Note {
    Note { tone, title: title.phrase(), detail: detail.phrase() }
}

/// One sentence, with no title.
pub fn said(tone: Tone, what: &impl Say) -> Note {
    note(tone, Message::default(), what.message().sentence())
}

pub fn told(told: &play::Note) -> Note {
    let tone = match told.tone {
        play::Tone::Info => Tone::Info,
        play::Tone::Good => Tone::Good,
        play::Tone::Warning => Tone::Warning,
        play::Tone::Bad => Tone::Bad,
    };
    note(tone, told.title.clone(), told.detail.clone())
}

pub fn clock(countdown: Countdown) -> Clock {
    let (seconds, limit, urgency) = (countdown.seconds as i32, countdown.limit as i32, countdown.urgency());
    Clock { seconds, limit, red: urgency >= Urgency::Red, large: urgency == Urgency::RedAndLarge }
}

pub fn screen(mode: Mode) -> Screen {
    match mode {
        Mode::Timed => Screen::Timed,
        Mode::SpeedRun => Screen::SpeedRun,
        Mode::Rush => Screen::Rush,
        Mode::Parallel => Screen::Parallel,
        Mode::Rewind => Screen::Rewind,
        Mode::Practice => Screen::Practice,
        Mode::Daily => Screen::Daily,
        Mode::Learn => Screen::Learn,
        Mode::Versus => Screen::Versus,
    }
}

pub fn tone(outcome: Outcome) -> Tone {
    match outcome {
        Outcome::Won => Tone::Good,
        Outcome::Lost => Tone::Bad,
        Outcome::Abandoned => Tone::Info,
    }
}

pub fn model<T: Clone + 'static>(rows: impl IntoIterator<Item = T>) -> ModelRc<T> {
    ModelRc::new(VecModel::from_iter(rows))
}

/// The option at a `Choice`'s place.
pub fn chosen<T: Copy>(options: &[T], place: i32) -> Option<T> {
    options.get(usize::try_from(place).ok()?).copied()
}

/// The place of an option in a `Choice`, or -1 if it is none of them.
pub fn place<T: PartialEq>(options: &[T], value: T) -> i32 {
    options.iter().position(|option| *option == value).map_or(-1, |index| index as i32)
}

/// On one line, with dots between.
pub fn joined(parts: impl IntoIterator<Item = Message>) -> Message {
    parts.into_iter().reduce(|before, next| msg!("rules-joined", before, next)).unwrap_or_default()
}

/// Whether the axis of the targets from 1 to 100 names this one.
pub fn is_on_axis(target: Target) -> bool {
    target.get() == 1 || target.get() % 10 == 0
}

pub fn label_if(shown: bool, text: impl ToSharedString) -> SharedString {
    if shown { text.to_shared_string() } else { SharedString::new() }
}

/// A playing card if the number is from 1 to 13, and else a plain number.
pub fn card(number: u32, suit: Suit) -> CardFace {
    let rank = Rank::new(number).map_or(0, |rank| rank.get() as i32);
    CardFace { text: number.to_shared_string(), rank, suit: suit as i32 }
}

/// A card that shows what it is worth under these rules.
pub fn card_under(rules: Rules, number: u32, suit: Suit) -> CardFace {
    CardFace { text: rules.value_of(number).to_shared_string(), ..card(number, suit) }
}

/// The level's place in a `LevelPicker` or a `LevelBadge`.
pub fn level_index(level: Level) -> i32 {
    level as i32
}

pub fn level_at(index: i32) -> Level {
    Level::ALL.into_iter().find(|&level| level_index(level) == index).unwrap_or(Level::Easy)
}

pub fn solutions<'a>(solutions: impl IntoIterator<Item = &'a Expr>) -> ModelRc<SolutionRow> {
    model(solutions.into_iter().map(solution))
}

pub fn solution(expr: &Expr) -> SolutionRow {
    let steps = Vec::from_iter(expr.steps().unwrap_or_default().iter().map(|step| format!("{step:#}")));
    SolutionRow {
        shown: expr.print(Style::School).to_shared_string(),
        steps: steps.join("\n").into(),
        ascii: expr.to_shared_string(),
    }
}

/// An expression with the signs of a school book; any other text, such as an answer in steps, as it is.
pub fn expression(text: &str) -> SharedString {
    text.parse::<Expr>().map_or_else(|_| text.into(), |expr| expr.print(Style::School).to_shared_string())
}

/// The numbers, with the target unless it is 24.
pub fn puzzle(puzzle: Puzzle) -> SharedString {
    let numbers = match puzzle {
        Puzzle::Classic { hand, .. } => hand.to_string(),
        Puzzle::Parallel(parallel) => format!("{} | {}", parallel.worlds[0], parallel.worlds[1]),
        Puzzle::Rewind(rewind) => rewind.cards.to_string(),
    };
    match puzzle.target() {
        Target::CLASSIC => numbers.into(),
        target => slint::format!("{numbers} → {target}"),
    }
}

pub fn name(name: &Name) -> Message {
    if name.is_nameless() { msg!("player") } else { Message::plain(name) }
}
