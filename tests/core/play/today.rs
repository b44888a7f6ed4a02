//! Today: what a sitting holds for whom, how it is left and ended, and its suns.

use std::time::Duration;

use math24_core::app::{Command, Page, ScreenView};
use math24_core::play::today::{Deed, Ending, Input, Part, Standing, View};
use math24_core::play::{TableView, board, learn};
use math24_core::puzzle::{BoardAction, Lesson, Preset};
use math24_core::records::{Attempt, Course, Mode, Outcome, Reach, Records, Round};

use super::{board_of, missed};
use crate::driver::Driver;

const DAY: Duration = Duration::from_secs(24 * 3600);

fn under(preset: Preset) -> Driver {
    let mut game = Driver::new();
    game.change_records(|records| records.set_house(preset.house()));
    game
}

pub fn next_day(game: &mut Driver) {
    game.pass(DAY);
    game.now.today = game.now.today.succ_opt().unwrap();
}

fn standing(game: &Driver) -> Standing {
    Standing::of(&game.records(), game.now)
}

fn parts(game: &Driver) -> Vec<Part> {
    game.view().strip.unwrap().parts
}

fn table(game: &Driver) -> TableView {
    match game.view().screen {
        ScreenView::Board(view) => view.table.unwrap(),
        ScreenView::Learn(view) => view.open.unwrap().table.unwrap(),
        other => panic!("{other:?}"),
    }
}

fn make_good_move(game: &mut Driver) {
    let best = board_of(&table(game)).position().best_win().and_then(|win| win.line.moves().next());
    let click = best.map_or(BoardAction::Reset, BoardAction::Play);
    game.input(board::Input::Click(click));
    game.input(learn::Input::Click(click));
}

fn press_next(game: &mut Driver) {
    match game.view().screen {
        ScreenView::Board(_) => game.input(board::Input::Next),
        _ => game.input(learn::Input::Next),
    };
}

/// The hand on the table, or the first after an example, in so many seconds.
pub fn win(game: &mut Driver, seconds: f64) {
    if !table(game).is_live {
        press_next(game);
    }
    game.wait(seconds);
    while table(game).is_live {
        make_good_move(game);
    }
}

fn finish_at(game: &mut Driver, seconds: f64) -> Ending {
    while game.view().strip.is_some() {
        win(game, seconds);
        press_next(game);
    }
    game.screen::<View>().ending.unwrap()
}

pub fn finish(game: &mut Driver) -> Ending {
    finish_at(game, 10.0)
}

fn sit(game: &mut Driver) -> Ending {
    game.open(Page::Today);
    finish(game)
}

fn won(id: &str, seconds: u64) -> Attempt {
    let hand = missed(id, None, Some(8.0)).attempts.remove(0);
    Attempt { outcome: Outcome::Won, time: Duration::from_secs(seconds), ..hand }
}

fn lesson_done(lesson: Lesson) -> Round {
    Course::Lesson(lesson).round([lesson].into_iter(), vec![won("2-3-4-5", 9); 4])
}

fn easy_miss(id: &str) -> Round {
    missed(id, Some(math24::Level::Easy), Some(5.0))
}

#[test]
fn a_newcomer_goes_straight_into_her_first_lesson_and_ends_with_a_star_and_a_sun() {
    let mut game = Driver::new();
    game.open(Page::Today);
    let open = game.screen::<learn::View>().open.unwrap();
    assert_eq!((open.course, open.phase), (game.records().stars().next(), learn::Phase::Example));
    let hands = parts(&game).len();
    assert_eq!(parts(&game).iter().filter(|&&part| part == Part::Lesson).count(), open.hands);

    let ending = finish(&mut game);
    assert_eq!(Vec::from_iter(ending.deeds.iter().map(|deed| deed.0)), [Deed::Hands, Deed::Stars]);
    assert_eq!([ending.deeds[0].1.to_string(), ending.suns.to_string()], [&format!("{hands} hands solved"), "1 sun"]);
    assert_eq!(standing(&game), Standing { is_done: true, streak: 1, ..Standing::default() });
    let rounds = game.rounds();
    assert_eq!((rounds[0].mode, rounds.len()), (Mode::Learn, 1 + hands - open.hands));
    for round in &rounds[1..] {
        // Nobody has chosen rules for her, and the classic ones would bring signs that she hasn't met.
        assert_eq!(
            (round.mode, round.attempts[0].puzzle.rules().ops),
            (Mode::Practice, math24_core::math::Ops::AddSub)
        );
    }
    assert!(game.records().account().skill().pace.hands() > 0, "the hands are rated");
}

#[test]
fn mistakes_that_are_due_come_first_then_the_lesson_then_new_hands() {
    let mut game = under(Preset::Classic);
    game.add_rounds(["1-2-3-4", "4-4-8-8", "6-6-6-6", "7-5-2:t10:add-sub:whole"].map(easy_miss));
    game.add_rounds([lesson_done(Lesson::ALL[0])]);
    game.open(Page::Today);
    let mut kinds = parts(&game);
    kinds.dedup();
    assert_eq!(kinds, [Part::Mistake, Part::Lesson, Part::Fresh]);
    assert_eq!(table(&game).puzzle.to_string(), "1-2-3-4");
    let mistakes = parts(&game).iter().filter(|&&part| part == Part::Mistake).count();
    game.input(board::Input::Help(false));
    assert_eq!(finish(&mut game).deeds[1].0, Deed::Mistakes);
    assert_eq!((standing(&game).mistakes, standing(&game).mistakes_due), (4, 4 - mistakes));
}

#[test]
fn an_adult_and_a_child_with_every_star_get_no_lesson() {
    let mut adult = under(Preset::Classic);
    let mut graduate = under(Preset::School);
    graduate.add_rounds(Lesson::ALL.map(lesson_done));
    let review = Course::Review.round(Lesson::ALL.into_iter(), vec![won("1-2-3-4", 9); Lesson::ALL.len()]);
    graduate.add_rounds([review]);
    for (game, preset) in [(&mut adult, Preset::Classic), (&mut graduate, Preset::School)] {
        game.open(Page::Today);
        assert_eq!(parts(game), [Part::Fresh; 6]);
        assert!(table(game).puzzle.keeps_to(preset.house()));
        assert!(finish(game).has_sun);
    }
}

#[test]
fn a_sitting_is_as_long_as_her_pace_allows_and_winds_up_when_its_time_is_spent() {
    for (seconds, hands) in [(10, 9), (55, 5), (200, 3)] {
        let mut game = under(Preset::Classic);
        let round = |id| Round::single(Mode::Practice, math24_core::math::Rank::KING, won(id, seconds));
        game.add_rounds(["1-2-3-4", "4-4-8-8", "6-6-6-6"].map(round));
        game.open(Page::Today);
        assert_eq!(parts(&game).len(), hands);
    }
    let mut game = under(Preset::Classic);
    game.open(Page::Today);
    assert!(finish_at(&mut game, 80.0).has_sun);
    assert_eq!(game.rounds().len(), 4);
}

#[test]
fn a_pause_is_no_part_of_the_five_minutes() {
    let mut game = under(Preset::Classic);
    game.open(Page::Today);
    win(&mut game, 3600.0);
    game.open(Page::Home);
    game.wait(3600.0);
    sit(&mut game);
    assert_eq!(game.rounds().len(), 6);
}

#[test]
fn a_sitting_goes_on_after_a_kill_at_every_move() {
    let mut game = under(Preset::FirstSums);
    game.open(Page::Today);
    press_next(&mut game);
    let hands = parts(&game).len();
    while let Some(strip) = game.view().strip {
        if !table(&game).is_live {
            press_next(&mut game);
        }
        make_good_move(&mut game);
        let (before, done) = (table(&game), game.view().strip.unwrap().done);
        assert_eq!(done, strip.done + usize::from(!before.is_live));
        assert_eq!((standing(&game).is_under_way, standing(&game).is_done), (done < hands, done == hands));
        game.start_again();
        game.settle();
        game.open(Page::Today);
        if before.is_live {
            assert_eq!((table(&game).puzzle, table(&game).moves), (before.puzzle, before.moves));
        }
    }
    assert_eq!(game.rounds().iter().map(Round::solved).sum::<usize>(), hands);
    assert_eq!(game.screen::<View>().ending.unwrap().deeds[0].1.to_string(), format!("{hands} hands solved"));
}

#[test]
fn practice_and_today_each_keep_their_own_hand_and_one_left_overnight_comes_first() {
    let mut game = under(Preset::Classic);
    let pages = [Page::Mode(Mode::Practice), Page::Today];
    let left = pages.map(|page| {
        game.open(page);
        make_good_move(&mut game);
        table(&game).puzzle
    });
    game.open(Page::Home);
    next_day(&mut game);
    assert!(!standing(&game).is_under_way);
    for (page, puzzle) in pages.into_iter().zip(left) {
        game.open(page);
        assert_eq!((table(&game).puzzle, table(&game).moves.len()), (puzzle, 1));
    }
    assert_eq!((parts(&game).len(), game.rounds().len()), (6, 0));
}

#[test]
fn a_change_of_rules_changes_the_hands_that_are_left() {
    let mut game = under(Preset::Classic);
    game.add_rounds([easy_miss("1-2-3-4")]);
    game.open(Page::Today);
    make_good_move(&mut game);
    game.change_records(|records| records.set_house(Preset::FirstSums.house()));
    game.open(Page::Today);
    assert!(table(&game).puzzle.keeps_to(Preset::FirstSums.house()));
    assert!(!parts(&game).contains(&Part::Mistake));
    assert_eq!(game.rounds()[1].outcome, Outcome::Abandoned);
}

#[test]
fn a_sitting_that_was_only_looked_at_follows_the_rules_that_are_chosen_next() {
    let mut game = Driver::new();
    game.open(Page::Today);
    game.change_records(|records| records.set_house(Preset::Classic.house()));
    game.open(Page::Today);
    assert_eq!(parts(&game), [Part::Fresh; 6]);
}

#[test]
fn no_hand_is_skipped_and_solutions_alone_earn_no_sun() {
    let mut game = under(Preset::Classic);
    game.add_rounds([easy_miss("1-1-1-1")]);
    game.open(Page::Today);
    while let Some(strip) = game.view().strip {
        let puzzle = table(&game).puzzle;
        assert_ne!(puzzle.to_string(), "1-1-1-1");
        press_next(&mut game);
        assert_eq!((table(&game).puzzle, game.view().strip.unwrap().done), (puzzle, strip.done));
        game.input(board::Input::ShowSolution);
        game.wait(10.0);
        // Twice, before the next hand has come.
        game.send_input(board::Input::Next);
        press_next(&mut game);
    }
    assert_eq!(game.rounds().len(), 1 + 6);
    assert!(!game.screen::<View>().ending.unwrap().has_sun && !standing(&game).is_done);
}

#[test]
fn each_day_gives_one_sun_and_a_day_left_out_ends_the_row() {
    let mut game = under(Preset::Classic);
    sit(&mut game);
    game.input(Input::PlayOn);
    assert_eq!(finish(&mut game).suns.to_string(), "1 sun");
    next_day(&mut game);
    assert_eq!((standing(&game).is_done, standing(&game).streak), (false, 1));
    let ending = sit(&mut game);
    assert_eq!(ending.suns.to_string(), "2 suns in a row");
    assert_eq!(ending.week[4..], [(24, false), (25, true), (26, true)]);
    game.command(Command::Back);
    next_day(&mut game);
    next_day(&mut game);
    assert_eq!(standing(&game).streak, 0);

    // What a sync carries is enough.
    let mut stored = game.store.load(None);
    stored.facts = stored.facts.into_iter().filter(|fact| fact.key.reach() == Reach::Sync).collect();
    assert_eq!(Records::from(stored).suns_in_a_row("2026-12-26".parse().unwrap()), 2);
}

#[test]
fn nothing_is_taken_away_before_she_is_taught_to_and_her_first_two_hands_light_up() {
    let mut game = under(Preset::FirstSums);
    game.open(Page::Today);
    press_next(&mut game);
    for _ in 0..2 {
        assert!(table(&game).worlds[0].iter().any(|slot| slot.is_hinted));
        win(&mut game, 2.0);
        press_next(&mut game);
    }
    finish_at(&mut game, 2.0);
    game.open(Page::Today);
    finish_at(&mut game, 2.0);
    let hands = Vec::from_iter(game.rounds().into_iter().filter(|round| round.mode == Mode::Practice));
    assert!(hands.len() > 3 && hands.iter().all(|round| !round.attempts[0].solution.contains('-')), "{hands:?}");
}
