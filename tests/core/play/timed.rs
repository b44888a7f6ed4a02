use math24::Level;
use math24_core::play::timed::{Input, View};
use math24_core::play::{Answering, Urgency};
use math24_core::records::{Mode, Outcome};

use super::{InMode, clicks};
use crate::deals::seconds;

fn at(id: &str) -> InMode<View> {
    InMode::at(Mode::Timed, id)
}

fn typed(text: &str) -> Input {
    Input::Answer(Answering::Typed(text.into()))
}

#[test]
fn the_round_goes_on_until_a_correct_answer_and_is_recorded_once() {
    let mut timed = at("3-9-2-10");
    assert_eq!(timed.input(typed("3+9+2-10")).note.title.to_string(), "Incorrect.");
    assert_eq!(timed.input(typed("24")).note.title.to_string(), "Invalid input.");
    assert!(timed.wait(7.5).is_playing && timed.rounds().is_empty());

    timed.input(typed("(10+(2+(3+9)))"));
    timed.input(typed("(10+(2+(3+9)))"));
    assert_eq!(timed.wait(100.0).clock.seconds, 23);
    timed.close();
    let [round] = timed.rounds().try_into().unwrap();
    assert_eq!((round.mode, round.outcome, round.time()), (Mode::Timed, Outcome::Won, seconds(7.5)));
    assert_eq!(round.attempts[0].answer, "(10+(2+(3+9)))");
}

#[test]
fn a_win_is_not_shown_before_it_is_saved() {
    let mut timed = at("3-9-2-10");
    timed.send_input(typed("3+9+2+10"));
    let view = timed.view();
    assert_eq!((view.note.title.to_string(), view.won, timed.cheers()), (String::new(), 0, 0));
    timed.settle();
    let view = timed.view();
    assert_eq!((view.note.title.to_string(), view.won, timed.cheers()), ("Correct!".into(), 1, 1));
}

#[test]
fn the_clock_turns_red_at_12_and_grows_at_8() {
    assert_eq!(
        [17.9, 18.0, 21.9, 22.0].map(|time| at("3-9-2-10").wait(time).clock.urgency),
        [Urgency::Calm, Urgency::Red, Urgency::Red, Urgency::RedAndLarge]
    );
}

#[test]
fn an_answer_after_the_deadline_loses_even_if_no_tick_came() {
    for (time, outcome) in [(29.999, Outcome::Won), (30.001, Outcome::Lost)] {
        let mut timed = at("3-9-2-10");
        timed.pass(seconds(time));
        timed.input(typed("3+9+2+10"));
        assert_eq!((timed.rounds()[0].outcome, timed.rounds()[0].time()), (outcome, seconds(time.min(30.0))));
    }
}

#[test]
fn leaving_loses_the_round() {
    let mut timed = at("3-9-2-10");
    timed.wait(5.0);
    timed.close();
    assert_eq!((timed.rounds()[0].outcome, timed.rounds()[0].time()), (Outcome::Lost, seconds(5.0)));
}

#[test]
fn merging_carries_a_sum_on_from_left_to_right() {
    let mut timed = at("6-4-12-1");
    for click in clicks("1-2*3*4") {
        timed.input(Input::Answer(Answering::Board(click)));
    }
    assert_eq!((timed.rounds()[0].outcome, &*timed.rounds()[0].attempts[0].answer), (Outcome::Won, "(6-4)*12*1"));
}

#[test]
fn the_level_and_the_time_are_remembered() {
    let mut timed = InMode::<View>::new(Mode::Timed);
    timed.input(Input::Level(math24_core::records::Challenge::Fixed(Level::Hard)));
    timed.input(Input::Seconds(120));
    timed.input(Input::Seconds(7));
    timed.leave_and_return();
    assert_eq!(timed.input(Input::Start).dealt_level, Some(Level::Hard));
    assert!(timed.wait(119.9).is_playing && !timed.wait(0.1).is_playing);
}
