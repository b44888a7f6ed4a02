//! The adults' door, who is playing, and what only an adult does to the players.

use math24_core::app::screens::roster::Step;
use math24_core::app::screens::{adults, door, history, players, roster, statistics};
use math24_core::app::{Action, Command, Page};
use math24_core::play::timed;
use math24_core::records::{Change, Mode, PlayerId};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::driver::{Driver, door_digits};

fn add_player(game: &mut Driver, name: &str) -> PlayerId {
    game.command(Command::Visit(Page::Players));
    for input in [players::Input::Add, players::Input::Name(name.into()), players::Input::Save] {
        game.input(input);
    }
    game.records().playing().id.clone()
}

fn play_a_round(game: &mut Driver) {
    game.open(Page::Mode(Mode::Timed));
    game.input(timed::Input::Start);
    game.command(Command::Back);
}

fn rounds_in_history(game: &mut Driver) -> usize {
    game.open(Page::History);
    game.screen::<history::View>().rounds.len()
}

#[test]
fn every_page_of_the_hub_asks_first_and_none_asks_twice() {
    let mut game = Driver::new();
    game.open(Page::Adults);
    let hub = game.screen::<adults::View>();
    let pages = Vec::from_iter(hub.children.iter().chain(&hub.tools).map(|tile| tile.page));
    assert!(pages.contains(&Page::Roster) && pages.contains(&Page::Sync));
    for &page in &pages {
        assert_eq!(game.command(Command::Visit(page)).page, page);
        game.command(Command::Visit(Page::Rules));
        assert_eq!(game.command(Command::Back).page, page);
        assert_eq!(game.command(Command::Back).page, Page::Adults);
    }
    assert_eq!(game.command(Command::Back).page, Page::Home);
    for page in pages.into_iter().chain([Page::Adults]) {
        for command in [Command::Open(page), Command::Visit(page)] {
            assert_eq!(game.command(command).page, Page::Door);
            assert_eq!(game.command(Command::Escape).page, Page::Home);
        }
    }
}

#[test]
fn a_child_who_is_handed_a_puzzle_finds_no_way_back_in() {
    let mut game = Driver::new();
    game.open(Page::Adults);
    game.command(Command::Visit(Page::Statistics));
    game.input(statistics::Input::OpenBar(statistics::charts::Chart::Counts, 0));
    assert_eq!(game.input(statistics::Input::Play).page, Page::Mode(Mode::Practice));
    // To the list, and then to the charts.
    for _ in 0..2 {
        assert_eq!(game.command(Command::Back).page, Page::Statistics);
    }
    assert_eq!(game.command(Command::Back).page, Page::Home);
}

#[test]
fn the_door_asks_anew_after_a_miss_and_soon_gives_up_on_random_taps() {
    let (mut game, rng) = (Driver::new(), &mut ChaCha8Rng::seed_from_u64(0));
    for _ in 0..20 {
        game.command(Command::Open(Page::Roster));
        let first = door_digits(&game.screen());
        for tap in 1..=12 {
            let page = game.input(door::Input::Digit(rng.random_range(1..=9))).page;
            assert_eq!(page, if tap < 12 { Page::Door } else { Page::Home });
            assert!(tap != 4 || door_digits(&game.screen()) != first);
        }
    }
}

#[test]
fn several_players_are_asked_who_is_playing_before_the_puzzle_that_was_given() {
    let mut game = Driver::new();
    game.command(Command::TypeName("Ann".into()));
    game.restart();
    assert_eq!(game.view().page, Page::Home);
    add_player(&mut game, "Bo");
    game.close();
    game.start_again();
    game.send(Action::Command(Command::Open(Page::Mode(Mode::Daily))));
    game.settle();
    assert_eq!(game.view().page, Page::Players);
    assert_eq!(game.input(players::Input::Pick(1)).page, Page::Home);

    game.options.puzzle = Some("3-9-2-10".parse().unwrap());
    game.restart();
    let view = game.input(players::Input::Pick(0));
    assert_eq!((view.page, view.player.name.to_string()), (Page::Mode(Mode::Timed), "Ann".into()));
    assert_eq!(game.screen::<timed::View>().table.unwrap().puzzle.to_string(), "3-9-2-10");
}

#[test]
fn nothing_outside_the_door_renames_a_player_who_has_a_name() {
    let mut game = Driver::new();
    add_player(&mut game, "Ann");
    game.command(Command::TypeName("Silly".into()));
    game.open(Page::Players);
    for input in [players::Input::Edit, players::Input::Name("Silly".into()), players::Input::Save] {
        game.input(input);
    }
    assert_eq!(game.records().playing().name.as_str(), "Ann");
}

#[test]
fn namesakes_are_told_apart_and_share_a_history_only_while_they_are_joined() {
    let (mut game, mut elsewhere) = (Driver::new(), Driver::new());
    let here = add_player(&mut game, "Ann");
    play_a_round(&mut game);
    elsewhere.options.seed = 77;
    elsewhere.restart();
    elsewhere.pass(std::time::Duration::from_secs(60));
    let there = add_player(&mut elsewhere, "Ann");
    play_a_round(&mut elsewhere);
    for record in elsewhere.store.rounds() {
        game.store.save(&Change::Round(record.clone()));
    }
    game.restart();
    let names = Vec::from_iter(game.screen::<players::View>().players.iter().map(|face| face.name.to_string()));
    assert!(names.contains(&"Ann (2)".into()), "{names:?}");
    assert_eq!(rounds_in_history(&mut game), 1);

    game.open(Page::Roster);
    let roster::Namesake { other, into, .. } = game.screen::<roster::View>().namesakes.remove(0);
    assert_eq!((&other, &into), (&there, &here));
    game.input(roster::Input::Ask(Step::Join { other, into }));
    game.input(roster::Input::Confirm);
    assert_eq!(game.screen::<roster::View>().namesakes, []);
    assert_eq!(rounds_in_history(&mut game), 2);

    game.open(Page::Roster);
    game.input(roster::Input::Open(here));
    game.input(roster::Input::Part);
    assert_eq!(rounds_in_history(&mut game), 1);
}

#[test]
fn only_a_removed_player_is_erased_and_only_on_the_answer_yes() {
    let mut game = Driver::new();
    game.command(Command::TypeName("Bo".into()));
    let ann = add_player(&mut game, "Ann");
    play_a_round(&mut game);
    game.open(Page::Roster);
    let erase = roster::Input::Ask(Step::Erase(ann.clone()));
    for input in [erase.clone(), roster::Input::Confirm, roster::Input::Open(ann), roster::Input::Remove, erase.clone()]
    {
        game.input(input);
    }
    assert_eq!(game.command(Command::Back).player.name.to_string(), "Bo");
    game.input(roster::Input::Confirm);
    assert_eq!(game.rounds().len(), 1);
    game.input(erase);
    game.input(roster::Input::Confirm);
    assert_eq!((game.rounds().len(), game.screen::<roster::View>().removed.len()), (0, 0));
}
