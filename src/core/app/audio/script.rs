//! What each screen offers to be heard. It is taken from the screen's view, so whatever a note says is read aloud.

use crate::app::ScreenView;
use crate::app::screens::{board, home, learn, players, run, timed, today};
use crate::i18n::{Message, msg};
use crate::play::{Note, TableView, Tone};

/// The default is silent.
#[derive(Default)]
pub struct Script {
    /// In the order of reading.
    pub lines: Vec<Message>,
    /// Changes to these two make the sounds.
    pub table: Option<TableView>,
    pub note: Note,
    /// The screen plays moves by itself, and must wait for the voice.
    pub is_demonstration: bool,
}

impl Script {
    pub fn of(view: &ScreenView) -> Script {
        let mut script = match view {
            ScreenView::Board(view) => board(view),
            ScreenView::Countdown(view) if view.is_playing => Script::in_a_race(&view.table, &view.note),
            ScreenView::Countdown(view) => Script::at_table(&view.table, &view.note),
            ScreenView::Home(view) => home(view),
            ScreenView::Learn(view) => learn(view),
            ScreenView::Mistakes(view) if view.rows.is_empty() => {
                Script::saying([msg!("mistakes-none"), press(msg!("play"))])
            }
            ScreenView::Mistakes(view) => Script::saying([view.summary.clone(), press(msg!("mistakes-drill-all"))]),
            ScreenView::Players(view) => players(view),
            ScreenView::Run(view) => run(view),
            ScreenView::Teams(view) => {
                Script { table: view.table.clone(), note: view.note.clone(), ..Script::default() }
            }
            ScreenView::Timed(view) => timed(view),
            ScreenView::Today(view) => today(view),
            ScreenView::Versus(view) => {
                let table = view.scene.as_ref().and_then(|scene| scene.table.clone());
                Script { table, note: view.note.clone(), ..Script::default() }
            }
            _ => Script::default(),
        };
        script.lines.retain(|line| !line.is_empty());
        script
    }

    fn saying(lines: impl IntoIterator<Item = Message>) -> Script {
        Script { lines: lines.into_iter().collect(), ..Script::default() }
    }

    /// The target, and then the note.
    fn at_table(table: &Option<TableView>, note: &Note) -> Script {
        let target = table.iter().map(|table| msg!("make-target", target = &table.target));
        let said = [&note.title, &note.detail].into_iter().filter(|line| !is_chatter(line)).cloned();
        Script { table: table.clone(), note: note.clone(), ..Script::saying(target.chain(said)) }
    }

    /// Against a clock, only what has gone wrong is worth the time to hear.
    fn in_a_race(table: &Option<TableView>, note: &Note) -> Script {
        let mut script = Script::at_table(table, note);
        if !matches!(note.tone, Tone::Warning | Tone::Bad) {
            script.lines.truncate(table.iter().len());
        }
        script
    }
}

/// Once she has heard these, a child knows what to do for as long as she stays on the screen.
pub fn directions() -> [Message; 2] {
    [msg!("board-pick-a-card"), msg!("spoken-go-on")]
}

/// What changes with every tap.
fn is_chatter(line: &Message) -> bool {
    let chatter = [
        msg!("hint"),
        msg!("coach-hint-and-more"),
        msg!("board-thinking"),
        msg!("board-pick-a-card"),
        msg!("board-now-pick-sign"),
        msg!("board-pick-first-card"),
        msg!("board-pick-second-card"),
        msg!("board-pick-card-swap"),
        msg!("board-merge-on"),
    ];
    chatter.contains(line)
}

fn players(view: &players::View) -> Script {
    Script::saying(view.editor.is_none().then(|| msg!("spoken-who-is-playing")))
}

fn home(view: &home::View) -> Script {
    let answer = |(answer, place): (&home::StartingPoint, u8)| msg!("spoken-answer", place, words = &answer.words);
    let answers = view.answers.iter().zip(1..).map(answer);
    match view.answers.as_slice() {
        [] if view.today.is_done => Script::saying([view.today.line.clone()]),
        [] => Script::saying([msg!("spoken-start-today")]),
        _ => Script::saying([msg!("players-first-question")].into_iter().chain(answers)),
    }
}

/// Its hands have the views of a board or a lesson, so this is only its end.
fn today(view: &today::View) -> Script {
    let Some(ending) = &view.ending else { return Script::default() };
    let deeds = ending.deeds.iter().map(|(_, deed)| deed.clone());
    let last = [ending.suns.clone(), press(msg!("today-go-home"))];
    Script::saying([ending.title.clone()].into_iter().chain(deeds).chain(last))
}

/// A screen's one obvious next step is its only yellow button.
fn press(button: Message) -> Message {
    msg!("spoken-press", button)
}

fn board(view: &board::View) -> Script {
    if view.is_helping {
        return Script::saying([msg!("board-pick-a-card"), press(msg!("board-lets-play"))]);
    }
    let mut script = Script::at_table(&view.table, &view.note);
    script.lines.extend((view.phase == board::Phase::Over).then(|| msg!("spoken-go-on")));
    Script { is_demonstration: view.phase == board::Phase::Showing, ..script }
}

fn learn(view: &learn::View) -> Script {
    let Some(open) = &view.open else {
        return Script::saying([msg!("spoken-press-for-lesson", lesson = &view.next.course)]);
    };
    if let Some(ending) = &open.ending {
        let stars = ending.stars.iter().map(|(lesson, stars)| msg!("spoken-stars", lesson, stars));
        let lines =
            [msg!("learn-well-done")].into_iter().chain(stars).chain([ending.advice.clone(), msg!("spoken-go-on")]);
        return Script { note: view.note.clone(), ..Script::saying(lines) };
    }
    let mut script = Script::at_table(&open.table, &view.note);
    script.lines.insert(open.table.iter().len(), open.lead.clone());
    let is_untouched = open.table.as_ref().is_some_and(|table| table.moves.is_empty());
    script.lines.extend(match open.phase {
        learn::Phase::Example => is_untouched.then(|| press(msg!("learn-show-me"))),
        learn::Phase::Watched => Some(press(msg!("learn-my-turn"))),
        learn::Phase::Playing => Some(msg!("board-pick-a-card")),
        learn::Phase::Won => Some(msg!("spoken-go-on")),
        learn::Phase::Over => None,
    });
    Script { is_demonstration: open.phase == learn::Phase::Example, ..script }
}

fn run(view: &run::View) -> Script {
    let mut script = Script::in_a_race(&view.table, &view.note);
    script.lines.push(view.hint.clone());
    script
}

fn timed(view: &timed::View) -> Script {
    Script::in_a_race(&view.table, &view.note)
}
