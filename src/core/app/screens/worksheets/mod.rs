//! Worksheets: a PDF for a class.

mod preview;

use std::mem;
use std::path::Path;

use serde::{Deserialize, Serialize};

pub use preview::PreviewView;

use crate::app::documents::{Document, SavedDocument, WORKSHEET_FILE};
use crate::app::lists::{List, ListReport, ListSource, TargetChoice, Unread};
use crate::app::screen::{Frame, Screen};
use crate::app::{Brings, Context, Reply, Task};
use crate::i18n::{Language, Message, msg};
use crate::math::{HouseRules, Rank, TargetsError, as_it_looks};
use crate::play::{Note, Tone};
use crate::puzzle::Rated;
use crate::records::Moment;
use crate::solver::{Level, Technique};
use crate::worksheet::{Hands, Key, Paper, Worksheet};

/// Up to this many hands from another page are printed whole, unless the teacher asks for fewer.
const FEW_HANDS: usize = 36;
const READING: &str = "reading";
const SAVING: &str = "saving";
const DIALOG: &str = "dialog";

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Input {
    Edit(Box<Form>),
    PickList,
    /// Answers the list's question about its target.
    Answer(TargetChoice),
    /// Deals again.
    OtherHands,
    /// Of the preview, from 0.
    TurnTo(usize),
    Browse,
    Make,
}

/// Where the hands come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Source {
    Level,
    Technique,
    List,
}

/// Who gets which paper.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Papers {
    Same,
    /// As many as `copies`.
    Different,
    /// Only for hands that are dealt by level.
    ThreeLevels,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Form {
    pub is_contest: bool,
    pub papers: Papers,
    pub source: Source,
    /// `None` mixes them.
    pub level: Option<Level>,
    pub technique: Technique,
    pub list: String,
    /// `None` is that of the house rules.
    pub max_card: Option<Rank>,
    pub count: String,
    /// In place of `count` for the list. A blank one takes all of it.
    pub list_count: String,
    pub copies: String,
    pub target: String,
    pub key: Key,
    pub shows_level: bool,
    pub language: Language,
    pub paper: Paper,
    pub title: String,
    pub path: String,
}

impl Default for Form {
    fn default() -> Form {
        Form {
            is_contest: false,
            papers: Papers::Same,
            source: Source::Level,
            level: Some(Level::Easy),
            technique: Technique::ALL[0],
            list: String::new(),
            max_card: None,
            count: Worksheet::USUAL_COUNT.to_string(),
            list_count: String::new(),
            copies: "2".into(),
            target: String::new(),
            key: Key::Short,
            shows_level: true,
            language: Language::ENGLISH,
            paper: Paper::A4,
            title: String::new(),
            path: String::new(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct View {
    pub form: Form,
    /// Tells of hands that another page has brought. They settle the source, the cards and the target.
    pub brought: Option<Message>,
    pub list_report: ListReport,
    pub preview: PreviewView,
    pub is_busy: bool,
    pub outcome: Note,
    /// Of the file that was just saved.
    pub url: Option<String>,
}

#[derive(Default)]
pub(super) struct Worksheets {
    form: Form,
    /// The player's settings when the page was last opened. The form stays as it was left until those change.
    followed_house: Option<HouseRules>,
    followed_language: Option<Language>,
    brought: Option<(HouseRules, Vec<Rated>)>,
    /// A file stands for the list until it has been read into the form.
    list_file: Option<String>,
    choice: Option<TargetChoice>,
    list_report: ListReport,
    /// The list's hands, as it was last read.
    listed: Vec<Rated>,
    /// It stays while the choices change, so that what is saved is what was shown.
    seed: u64,
    preview: preview::Previewer,
    makes_once_read: bool,
    /// Whether the open dialog is for the list, and not for the PDF.
    is_picking_list: bool,
    /// The dialog has asked whether to replace this file.
    picked_path: Option<String>,
    outcome: Note,
    url: Option<String>,
}

impl Screen for Worksheets {
    type Input = Input;
    type View = View;
    const REMEMBERS: bool = true;

    fn enter(&mut self, brings: Brings, context: &mut Context) {
        let (house, language) = (context.records.house(), context.language());
        if self.followed_house.is_none() {
            self.form.path = Path::new(&context.options.documents_folder).join(WORKSHEET_FILE).display().to_string();
        }
        if self.followed_house.replace(house) != Some(house) {
            (self.form.max_card, self.form.target) = (Some(house.max_card), house.targets.to_string());
        }
        if self.followed_language.replace(language) != Some(language) {
            self.form.language = language;
        }
        (self.brought, self.preview) = (None, preview::Previewer::default());
        self.seed = Worksheet::short_seed(context.seed());
        match brings {
            Brings::Hands(house, hands) => {
                self.form.count = hands.len().min(FEW_HANDS).to_string();
                (self.brought, self.outcome, self.url) = (Some((house, hands)), Note::default(), None);
            }
            Brings::File(path) => return self.load(path, context),
            _ => {}
        }
        self.read_list(context);
        self.follow(context);
    }

    fn act(&mut self, input: Input, context: &mut Context) {
        match input {
            Input::Edit(form) => {
                let before = mem::replace(&mut self.form, *form);
                if before.is_contest != self.form.is_contest
                    && self.brought.is_none()
                    && number(&self.form.count) == Worksheet::usual_count(before.is_contest)
                {
                    self.form.count = Worksheet::usual_count(self.form.is_contest).to_string();
                }
                if before.list != self.form.list {
                    // What was chosen for the list as it was may not hold for what it has become.
                    (self.list_file, self.choice) = (None, None);
                } else if (before.source, &before.target) == (self.form.source, &self.form.target) {
                    return self.follow(context);
                }
                self.read_list(context);
            }
            Input::PickList => {
                self.is_picking_list = true;
                context.ask(DIALOG, Task::PickFile);
            }
            Input::Answer(choice) => {
                (self.choice, self.outcome) = (Some(choice), Note::default());
                self.read_list(context);
            }
            Input::OtherHands => self.seed = Worksheet::short_seed(context.seed()),
            Input::TurnTo(page) => self.preview.page = page,
            Input::Browse => {
                self.is_picking_list = false;
                context.ask(DIALOG, Task::PickSavePath { name: WORKSHEET_FILE.into() });
            }
            Input::Make if self.is_busy(context) => {}
            Input::Make => {
                (self.outcome, self.url) = (Note::default(), None);
                if self.takes_list() && self.house(context).is_ok() {
                    self.read_list(context);
                    self.makes_once_read = true;
                } else {
                    self.make(context);
                }
            }
        }
        self.follow(context);
    }

    fn hear(&mut self, reply: Reply, context: &mut Context) {
        match reply {
            Reply::Picked(Some(path)) if self.is_picking_list => self.load(path, context),
            Reply::Picked(Some(path)) => (self.form.path, self.picked_path) = (path.clone(), Some(path)),
            Reply::List(read) => {
                self.show_list(&read);
                if mem::take(&mut self.makes_once_read) {
                    self.follow(context);
                    self.make_of_list(read, context);
                }
            }
            Reply::DocumentSaved(Ok(saved)) => self.show_saved(*saved, context),
            Reply::DocumentSaved(Err(problem)) => self.outcome = Note::warning(&problem),
            Reply::Preview(drawn) => self.preview.hear(drawn),
            _ => {}
        }
        self.follow(context);
    }

    fn view(&self, context: &Context, _: Moment) -> View {
        View {
            form: Form { papers: self.papers(), ..self.form.clone() },
            preview: self.preview.view(),
            brought: self.brought.as_ref().map(|(_, hands)| msg!("worksheets-list", count = hands.len())),
            list_report: self.list_report.clone(),
            is_busy: self.is_busy(context),
            outcome: self.outcome.clone(),
            url: self.url.clone(),
        }
    }

    fn frame(&self, context: &Context) -> Frame {
        Frame { badge: Some(self.house(context).unwrap_or(context.records.house()).into()), ..Frame::default() }
    }
}

impl Worksheets {
    fn takes_list(&self) -> bool {
        self.brought.is_none() && self.form.source == Source::List
    }

    fn is_busy(&self, context: &Context) -> bool {
        self.makes_once_read || context.is_waiting(SAVING)
    }

    /// The player's rules, with the target and the cards that are chosen here.
    fn house(&self, context: &Context) -> Result<HouseRules, TargetsError> {
        if let Some((house, _)) = self.brought {
            return Ok(house);
        }
        let house = context.records.house();
        let max_card = if self.takes_list() { Rank::KING } else { self.form.max_card.unwrap_or(house.max_card) };
        Ok(HouseRules { targets: self.form.target.parse()?, max_card, ..house })
    }

    fn load(&mut self, path: String, context: &mut Context) {
        self.form.source = Source::List;
        match self.house(context) {
            Ok(_) => (self.list_file, self.choice) = (Some(path), None),
            Err(error) => self.list_report = ListReport { note: Note::warning(&error), ..ListReport::default() },
        }
        self.read_list(context);
    }

    fn read_list(&mut self, context: &mut Context) {
        self.makes_once_read = false;
        let Some(house) = self.house(context).ok().filter(|_| self.takes_list()) else {
            return context.cancel(READING);
        };
        let source = self.list_file.clone().map_or_else(|| ListSource::Typed(self.form.list.clone()), ListSource::File);
        context.ask(READING, Task::ReadList { source, house, choice: self.choice });
    }

    fn show_list(&mut self, read: &Result<List, Unread>) {
        self.list_report = ListReport::of(read);
        self.listed = read.as_ref().map(|list| list.hands.clone()).unwrap_or_default();
        if self.list_report.question.is_none() && self.list_file.take().is_some() {
            self.choice = None;
            // The wrong file, with no hand in it, doesn't wipe out what was typed.
            if let Some(list) = read.as_ref().ok().filter(|list| !list.hands.is_empty()) {
                self.form.list.clone_from(&list.text);
            }
        }
    }

    fn papers(&self) -> Papers {
        match self.form.papers {
            Papers::ThreeLevels if self.brought.is_some() || self.form.source != Source::Level => Papers::Same,
            papers => papers,
        }
    }

    /// What the choices come to, for the preview and for the file alike.
    fn worksheet(&self, context: &Context) -> Result<Worksheet, TargetsError> {
        let Form { is_contest, key, shows_level, paper, language, level, technique, .. } = self.form;
        let count = match self.takes_list() {
            true if self.form.list_count.trim().is_empty() => self.listed.len(),
            true => number(&self.form.list_count),
            false => number(&self.form.count),
        };
        let hands = match (&self.brought, self.form.source) {
            (Some((_, hands)), _) => Hands::Listed(hands.clone()),
            (None, Source::List) => Hands::Listed(self.listed.clone()),
            (None, Source::Technique) => Hands::Dealt { level: None, technique: Some(technique) },
            (None, Source::Level) => Hands::Dealt { level, technique: None },
        };
        Ok(Worksheet {
            copies: if self.papers() == Papers::Different { number(&self.form.copies) } else { 1 },
            has_three_levels: self.papers() == Papers::ThreeLevels,
            is_contest,
            key,
            shows_level,
            paper,
            title: Some(self.form.title.clone()),
            ..Worksheet::new(hands, count, self.house(context)?, language, self.seed)
        })
    }

    fn follow(&mut self, context: &mut Context) {
        if !context.is_waiting(READING) {
            let worksheet = self.worksheet(context);
            self.preview.follow(worksheet, context);
        }
    }

    fn make_of_list(&mut self, read: Result<List, Unread>, context: &mut Context) {
        match read {
            Ok(_) => self.make(context),
            Err(Unread::Asks(_)) => {
                self.outcome = Note::new(Tone::Warning, Message::default(), msg!("hand-list-answer-first"));
            }
            Err(Unread::Failed(cause)) => self.outcome = Note::warning(&cause),
        }
    }

    fn make(&mut self, context: &mut Context) {
        let worksheet = match self.worksheet(context) {
            Ok(worksheet) => worksheet,
            Err(error) => return self.outcome = Note::warning(&error),
        };
        let path = self.form.path.clone();
        let may_replace = self.picked_path.as_ref() == Some(&path);
        context.ask(SAVING, Task::SaveDocument(Box::new(Document::Worksheet { worksheet, path, may_replace })));
    }

    fn show_saved(&mut self, SavedDocument { path, url, printed }: SavedDocument, context: &mut Context) {
        let Some((worksheet, pages)) = printed else { return };
        worksheet.note_saved(&pages, context.now.unix_ms, &mut context.records);
        context.records.look_up(pages.hands.iter().copied(), context.now.unix_ms);
        let title = msg!("worksheets-answer-key-starts-page", key = pages.sheets.saturating_add(1));
        let tone = if pages.warning().is_some() { Tone::Warning } else { Tone::Good };
        let detail = Message::joined([msg!("saved-as", path)].into_iter().chain(pages.warning()));
        (self.outcome, self.url, self.picked_path) = (Note::new(tone, title, detail), Some(url), None);
    }
}

/// What is no number counts as 0, which the worksheet refuses with the range that it takes.
fn number(text: &str) -> usize {
    as_it_looks(text).trim().parse().unwrap_or(0)
}
