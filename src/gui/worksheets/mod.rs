//! The Worksheets screen: a PDF for a class.

mod own_list;

use std::cell::{Cell, RefCell};
use std::path::PathBuf;
use std::rc::Rc;

use slint::{SharedString, ToSharedString};

use super::hand_list::{Listing, Origin};
use super::paths::{file_url, free_name, typed_path};
use super::tasks::Newest;
use super::view::{Lang, Note, Screen, Tone, WorksheetsView};
use super::{App, settings, show, wording};
use crate::formats::worksheet::{Hands, Key, Pages, Paper, Worksheet};
use crate::formats::{Destination, Unread};
use crate::gui::wording::IntoPhrase;
use crate::i18n::{Message, Say, msg};
use crate::math::{HouseRules, Rank, TargetsError, as_it_looks};
use crate::puzzle::Rated;
use crate::solver::{Level, Technique};
use crate::store::Library;

const FILE_NAME: &str = "worksheet.pdf";
/// A list of no more hands than this is printed whole, unless the teacher asks for fewer.
const SHORT_LIST: usize = 36;
/// Places among the sources of hands.
const BY_TECHNIQUE: i32 = 1;
const OWN_LIST: i32 = 2;
const KEYS: [Key; 3] = [Key::Short, Key::Full, Key::FullInSteps];

struct Worksheets {
    app: Rc<App>,
    /// The rules and the language of the game when the screen was last open.
    settings: Cell<Option<(HouseRules, i32)>>,
    /// The hands to choose from, and their rules, when a list was sent here.
    list: RefCell<Option<(HouseRules, Vec<Rated>)>>,
    /// The file picked in the dialog, which has asked whether to replace it.
    may_replace: RefCell<Option<PathBuf>>,
    /// The teacher's own list: the text in the box, or a file until it has been read.
    own: RefCell<Listing>,
    checking: Newest,
}

pub fn connect(app: &Rc<App>) {
    let (settings, list, may_replace, checking) = Default::default();
    let own = RefCell::new(Listing::of(Origin::Typed(String::new())));
    let screen = Rc::new(Worksheets { app: Rc::clone(app), settings, list, may_replace, own, checking });
    screen.view().on_rules_edited(call!(screen.show_rules()));
    screen.view().set_techniques(show::model(Technique::ALL.map(|technique| technique.message().phrase())));
    screen.view().on_own_hands_edited(call!(screen.edit_own_hands()));
    screen.view().on_answer(call!(screen.answer(found)));
    screen.view().on_load_hands(call!(screen.pick_hands()));
    app.on_dropped_file(call!(screen.take_dropped(path)));
    screen.view().on_browse(call!(screen.browse()));
    screen.view().on_make(call!(screen.make()));
    app.on_open(Screen::Worksheets, call!(screen.open()));
}

impl Worksheets {
    fn view(&self) -> WorksheetsView<'_> {
        self.app.view()
    }

    /// The choices start from the player's settings, and stay as they were left until those change.
    fn open(self: &Rc<Self>) {
        let (house, language) = (self.app.house(), self.app.view::<Lang>().get_current());
        let (view, before) = (self.view(), self.settings.replace(Some((house, language))));
        if before.is_none_or(|(followed, _)| followed != house) {
            view.set_deck(settings::deck_of(house.max_card));
            view.set_target(house.targets.to_shared_string());
        }
        if before.is_none_or(|(_, followed)| followed != language) {
            view.set_language(language);
        }
        if before.is_none() {
            view.set_path(self.default_path().display().to_shared_string());
        }
        let list = self.app.to_print.take();
        let count = list.as_ref().map(|(_, hands)| hands.len());
        view.set_list(count.map(|count| msg!("worksheets-list", count)).unwrap_or_default().phrase());
        if let Some(count) = count {
            view.set_count(count.min(SHORT_LIST).to_shared_string());
            view.set_outcome(Note::default());
            view.set_url(SharedString::new());
        }
        self.list.replace(list);
        self.show_rules();
    }

    fn show_rules(self: &Rc<Self>) {
        self.app.show_rules(self.house().unwrap_or(self.app.house()));
        self.check_own_hands();
    }

    /// The player's rules, with the target and the cards that are chosen here.
    fn house(&self) -> Result<HouseRules, TargetsError> {
        if let Some((house, _)) = *self.list.borrow() {
            return Ok(house);
        }
        let (house, deck) = (self.app.house(), self.view().get_deck());
        let max_card = match deck {
            _ if self.takes_own_list() => Rank::KING,
            ..0 => house.max_card,
            deck => settings::highest_card(deck),
        };
        Ok(HouseRules { targets: self.view().get_target().parse()?, max_card, ..house })
    }

    fn default_path(&self) -> PathBuf {
        self.app.documents_folder().join(FILE_NAME)
    }

    fn browse(self: &Rc<Self>) {
        let screen = Rc::clone(self);
        let dialog =
            |dialog: rfd::AsyncFileDialog| dialog.add_filter("PDF", &["pdf"]).set_file_name(FILE_NAME).save_file();
        self.app.ask(dialog, move |path| {
            screen.view().set_path(path.display().to_shared_string());
            screen.may_replace.replace(Some(path));
        });
    }

    fn worksheet(&self) -> Result<Worksheet, TargetsError> {
        let view = self.view();
        // What is no number counts as 0, which the worksheet refuses with the range that it takes.
        let number = |text: SharedString| as_it_looks(&text).trim().parse().unwrap_or(0);
        let hands = match &*self.list.borrow() {
            Some((_, hands)) => Hands::Listed(hands.clone()),
            None if view.get_source() == BY_TECHNIQUE => {
                Hands::Dealt { level: None, technique: show::chosen(&Technique::ALL, view.get_technique()) }
            }
            None => Hands::Dealt { level: show::chosen(&Level::ALL, view.get_level() - 1), technique: None },
        };
        Ok(Worksheet {
            hands,
            count: number(if self.takes_own_list() { view.get_own_count() } else { view.get_count() }),
            copies: number(view.get_copies()),
            house: self.house()?,
            key: show::chosen(&KEYS, view.get_key()).unwrap_or(Key::Short),
            shows_level: view.get_hides_level() == 0,
            paper: if view.get_paper() == 1 { Paper::Letter } else { Paper::A4 },
            language: wording::language_at(view.get_language()),
            title: Some(view.get_heading().into()),
            seed: Worksheet::short_seed(self.app.seed()),
        })
    }

    fn make(self: &Rc<Self>) {
        let view = self.view();
        if view.get_busy() {
            return;
        }
        view.set_url(SharedString::new());
        let mut worksheet = match self.worksheet() {
            Ok(worksheet) => worksheet,
            Err(error) => return view.set_outcome(show::said(Tone::Warning, &error)),
        };
        let path = typed_path(&view.get_path()).unwrap_or_else(|| self.default_path());
        let may_replace = self.may_replace.borrow().as_ref() == Some(&path);
        view.set_outcome(Note::default());
        view.set_busy(true);
        let own_hands = self.takes_own_list().then(|| self.own.borrow().clone());
        let takes_all = view.get_own_count().trim().is_empty();
        let work = move |library: &Library| {
            if let Some(listing) = own_hands {
                let hands = match listing.read(worksheet.house, library) {
                    Ok(list) => list.hands,
                    Err(Unread::Asks(_)) => return Err(msg!("hand-list-answer-first")),
                    Err(Unread::Failed(error)) => return Err(error.message().sentence()),
                };
                worksheet.count = if takes_all { hands.len() } else { worksheet.count };
                worksheet.hands = Hands::Listed(hands);
            }
            let path = if path.is_dir() { path.join(FILE_NAME) } else { path };
            let path = if may_replace { path } else { free_name(&path, "pdf") };
            let pages = worksheet.write(&Destination::File(path.clone()), library);
            let pages = pages.map_err(|error| error.message().sentence())?;
            log::info!("Wrote the worksheet {}: set {}", path.display(), worksheet.seed);
            Ok((path, pages))
        };
        self.app.with_library(work, call!(self.show(outcome)));
    }

    fn show(&self, outcome: Result<(PathBuf, Pages), Message>) {
        let view = self.view();
        view.set_busy(false);
        match outcome {
            Ok((path, pages)) => {
                self.may_replace.take();
                let title = msg!("worksheets-answer-key-starts-page", key = pages.sheets + 1);
                let tone = if pages.warning().is_some() { Tone::Warning } else { Tone::Good };
                let detail = show::joined([msg!("saved-as", path = &path)].into_iter().chain(pages.warning()));
                view.set_outcome(show::note(tone, title, detail));
                view.set_url(file_url(&path).into());
            }
            Err(why) => view.set_outcome(show::note(Tone::Warning, Message::default(), why)),
        }
    }
}
