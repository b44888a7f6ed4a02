//! Every hint of every hand: what it claims is true, and doing what it says wins.

use std::collections::BTreeSet;

use math24_core::i18n::{Language, Say};
use math24_core::math::{Op, Rules, Step, Value};
use math24_core::play::board::{Advice, Question};
use math24_core::play::coach::{Approach, Card, Depth, Hint, Known, Slip, Start, Thought, next_tap};
use math24_core::puzzle::{
    BoardAction, BoardRound, Collection, Deal, Lesson, Live, Merge, Move, Played, Preset, Puzzle, Slot, Status, World,
};
use math24_core::solver::{Technique, which_solution};
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::driver::LIBRARY;

struct Coach {
    deal: Deal,
    lesson: Option<Lesson>,
}

/// By brute force, which shares nothing with the coach's searches.
fn results(values: &[Value], rules: Rules) -> BTreeSet<Value> {
    let mut made = BTreeSet::from_iter(values.first().copied().filter(|_| values.len() == 1));
    for (one, other) in (0..values.len()).flat_map(|one| (0..values.len()).map(move |other| (one, other))) {
        for op in Op::ALL.into_iter().filter(|op| one < other || (one > other && matches!(op, Op::Sub | Op::Div))) {
            if let (Ok(()), Ok(result)) =
                (rules.allow(values[one], op, values[other]), values[one].apply(op, values[other]))
            {
                let rest = (0..values.len()).filter(|&at| at != one && at != other).map(|at| values[at]);
                made.extend(results(&Vec::from_iter(rest.chain([result])), rules));
            }
        }
    }
    made
}

fn on_table(round: &BoardRound) -> Vec<Value> {
    round.position().boards()[0].filled().map(|(_, value)| value).collect()
}

fn is_true(step: Step) -> bool {
    step.left.apply(step.op, step.right) == Ok(step.result)
}

fn check_claims(round: &BoardRound, hint: &Hint) {
    let (rules, target) = (round.puzzle().rules(), Value::from(round.position().target()));
    let (table, latest) = (round.position().boards()[0], round.played().last().map(|played| played.steps()[0]));
    let next = Played { before: round.position().clone(), made: hint.next }.steps()[0];
    let values = |cards: &[Card]| {
        assert!(cards.iter().all(|card| table.get(card.slot) == Some(card.value)));
        assert!(cards.iter().all(|card| card.rank.is_none_or(|rank| Value::from(rank.get()) == card.value)));
        Vec::from_iter(cards.iter().map(|card| card.value))
    };
    let wins =
        |last: Step| is_true(last) && last.result == target && rules.allow(last.left, last.op, last.right).is_ok();
    match &hint.thought {
        Thought::Gap(gap) => {
            let (step, closing, mut rest) = (gap.step, gap.closing(), on_table(round));
            assert!(is_true(step) && wins(closing) && closing.left == step.result);
            let used = if gap.start == Start::Played { vec![step.result] } else { vec![step.left, step.right] };
            for value in used {
                rest.remove(rest.iter().position(|&card| card == value).unwrap());
            }
            assert_eq!(Some(step), if gap.start == Start::Played { latest } else { Some(next) });
            assert!(gap.start == Start::Played || latest.is_none());
            let adjust = |sums: Vec<Value>, &card: &Value| {
                sums.iter().flat_map(|sum| [Op::Add, Op::Sub].map(|op| sum.apply(op, card).unwrap())).collect()
            };
            assert!(rest.iter().fold(vec![step.result], adjust).contains(&target));
            assert!(match gap.start {
                Start::BigCards => step.op == Op::Add && rest.iter().all(|&card| card <= step.left.min(step.right)),
                Start::Ten => step.result == Value::from(10u32),
                Start::Double => step.op == Op::Add && step.left == step.right,
                Start::TooBig => step.op == Op::Sub && step.left > target,
                Start::Product => step.op == Op::Mul,
                Start::Played | Start::Plain => true,
            });
        }
        Thought::Goal(goal) => {
            let ((have, need), others) = (goal.sides(), values(&goal.others));
            let known = match &goal.known {
                Known::Made => vec![latest.unwrap().result],
                Known::Kept(card) => values(&[*card]),
                Known::ToMake(cards) => values(cards),
            };
            assert!(wins(goal.last) && goal.made == latest);
            assert!(results(&known, rules).contains(&have) && results(&others, rules).contains(&need));
            let (mut named, mut all) = ([known, others].concat(), on_table(round));
            named.sort();
            all.sort();
            assert_eq!(named, all);
        }
        Thought::Sign { made, last } => assert!(wins(*last) && *last == next && *made == latest && table.count() == 2),
        other => panic!("{other:?} is not for an ordinary hand"),
    }
}

impl Coach {
    fn advise(&self, round: &BoardRound) -> Advice {
        let collection = Collection::new(self.deal.solutions.clone());
        let on_board = || Question::Board(round.clone(), collection, Some(Default::default()));
        self.lesson.map_or_else(on_board, |lesson| Question::Lesson(round.clone(), lesson)).advise()
    }

    fn approach(&self) -> Approach {
        self.lesson.map(Approach::of).unwrap_or_default()
    }

    /// Taps only what is lit, and checks all that is said on the way.
    fn follow(&self, round: &mut BoardRound, say: &mut dyn FnMut(math24_core::i18n::Message)) {
        let mut has_gone_back = false;
        while round.position().status() != Status::Won {
            match self.advise(round) {
                Advice::Play(moves) => {
                    let (hint, before) = (Hint::new(round, &moves, self.approach()).unwrap(), round.played().len());
                    check_claims(round, &hint);
                    let depths = std::iter::successors(Some(Depth::Thought), |&depth| {
                        (depth < Depth::Move).then(|| hint.deeper(depth))
                    });
                    depths.for_each(|depth| say(hint.words(depth)));
                    let told = Played { before: round.position().clone(), made: moves[0] }.steps()[0];
                    assert!((0..5).any(|_| round.act(next_tap(round, moves[0])).unwrap().is_some()));
                    assert_eq!(round.played()[before].steps()[0].result, told.result);
                }
                Advice::GoBack(dead_end) => {
                    assert!(!std::mem::replace(&mut has_gone_back, true));
                    let note = dead_end.note(round, Default::default());
                    [note.title, note.detail].into_iter().for_each(&mut *say);
                    let mut lost = round.clone();
                    let _ = lost.act(BoardAction::BackTo(dead_end.good_moves + 1));
                    let (made, target) = (results(&on_table(&lost), self.deal.house.rules), self.deal.target);
                    assert!(!made.contains(&target.into()));
                    assert!(dead_end.nearest.iter().all(|&value| made.contains(&value.into())));
                    let far = |value: i64| value.abs_diff(target.get().into());
                    let furthest = dead_end.nearest.iter().map(|&value| far(value)).max().unwrap_or(u64::MAX);
                    let whole = made.iter().filter(|it| it.is_whole() && it.numerator() >= 0);
                    let mut nearer = whole.map(|it| it.numerator() as i64).filter(|&value| far(value) < furthest);
                    assert!(nearer.all(|value| dead_end.nearest.contains(&value)));
                    round.act(dead_end.way_back()).unwrap();
                }
                other => panic!("{other:?}"),
            }
        }
        assert!(self.deal.check(&round.expression().unwrap().to_string()).is_correct());
    }

    /// From the deal, and then from some moves and taps at random.
    fn check(&self, rng: &mut ChaCha8Rng) -> BoardRound {
        let _case = Case(self.deal.puzzle());
        let mut led = BoardRound::new(self.deal.puzzle()).unwrap();
        let mut astray = led.clone();
        self.follow(&mut led, &mut drop);
        wander(&mut astray, rng);
        self.follow(&mut astray, &mut drop);
        led
    }
}

/// Names the hand when a check fails.
struct Case(Puzzle);

impl Drop for Case {
    fn drop(&mut self) {
        if std::thread::panicking() {
            eprintln!("on {}", self.0);
        }
    }
}

fn wander(round: &mut BoardRound, rng: &mut ChaCha8Rng) {
    let slots = round.position().slots();
    let (moves, signs) = (rng.random_range(1..slots.len()), round.puzzle().rules().ops.allowed());
    while round.played().len() < moves {
        let [left, right] = [(); 2].map(|()| *slots.choose(rng).unwrap());
        let _ = round.act(BoardAction::Play(Move::Merge(Merge { left, op: *signs.choose(rng).unwrap(), right })));
    }
    for tap in [BoardAction::Card(World::First, *Slot::ALL.choose(rng).unwrap()), BoardAction::Op(signs[0])] {
        if rng.random() {
            let _ = round.act(tap);
        }
    }
}

/// Each solvable hand of the preset, or one in so many, with its cards shuffled.
fn hands(preset: Preset, one_in: u32, rng: &mut ChaCha8Rng) -> Vec<Deal> {
    let (house, mut deals) = (preset.house(), Vec::new());
    for mut cards in house.hands() {
        for target in house.targets.iter() {
            if rng.random_ratio(1, one_in) {
                cards.shuffle(rng);
                let puzzle = Puzzle::Classic { hand: cards.into(), target, rules: house.rules };
                deals.extend(Deal::of(&*LIBRARY, puzzle, 0).filter(|deal| deal.solution().is_some()));
            }
        }
    }
    deals
}

fn check_preset(preset: Preset, one_in: u32) {
    let mut rng = ChaCha8Rng::seed_from_u64(24);
    let deals = hands(preset, one_in, &mut rng);
    let mut led_elsewhere = Vec::new();
    for deal in &deals {
        let answer = Coach { deal: deal.clone(), lesson: None }.check(&mut rng).expression().unwrap();
        if which_solution(&answer, &deal.solutions) != Some(0) {
            led_elsewhere.push(format!("{answer} for {}", deal.solutions[0]));
        }
    }
    println!("{preset:?}: {} hands", deals.len());
    assert!(deals.len() > 30 && led_elsewhere.is_empty(), "{led_elsewhere:?}");
}

#[test]
fn every_hint_is_true_and_leads_to_the_first_solution_under_each_preset() {
    for preset in Preset::ALL {
        check_preset(preset, if preset == Preset::FiveCards { 100 } else { 1 });
    }
}

#[test]
#[ignore = "takes minutes"]
fn every_hint_for_five_cards_is_true_and_wins() {
    check_preset(Preset::FiveCards, 1);
}

#[test]
fn every_lesson_is_led_by_its_own_idea() {
    let mut rng = ChaCha8Rng::seed_from_u64(24);
    for lesson in Lesson::ALL {
        for deal in lesson.deal(&*LIBRARY, 12, 1) {
            let taught = lesson.way(deal.puzzle()).unwrap().steps().unwrap();
            let led = Coach { deal, lesson: Some(lesson) }.check(&mut rng);
            let steps = Vec::from_iter(led.played().iter().flat_map(Played::steps));
            assert_eq!(Technique::as_written(&steps), lesson.technique(), "{}", led.puzzle());
            let results = |steps: &[Step]| Vec::from_iter(steps.iter().map(|step| step.result));
            assert!(!lesson.is_first_sums() || results(&steps) == results(&taught), "{}", led.puzzle());
        }
    }
}

fn coach(id: &str, lesson: Option<Lesson>) -> (Coach, BoardRound) {
    let deal = Deal::of(&Live, id.parse().unwrap(), 0).unwrap();
    (Coach { deal: deal.clone(), lesson }, BoardRound::new(deal.puzzle()).unwrap())
}

#[test]
fn the_adding_lesson_adds_the_big_cards_and_asks_how_many_more() {
    let ((coach, mut round), mut said) = (coach("9-1-9-5:add-sub:whole", Some(Lesson::Adding)), Vec::new());
    coach.follow(&mut round, &mut |words| said.push(words.to_string()));
    let expected = [
        "Big cards first: 9 + 9 = 18. How many more to make 24?",
        "18 + 6 = 24. So make 18, and then you need 6 more.",
        "9 + 9 = 18. Tap the 9.",
        "9 + 9 = 18. How many more to make 24?",
        "18 + 6 = 24. So you need 6 more.",
        "18 + 5 = 23. Tap the + sign.",
        "18 + 5 = 23. How many more to make 24?",
        "23 + 1 = 24. Tap the + sign.",
    ];
    assert_eq!(said, expected);
    round.act(BoardAction::Reset).unwrap();
    let ace_first = Hint::new(&round, &["2+4", "4+1", "1+3"].map(|it| it.parse().unwrap()), Approach::default());
    assert_eq!(ace_first.unwrap().tap_words().to_string(), "Tap the A.");
}

#[test]
fn a_usual_slip_is_named_only_if_mending_it_wins() {
    let cases = [
        ("9-3-4", "9-3*4", "Did you mean (9 − 3) × 4? Without brackets, × comes before −."),
        ("9-3-4:whole", "9-3x4=24", "Did you mean (9 − 3) × 4? Without brackets, × comes before −."),
        ("5-7-8-6", "5+7*8-6", "Did you mean (5 + 7) × (8 − 6)? Without brackets, × comes before +."),
        ("3-3-8-8", "8/3-8/3", "Did you mean 8 ÷ (3 − 8 ÷ 3)? Without brackets, ÷ comes before −."),
        ("13-13-5-3", "13+13-5-3", "Did you mean 13 + 13 − (5 − 3)? Without brackets, you work from left to right."),
        ("9-3-4", "(3-9)*4", "Did you mean (9 − 3) × 4? The number that you take away goes after the −."),
        ("2-8-6", "2/8*6", "Did you mean 8 ÷ 2 × 6? The number that you divide by goes after the ÷."),
        ("9-3-4", "3-9=6, 6*4=24", "Did you mean 9−3=6, 6*4=24? The number that you take away goes after the −."),
        ("9-3-4", "3-9*4", ""),
        ("9-3-4", "9+3*4", ""),
        ("9-3-4-1", "9-3*4", ""),
        ("9-3-4", "－÷九-", ""),
    ];
    for (id, answer, expected) in cases {
        let slip = Slip::in_answer(answer, &coach(id, None).0.deal);
        assert_eq!(slip.map(|slip| slip.message().to_string()).unwrap_or_default(), expected);
    }
}

#[test]
#[ignore = "prints hints to be read: run it with --nocapture"]
fn a_hundred_hands_with_their_hints() {
    let mut rng = ChaCha8Rng::seed_from_u64(7);
    let mut coaches = Vec::new();
    for lesson in Lesson::ALL {
        coaches.extend(lesson.deal(&*LIBRARY, 1, 7).into_iter().map(|deal| Coach { deal, lesson: Some(lesson) }));
    }
    for (preset, count) in Preset::ALL.into_iter().zip([10, 10, 18, 26, 8]) {
        let deals = hands(preset, if preset == Preset::FiveCards { 300 } else { 10 }, &mut rng);
        coaches.extend(deals.sample(&mut rng, count).map(|deal| Coach { deal: deal.clone(), lesson: None }));
    }
    for (place, coach) in coaches.iter().enumerate() {
        let mut round = BoardRound::new(coach.deal.puzzle()).unwrap();
        if place % 3 == 2 {
            wander(&mut round, &mut rng);
        }
        println!("\n{} {:?} {}", round.puzzle(), coach.lesson, round.moves_text());
        let language = Language::for_locale(if place % 7 == 6 { "zh-CN" } else { "en" }).unwrap();
        coach.follow(&mut round, &mut |words| println!("  {}", words.text(language)));
    }
}
