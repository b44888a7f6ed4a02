//! Puzzles that come as links, and the game in a browser.

use math24_core::app::screens::{adults, home, players};
use math24_core::app::{Action, Command, Device, Page, Task};
use math24_core::play::board::{Input, View};
use math24_core::puzzle::{Preset, Puzzle, daily_puzzle};
use math24_core::records::Mode;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::any_input::{any_command, any_input};
use crate::driver::Driver;

const IDS: [(&str, Page); 7] = [
    ("3-9-2-10", Page::Mode(Mode::Practice)),
    ("3-9-2:t-4:add-sub:whole", Page::Mode(Mode::Practice)),
    ("11-12-4-1:faces10", Page::Mode(Mode::Practice)),
    ("p:7-10-7-5:8-12-4-5", Page::Mode(Mode::Parallel)),
    ("r:7-12-8-10:t95:p2,3:x1", Page::Mode(Mode::Rewind)),
    ("25-50-3:t125", Page::Solve),
    ("3-8-2-10:some", Page::Solve),
];

fn link(fragment: &str) -> Command {
    Command::Link(fragment.into())
}

fn on_table(game: &Driver) -> Puzzle {
    game.screen::<View>().table.unwrap().puzzle
}

fn in_browser() -> Driver {
    let mut game = Driver::new();
    game.options.device = Device::Browser;
    game.restart();
    game
}

#[test]
fn every_id_is_read_from_its_link_however_that_was_passed_on() {
    for (id, _) in IDS {
        let puzzle: Puzzle = id.parse().unwrap();
        let (fragment, encoded) = (puzzle.fragment(), id.replace(':', "%3A").replace(',', "%2c"));
        assert!(fragment.chars().all(|c| c.is_ascii_alphanumeric() || "-.".contains(c)), "{fragment}");
        for spelling in [id, &fragment, &encoded, &encoded.replace('%', "%25"), &fragment.replace('-', "–")] {
            assert_eq!(Puzzle::from_pasted(spelling), Ok(puzzle), "{spelling}");
            for tail in
                ["", "?from=groupmessage&isappinstalled=0", "&a=1", "#wechat_redirect", ").", ".", "。快来", "/"]
            {
                let pasted = format!("My #1 puzzle: https://example.org/24/index.html?v=2#{spelling}{tail}");
                assert_eq!(Puzzle::from_pasted(&pasted), Ok(puzzle), "{pasted}");
            }
        }
    }
    for bad in ["#3-9-2-", "#3-9-2-1.5", "3-9-2-10 t36", "https://example.org/", "#%ff", "#"] {
        assert!(Puzzle::from_pasted(bad).is_err(), "{bad}");
    }
}

#[test]
fn a_newcomers_link_opens_its_puzzle_with_no_clock_and_share_gives_it_back() {
    for (id, page) in IDS {
        let (mut game, puzzle) = (in_browser(), id.parse::<Puzzle>().unwrap());
        game.start_again();
        assert_eq!(game.command(link(&puzzle.fragment())).page, page);
        if page != Page::Solve {
            assert_eq!(on_table(&game), puzzle);
            assert_eq!(game.screen::<View>().share.unwrap().fragment, puzzle.fragment());
        }
    }
    let mut game = in_browser();
    game.command(link("3-9-2-10"));
    assert_eq!(game.screen::<View>().share.unwrap().sentence.to_string(), "Can you make 24 from 3 9 2 10?");
    game.input(Input::OpenId("Try https://example.org/#3-3-8-8!".into()));
    assert_eq!(on_table(&game).to_string(), "3-3-8-8");
}

#[test]
fn a_link_waits_until_it_is_known_who_is_playing() {
    for is_early in [true, false] {
        let mut game = in_browser();
        for name in ["Ann", "Ben"] {
            game.open(Page::Players);
            for input in [players::Input::Add, players::Input::Name(name.into()), players::Input::Save] {
                game.input(input);
            }
        }
        game.start_again();
        if !is_early {
            game.settle();
        }
        assert_eq!(game.command(link("3-9-2-10")).page, Page::Players);
        assert_eq!(game.input(players::Input::Pick(0)).page, Page::Mode(Mode::Practice));
        assert_eq!(on_table(&game).to_string(), "3-9-2-10");
    }
}

#[test]
fn a_bad_link_says_so_and_leaves_the_player_where_she_is() {
    let mut game = in_browser();
    assert_eq!(game.command(link("")).notices, []);
    let view = game.command(link("3-9-2-"));
    assert_eq!((view.page, view.notices[0].title.to_string().as_str()), (Page::Home, "This link opens no puzzle"));
}

#[test]
fn only_the_latest_bad_link_has_a_notice() {
    let mut game = in_browser();
    let first = game.command(link("3-9-2-")).notices;
    let second = game.command(link("3-9-2-10.tx")).notices;
    assert_eq!((first.len(), second.len()), (1, 1));
    assert_ne!(first, second);
}

#[test]
fn a_link_to_one_of_todays_puzzles_is_that_daily_and_no_rehearsal() {
    for preset in Preset::ALL {
        let mut game = in_browser();
        let puzzle = daily_puzzle(preset, game.now.today);
        let Puzzle::Classic { hand, target, .. } = puzzle else { unreachable!() };
        let disguised = Puzzle::classic(hand.sorted(), target).fragment();
        assert_eq!(game.command(link(&disguised)).page, Page::Mode(Mode::Daily));
        assert_eq!(on_table(&game), puzzle);
        game.input(Input::ShowSolution);
        game.input(Input::Confirm);
        assert_eq!(game.command(link(&disguised)).page, Page::Mode(Mode::Practice));
    }
}

#[test]
fn a_browser_has_only_the_pages_that_it_can_serve() {
    let mut game = in_browser();
    game.input(home::Input::StartWith(Preset::Classic));
    game.input(home::Input::More);
    let versus = game.screen::<home::View>().games.into_iter().find(|tile| tile.page == Page::Mode(Mode::Versus));
    assert_eq!(versus.unwrap().purpose.to_string(), "Race against the computer.");
    assert_eq!(game.open(Page::Adults).device, "browser");
    let adults::View { children, tools } = game.screen();
    let offered = Vec::from_iter(children.iter().chain(&tools).map(|tile| tile.page));
    assert_eq!(offered, [Page::Week, Page::Roster, Page::Backups]);
    for page in [Page::Worksheets, Page::Reports, Page::Statistics, Page::Sync, Page::Log] {
        assert_eq!(game.open(page).page, Page::Adults);
    }
}

#[test]
fn a_browser_is_never_asked_for_files_the_log_or_the_network() {
    let (mut game, mut rng) = (in_browser(), ChaCha8Rng::seed_from_u64(24));
    game.told.clear();
    for _ in 0..1500 {
        let input = any_input(&game.view().screen, &mut rng).filter(|_| rng.random_bool(0.8));
        game.send(Action::Command(input.map_or_else(|| any_command(&mut rng), Command::Input)));
        game.settle();
        for task in game.pending.drain(..).map(|effect| effect.task).chain(game.told.drain(..)) {
            use Task::*;
            let can_do = matches!(task, Toast(_) | Copy(_) | Cheer | FillScreen(_) | BackUp { .. } | Restore { .. });
            assert!(can_do, "{task:?}");
        }
    }
}
