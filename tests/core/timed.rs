use math24::game::{Mode, Outcome, RoundOver, Timed, Urgency};

use crate::deals::{deal, seconds};

/// The clock doesn't start at zero, as a real one wouldn't.
fn start() -> Timed {
    Timed::start(deal("3+9+2+10", 450), seconds(100.0))
}

#[test]
fn the_round_goes_on_until_a_correct_answer_and_is_recorded_once() {
    let mut timed = start();
    assert_eq!(timed.answer("3+9+2-10", seconds(102.0)).unwrap().to_string(), "Incorrect.");
    assert_eq!(timed.answer("24", seconds(103.0)).unwrap().to_string(), "Invalid input.");
    assert_eq!((timed.outcome(), timed.take_round()), (None, None));

    assert!(timed.answer("(10+(2+(3+9)))", seconds(107.5)).unwrap().is_correct());
    timed.tick(seconds(200.0));
    assert_eq!(timed.seconds_left(seconds(200.0)), 23);
    let round = timed.take_round().unwrap();
    assert_eq!((round.mode, round.outcome, round.time()), (Mode::Timed, Outcome::Won, seconds(7.5)));
    assert_eq!(round.attempts[0].answer, "(10+(2+(3+9)))");
    assert_eq!(timed.take_round(), None);
}

#[test]
fn the_clock_turns_red_at_12_and_grows_at_8() {
    let urgency = |now| Urgency::at(start().seconds_left(seconds(now)));
    assert_eq!(
        [117.9, 118.0, 121.9, 122.0].map(urgency),
        [Urgency::Calm, Urgency::Red, Urgency::Red, Urgency::RedAndLarge]
    );
}

#[test]
fn an_answer_after_the_deadline_loses_even_if_no_tick_came() {
    let mut timed = start();
    assert_eq!(timed.answer("3+9+2+10", seconds(130.001)), Err(RoundOver));
    let round = timed.take_round().unwrap();
    assert_eq!((round.outcome, round.time()), (Outcome::Lost, Timed::LIMIT));
    assert!(start().answer("3+9+2+10", seconds(129.999)).unwrap().is_correct());
}

#[test]
fn leaving_changes_no_finished_round() {
    let (mut left, mut late) = (start(), start());
    left.abandon(seconds(105.0));
    late.abandon(seconds(135.0));
    assert_eq!((left.outcome(), late.outcome()), (Some(Outcome::Abandoned), Some(Outcome::Lost)));
}
