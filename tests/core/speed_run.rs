use math24::Level;
use math24::game::{Outcome, RoundOver, RunHint, SpeedRun};

use crate::deals::{deal, seconds};

fn start() -> SpeedRun {
    let mut falling = (0..10).rev();
    let hand = |level| {
        let base = [(Level::Easy, 400), (Level::Medium, 700), (Level::Hard, 1200)].into_iter().find(|x| x.0 == level);
        Ok::<_, ()>(deal("8/(3-8/3)", base.unwrap().1 + falling.next().unwrap()))
    };
    SpeedRun::start(hand, seconds(50.0)).unwrap()
}

#[test]
fn ten_hands_come_in_rising_order_and_each_gets_its_split() {
    let mut run = start();
    for hand in 1..=10 {
        let now = seconds(50.0 + f64::from(hand * 3));
        assert!(!run.answer("8+8+3+3", now).unwrap().is_correct());
        assert_eq!(run.splits().len() as i32, hand - 1);
        assert!(run.answer("8/(3-8/3)", now).unwrap().is_correct());
    }
    assert_eq!(run.answer("8/(3-8/3)", seconds(99.0)), Err(RoundOver));
    assert_eq!(run.elapsed(seconds(99.0)), seconds(30.0));

    run.abandon(seconds(99.0));
    let round = run.take_round().unwrap();
    assert_eq!((round.outcome, round.time()), (Outcome::Won, seconds(30.0)));
    assert_eq!(Vec::from_iter(round.attempts.iter().map(|split| split.level.unwrap())), SpeedRun::LEVELS);
    assert!(round.attempts.is_sorted_by_key(|split| split.predicted_seconds));
    assert_eq!(run.take_round(), None);
}

#[test]
fn the_first_hint_is_free_and_the_second_costs_30_seconds_once() {
    let (mut run, now) = (start(), seconds(55.0));
    assert_eq!(run.hint(), Ok(RunHint::LastStep("8/(1/3)".into())));
    assert_eq!(run.elapsed(now), seconds(5.0));
    for _ in 0..2 {
        assert_eq!(run.hint(), Ok(RunHint::Solution("8/(3-8/3)".parse().unwrap())));
        assert_eq!(run.elapsed(now), seconds(35.0));
    }
    run.answer("8/(3-8/3)", now).unwrap();
    assert_eq!((run.splits()[0].time, run.splits()[0].hints), (seconds(35.0), 2));
    assert_eq!((run.shown_hint(), run.elapsed(now)), (None, seconds(35.0)));
}

#[test]
fn an_abandoned_run_keeps_the_hands_played() {
    let mut run = start();
    run.answer("8/(3-8/3)", seconds(52.0)).unwrap();
    run.abandon(seconds(60.0));
    let round = run.take_round().unwrap();
    assert_eq!((round.outcome, round.time()), (Outcome::Abandoned, seconds(10.0)));
    assert_eq!(Vec::from_iter(round.attempts.iter().map(|split| split.outcome)), [Outcome::Won, Outcome::Abandoned]);
    assert_eq!(run.hint(), Err(RoundOver));
}
