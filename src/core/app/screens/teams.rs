//! Class contest: a whole class in teams, with one board and no other device.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::app::deals::Deals;
use crate::app::screen::{Frame, Screen};
use crate::app::{Badge, Brings, Context, Reply, Task};
use crate::i18n::{Message, Say, msg, with_messages};
use crate::play::teams::{Contest, Format, team_name};
use crate::play::{DealRequest, Dealt, Note, TableView, TimeLeft, number};
use crate::puzzle::BoardAction;
use crate::records::{DailySecret, Moment};
use crate::solver::Level;
use crate::sorting::Arrange;

const STORED: &str = "teams-contest";
const TEAMS: [usize; 7] = [2, 3, 4, 5, 6, 7, 8];
const SECONDS: [u32; 5] = [15, 30, 60, 120, 180];
/// A tab may be closed with no warning, so a running clock is stored this often.
const SECONDS_BETWEEN_SAVES: u32 = 5;

with_messages! {
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
    pub enum Key {
        Start => msg!("start"),
        GoOn => msg!("teams-go-on"),
        Stake10 => msg!("teams-stake-points", points = 10),
        Stake20 => msg!("teams-stake-points", points = 20),
        Stake30 => msg!("teams-stake-points", points = 30),
        Right => msg!("teams-right"),
        Wrong => msg!("teams-wrong"),
        StopClock => msg!("teams-stop-clock"),
        StartClock => msg!("teams-start-clock"),
        Solution => msg!("board-show-solution"),
        Next => msg!("timed-next-hand"),
        Undo => msg!("teams-undo"),
        Options => msg!("teams-options"),
        Standings => msg!("teams-standings"),
        New => msg!("teams-new"),
        FullScreen => msg!("teams-full-screen"),
    }
}

impl Key {
    pub const ALL: [Key; 16] = {
        use Key::*;
        [
            Start, GoOn, Stake10, Stake20, Stake30, Right, Wrong, StopClock, StartClock, Solution, Next, Undo, Options,
            Standings, New, FullScreen,
        ]
    };
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Input {
    /// A place among [`View::choices`], and one among its options.
    Choose(usize, usize),
    Press(Key),
    Team(usize),
    Click(BoardAction),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub enum Stage {
    #[default]
    Options,
    Play,
    Standings,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct View {
    pub stage: Stage,
    pub choices: Vec<Choice>,
    pub table: Option<TableView>,
    pub clock: TimeLeft,
    pub note: Note,
    /// In the standings, the best come first.
    pub teams: Vec<Team>,
    pub keys: Vec<KeyView>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Choice {
    pub label: Message,
    pub options: Vec<Message>,
    pub chosen: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Team {
    pub name: Message,
    pub points: String,
    /// Equal points share one.
    pub place: usize,
    pub is_answering: bool,
    pub may_answer: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct KeyView {
    pub key: Key,
    pub label: Message,
    pub is_enabled: bool,
    pub is_primary: bool,
}

#[derive(Default)]
pub(super) struct Teams {
    contest: Contest,
    stage: Stage,
    deals: Deals,
    /// Why nothing was dealt.
    problem: Option<Note>,
    fills_screen: bool,
}

impl Teams {
    fn request(&self, context: &Context) -> DealRequest {
        DealRequest::Hands { house: context.records.house(), levels: vec![self.contest.terms().level] }
    }

    fn deal(&mut self, context: &mut Context) {
        if !self.deals.is_awaited()
            && let Some(dealt) = self.deals.ask(self.request(context), context)
        {
            self.begin(dealt, context);
        }
    }

    fn begin(&mut self, dealt: Result<Dealt, Message>, context: &mut Context) {
        self.problem = dealt.as_ref().err().map(Note::warning);
        self.stage = Stage::Options;
        if let Ok(Dealt::Hands(mut hands)) = dealt
            && let Some(deal) = hands.pop()
        {
            self.contest.begin(deal, context.now.uptime);
            self.stage = Stage::Play;
        }
    }

    fn show(&mut self, stage: Stage, context: &mut Context) {
        self.deals.cancel(context);
        self.contest.run_clock(false, context.now.uptime);
        self.stage = if stage == Stage::Play && self.contest.deal().is_none() { Stage::Options } else { stage };
    }

    fn choose(&mut self, choice: usize, place: usize) -> Option<()> {
        let mut terms = self.contest.terms();
        match choice {
            0 => terms.teams = *TEAMS.get(place)?,
            1 => terms.format = *Format::ALL.get(place)?,
            2 => terms.level = *Level::ALL.get(place)?,
            _ => terms.seconds = *SECONDS.get(place)?,
        }
        self.contest.set_terms(terms);
        self.problem = None;
        Some(())
    }

    fn choices(&self) -> Vec<Choice> {
        fn choice<T: PartialEq>(label: Message, all: &[T], chosen: T, say: fn(&T) -> Message) -> Choice {
            let chosen = all.iter().position(|option| *option == chosen).unwrap_or_default();
            Choice { label, options: all.iter().map(say).collect(), chosen }
        }
        let terms = self.contest.terms();
        vec![
            choice(msg!("teams-count"), &TEAMS, terms.teams, |count| Message::plain(count.to_string())),
            choice(msg!("teams-format"), &Format::ALL, terms.format, Say::message),
            choice(msg!("level"), &Level::ALL, terms.level, |level| match level {
                Level::Easy => msg!("level-name-easy"),
                Level::Medium => msg!("level-name-medium"),
                Level::Hard => msg!("level-name-hard"),
                Level::Expert => msg!("level-name-expert"),
            }),
            choice(msg!("timed-seconds"), &SECONDS, terms.seconds, |seconds| Message::plain(seconds.to_string())),
        ]
    }

    fn press(&mut self, key: Key, context: &mut Context) {
        let now = context.now.uptime;
        match key {
            Key::GoOn if self.contest.deal().is_some() => self.show(Stage::Play, context),
            Key::Start | Key::GoOn | Key::Next => self.deal(context),
            Key::Stake10 => self.contest.stake(10, now),
            Key::Stake20 => self.contest.stake(20, now),
            Key::Stake30 => self.contest.stake(30, now),
            Key::Right | Key::Wrong => self.contest.judge(key == Key::Right, now),
            Key::StopClock | Key::StartClock => self.contest.run_clock(key == Key::StartClock, now),
            Key::Solution => {
                let secret = DailySecret::of(context.now.today, &context.records.account().days());
                let shown = self.contest.show_solution(now);
                let daily = shown.filter(|&puzzle| secret.is_some_and(|secret| secret.covers(puzzle)));
                context.records.look_up(daily, context.now.unix_ms);
            }
            Key::Undo => {
                self.contest.undo();
                self.show(if self.contest.deal().is_some() { Stage::Play } else { Stage::Standings }, context);
            }
            Key::Options => self.show(Stage::Options, context),
            Key::Standings => self.show(Stage::Standings, context),
            Key::New => {
                self.contest.start_anew();
                self.show(Stage::Options, context);
            }
            Key::FullScreen => {
                self.fills_screen = !self.fills_screen;
                context.tell(Task::FillScreen(self.fills_screen));
            }
        }
    }

    /// In play they keep their places, so that a hand at the board finds them.
    fn keys(&self, now: Duration) -> Vec<KeyView> {
        use Key::*;
        let contest = &self.contest;
        let (is_under_way, is_decided) = (contest.has_scores() || contest.deal().is_some(), contest.is_decided());
        let keys: &[Key] = match self.stage {
            Stage::Options if is_under_way => &[GoOn, New, FullScreen],
            Stage::Options if contest.can_undo() => &[Start, Undo, FullScreen],
            Stage::Options => &[Start, FullScreen],
            Stage::Standings => &[GoOn, Undo, New],
            Stage::Play if contest.awaits_stake() => &[Stake10, Stake20, Stake30, Undo, Options, Standings],
            Stage::Play => {
                let clock = if contest.clock_runs() { StopClock } else { StartClock };
                &[Right, Wrong, clock, Solution, Next, Undo, Options, Standings]
            }
        };
        let view = |&key: &Key| {
            let is_enabled = match key {
                Right | Wrong => contest.can_judge(),
                StartClock => !is_decided && contest.clock(now).seconds > 0,
                Next => contest.can_move_on(),
                Undo => contest.can_undo(),
                _ => true,
            };
            let is_primary = matches!(key, Start | GoOn | Stake10 | Stake20 | Stake30) || (key == Next && is_decided);
            KeyView { key, label: key.message(), is_enabled, is_primary }
        };
        keys.iter().map(view).collect()
    }

    fn teams(&self) -> Vec<Team> {
        let (contest, all) = (&self.contest, 0..self.contest.terms().teams);
        let mut teams = Vec::from_iter(all.clone().map(|team| Team {
            name: team_name(team),
            points: number(contest.points(team)),
            place: 1 + all.clone().filter(|&other| contest.points(other) > contest.points(team)).count(),
            is_answering: contest.answering() == Some(team),
            may_answer: contest.may_answer(team),
        }));
        if self.stage == Stage::Standings {
            teams.arrange_by(|team| team.place);
        }
        teams
    }

    fn keep(&mut self, context: &mut Context) {
        // Only the time that a stopwatch has banked is stored.
        self.contest.run_clock(self.contest.clock_runs(), context.now.uptime);
        if let Ok(contest) = serde_json::to_string(&self.contest) {
            context.records.remember(STORED, contest);
        }
    }

    fn keep_and_deal_ahead(&mut self, context: &mut Context) {
        self.keep(context);
        self.deals.expect(Some(self.request(context)), context);
    }
}

impl Screen for Teams {
    type Input = Input;
    type View = View;

    fn enter(&mut self, _: Brings, context: &mut Context) {
        self.contest = context.records.setting(STORED).and_then(|it| serde_json::from_str(it).ok()).unwrap_or_default();
        self.show(Stage::Play, context);
        self.deals.expect(Some(self.request(context)), context);
    }

    fn act(&mut self, input: Input, context: &mut Context) {
        let now = context.now.uptime;
        match (input, self.stage) {
            (Input::Choose(choice, place), Stage::Options) => {
                self.deals.cancel(context);
                self.choose(choice, place);
            }
            (Input::Press(key), _) if self.keys(now).iter().any(|it| it.key == key && it.is_enabled) => {
                self.press(key, context);
            }
            (Input::Team(team), Stage::Play) => self.contest.tap(team, now),
            (Input::Click(action), Stage::Play) => self.contest.click(action, now),
            _ => return,
        }
        self.keep_and_deal_ahead(context);
    }

    fn hear(&mut self, reply: Reply, context: &mut Context) {
        if let Reply::Dealt(dealt) = reply
            && let Some(dealt) = self.deals.hear(dealt)
        {
            self.begin(dealt, context);
            self.keep_and_deal_ahead(context);
        }
    }

    fn tick(&mut self, context: &mut Context) {
        let seconds = self.contest.clock(context.now.uptime).seconds;
        if self.contest.clock_runs() && seconds.is_multiple_of(SECONDS_BETWEEN_SAVES) {
            self.keep(context);
        }
    }

    fn deadline(&self, now: Moment) -> Option<Duration> {
        self.contest.deadline(now.uptime)
    }

    fn leave(&mut self, context: &mut Context) {
        if self.contest.clock_runs() {
            self.keep(context);
        }
        if self.fills_screen {
            context.tell(Task::FillScreen(false));
        }
    }

    fn view(&self, _: &Context, now: Moment) -> View {
        let (contest, stage) = (&self.contest, self.stage);
        View {
            stage,
            choices: if stage == Stage::Options { self.choices() } else { Vec::new() },
            table: contest.table().filter(|_| stage == Stage::Play),
            clock: contest.clock(now.uptime),
            note: match stage {
                Stage::Options => self.problem.clone().unwrap_or_else(|| contest.terms().format.rules()),
                Stage::Play => contest.note(now.uptime),
                Stage::Standings => Note::default(),
            },
            teams: self.teams(),
            keys: self.keys(now.uptime),
        }
    }

    fn frame(&self, context: &Context) -> Frame {
        let dealt_under = self.contest.deal().filter(|_| self.stage == Stage::Play).map(|deal| deal.house);
        let badge = Badge::from(dealt_under.unwrap_or_else(|| context.records.house()));
        Frame { badge: Some(badge), clock_runs: self.contest.clock_runs(), ..Frame::default() }
    }
}
