//! Versus: a match against the computer, or in a room that this game hosts or joins.

mod choices;
mod contender;
mod hands;
mod last_choices;
mod room;
mod scene;
mod standings;

use std::time::Duration;

use serde::{Deserialize, Serialize};

pub use choices::{Choice, Rule};
pub use hands::{HandsInput, HandsView};
pub use room::Hosting;
pub use scene::{Scene, Solution};
pub use standings::{PlayerRow, PodiumStep};

use crate::app::screen::{Frame, Screen};
use crate::app::{Brings, Context, Page, Reply, RoomRequest, Task, firewall_advice};
use crate::i18n::{Message, msg};
use crate::play::versus::{Action, MoveRequest, Phase, Seat};
use crate::play::{Answering, Note, Tone};
use crate::records::Moment;
use contender::Contender;
use hands::HandsPage;
use room::Room;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Input {
    PlayComputer,
    /// A host who doesn't play only presents.
    Host {
        plays: bool,
    },
    /// Presents to the class at this place.
    HostClass(usize),
    /// Answers the request to move that has this ID.
    Consent(u32, bool),
    EditJoin {
        address: String,
        code: String,
    },
    Join,
    /// Gives up the seat, or closes the room. With no network there is no menu, so it leads home.
    Quit,
    /// The option at this place.
    Choose(Rule, usize),
    Hands(HandsInput),
    Start,
    Answer(String),
    /// A step towards an answer, which is sent once it is whole.
    Work(Answering),
    Skip,
    Next,
    Pause(bool),
    Finish,
    /// Returns from the podium to the lobby.
    ToLobby,
    Remove(Seat),
    Readmit,
    OtherAddress,
    SwitchSync,
    FillScreen(bool),
    OpenReport,
}

impl Input {
    /// Whether it needs no room and no file.
    fn is_for_a_match_alone(&self) -> bool {
        use Input::{Answer, Choose, Finish, Next, Pause, Skip, Start, ToLobby, Work};
        matches!(self, Choose(..) | Start | Answer(_) | Work(_) | Skip | Next | Pause(_) | Finish | ToLobby)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct View {
    pub note: Note,
    /// Of the room to join.
    pub address: String,
    pub code: String,
    pub is_connecting: bool,
    pub has_report: bool,
    /// At the menu: the names of the teacher's classes.
    pub classes: Vec<String>,
    /// The oldest that waits for the host's answer.
    pub move_request: Option<MoveRequest>,
    /// While this game listens on the network.
    pub hosting: Option<Hosting>,
    /// `None` at the menu.
    pub scene: Option<Scene>,
    /// In the lobby, where there can be rooms.
    pub hands: Option<HandsView>,
}

#[derive(Default)]
pub(super) struct Versus {
    address: String,
    code: String,
    room: Option<Room>,
    contender: Contender,
    hands: HandsPage,
    /// The latest match that this game has hosted and that has a report.
    reported: Option<String>,
}

impl Screen for Versus {
    type Input = Input;
    type View = View;

    fn enter(&mut self, _: Brings, context: &mut Context) {
        if context.options.has_network {
            self.offer_last_room(context);
        } else {
            self.contender.play_computer(context);
        }
    }

    fn act(&mut self, input: Input, context: &mut Context) {
        let (step, contender) = (self.contender.step(), &mut self.contender);
        match input {
            Input::Quit if !context.options.has_network => context.open(Page::Home),
            _ if !context.options.has_network && !input.is_for_a_match_alone() => {}
            Input::PlayComputer | Input::Host { .. } | Input::HostClass(_) | Input::Join
                if contender.latest().is_some() => {}
            Input::PlayComputer => {
                self.hang_up(context);
                self.contender.play_computer(context);
            }
            Input::Host { plays } => self.host(plays, None, context),
            Input::HostClass(place) => {
                if let Some(class) = room::classes(context).into_iter().nth(place) {
                    self.host(false, Some(class), context);
                }
            }
            Input::Consent(id, allow) => context.tell(Task::Send(RoomRequest::Consent { id, allow })),
            Input::EditJoin { address, code } => (self.address, self.code) = (address, code),
            Input::Join => self.join(context),
            Input::Quit => {
                context.tell(Task::Send(RoomRequest::Leave));
                contender.leave(true, context);
                self.hang_up(context);
            }
            Input::Choose(rule, place) => contender.configure(|rules| rule.set(place, rules), context),
            Input::Hands(input) => self.hands.act(input, contender, context),
            Input::Start => contender.send(Action::Start, context),
            Input::Answer(text) => contender.answer(&text, context),
            Input::Work(answering) => contender.work(answering, context),
            Input::Skip => contender.send(Action::Skip { step }, context),
            Input::Next => contender.send(Action::Next { step }, context),
            Input::Pause(true) => contender.send(Action::Pause, context),
            Input::Pause(false) => contender.send(Action::Resume, context),
            Input::Finish => contender.send(Action::Finish, context),
            Input::ToLobby => contender.configure(|_| (), context),
            Input::Remove(seat) => contender.send(Action::Remove { seat }, context),
            Input::Readmit => context.tell(Task::Send(RoomRequest::Readmit)),
            Input::OtherAddress => self.show_other_address(),
            Input::SwitchSync => self.switch_sync(context),
            Input::FillScreen(fills) => self.fill_screen(fills, context),
            Input::OpenReport => {
                if let Some(id) = self.reported.clone() {
                    context.look_aside_at(Page::Reports.with(Brings::Match(id)));
                }
            }
        }
    }

    fn hear(&mut self, reply: Reply, context: &mut Context) {
        match reply {
            Reply::Room(event) => self.hear_room(event, context),
            Reply::Dealt(dealt) => self.contender.take_hands(dealt, context),
            Reply::Saved(_) => self.contender.show_when_saved(context),
            reply => self.hands.hear(reply, &self.contender, context),
        }
    }

    fn tick(&mut self, context: &mut Context) {
        self.contender.follow_computer(context);
    }

    fn deadline(&self, now: Moment) -> Option<Duration> {
        self.contender.deadline(now.uptime)
    }

    fn leave(&mut self, context: &mut Context) {
        self.contender.follow_computer(context);
        self.contender.leave(false, context);
        self.hang_up(context);
    }

    fn view(&self, context: &Context, now: Moment) -> View {
        let (mut scene, hosting) = (Scene::of(&self.contender, now.uptime), self.hosting().cloned());
        if let Some(scene) = scene.as_mut().filter(|_| hosting.is_some()) {
            scene.can_start &= self.contender.note.tone != Tone::Warning;
        }
        let mut note = self.contender.note();
        // A room that a firewall shuts off looks like any that nobody has joined yet.
        if hosting.is_some()
            && note == Note::default()
            && scene.as_ref().is_some_and(|scene| !scene.asks_before_closing)
        {
            note = Note::plain(firewall_advice());
        }
        let lobby = self.contender.shown().map(|state| &state.view).filter(|view| view.phase == Phase::Lobby);
        let classes = if scene.is_none() { room::classes(context) } else { Vec::new() };
        View {
            note,
            address: self.address.clone(),
            code: self.code.clone(),
            is_connecting: self.room.is_some() && scene.is_none(),
            has_report: self.reported.is_some(),
            classes: classes.into_iter().map(|class| class.name).collect(),
            move_request: self.contender.latest().and_then(|state| state.moves.first().cloned()),
            hosting,
            scene,
            hands: lobby
                .filter(|_| context.options.has_network)
                .map(|lobby| self.hands.view(lobby, self.contender.rules())),
        }
    }

    fn frame(&self, _: &Context) -> Frame {
        let phase = self.contender.shown().map(|state| state.view.phase);
        Frame {
            subject: self.hosting().and_then(|hosting| hosting.class.as_ref()).map(|(_, name)| Message::plain(name)),
            clock_runs: matches!(phase, Some(Phase::Countdown | Phase::Race | Phase::Reveal)),
            hold: self.hosting().map(|_| msg!("versus-close-room-first")),
            ..Frame::default()
        }
    }
}
