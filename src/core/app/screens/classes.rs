//! Classes: a teacher's lists of pupils, and the way to each class's term.

use serde::{Deserialize, Serialize};

use crate::app::screen::{Frame, Screen};
use crate::app::{Brings, Context, Page, Question, Reply, Task};
use crate::i18n::{Message, msg};
use crate::play::{Note, Tone};
use crate::records::class::spelling;
use crate::records::{Class, ClassId, ClassList, ClassMember, Erasure, ListChange, Moment, PupilId};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Input {
    /// These three take a place among the classes. With none, the form is for a new class.
    Open(Option<usize>),
    OpenTerm(usize),
    OpenMarks(usize),
    Edit {
        name: String,
        list: String,
    },
    LoadFile,
    Save,
    NewTerm,
    Remove,
    Confirm,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct View {
    /// A name, and how many pupils it has.
    pub classes: Vec<(String, Message)>,
    pub is_editing: bool,
    pub is_new: bool,
    pub name: String,
    pub list: String,
    pub outcome: Note,
    pub question: Option<Question>,
}

enum Step {
    Save(ListChange),
    NewTerm,
    Remove,
    Discard,
}

#[derive(Default)]
pub(super) struct Classes {
    opened: Class,
    asked: Option<Step>,
    view: View,
}

impl Screen for Classes {
    type Input = Input;
    type View = View;

    fn act(&mut self, input: Input, context: &mut Context) {
        let class_at = |place| context.records.classes().into_iter().nth(place);
        let name = self.opened.name.clone();
        match input {
            Input::Open(place) => {
                let known = place.and_then(class_at);
                let is_new = known.is_none();
                self.opened = known.unwrap_or_else(|| Class { id: ClassId(new_id(context)), ..Class::default() });
                let (name, list) = (self.opened.name.clone(), as_text(&self.opened));
                (self.view, self.asked) = (View { is_editing: true, is_new, name, list, ..View::default() }, None);
            }
            Input::OpenTerm(place) | Input::OpenMarks(place) => {
                let page = if matches!(input, Input::OpenTerm(_)) { Page::Term } else { Page::Marks };
                if let Some(class) = class_at(place) {
                    context.visit(page.with(Brings::Class(class.id)));
                }
            }
            _ if !self.view.is_editing => {}
            Input::Edit { name, list } => (self.view.name, self.view.list) = (name, list),
            Input::LoadFile => context.ask("file", Task::PickFile),
            Input::Save => {
                if let Err(problem) = self.save(context) {
                    self.view.outcome = Note::warning(&problem);
                }
            }
            Input::NewTerm | Input::Remove if self.view.is_new => {}
            Input::NewTerm => {
                let (title, detail) = (msg!("classes-ask-term", name), msg!("classes-ask-term-detail"));
                self.ask(Step::NewTerm, Question { title, detail, yes: msg!("classes-new-term") });
            }
            Input::Remove => {
                let (title, detail) = (msg!("classes-ask-remove", name), msg!("classes-ask-remove-detail"));
                self.ask(Step::Remove, Question { title, detail, yes: msg!("classes-remove") });
            }
            Input::Confirm => {
                if let Some(step) = self.asked.take() {
                    self.take(step, context);
                }
            }
        }
    }

    fn hear(&mut self, reply: Reply, context: &mut Context) {
        match reply {
            Reply::Picked(Some(path)) => context.ask("file", Task::ReadText { path }),
            Reply::Text(Ok(list)) => (self.view.list, self.view.outcome) = (list, Note::default()),
            Reply::Text(Err(problem)) => self.view.outcome = Note::warning(&problem),
            _ => {}
        }
    }

    fn back(&mut self, context: &mut Context) {
        if self.asked.take().is_some() {
            self.view.question = None;
        } else if self.view.list == as_text(&self.opened) && self.view.name == self.opened.name {
            self.take(Step::Discard, context);
        } else {
            let (title, detail) = (msg!("classes-ask-discard"), msg!("classes-ask-discard-detail"));
            self.ask(Step::Discard, Question { title, detail, yes: msg!("classes-discard") });
        }
    }

    fn view(&self, context: &Context, _: Moment) -> View {
        let row = |class: Class| (class.name, msg!("classes-pupils", count = class.pupils.len()));
        View { classes: context.records.classes().into_iter().map(row).collect(), ..self.view.clone() }
    }

    fn frame(&self, _: &Context) -> Frame {
        Frame { has_back: self.view.is_editing, ..Frame::default() }
    }
}

impl Classes {
    fn ask(&mut self, step: Step, question: Question) {
        (self.asked, self.view.question) = (Some(step), Some(question));
    }

    fn save(&mut self, context: &mut Context) -> Result<(), Message> {
        let name = spelling(&self.view.name);
        if name.is_empty() {
            return Err(msg!("classes-name-needed"));
        }
        if context.records.classes().iter().any(|it| it.id != self.opened.id && spelling(&it.name) == name) {
            return Err(msg!("classes-name-taken"));
        }
        let change = ClassList::read(&self.view.list)?.change(&self.opened, || PupilId(new_id(context)));
        let names = |pupils: &[ClassMember]| Message::list(pupils.iter().map(|pupil| pupil.name.to_string()));
        let missing = (!change.missing.is_empty()).then(|| msg!("classes-missing", names = names(&change.missing)));
        let renamed = (!change.renamed.is_empty()).then(|| msg!("classes-renamed", names = names(&change.renamed)));
        let detail = Message::joined(missing.into_iter().chain(renamed));
        match detail.is_empty() {
            true => self.take(Step::Save(change), context),
            false => {
                let question = Question { title: msg!("classes-ask-save"), detail, yes: msg!("classes-save") };
                self.ask(Step::Save(change), question);
            }
        }
        Ok(())
    }

    fn take(&mut self, step: Step, context: &mut Context) {
        let (records, id) = (&mut context.records, &self.opened.id);
        let done = match step {
            Step::Save(change) => {
                records.name_class(id, self.view.name.trim());
                records.change_list(id, &change);
                for pupil in &change.missing {
                    records.remove_pupil(id, &pupil.id);
                }
                msg!("classes-saved", count = change.pupils.len())
            }
            Step::NewTerm => {
                records.begin_term(id);
                msg!("classes-term-begun")
            }
            Step::Remove => {
                for report in records.class(id).map(|class| class.sittings).unwrap_or_default() {
                    records.erase(Erasure::Match(report));
                }
                records.erase(Erasure::Class(id.clone()));
                msg!("classes-removed")
            }
            Step::Discard => Message::default(),
        };
        context.cancel("file");
        self.view = View { outcome: Note::new(Tone::Good, Message::default(), done), ..View::default() };
    }
}

fn new_id(context: &mut Context) -> String {
    context.new_id().simple().to_string()
}

/// A comma keeps a digit in a name from being read as the number.
fn as_text(class: &Class) -> String {
    let line = |pupil: &ClassMember| match pupil.number.as_str() {
        "" => format!("{}\n", pupil.name),
        number => format!("{number}, {}\n", pupil.name),
    };
    class.pupils.iter().map(line).collect()
}
