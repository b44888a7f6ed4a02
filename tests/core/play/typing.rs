//! Answers built with keys, and what a running clock sends to a page.

use math24_core::app::Input;
use math24_core::app::screens::versus;
use math24_core::play::typing::Key;
use math24_core::play::versus::Phase;
use math24_core::play::{Answering, Tone, run, timed};
use math24_core::records::Mode;

use super::{InMode, solution};
use crate::driver::Driver;

#[test]
fn keys_build_an_answer_that_uses_each_card_once() {
    let mut game = InMode::<timed::View>::at(Mode::Timed, "12-12-1-1");
    let mut press = |key| game.input(timed::Input::Answer(Answering::Key(key)));
    let mut view = press(Key::Card(2));
    for key in [Key::Card(0), Key::Sign('+'), Key::Card(0), Key::Card(9), Key::Card(1)] {
        view = press(key);
    }
    assert_eq!((view.draft.text.as_str(), view.draft.used), ("12+12", vec![true, true, false, false]));
    assert_eq!(press(Key::Erase).draft.text, "12+");
    let refused = press(Key::Check);
    assert!(refused.is_playing && refused.note.tone == Tone::Warning && refused.draft.text == "12+");
    press(Key::Text("(12+12)×1×1".into()));
    assert_eq!(press(Key::Check).won, 1);
    assert_eq!(game.input(timed::Input::Start).draft.text, "");
}

#[test]
fn each_hand_of_a_run_or_a_match_begins_with_an_empty_box() {
    let mut game = InMode::<run::View>::new(Mode::SpeedRun);
    let answer = solution(&game.input(run::Input::Start).table).unwrap();
    assert_eq!(game.input(run::Input::Answer(Answering::Key(Key::Text(answer)))).draft.used, [true; 4]);
    let next = game.input(run::Input::Answer(Answering::Key(Key::Check)));
    assert_eq!((next.solved, next.draft.text.as_str()), (1, ""));

    let mut game = InMode::<versus::View>::new(Mode::Versus);
    game.input(versus::Input::PlayComputer);
    game.input(versus::Input::Start);
    let answer = solution(&game.wait(3.0).scene.unwrap().table).unwrap();
    game.input(versus::Input::Work(Answering::Key(Key::Text(answer))));
    assert_eq!(game.input(versus::Input::Work(Answering::Key(Key::Check))).scene.unwrap().phase, Phase::Reveal);
    game.input(versus::Input::Next);
    let next = game.wait(3.0).scene.unwrap();
    assert_eq!((next.phase, next.draft.text.as_str()), (Phase::Race, ""));
}

#[test]
fn a_running_clock_changes_the_view_once_a_second_and_the_view_is_small() {
    let starts: [(Mode, Input); 4] = [
        (Mode::Timed, timed::Input::Start.into()),
        (Mode::SpeedRun, run::Input::Start.into()),
        (Mode::Rush, run::Input::Start.into()),
        (Mode::Versus, versus::Input::Start.into()),
    ];
    for (mode, start) in starts {
        let mut game = Driver::new();
        game.open(math24_core::app::Page::Mode(mode));
        game.input(versus::Input::PlayComputer);
        game.input(start);
        game.wait(3.0);
        let mut views = Vec::from_iter((0..100).map(|_| serde_json::to_string(&game.wait(0.05)).unwrap()));
        views.dedup();
        assert!((5..=6).contains(&views.len()), "{mode:?}: {}", views.len());
        assert!(views[0].len() < 3500, "{mode:?}: {}", views[0]);
    }
}
