//! The Home that grows, and a new player's defaults.

use math24_core::app::screens::{home, timed};
use math24_core::app::{Command, Page};
use math24_core::play::Answering;
use math24_core::puzzle::Preset;
use math24_core::records::{Mode, Outcome, Record, Round};

use super::{InMode, missed};
use crate::driver::Driver;

fn starting_with(preset: Preset) -> Driver {
    let mut game = Driver::new();
    game.input(home::Input::StartWith(preset));
    game
}

fn tiles(game: &Driver) -> Vec<Page> {
    let view = game.screen::<home::View>();
    view.every_day.iter().chain(&view.games).map(|tile| tile.page).collect()
}

/// As if they had been played elsewhere.
fn add_rounds(game: &mut Driver, count: u32, mode: Mode, outcome: Outcome) {
    let mut round = Round { mode, outcome, ..missed("7-5-2:t10:add-sub:whole", None, None) };
    round.attempts[0].outcome = outcome;
    game.change_records(|records| {
        for _ in 0..count {
            let (id, player) = (format!("round-{}", records.playing().rounds), records.playing().name.clone());
            records.add(Record { id, finished_ms: 1, player, round: round.clone() });
        }
    });
    game.open(Page::Home);
}

#[test]
fn a_newcomer_is_asked_with_cards_and_signs_and_one_who_has_played_is_not() {
    let mut game = Driver::new();
    let answers = game.screen::<home::View>().answers;
    let pictures = Vec::from_iter(answers.iter().map(|answer| (answer.cards.len(), answer.signs.concat())));
    assert_eq!(pictures, [(3, "+−".into()), (3, "+−×".into()), (4, "+−×÷".into())]);
    assert_eq!(tiles(&game), []);

    add_rounds(&mut game, 1, Mode::Timed, Outcome::Won);
    assert_eq!(game.screen::<home::View>().answers, []);
    assert_eq!(tiles(&game), tiles(&starting_with(Preset::Classic)));
}

#[test]
fn every_mode_is_on_a_classic_home_and_one_tap_from_a_beginners() {
    let classic = tiles(&starting_with(Preset::Classic));
    assert!(Mode::ALL.into_iter().all(|mode| classic.contains(&Page::Mode(mode))));
    for preset in [Preset::FirstSums, Preset::TimesTables] {
        let mut game = starting_with(preset);
        assert_eq!(tiles(&game), [Mode::Learn, Mode::Practice, Mode::Daily].map(Page::Mode));
        game.input(home::Input::More);
        assert_eq!(tiles(&game), classic);
        assert_eq!(game.input(home::Input::Today).page, Page::Today);
        game.open(Page::Home);
        assert_eq!(tiles(&game).len(), 3);
    }
}

#[test]
fn what_a_beginner_has_played_or_grown_into_comes_forward() {
    let mut game = starting_with(Preset::FirstSums);
    for (count, mode, outcome, gained) in [
        (1, Mode::Practice, Outcome::Lost, &[Page::Mistakes][..]),
        (19, Mode::Practice, Outcome::Won, &[]),
        (1, Mode::Practice, Outcome::Won, &[Page::Progress]),
        (30, Mode::Practice, Outcome::Won, &[Page::Mode(Mode::Timed)]),
        (10, Mode::Timed, Outcome::Won, &[Page::Mode(Mode::SpeedRun), Page::Mode(Mode::Versus)]),
        (1, Mode::Rush, Outcome::Lost, &[Page::Mode(Mode::Rush)]),
    ] {
        let before = tiles(&game);
        add_rounds(&mut game, count, mode, outcome);
        assert_eq!(Vec::from_iter(tiles(&game).into_iter().filter(|page| !before.contains(page))), gained);
    }
}

#[test]
fn a_new_player_merges_and_goes_on_merging() {
    let mut game = InMode::<timed::View>::at(Mode::Timed, "3-9-2-10");
    assert!(Driver::view(&game).is_merging);
    for click in super::clicks("1+2+3+4") {
        game.input(timed::Input::Answer(Answering::Board(click)));
    }
    game.restart();
    assert_eq!((game.records().playing().rounds, Driver::view(&game).is_merging), (1, true));
}

#[test]
fn one_who_has_played_and_never_chose_keeps_typing() {
    let mut game = Driver::new();
    add_rounds(&mut game, 1, Mode::Timed, Outcome::Won);
    assert!(!game.view().is_merging);
    assert!(game.command(Command::AnswerByMerging(true)).is_merging);
}
