//! The parent's page: what one child did in seven days, on the screen and on paper.

mod advice;
mod chart;
mod page;

use serde::{Deserialize, Serialize};

pub use advice::{Advice, Example};
pub use chart::RatingChart;
pub use page::{Child, Figure, WeekPage};

use crate::app::documents::Document;
use crate::app::screen::Screen;
use crate::app::{Brings, Context, Job, PlayerFace, Reply, Task};
use crate::i18n::{Message, msg};
use crate::play::{Note, Tone};
use crate::records::{Account, Moment, Profile, Week};
use crate::worksheet::Paper;

const SAVING: &str = "saving";

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Input {
    /// Looks at the listed player at this place. Whoever is playing stays so.
    Choose(usize),
    Earlier,
    Later,
    Paper(Paper),
    TypeFolder(String),
    Browse,
    Save,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct View {
    pub players: Vec<PlayerFace>,
    pub chosen: Option<usize>,
    pub has_earlier: bool,
    pub has_later: bool,
    pub page: WeekPage,
    pub paper: Paper,
    pub folder: String,
    pub outcome: Note,
    /// Of the file that was just saved.
    pub url: Option<String>,
}

pub(super) struct WeekScreen {
    child: Child,
    weeks_back: u32,
    paper: Paper,
    folder: String,
    outcome: Note,
    url: Option<String>,
}

impl WeekScreen {
    pub fn new(context: &Context) -> WeekScreen {
        WeekScreen {
            child: Child::new(context.records.playing(), &Account::default(), &context.records),
            weeks_back: 0,
            paper: Paper::A4,
            folder: context.options.documents_folder.clone(),
            outcome: Note::default(),
            url: None,
        }
    }

    fn look_at(&mut self, profile: &Profile, context: &mut Context) {
        let account = context.records.account_of(profile);
        // The advice stays while it is judged again, so that the page doesn't jump.
        let mastery = self.child.mastery.take().filter(|_| profile.has(&self.child.profile.id));
        self.child = Child { mastery, ..Child::new(profile, &account, &context.records) };
        context.ask("techniques", Task::Work(Job::JudgeTechniques(account.career().recent)));
    }

    fn week(&self, now: Moment) -> Week {
        Week { last: now.today }.earlier(self.weeks_back)
    }

    fn has_earlier(&self, now: Moment) -> bool {
        self.child.diary.last_played_before(self.week(now).first()).is_some()
    }

    /// "Saved as" and its button are about a file that no longer fits what is shown.
    fn forget_saved(&mut self, context: &mut Context) {
        context.cancel(SAVING);
        (self.outcome, self.url) = Default::default();
    }
}

impl Screen for WeekScreen {
    type Input = Input;
    type View = View;

    fn enter(&mut self, _: Brings, context: &mut Context) {
        self.refresh(context);
    }

    fn refresh(&mut self, context: &mut Context) {
        let shown = context.records.roster().listed().find(|profile| profile.has(&self.child.profile.id));
        let profile = shown.unwrap_or(context.records.playing()).clone();
        self.look_at(&profile, context);
    }

    fn act(&mut self, input: Input, context: &mut Context) {
        match input {
            Input::Choose(place) => {
                let Some(profile) = context.records.roster().listed().nth(place).cloned() else { return };
                self.look_at(&profile, context);
                self.forget_saved(context);
            }
            Input::Earlier => {
                self.weeks_back += u32::from(self.has_earlier(context.now));
                self.forget_saved(context);
            }
            Input::Later => {
                self.weeks_back = self.weeks_back.saturating_sub(1);
                self.forget_saved(context);
            }
            Input::Paper(paper) => {
                self.paper = paper;
                self.forget_saved(context);
            }
            Input::TypeFolder(folder) => {
                self.folder = folder;
                self.forget_saved(context);
            }
            Input::Browse => context.ask("folder", Task::PickFolder),
            Input::Save if self.child.mastery.is_none() || context.is_waiting(SAVING) => {}
            Input::Save => {
                let page = Box::new(WeekPage::of(&self.child, self.week(context.now), context.language()));
                let document = Document::Week { page, paper: self.paper, folder: self.folder.clone() };
                context.ask(SAVING, Task::SaveDocument(Box::new(document)));
            }
        }
    }

    fn hear(&mut self, reply: Reply, context: &mut Context) {
        match reply {
            Reply::Mastery(mastery) => self.child.mastery = Some(mastery),
            Reply::Picked(Some(folder)) => self.act(Input::TypeFolder(folder), context),
            Reply::DocumentSaved(Ok(saved)) => {
                self.outcome = Note::new(Tone::Good, Message::default(), msg!("saved-as", path = saved.path));
                self.url = Some(saved.url);
            }
            Reply::DocumentSaved(Err(problem)) => (self.outcome, self.url) = (Note::warning(&problem), None),
            _ => {}
        }
    }

    fn view(&self, context: &Context, now: Moment) -> View {
        let listed = || context.records.roster().listed();
        View {
            players: listed().map(PlayerFace::from).collect(),
            chosen: listed().position(|profile| profile.has(&self.child.profile.id)),
            has_earlier: self.has_earlier(now),
            has_later: self.weeks_back > 0,
            page: WeekPage::of(&self.child, self.week(now), context.language()),
            paper: self.paper,
            folder: self.folder.clone(),
            outcome: self.outcome.clone(),
            url: self.url.clone(),
        }
    }
}
