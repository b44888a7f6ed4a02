//! The hands that pass the filters: to open, to play and to print.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use super::filters::{self, Question};
use crate::gui::tasks::{Latest, Newest};
use crate::gui::view::{HandsView, ListedHand, Phrase, Screen, StatisticsView};
use crate::gui::wording::IntoPhrase;
use crate::gui::{App, show};
use crate::i18n::{Message, msg};
use crate::math::HouseRules;
use crate::puzzle::{Puzzle, Rated};
use crate::records::Mode;
use crate::solver::{Difficulty, Level};
use crate::store::Library;
use crate::study::{Found, RewindFound};

const PAGE: usize = 30;

#[derive(Clone, Copy)]
enum Entry {
    Hand(Found),
    Rewind(RewindFound),
}

#[derive(Default)]
struct Listing {
    house: HouseRules,
    entries: Vec<Entry>,
}

pub struct HandList {
    app: Rc<App>,
    /// What is listed, or soon will be.
    asked: RefCell<Option<Question>>,
    listing: RefCell<Listing>,
    page: Cell<usize>,
    finding: Latest,
    turns: Newest,
}

impl HandList {
    pub fn connect(app: &Rc<App>) -> Rc<HandList> {
        let (asked, listing, page, finding, turns) = Default::default();
        let list = Rc::new(HandList { app: Rc::clone(app), asked, listing, page, finding, turns });
        filters::connect(app);
        let view = app.view::<HandsView>();
        view.on_clear(call!(list.clear_filters()));
        view.on_turn(call!(list.turn(pages)));
        view.on_open(call!(list.open(row)));
        view.on_play(call!(list.play()));
        view.on_print(call!(list.print()));
        list
    }

    fn view(&self) -> HandsView<'_> {
        self.app.view()
    }

    fn clear_filters(&self) {
        filters::clear(&self.app);
        self.app.view::<StatisticsView>().invoke_edited();
    }

    pub fn show(self: &Rc<Self>, house: HouseRules) {
        let view = self.view();
        let question = match Question::read(&self.app, house) {
            Ok(question) => question,
            Err(problem) => return view.set_problem(problem.sentence().phrase()),
        };
        view.set_problem(Phrase::default());
        if self.asked.replace(Some(question.clone())).as_ref() == Some(&question) {
            return;
        }
        view.set_summary(question.summary().phrase());
        self.take(Listing::default());
        self.app.view::<StatisticsView>().set_busy(true);
        let find = move |library: &Library| Listing {
            house,
            entries: match question.merges {
                Some(merges) => question.query.find_rewinds(library, merges).into_iter().map(Entry::Rewind).collect(),
                None => question.query.find(library).into_iter().map(Entry::Hand).collect(),
            },
        };
        self.app.with_library_in_turn(&self.turns, find, self.finding.only(call!(self.take(listing))));
    }

    fn take(&self, listing: Listing) {
        let view = self.view();
        self.app.view::<StatisticsView>().set_busy(false);
        view.set_count(listing.entries.len() as i32);
        view.set_can_play(listing.entries.iter().any(Entry::can_be_won));
        view.set_can_print(listing.entries.iter().any(|entry| entry.rated().is_some()));
        self.listing.replace(listing);
        self.page.set(0);
        self.turn(0);
    }

    fn turn(&self, pages: i32) {
        let (view, listing) = (self.view(), self.listing.borrow());
        let (page, count) = (self.page.get().saturating_add_signed(pages as isize), listing.entries.len());
        let entries = listing.entries.chunks(PAGE).nth(page).unwrap_or_default();
        let (first, last) = (page * PAGE + 1, page * PAGE + entries.len());
        self.page.set(page);
        view.set_page(show::model(entries.iter().map(|entry| entry.row(listing.house))));
        view.set_place(msg!("list-place", first, last, count).phrase());
        view.set_has_previous(page > 0);
        view.set_has_next(last < count);
    }

    fn open(&self, row: i32) {
        let listing = self.listing.borrow();
        let Some(entry) = listing.entries.get(self.page.get() * PAGE + row as usize) else { return };
        let screen = if matches!(entry, Entry::Hand(_)) { Screen::Solve } else { Screen::Rewind };
        self.app.open_with(screen, entry.puzzle(listing.house));
        self.app.lead_back_to(Screen::Statistics);
    }

    /// From the page that is open, so that a long list can be taken up again.
    fn play(&self) {
        let listing = self.listing.borrow();
        let (before, from_here) = listing.entries.split_at(self.page.get() * PAGE);
        let entries = from_here.iter().chain(before).filter(|entry| entry.can_be_won());
        self.app.playlist.replace(entries.map(|entry| entry.puzzle(listing.house)).collect());
        let mode = if matches!(from_here.first(), Some(Entry::Rewind(_))) { Mode::Rewind } else { Mode::Practice };
        self.app.open(show::screen(mode));
        self.app.lead_back_to(Screen::Statistics);
    }

    fn print(&self) {
        let listing = self.listing.borrow();
        self.app.to_print.replace(Some((listing.house, listing.entries.iter().filter_map(Entry::rated).collect())));
        self.app.open(Screen::Worksheets);
        self.app.lead_back_to(Screen::Statistics);
    }
}

impl Entry {
    fn puzzle(&self, house: HouseRules) -> Puzzle {
        match *self {
            Entry::Hand(Found { cards, target, .. }) => {
                Puzzle::Classic { hand: cards.into(), target, rules: house.rules }
            }
            Entry::Rewind(found) => Puzzle::Rewind(found.puzzle),
        }
    }

    fn can_be_won(&self) -> bool {
        !matches!(self, Entry::Hand(found) if found.summary.solution_count == 0)
    }

    fn rated(&self) -> Option<Rated> {
        let Entry::Hand(Found { cards, target, summary, .. }) = *self else { return None };
        Some(Rated { difficulty: summary.difficulty?, cards, target })
    }

    fn row(&self, house: HouseRules) -> ListedHand {
        let (about, level): (Message, Option<Level>) = match *self {
            Entry::Hand(_) if !self.can_be_won() => (msg!("list-unsolvable"), None),
            Entry::Hand(Found { summary, .. }) => {
                let time = summary.difficulty.map(|it| msg!("list-seconds", seconds = format!("{:.1}", it.seconds())));
                let count = msg!("list-solutions", count = summary.solution_count);
                (show::joined([count].into_iter().chain(time)), summary.difficulty.map(Difficulty::level))
            }
            Entry::Rewind(found) => (msg!("list-protected", card = found.puzzle.cards.numbers()[0]), Some(found.level)),
        };
        ListedHand {
            text: show::puzzle(self.puzzle(house)),
            about: about.phrase(),
            level: level.map_or(-1, show::level_index),
        }
    }
}
