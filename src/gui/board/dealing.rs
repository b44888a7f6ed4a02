//! Which puzzle comes next in each mode, and what the player's history adds to the screen.

use std::cell::{Cell, RefCell};
use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use chrono::{Local, NaiveDate};

use super::session::{Occasion, Session};
use super::{BoardScreen, draw};
use crate::game::{self, BoardDeal, Days, Missed, Mode, Puzzle, RewindDealer};
use crate::gui::tasks::Latest;
use crate::gui::view::{BoardKind, Note, Phrase, Screen, Tone};
use crate::gui::wording::Say;
use crate::gui::{App, show};
use crate::math::{Cards, Rank, Target};
use crate::store::Library;

#[derive(Default)]
pub struct Dealing {
    /// The mode whose screen is open.
    mode: Cell<Option<Mode>>,
    /// The day on which it was opened, so that midnight doesn't change a daily puzzle in play.
    today: Cell<NaiveDate>,
    levels: RefCell<HashMap<Mode, i32>>,
    /// The puzzles that Practice has laid out on this visit. None comes back before the next.
    met: RefCell<HashSet<Puzzle>>,
    /// The settings of the lessons that are known to have been read.
    taught: RefCell<HashSet<&'static str>>,
    latest: Latest,
}

/// The setting that says that "How to play" has been read.
fn lesson_setting(kind: BoardKind) -> &'static str {
    match kind {
        BoardKind::Single => "taught-board",
        BoardKind::Parallel => "taught-parallel",
        BoardKind::Rewind => "taught-rewind",
    }
}

impl BoardScreen {
    pub(super) fn open(self: &Rc<Self>, mode: Mode) {
        self.put_away();
        self.dealing.mode.set(Some(mode));
        self.dealing.today.set(Local::now().date_naive());
        self.dealing.met.take();
        self.view().set_level(self.dealing.levels.borrow().get(&mode).copied().unwrap_or_default());
        draw::empty_table(&self.view(), mode);
        self.load_history();
        match self.app.take_puzzle() {
            Some(puzzle) => self.lay_out(puzzle, None),
            None => self.next(),
        }
    }

    pub(super) fn leave(self: &Rc<Self>) {
        self.dealing.mode.set(None);
        self.dealing.latest.cancel();
        self.put_away();
    }

    pub(super) fn change_level(self: &Rc<Self>) {
        self.dealing.levels.borrow_mut().extend(self.dealing.mode.get().map(|mode| (mode, self.view().get_level())));
        self.deal();
    }

    /// In Practice, missed puzzles take turns with new ones.
    pub(super) fn next(self: &Rc<Self>) {
        let was_missed = self.session.borrow().as_ref().is_some_and(|session| session.occasion.missed_in.is_some());
        if self.dealing.mode.get() != Some(Mode::Practice) || was_missed {
            return self.deal();
        }
        let screen = Rc::clone(self);
        let loaded = self.dealing.latest.only(move |missed: Option<Vec<Missed>>| {
            let waiting =
                missed.into_iter().flatten().find(|missed| !screen.dealing.met.borrow().contains(&missed.puzzle));
            match waiting {
                Some(Missed { puzzle, mode }) => screen.lay_out(puzzle, Some(mode)),
                None => screen.deal(),
            }
        });
        self.app.with_player(
            |player| Ok(game::missed(player.own_history(None)?.iter().map(|record| &record.round))),
            loaded,
        );
    }

    fn deal(self: &Rc<Self>) {
        let Some(occasion) = self.occasion(None) else { return };
        let (level, seed, max_card) =
            (Some(show::level_at(self.view().get_level())), self.app.seed(), occasion.max_card);
        let session =
            move |library: &Library, deal: Result<BoardDeal, Phrase>| Ok(Session::new(library, deal?, occasion, seed));
        let classic =
            |library: &Library, cards: Cards| BoardDeal::solve(library, Puzzle::classic(cards, Target::CLASSIC));
        let dealt = self.dealing.latest.only(call!(self.introduce(dealt)));
        if occasion.mode == Mode::Practice {
            let deal = move |library: &Library, dealer: &mut game::Dealer| {
                session(
                    library,
                    dealer
                        .deal(library, level)
                        .map(|deal| BoardDeal::solve(library, deal.puzzle()))
                        .map_err(|error| error.phrase()),
                )
            };
            return self.app.with_dealer(deal, dealt);
        }
        let deal = move |library: &Library| {
            let deal = match (occasion.date, occasion.mode) {
                (Some(date), _) => Ok(classic(library, game::daily_cards(date))),
                (_, Mode::Parallel) => game::ParallelDealer::new(library, Target::CLASSIC, max_card, seed).deal(level),
                _ => RewindDealer::new(None, max_card, seed).deal(library, level),
            };
            session(library, deal.map_err(|error| error.phrase()))
        };
        self.app.with_library(deal, dealt);
    }

    fn lay_out(self: &Rc<Self>, puzzle: Puzzle, missed_in: Option<Mode>) {
        let Some(occasion) = self.occasion(missed_in) else { return };
        let (occasion, seed) = (Occasion { max_card: Rank::KING, ..occasion }, self.app.seed());
        self.dealing.met.borrow_mut().insert(puzzle);
        let session =
            move |library: &Library| Ok(Session::new(library, BoardDeal::solve(library, puzzle), occasion, seed));
        self.app.with_library(session, self.dealing.latest.only(call!(self.introduce(dealt))));
    }

    fn occasion(&self, missed_in: Option<Mode>) -> Option<Occasion> {
        let mode = self.dealing.mode.get()?;
        let date = (mode == Mode::Daily).then(|| self.dealing.today.get());
        Some(Occasion { mode, max_card: date.map_or_else(|| self.app.max_card(), |_| Rank::TEN), date, missed_in })
    }

    /// Starts the session, behind "How to play" if the player has never read that.
    fn introduce(self: &Rc<Self>, dealt: Result<Option<Session>, Phrase>) {
        let session = match dealt {
            Ok(Some(session)) => session,
            // Another program can have recorded a missed hand that isn't four cards.
            Ok(None) => return self.deal(),
            Err(problem) => return self.view().set_note(Note::new(Tone::Warning, Phrase::default(), problem)),
        };
        let setting = lesson_setting(draw::kind(session.deal.puzzle));
        if self.dealing.taught.borrow().contains(setting) {
            return self.start(session);
        }
        let screen = Rc::clone(self);
        let loaded = self.dealing.latest.only(move |taught: Option<Option<String>>| {
            screen.start(session);
            match taught.flatten() {
                Some(_) => drop(screen.dealing.taught.borrow_mut().insert(setting)),
                None => screen.view().set_helping(true),
            }
        });
        self.app.with_player(move |player| player.setting(setting), loaded);
    }

    fn start(self: &Rc<Self>, mut session: Session) {
        self.put_away();
        session.started = self.app.now();
        self.dealing.met.borrow_mut().insert(session.deal.puzzle);
        if let (None, Some(level)) = (session.occasion.missed_in, session.deal.level) {
            self.view().set_level(show::level_index(level));
        }
        draw::deal(&self.view(), &session);
        self.session.replace(Some(session));
    }

    pub(super) fn close_help(&self) {
        self.view().set_helping(false);
        let setting = lesson_setting(self.view().get_kind());
        if self.dealing.taught.borrow_mut().insert(setting) {
            self.app.with_player(move |player| player.set_setting(setting, "yes"), drop);
            // Reading the rules for the first time is no part of the round.
            self.update(|session| session.started = self.app.now());
        }
    }

    pub(super) fn open_id(&self) {
        let view = self.view();
        match view.get_typed_id().parse() {
            Ok(puzzle) => open_puzzle(&self.app, puzzle),
            Err(error) => view.set_id_problem(game::IdError::phrase(&error)),
        }
    }

    /// Counts the missed puzzles for Practice, and the streak for the daily one.
    pub(super) fn load_history(self: &Rc<Self>) {
        let Some(mode @ (Mode::Practice | Mode::Daily)) = self.dealing.mode.get() else { return };
        let screen = Rc::clone(self);
        self.app.with_player(
            move |player| {
                let history = player.own_history((mode == Mode::Daily).then_some(mode))?;
                let rounds = || history.iter().map(|record| &record.round);
                Ok((game::missed(rounds()).len(), Days::new(rounds())))
            },
            move |loaded| {
                let Some((missed, days)) = loaded else { return };
                let today = screen.dealing.today.get();
                screen.view().set_missed(missed as i32);
                draw::days(&screen.view(), &days, today);
            },
        );
    }
}

fn open_puzzle(app: &App, puzzle: Puzzle) {
    let screen = match puzzle {
        Puzzle::Classic { hand, .. } if Cards::from_hand(hand).is_none() => Screen::Solve,
        Puzzle::Classic { .. } => Screen::Practice,
        Puzzle::Parallel(_) => Screen::Parallel,
        Puzzle::Rewind(_) => Screen::Rewind,
    };
    app.open_with(screen, puzzle);
}
