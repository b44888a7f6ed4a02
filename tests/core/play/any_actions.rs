//! Whatever is done on any page, in any order, with replies that come late or fail: nothing panics, a round is recorded
//! exactly once, none is shown as over before it is saved, and all that passes to or from the game can be JSON.

use std::collections::{HashMap, HashSet};
use std::time::Duration;

use math24_core::app::{Action, Command, Page, Reply, ScreenView, Task, View};
use math24_core::play::{DealRequest, board, learn, run};
use math24_core::puzzle::{Lesson, Puzzle};
use math24_core::records::{Change, Mode};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::any_input::{PRESETS, any_command, any_input, pick};
use crate::driver::Driver;

const SEEDS: u64 = 12;
const ACTIONS: usize = 300;

fn through_json<T: Serialize + DeserializeOwned>(value: T) -> T {
    let text = serde_json::to_string(&value).unwrap();
    let read: T = serde_json::from_str(&text).unwrap_or_else(|error| panic!("{error}: {text}"));
    let [before, after] = [&value, &read].map(|it| comparable(serde_json::to_value(it).unwrap()));
    assert_eq!(before, after);
    read
}

/// A set has no order, and a real number may differ in its last bit.
fn comparable(value: Value) -> Value {
    match value {
        Value::Number(number) if number.is_f64() => format!("{:.6}", number.as_f64().unwrap()).into(),
        Value::Array(items) => items.into_iter().map(comparable).collect(),
        Value::Object(mut members) => {
            if let Some(Value::Array(set)) = members.get_mut("met") {
                set.sort_by_key(Value::to_string);
            }
            members.into_iter().map(|(key, value)| (key, comparable(value))).collect()
        }
        other => other,
    }
}

/// Puzzles that are quick to deal. No board's comes twice, so that a second record of one is a fault.
pub fn quick_stock() -> Box<dyn FnMut(DealRequest) -> DealRequest> {
    let mut dealt = 0;
    Box::new(move |request| {
        dealt += 1;
        let (a, b, c) = (dealt % 6 + 1, dealt / 6 % 6 + 1, dealt / 36 % 13 + 1);
        let id = match request {
            DealRequest::Parallel { .. } => format!("p:{a}-{b}-{c}-13:13-{c}-{b}-{a}:t{}", a + b + c + 13),
            DealRequest::Rewind { .. } => format!("r:{a}-{b}-{c}-13:t{}:p4:x1", 2 * a + b + c + 13),
            DealRequest::Board(_) | DealRequest::Level { .. } => format!("{a}-{b}-{c}:t{}", a + b + c),
            DealRequest::Lessons(lessons) => return DealRequest::Lessons(vec![Lesson::FirstProducts; lessons.len()]),
            _ => return request,
        };
        DealRequest::Board(id.parse().unwrap())
    })
}

/// What the views have said of the rounds.
#[derive(Default)]
struct Seen {
    /// Games of Timed and runs that were begun, and lessons that were ended.
    rounds: HashMap<Mode, usize>,
    /// Boards on which a move was made.
    touched: HashSet<(Mode, Puzzle)>,
    /// The IDs of rounds whose saving has failed.
    failed: HashSet<String>,
}

/// Whether a round that must be recorded is there to be seen, and whether its end is.
fn stage(screen: &ScreenView) -> (bool, bool) {
    match screen {
        ScreenView::Timed(view) => (view.is_playing, !view.is_playing && view.table.is_some()),
        ScreenView::Countdown(view) => (view.is_playing, !view.is_playing && view.table.is_some()),
        ScreenView::Run(view) => {
            (matches!(view.stage, run::Stage::Playing | run::Stage::Paused), view.stage == run::Stage::Over)
        }
        ScreenView::Board(view) => (false, view.phase == board::Phase::Over),
        ScreenView::Learn(view) => {
            view.open.as_ref().map_or((false, false), |it| (it.hands_won == it.hands, it.phase == learn::Phase::Over))
        }
        _ => (false, false),
    }
}

impl Seen {
    fn see(&mut self, before: &View, after: &View, game: &Driver) {
        let mode = match (after.page, &after.screen) {
            (Page::Mode(mode), _) => mode,
            (Page::Today, ScreenView::Learn(_)) => Mode::Learn,
            (Page::Today, _) => Mode::Practice,
            _ => return,
        };
        if let ScreenView::Board(view) = &after.screen {
            self.touched.extend(view.table.iter().filter(|it| !it.moves.is_empty()).map(|it| (mode, it.puzzle)));
        }
        let ((had_round, was_over), (has_round, is_over)) = (stage(&before.screen), stage(&after.screen));
        if before.visit == after.visit && has_round && !had_round {
            *self.rounds.entry(mode).or_default() += 1;
        }
        let is_unsaved = |task: &Task| matches!(task, Task::Save(Change::Round(it)) if !self.failed.contains(&it.id));
        assert!(!is_over || was_over || !game.pending.iter().any(|effect| is_unsaved(&effect.task)), "{mode:?}");
    }

    /// Gives how many rounds were recorded.
    fn check(&self, game: &Driver, seed: u64) -> usize {
        let (rounds, stored) = (game.rounds(), &game.store.facts);
        let waiting = |mode: Mode| {
            let other = match mode {
                Mode::Practice => "today",
                Mode::Daily => "past-daily",
                _ => mode.name(),
            };
            let names = [mode.name(), other];
            stored
                .iter()
                .filter(move |fact| names.iter().any(|name| fact.key.0.ends_with(&format!("/unfinished-{name}"))))
                .filter_map(|fact| fact.value.as_ref())
        };
        let of = |mode| rounds.iter().filter(move |round| round.mode == mode);
        for mode in [Mode::Timed, Mode::Countdown, Mode::SpeedRun, Mode::Rush, Mode::Learn] {
            let under_way = if mode == Mode::Learn { 0 } else { waiting(mode).count() };
            assert_eq!(
                of(mode).count() + under_way,
                self.rounds.get(&mode).copied().unwrap_or(0),
                "{mode:?}, seed {seed}"
            );
        }
        for mode in [Mode::Practice, Mode::Daily, Mode::Parallel, Mode::Rewind] {
            // A past day can be played as often as one likes.
            let once = of(mode).filter(|round| round.past_day().is_none());
            let recorded =
                Vec::from_iter(once.map(|round| format!("{:?} {}", round.player_id, round.attempts[0].puzzle)));
            assert_eq!(HashSet::<_>::from_iter(&recorded).len(), recorded.len(), "seed {seed}: {recorded:?}");
        }
        for &(mode, puzzle) in &self.touched {
            let is_recorded = of(mode).any(|round| round.attempts[0].puzzle == puzzle);
            let is_waiting = waiting(mode).any(|game| game.contains(&format!("\"{puzzle}\"")));
            assert!(is_recorded || is_waiting, "{mode:?}, seed {seed}: {puzzle} was never recorded");
        }
        rounds.len()
    }
}

/// With `loses_data`, the game also crashes, and anything of the store may fail.
fn reply(game: &mut Driver, seen: &mut Seen, loses_data: bool, rng: &mut ChaCha8Rng) {
    let is_in_order = |task: &Task| matches!(task, Task::Load(_) | Task::Save(_));
    let mut place = rng.random_range(0..game.pending.len());
    if is_in_order(&game.pending[place].task) {
        place = game.pending.iter().position(|effect| is_in_order(&effect.task)).unwrap();
    }
    let may_fail = rng.random_ratio(1, 12)
        && match &game.pending[place].task {
            Task::Save(Change::Round(record)) => seen.failed.insert(record.id.clone()),
            Task::Save(_) | Task::Load(None) => loses_data,
            _ => true,
        };
    if !((may_fail && game.fail(place)) || game.carry_out(place)) {
        // For all tasks but a dialog, this is a reply of the wrong kind.
        game.finish(place, Reply::Picked(pick(&[None, Some("hands.txt".into())], rng)));
    }
}

/// Keeps to one page most of the time, if it is given one.
fn play(wanted: Option<Page>, seed: u64, loses_data: bool) -> (Driver, Seen) {
    let (mut game, mut seen, rng) = (Driver::new(), Seen::default(), &mut ChaCha8Rng::seed_from_u64(seed));
    (game.stock, game.on_action, game.on_effect) = (quick_stock(), through_json, through_json);
    (game.options.seed, game.options.has_audio) = (seed * 1000, seed % 2 == 1);
    game.change_records(|records| records.set_house(PRESETS[seed as usize % PRESETS.len()].house()));
    for _ in 0..ACTIONS {
        let before = game.view();
        match (rng.random_range(0..100), wanted.filter(|&page| page != before.page)) {
            (0, _) if loses_data => game.start_again(),
            (0, _) => game.restart(),
            (1..3, _) => game.send(Action::Command(any_command(rng))),
            (3..11, _) => game.pass(Duration::from_millis(pick(&[1, 700, 9000, 70_000], rng))),
            (11..17, _) => game.send(Action::Tick),
            (17..30, _) if wanted.is_none() => game.send(Action::Command(any_command(rng))),
            (17..60, Some(page)) => game.send(Action::Command(Command::Open(page))),
            _ => game.send(Action::Command(any_input(&before.screen, rng).map_or(Command::Back, Command::Input))),
        }
        let mut view = game.view();
        seen.see(&before, &view, &game);
        while !game.pending.is_empty() && rng.random_ratio(2, 3) {
            reply(&mut game, &mut seen, loses_data, rng);
            let before = std::mem::replace(&mut view, game.view());
            seen.see(&before, &view, &game);
        }
        serde_json::to_string(&view).unwrap();
    }
    game.close();
    (game, seen)
}

fn rounds_recorded(mode: Option<Mode>) -> usize {
    rounds_recorded_on(mode.map(Page::Mode))
}

fn rounds_recorded_on(page: Option<Page>) -> usize {
    let check = |seed| {
        let (game, seen) = play(page, seed, false);
        seen.check(&game, seed)
    };
    (0..SEEDS).map(check).sum()
}

#[test]
fn the_whole_game() {
    assert!(rounds_recorded(None) >= SEEDS as usize);
}

#[test]
fn the_whole_game_with_crashes_and_a_store_that_fails() {
    for seed in 0..SEEDS {
        let (mut game, _) = play(None, seed, true);
        game.restart();
        for mode in Mode::ALL {
            assert_eq!(game.open(Page::Mode(mode)).page, Page::Mode(mode));
        }
    }
}

#[test]
fn timed() {
    assert!(rounds_recorded(Some(Mode::Timed)) > 100);
}

#[test]
fn countdown() {
    assert!(rounds_recorded(Some(Mode::Countdown)) > 100);
}

#[test]
fn the_runs() {
    for mode in [Mode::SpeedRun, Mode::Rush] {
        assert!(rounds_recorded(Some(mode)) > 30, "{mode:?}");
    }
}

#[test]
fn the_boards() {
    for mode in [Mode::Practice, Mode::Daily, Mode::Parallel, Mode::Rewind] {
        assert!(rounds_recorded(Some(mode)) >= SEEDS as usize, "{mode:?}");
    }
}

#[test]
fn today() {
    assert!(rounds_recorded_on(Some(Page::Today)) >= 2 * SEEDS as usize);
}

#[test]
fn a_sitting_can_be_finished_after_crashes_and_a_store_that_fails() {
    for seed in 0..SEEDS {
        let (mut game, _) = play(Some(Page::Today), seed, true);
        game.restart();
        game.open(Page::Today);
        super::today::finish(&mut game);
        assert!(game.records().has_sun(game.now.today), "seed {seed}");
    }
}

#[test]
fn versus() {
    assert!(rounds_recorded(Some(Mode::Versus)) >= SEEDS as usize);
}

#[test]
fn lessons() {
    assert!(rounds_recorded(Some(Mode::Learn)) >= SEEDS as usize);
}
