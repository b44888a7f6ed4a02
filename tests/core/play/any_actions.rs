//! Whatever is done, in any order and with replies that come late: nothing panics, a round is recorded exactly once,
//! and none is shown as over before it is saved.

use std::collections::BTreeSet;
use std::time::Duration;

use math24::{Level, Op};
use math24_core::play::board::{self, Board, Phase};
use math24_core::play::learn::{self, Learn};
use math24_core::play::run::{self, Race, Run, Stage};
use math24_core::play::rush::Rush;
use math24_core::play::speed_run::SpeedRun;
use math24_core::play::timed::{self, Timed};
use math24_core::play::{Action, Answering, Order, Play, TableView};
use math24_core::puzzle::{BoardAction, Lesson, Move, Preset, Slot, World};
use math24_core::records::{Challenge, Course, Mode, Stars};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::{Sitting, solution};

const SEEDS: u64 = 12;
const ACTIONS: usize = 250;

fn any_challenge(rng: &mut ChaCha8Rng) -> Challenge {
    Level::ALL.get(rng.random_range(0..6)).map_or(Challenge::Mine, |&level| Challenge::Fixed(level))
}

/// Plays at random, shows `watch` the sitting after each action, and leaves.
fn play<P: Play>(
    sitting: &mut Sitting<P>,
    seed: u64,
    input: impl Fn(&P::View, &mut ChaCha8Rng) -> P::Input,
    mut watch: impl FnMut(&Sitting<P>),
) {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    sitting.setup.house = [Preset::Classic, Preset::FirstSums, Preset::School][seed as usize % 3].house();
    sitting.reopen();
    for _ in 0..ACTIONS {
        match rng.random_range(0..100) {
            0..2 => {
                sitting.send(Action::Leave);
                sitting.reopen();
            }
            2..12 => sitting.now += Duration::from_millis(*[1, 700, 9000, 70_000].choose(&mut rng).unwrap()),
            12..20 => sitting.send(Action::Tick),
            20..55 if !sitting.pending.is_empty() => sitting.reply_to(rng.random_range(0..sitting.pending.len())),
            _ => sitting.send(Action::Input(input(&sitting.view(), &mut rng))),
        }
        watch(sitting);
    }
    sitting.send(Action::Leave);
}

fn click(table: &Option<TableView>, rng: &mut ChaCha8Rng) -> BoardAction {
    let towards_a_win = table.as_ref().filter(|_| rng.random_bool(0.4));
    let good_move = towards_a_win.and_then(|table| table.board.position().best_win()?.line.moves().next());
    let slot = *Slot::ALL.choose(rng).unwrap();
    let any = [
        BoardAction::Card(World::First, slot),
        BoardAction::Card(World::First, slot),
        BoardAction::Card(World::Second, slot),
        BoardAction::Op(*Op::ALL.choose(rng).unwrap()),
        BoardAction::Play(Move::Rewind(rng.random_range(0..4))),
        *[BoardAction::Swap, BoardAction::Undo, BoardAction::Reset, BoardAction::Deselect].choose(rng).unwrap(),
    ];
    good_move.map_or(*any.choose(rng).unwrap(), BoardAction::Play)
}

fn answer(table: &Option<TableView>, rng: &mut ChaCha8Rng) -> Answering {
    match rng.random_range(0..4) {
        0 => Answering::Board(click(table, rng)),
        1 => Answering::Typed(["", "1+(", "No solution", "24"].choose(rng).unwrap().to_string()),
        _ => Answering::Typed(solution(table).unwrap_or_default()),
    }
}

/// Counts the times that something becomes true.
#[derive(Default)]
struct Beginnings {
    count: usize,
    was: bool,
}

impl Beginnings {
    fn see(&mut self, is: bool) {
        self.count += usize::from(is && !self.was);
        self.was = is;
    }
}

#[test]
fn timed() {
    use timed::Input;
    let mut total = 0;
    for seed in 0..SEEDS {
        let (mut sitting, mut begun) = (Sitting::new(Timed::new), Beginnings::default());
        let input = |view: &timed::View, rng: &mut ChaCha8Rng| match rng.random_range(0..10) {
            0 => Input::Level(any_challenge(rng)),
            1 => Input::Seconds(rng.random_range(0..7) * 30),
            2 => Input::GiveUp,
            3..6 => Input::Start,
            _ => Input::Answer(answer(&view.table, rng)),
        };
        play(&mut sitting, seed, input, |sitting| {
            begun.see(sitting.view().is_playing);
            assert!(sitting.view().is_playing || !sitting.is_saving());
        });
        assert_eq!(sitting.saved.len(), begun.count, "seed {seed}");
        total += begun.count;
    }
    assert!(total > 100, "{total}");
}

fn any_run<R: Race>() {
    use run::Input;
    let mut total = 0;
    for seed in 0..SEEDS {
        let (mut sitting, mut begun) = (Sitting::new(Run::<R>::new), Beginnings::default());
        let input = |view: &run::View, rng: &mut ChaCha8Rng| match rng.random_range(0..40) {
            0 => Input::GiveUp,
            1..12 => [Input::Choose(rng.random_range(0..3)), Input::Hint, Input::Skip, Input::NoSolution]
                .choose(rng)
                .unwrap()
                .clone(),
            12..18 => Input::Start,
            _ => Input::Answer(answer(&view.table, rng)),
        };
        play(&mut sitting, seed, input, |sitting| {
            let stage = sitting.view().stage;
            begun.see(matches!(stage, Stage::Playing | Stage::Paused));
            assert!(stage != Stage::Over || !sitting.is_saving());
        });
        assert_eq!(sitting.saved.len() + sitting.setup.unfinished.iter().count(), begun.count, "seed {seed}");
        total += sitting.saved.len();
    }
    assert!(total > 30, "{total}");
}

#[test]
fn speed_run() {
    any_run::<SpeedRun>();
}

#[test]
fn rush() {
    any_run::<Rush>();
}

/// Puzzles of two modes that are slow to deal, each with an ID of its own.
fn quick_stock() -> Box<dyn FnMut(&Order) -> Order> {
    let mut dealt = 0;
    Box::new(move |order| {
        dealt += 1;
        let (a, b, c) = (dealt % 6 + 1, dealt / 6 % 6 + 1, dealt / 36 + 1);
        let id = match order {
            Order::Parallel { .. } => format!("p:{a}-{b}-{c}-13:13-{c}-{b}-{a}:t{}", a + b + c + 13),
            Order::Rewind { .. } => format!("r:{a}-{b}-{c}-13:t{}:p4:x1", 2 * a + b + c + 13),
            _ => return order.clone(),
        };
        Order::Board(id.parse().unwrap())
    })
}

#[test]
fn the_boards() {
    use board::Input;
    for mode in [Mode::Practice, Mode::Daily, Mode::Parallel, Mode::Rewind] {
        let mut total = 0;
        for seed in 0..SEEDS {
            let (mut sitting, mut begun) = (Sitting::new(move |setup| Board::new(mode, setup)), BTreeSet::new());
            sitting.stock = quick_stock();
            let input = |view: &board::View, rng: &mut ChaCha8Rng| match rng.random_range(0..30) {
                0 => Input::Level(any_challenge(rng)),
                1 => Input::Help(rng.random()),
                2..10 => [Input::Cancel, Input::Hint, Input::ShowSolution, Input::Confirm, Input::Next]
                    .choose(rng)
                    .unwrap()
                    .clone(),
                _ => Input::Click(click(&view.table, rng)),
            };
            play(&mut sitting, seed, input, |sitting| {
                let view = sitting.view();
                begun.extend(
                    view.table.filter(|it| !it.board.played().is_empty()).map(|it| it.board.puzzle().to_string()),
                );
                assert!(view.phase != Phase::Over || !sitting.is_saving());
            });
            let recorded = Vec::from_iter(sitting.saved.iter().map(|round| round.attempts[0].puzzle.to_string()));
            assert_eq!(BTreeSet::from_iter(&recorded).len(), recorded.len(), "{mode:?}, seed {seed}: {recorded:?}");
            let kept = sitting.setup.unfinished.unwrap_or_default();
            begun.retain(|id| !recorded.contains(id) && !kept.contains(&format!("\"{id}\"")));
            assert!(begun.is_empty(), "{mode:?}, seed {seed}: {begun:?} were never recorded");
            total += recorded.len();
        }
        assert!(total >= SEEDS as usize, "{mode:?}: {total}");
    }
}

#[test]
fn lessons() {
    use learn::Input;
    let mut total = 0;
    for seed in 0..SEEDS {
        let (mut sitting, mut ended) = (Sitting::new(Learn::new), Beginnings::default());
        // Three cards are the quickest to deal and to search.
        sitting.stock = Box::new(|order| match order {
            Order::Lessons(lessons) => Order::Lessons(vec![Lesson::FirstProducts; lessons.len()]),
            _ => order.clone(),
        });
        let input = |view: &learn::View, rng: &mut ChaCha8Rng| {
            let table = view.sitting.as_ref().and_then(|sitting| sitting.table.clone());
            let way = table.as_ref().and_then(|table| table.board.position().best_win());
            match rng.random_range(0..40) {
                0 => Input::Open(Course::Lesson(*Lesson::ALL.choose(rng).unwrap())),
                1..5 => [Input::Open(Course::Review), Input::Close, Input::Again, Input::Watch, Input::Hint]
                    .choose(rng)
                    .unwrap()
                    .clone(),
                5..15 => Input::Next,
                15..22 => Input::Click(click(&table, rng)),
                _ => Input::Click(
                    way.and_then(|way| way.line.moves().next()).map_or(BoardAction::Undo, BoardAction::Play),
                ),
            }
        };
        play(&mut sitting, seed, input, |sitting| {
            let view = sitting.view();
            ended.see(view.sitting.as_ref().is_some_and(|it| it.hands_won == it.hands));
            assert!(view.sitting.is_none_or(|it| it.phase != learn::Phase::Over) || !sitting.is_saving());
            assert!(view.stars.is_none_or(|stars| stars == Stars::earned(&sitting.saved)));
        });
        assert_eq!(sitting.saved.len(), ended.count, "seed {seed}");
        total += ended.count;
    }
    assert!(total >= SEEDS as usize, "{total}");
}
