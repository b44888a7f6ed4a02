//! All that the board's screen shows.

use chrono::NaiveDate;

use super::{Board, notes};
use crate::i18n::msg;
use crate::math::{Expr, HouseRules};
use crate::play::{Note, TableView, Tone};
use crate::puzzle::{Discovery, Preset, Puzzle, Selection, Status};
use crate::records::{Challenge, Mode, Outcome};
use crate::solver::{Level, Technique};

/// Each has its own "How to play".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Single,
    Parallel,
    Rewind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Playing,
    /// One card is left, and it isn't the target.
    Stuck,
    Showing,
    Over,
}

#[derive(Clone, Debug, PartialEq)]
pub struct View {
    pub kind: Kind,
    pub house: HouseRules,
    /// As chosen.
    pub level: Challenge,
    /// Rules to offer, since even the easiest hands of these are too hard.
    pub gentler: Option<Preset>,
    /// The one that is being practised.
    pub technique: Option<Technique>,
    pub dealt_level: Option<Level>,
    pub phase: Phase,
    pub table: Option<TableView>,
    pub is_helping: bool,
    /// Whether it waits for [`super::Input::Confirm`].
    pub is_asking: bool,
    /// Whether [`super::Input::Cancel`] would do anything.
    pub can_cancel: bool,
    pub note: Note,
    /// Every distinct solution, with those still to be found left out.
    pub solutions: Vec<Option<(Expr, Discovery)>>,
    /// Whether to ask the player for another. Not after one was shown.
    pub has_more_to_find: bool,
    /// How many missed puzzles are due.
    pub missed: usize,
    /// In a playlist: which hand this is, and of how many.
    pub place: Option<(usize, usize)>,
    pub streak: Option<Streak>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Streak {
    pub days: usize,
    pub best: usize,
    /// Today comes last.
    pub week: Vec<(NaiveDate, Option<Outcome>)>,
}

impl Kind {
    pub(super) const ALL: [Kind; 3] = [Kind::Single, Kind::Parallel, Kind::Rewind];

    pub(super) fn of(puzzle: Puzzle) -> Kind {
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
        let settled = session.filter(|_| !self.is_saving_the_end());
        let phase = match settled.map(|session| (session.round.position().status(), session.was_shown)) {
            Some((Status::Won, _)) => Phase::Over,
            Some((_, true)) => Phase::Showing,
            Some((Status::Lost, _)) => Phase::Stuck,
            Some((Status::Playing, _)) | None => Phase::Playing,
        };
        let known = |(solution, how): (&Expr, Discovery)| (how != Discovery::Hidden).then(|| (solution.clone(), how));
        View {
            kind: self.kind(),
            house: session
                .filter(|session| !self.schedule.could_deal(session.round.puzzle()))
                .map_or(self.schedule.house, |session| session.house),
            level: self.schedule.level,
            gentler: self.gentler,
            technique: self.schedule.technique,
            dealt_level: session.and_then(|session| session.level),
            phase,
            table: session.map(|session| TableView {
                number: self.deals,
                board: session.round.clone(),
                suits: session.suits.clone(),
                is_live: matches!(phase, Phase::Playing | Phase::Stuck),
                pointed: settled.and_then(|session| session.pointed_move()),
            }),
            is_helping: self.is_helping,
            is_asking: self.is_asking,
            can_cancel: self.is_asking
                || self.remark.is_some()
                || session.is_some_and(|session| {
                    session.upcoming().is_some()
                        || (!session.is_won() && session.round.selection() != Selection::NOTHING)
                }),
            note: match &self.search {
                _ if self.is_asking => {
                    Note::new(Tone::Warning, msg!("board-ask-to-show"), msg!("board-ask-to-show-detail"))
                }
                Some((_, question)) if question.is_slow() => Note::plain(msg!("board-thinking")),
                _ => self.remark.clone().or_else(|| settled.map(notes::about)).unwrap_or_default(),
            },
            solutions: session.iter().flat_map(|session| session.collection.iter().map(known)).collect(),
            has_more_to_find: session.is_some_and(|it| !it.was_shown && it.collection.count(Discovery::Hidden) > 0),
            missed: self.schedule.missed().count(),
            place: session.and_then(|session| self.schedule.place(session.round.puzzle())),
            streak: (self.schedule.mode == Mode::Daily).then(|| self.streak()),
        }
    }

    fn streak(&self) -> Streak {
        let (days, today) = (&self.schedule.days, self.schedule.today);
        let week = (0..7).rev().filter_map(|back| today.checked_sub_days(chrono::Days::new(back)));
        Streak {
            days: days.streak(today),
            best: days.best_streak(),
            week: week.map(|date| (date, days.outcome(date))).collect(),
        }
    }
}
