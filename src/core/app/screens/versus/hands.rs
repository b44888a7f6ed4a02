//! Where a room's hands come from: house rules, a technique, or the host's own list.

use serde::{Deserialize, Serialize};

use super::Contender;
use crate::app::lists::{List, ListReport, ListSource, TargetChoice, Unread};
use crate::app::{Context, Reply, RoomRequest, Task};
use crate::i18n::{Message, Say, msg};
use crate::math::{HouseRules, Targets};
use crate::play::versus::{MatchRules, MatchView};
use crate::play::{Note, Tone, display};
use crate::puzzle::Preset;
use crate::solver::Technique;

const READING: &str = "list";
const DIALOG: &str = "dialog";
const LAST_LIST: &str = "versus-list";

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum HandsInput {
    Open,
    /// Closes the page, and uses a list that was typed but not sent.
    Done,
    /// `None` shows the form for custom rules.
    Preset(Option<Preset>),
    /// The form, with the targets as they are typed.
    Edit(HouseRules, String),
    Technique(Option<Technique>),
    Type(String),
    UseList,
    DropList,
    /// With no path, the player is asked for a file.
    Load(String),
    Answer(TargetChoice),
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct HandsView {
    pub is_open: bool,
    pub summary: Message,
    /// `None` for custom rules.
    pub preset: Option<Preset>,
    pub house: HouseRules,
    pub targets: String,
    pub technique: Option<Technique>,
    /// The host's own hands: as they are being typed, and as the room has them.
    pub text: String,
    pub listed: String,
    pub report: ListReport,
}

#[derive(Default)]
pub struct HandsPage {
    is_open: bool,
    /// While the form for custom rules is in use.
    typed_targets: Option<String>,
    text: String,
    is_unsent: bool,
    /// What was read last, which a question is about.
    source: Option<ListSource>,
    report: ListReport,
}

impl HandsPage {
    pub fn act(&mut self, input: HandsInput, contender: &mut Contender, context: &mut Context) {
        let house = contender.rules().house();
        match input {
            HandsInput::Open => self.is_open = true,
            HandsInput::Done => {
                // Targets that can't be read are mended here. Any other refused rule has gone back to the room's.
                if let Some(Err(error)) = self.typed_targets.as_deref().map(str::parse::<Targets>) {
                    return contender.note = Note::warning(&error);
                }
                (self.is_open, contender.note) = (false, Note::default());
                if self.is_unsent {
                    self.use_text(house, context);
                }
            }
            HandsInput::Preset(None) => self.typed_targets = Some(house.targets.to_string()),
            HandsInput::Preset(Some(preset)) => {
                self.typed_targets = None;
                contender.configure(|rules| rules.house = Some(preset.house()), context);
            }
            HandsInput::Edit(form, typed) => match self.typed_targets.insert(typed).parse() {
                Ok(targets) => contender.configure(|rules| rules.house = Some(HouseRules { targets, ..form }), context),
                Err(error) => contender.note = Note::warning(&error),
            },
            HandsInput::Technique(technique) => contender.configure(|rules| rules.technique = technique, context),
            HandsInput::Type(text) => {
                (self.text, self.is_unsent, self.report.question) = (text, true, None);
                context.cancel(READING);
            }
            HandsInput::UseList => self.use_text(house, context),
            HandsInput::DropList => self.drop_list(context),
            HandsInput::Load(path) if path.trim().is_empty() => context.ask(DIALOG, Task::PickFile),
            HandsInput::Load(path) => self.read(ListSource::File(path), None, house, context),
            HandsInput::Answer(choice) => {
                if let Some(source) = self.source.take() {
                    self.read(source, Some(choice), house, context);
                }
            }
        }
    }

    pub fn hear(&mut self, reply: Reply, contender: &Contender, context: &mut Context) {
        match reply {
            Reply::Picked(Some(path)) => self.read(ListSource::File(path), None, contender.rules().house(), context),
            Reply::List(read) => self.take(read, context),
            _ => {}
        }
    }

    /// The room is gone. What was typed stays, for the next one.
    pub fn close(&mut self, context: &mut Context) {
        *self = HandsPage { text: std::mem::take(&mut self.text), ..HandsPage::default() };
        context.cancel(READING);
        context.cancel(DIALOG);
    }

    /// Puts the list that was last used into an empty box.
    pub fn recall_list(&mut self, context: &Context) {
        if self.text.is_empty() {
            self.text = context.records.setting(LAST_LIST).unwrap_or_default().into();
        }
    }

    fn use_text(&mut self, house: HouseRules, context: &mut Context) {
        if self.text.trim().is_empty() {
            context.records.remember(LAST_LIST, "");
            return self.drop_list(context);
        }
        self.is_unsent = false;
        self.read(ListSource::Typed(self.text.clone()), None, house, context);
    }

    fn drop_list(&mut self, context: &mut Context) {
        (self.is_unsent, self.report) = Default::default();
        context.cancel(READING);
        context.tell(Task::Send(RoomRequest::List { text: String::new() }));
    }

    fn read(&mut self, source: ListSource, choice: Option<TargetChoice>, house: HouseRules, context: &mut Context) {
        self.source = Some(source.clone());
        context.ask(READING, Task::ReadList { source, house, choice });
    }

    /// The room gets a list only when every line can be played. A file's usable hands go to the box all the same.
    /// Done may have closed the page, which opens again unless there is nothing to say.
    fn take(&mut self, read: Result<List, Unread>, context: &mut Context) {
        self.report = ListReport::of(&read);
        let Ok(list) = read else { return self.is_open = true };
        let (count, most) = (list.hands.len(), MatchRules::MAX_ROUNDS as usize);
        let goes_to_box = matches!(self.source, Some(ListSource::File(_))) && count > 0;
        if goes_to_box {
            (self.text, self.is_unsent) = (list.text.clone(), true);
        }
        if list.left_out == 0 && (1..=most).contains(&count) {
            (self.is_unsent, self.is_open) = (false, self.is_open || !list.remarks.is_empty());
            context.records.remember(LAST_LIST, &list.text);
            return context.tell(Task::Send(RoomRequest::List { text: list.text }));
        }
        let not_in_use = |next| Note::new(Tone::Warning, msg!("hand-list-not-in-use"), next);
        self.is_open = true;
        self.report.note = match list.left_out {
            0 => Note::warning(&msg!("refusal-list-length", most, count)),
            _ if goes_to_box => not_in_use(msg!("hand-list-rest-in-box")),
            count => not_in_use(msg!("hand-list-mend-lines", count)),
        };
    }

    /// The summary says what the room has; the form shows the rules that were last asked for.
    pub fn view(&self, lobby: &MatchView, wanted: MatchRules) -> HandsView {
        let source = match &lobby.list {
            Some(list) => Some(msg!("class-listed", count = list.count)),
            None => lobby.rules.technique.map(|technique| technique.message()),
        };
        let listed = lobby.list.iter().flat_map(|list| &list.hands).map(|&hand| display::puzzle(hand));
        let house = wanted.house();
        HandsView {
            is_open: self.is_open,
            summary: Message::joined(source.into_iter().chain([lobby.rules.house().message()])),
            preset: Preset::of(house).filter(|_| self.typed_targets.is_none()),
            house,
            targets: self.typed_targets.clone().unwrap_or_else(|| house.targets.to_string()),
            technique: wanted.technique,
            text: self.text.clone(),
            listed: Vec::from_iter(listed).join(" · "),
            report: self.report.clone(),
        }
    }
}

impl From<HandsInput> for crate::app::Input {
    fn from(input: HandsInput) -> Self {
        super::Input::Hands(input).into()
    }
}
