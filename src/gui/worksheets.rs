//! The Worksheets screen: a PDF for a class.

use std::cell::{Cell, RefCell};
use std::path::{Path, PathBuf};
use std::rc::Rc;

use slint::{SharedString, ToSharedString};

use super::view::{Lang, Note, Screen, Tone, WorksheetsView};
use super::{App, settings, show, wording};
use crate::files::Destination;
use crate::files::worksheet::{Hands, Key, Pages, Paper, Worksheet, WorksheetError};
use crate::game::Rated;
use crate::math::{HouseRules, TargetsError, as_it_looks};
use crate::solver::Level;
use crate::store::Library;
use crate::words::msg;

const FILE_NAME: &str = "worksheet.pdf";
/// A list of no more hands than this is printed whole, unless the teacher asks for fewer.
const SHORT_LIST: usize = 36;

struct Worksheets {
    app: Rc<App>,
    /// The rules and the language of the game when the screen was last open.
    settings: Cell<Option<(HouseRules, i32)>>,
    /// The hands to choose from, and their rules, when a list was sent here.
    list: RefCell<Option<(HouseRules, Vec<Rated>)>>,
    /// The file picked in the dialog, which has asked whether to replace it.
    may_replace: RefCell<Option<PathBuf>>,
}

pub fn connect(app: &Rc<App>) {
    let (settings, list, may_replace) = Default::default();
    let screen = Rc::new(Worksheets { app: Rc::clone(app), settings, list, may_replace });
    screen.view().on_rules_edited(call!(screen.show_rules()));
    screen.view().on_browse(call!(screen.browse()));
    screen.view().on_make(call!(screen.make()));
    app.on_open(Screen::Worksheets, call!(screen.open()));
}

impl Worksheets {
    fn view(&self) -> WorksheetsView<'_> {
        self.app.view()
    }

    /// The choices start from the player's settings, and stay as they were left until those change.
    fn open(&self) {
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
        view.set_list(count.map(|count| msg!("worksheets-list", count)).unwrap_or_default().into());
        if let Some(count) = count {
            view.set_count(count.min(SHORT_LIST).to_shared_string());
            view.set_outcome(Note::default());
            view.set_url(SharedString::new());
        }
        self.list.replace(list);
        self.show_rules();
    }

    fn show_rules(&self) {
        self.app.show_rules(self.house().unwrap_or(self.app.house()));
    }

    /// The player's rules, with the target and the cards that are chosen here.
    fn house(&self) -> Result<HouseRules, TargetsError> {
        if let Some((house, _)) = *self.list.borrow() {
            return Ok(house);
        }
        let (house, deck) = (self.app.house(), self.view().get_deck());
        let max_card = if deck < 0 { house.max_card } else { settings::highest_card(deck) };
        Ok(HouseRules { targets: self.view().get_target().parse()?, max_card, ..house })
    }

    fn default_path(&self) -> PathBuf {
        let user = directories::UserDirs::new();
        let folder = user.as_ref().map(|user| user.document_dir().unwrap_or(user.home_dir()));
        folder.unwrap_or(self.app.home.folder()).join(FILE_NAME)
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
            None => Hands::Dealt { level: show::chosen(&Level::ALL, view.get_level() - 1) },
        };
        Ok(Worksheet {
            hands,
            count: number(view.get_count()),
            copies: number(view.get_copies()),
            house: self.house()?,
            key: if view.get_steps() == 1 { Key::FullInSteps } else { Key::Full },
            shows_level: true,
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
        let worksheet = match self.worksheet() {
            Ok(worksheet) => worksheet,
            Err(error) => return view.set_outcome(show::said(Tone::Warning, &error)),
        };
        let path = show::typed_path(&view.get_path()).unwrap_or_else(|| self.default_path());
        let may_replace = self.may_replace.borrow().as_ref() == Some(&path);
        view.set_outcome(Note::default());
        view.set_busy(true);
        let work =
            move |library: &Library| save(library, &worksheet, if may_replace { path } else { free_pdf_name(&path) });
        self.app.with_library(work, call!(self.show(outcome)));
    }

    fn show(&self, outcome: Result<(PathBuf, Pages), WorksheetError>) {
        let view = self.view();
        view.set_busy(false);
        match outcome {
            Ok((path, Pages { sheets, .. })) => {
                self.may_replace.take();
                let (saved, key) = (path.display(), sheets + 1);
                let title = msg!("worksheets-answer-key-starts-page", key);
                view.set_outcome(show::note(Tone::Good, title, msg!("saved-as", path = saved.to_string())));
                view.set_url(file_url(&path).into());
            }
            Err(error) => view.set_outcome(show::said(Tone::Warning, &error)),
        }
    }
}

fn save(library: &Library, worksheet: &Worksheet, path: PathBuf) -> Result<(PathBuf, Pages), WorksheetError> {
    let seed = worksheet.seed;
    let path = std::path::absolute(&path).unwrap_or(path);
    let file = Destination::File(path.clone());
    let pages = worksheet.write(&file, library)?;
    log::info!("Wrote the worksheet {}: set {seed}", path.display());
    Ok((path, pages))
}

/// `week3.pdf` for `week3`, or else `week3 (2).pdf`: last week's key may still be needed.
fn free_pdf_name(typed: &Path) -> PathBuf {
    let path = if typed.is_dir() { typed.join(FILE_NAME) } else { typed.to_owned() };
    let stem = if path.extension().is_some_and(|found| found.eq_ignore_ascii_case("pdf")) {
        path.with_extension("")
    } else {
        path
    };
    let numbered = |number: u32| {
        let mut name = stem.clone().into_os_string();
        name.push(if number == 1 { ".pdf".to_owned() } else { format!(" ({number}).pdf") });
        PathBuf::from(name)
    };
    (1..).map(numbered).find(|path| !path.exists()).unwrap_or_default()
}

fn file_url(path: &Path) -> String {
    let path = path.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/");
    let escape = |byte: u8| match byte {
        b'/' | b':' | b'.' | b'-' | b'_' | b'0'..=b'9' | b'A'..=b'Z' | b'a'..=b'z' => char::from(byte).to_string(),
        _ => format!("%{byte:02X}"),
    };
    format!("file:///{}", String::from_iter(path.trim_start_matches('/').bytes().map(escape)))
}
