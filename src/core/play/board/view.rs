//! All that the board's screen shows.

use chrono::{Datelike, NaiveDate};
use serde::Serialize;

use super::calendar::long_date;
use super::{Board, Calendar, notes};
use crate::i18n::{Message, Say, msg};
use crate::math::{Expr, Style};
use crate::play::{Note, TableView, Tone};
use crate::puzzle::{Discovery, Preset, Puzzle, Selection, Status};
use crate::records::{Challenge, Mode, Outcome};
use crate::solver::Level;

/// Each has its own "How to play".
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Kind {
    Single,
    Parallel,
    Rewind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Phase {
    Playing,
    /// One card is left, and it isn't the target.
    Stuck,
    Showing,
    Over,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct View {
    pub kind: Kind,
    /// As chosen.
    pub level: Challenge,
    /// Rules to offer, since even the easiest hands of these are too hard.
    pub gentler: Option<Preset>,
    /// In place of the levels: which hand of a playlist this is, or the technique that is being practised.
    pub heading: Message,
    pub dealt_level: Option<Level>,
    pub phase: Phase,
    pub table: Option<TableView>,
    pub is_helping: bool,
    /// Whether it waits for [`super::Input::Confirm`].
    pub is_asking: bool,
    /// Whether [`super::Input::Cancel`] would do anything.
    pub can_cancel: bool,
    pub note: Note,
    /// Why the ID that was typed opens nothing.
    pub id_problem: Message,
    /// Every distinct solution, with those still to be found left out.
    pub solutions: Vec<Option<FoundSolution>>,
    /// How many of them the player has found.
    pub found: usize,
    /// Whether to ask the player for another. Not after one was shown.
    pub has_more_to_find: bool,
    /// How many missed puzzles are due.
    pub missed: usize,
    pub streak: Option<Streak>,
    /// In place of all the rest, while it is open.
    pub calendar: Option<Calendar>,
    pub share: Option<Share>,
}

/// What Share sends. It tells nothing of the solution.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Share {
    /// What comes after the `#` of the link.
    pub fragment: String,
    pub sentence: Message,
}

impl Share {
    fn of(puzzle: Puzzle) -> Share {
        let target = puzzle.target().get();
        let sentence = match puzzle {
            Puzzle::Classic { hand, .. } => msg!("link-can-you-make", target, cards = hand.to_string()),
            Puzzle::Parallel(_) => msg!("link-can-you-win", target, game = &Mode::Parallel),
            Puzzle::Rewind(_) => msg!("link-can-you-win", target, game = &Mode::Rewind),
        };
        Share { fragment: puzzle.fragment(), sentence }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct FoundSolution {
    pub text: String,
    /// If not, it was shown.
    pub is_by_player: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Streak {
    /// The date of the puzzle on the table.
    pub today: Message,
    /// While that is an earlier day's: the [`super::Input::Day`] that leads back to today's.
    pub back_to: Option<NaiveDate>,
    /// Whether today can still add a day, or how it has ended.
    pub outlook: Message,
    pub days: usize,
    pub best: usize,
    /// Days of the month, with today last.
    pub week: Vec<(u32, Option<Outcome>)>,
}

impl Kind {
    fn of(puzzle: Puzzle) -> Kind {
        match puzzle {
            Puzzle::Classic { .. } => Kind::Single,
            Puzzle::Parallel(_) => Kind::Parallel,
            Puzzle::Rewind(_) => Kind::Rewind,
        }
    }

    /// The setting that says that its "How to play" has been read.
    pub(super) fn taught_key(self) -> &'static str {
        match self {
            Kind::Single => "taught-board",
            Kind::Parallel => "taught-parallel",
            Kind::Rewind => "taught-rewind",
        }
    }
}

impl Board {
    pub(super) fn kind(&self) -> Kind {
        match (&self.session, self.schedule.mode) {
            (Some(session), _) => Kind::of(session.round.puzzle()),
            (None, Mode::Parallel) => Kind::Parallel,
            (None, Mode::Rewind) => Kind::Rewind,
            (None, _) => Kind::Single,
        }
    }

    pub(super) fn show(&self) -> View {
        let session = self.session.as_ref();
        // The end of a round isn't shown before it is saved.
        let settled = session.filter(|session| !(self.is_saving && (session.is_won() || session.was_shown)));
        let phase = match settled.map(|session| (session.round.position().status(), session.was_shown)) {
            Some((Status::Won, _)) => Phase::Over,
            Some((_, true)) => Phase::Showing,
            Some((Status::Lost, _)) => Phase::Stuck,
            Some((Status::Playing, _)) | None => Phase::Playing,
        };
        let known = |(solution, how): (&Expr, Discovery)| {
            let text = (how != Discovery::Hidden).then(|| solution.print(Style::School).to_string())?;
            Some(FoundSolution { text, is_by_player: how == Discovery::Found })
        };
        let place = session.and_then(|session| self.schedule.place(session.round.puzzle()));
        let place = place.map(|(place, count)| msg!("board-place-in-list", place, count));
        let (is_live, hint) =
            (matches!(phase, Phase::Playing | Phase::Stuck), settled.and_then(|it| it.pointed_move()));
        View {
            kind: self.kind(),
            level: self.schedule.level,
            gentler: self.gentler,
            heading: place.or(self.schedule.technique.map(|technique| technique.message())).unwrap_or_default(),
            dealt_level: session.and_then(|session| session.level),
            phase,
            table: session
                .map(|it| TableView::new(self.deals, &it.round, &it.suits, is_live, hint).at_dead_end(it.dead_end())),
            is_helping: self.is_helping,
            is_asking: self.is_asking,
            can_cancel: self.is_asking
                || self.month.is_some()
                || self.remark.is_some()
                || session.is_some_and(|session| {
                    session.upcoming().is_some()
                        || (!session.is_won() && session.round.selection() != Selection::NOTHING)
                }),
            note: match &self.search {
                _ if self.is_asking => {
                    Note::new(Tone::Warning, msg!("board-ask-to-show"), msg!("board-ask-to-show-detail"))
                }
                Some(_) if session.is_some_and(|it| it.is_slow_to_search()) => Note::plain(msg!("board-thinking")),
                _ => self.remark.clone().or_else(|| settled.map(notes::about)).unwrap_or_default(),
            },
            solutions: session.iter().flat_map(|session| session.collection.iter().map(known)).collect(),
            id_problem: self.id_problem.clone(),
            found: session.map_or(0, |session| session.collection.count(Discovery::Found)),
            has_more_to_find: session.is_some_and(|it| !it.was_shown && it.collection.count(Discovery::Hidden) > 0),
            missed: self.schedule.missed().count(),
            streak: (self.schedule.mode == Mode::Daily).then(|| self.streak()),
            calendar: self.calendar(),
            share: session.map(|session| Share::of(session.round.puzzle())),
        }
    }

    fn streak(&self) -> Streak {
        let (days, today) = (&self.schedule.days, self.schedule.today);
        let week = (0..7).rev().filter_map(|back| today.checked_sub_days(chrono::Days::new(back)));
        Streak {
            today: long_date(self.schedule.day),
            back_to: self.schedule.is_past().then_some(today),
            outlook: match days.outcome(today) {
                _ if self.schedule.is_past() => msg!("calendar-outside-the-streak"),
                Some(Outcome::Won) => msg!("board-solved-today-new-hand"),
                _ if self.session.as_ref().is_some_and(|it| it.is_looked_up) => msg!("board-looked-up-adds-no-day"),
                _ if self.session.as_ref().is_some_and(|it| it.is_recorded) => msg!("board-seen-todays-solution"),
                _ => msg!("board-solve-without-show-solution"),
            },
            days: days.streak(today),
            best: days.best_streak(),
            week: week.map(|date| (date.day(), days.outcome(date))).collect(),
        }
    }
}
