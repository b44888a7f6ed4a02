//! The parent's page: its figures, its advice and its PDF.

use std::process::Command;

use math24_core::app::documents::Document;
use math24_core::app::screens::week::{Advice, Input, View, WeekPage};
use math24_core::app::{Page, Task};
use math24_core::i18n::{Language, Message};
use math24_core::math::Rank;
use math24_core::puzzle::{Lesson, Live, Preset};
use math24_core::records::{Attempt, Mode, Outcome, Records, Round, Week};
use math24_core::worksheet::Paper;
use math24_formats::{DocumentFile, week_pdf};
use rand::SeedableRng;
use rand::seq::SliceRandom;

use crate::driver::Driver;
use crate::family::{add_family, add_player, add_round, hand, lesson, practice};

const ADDING: &str = "3-9-2-10";
const FRACTIONS: &str = "3-3-8-8";

/// At the page of the only player, who played these rounds so many days ago.
fn after(rounds: impl IntoIterator<Item = (i64, Round)>) -> Driver {
    let mut game = Driver::new();
    game.change_records(|records| {
        let player = add_player(records, "Ann");
        for (days_ago, round) in rounds {
            add_round(records, &player, days_ago, round);
        }
    });
    game.open(Page::Week);
    choose(&mut game, "Ann");
    game
}

fn choose(game: &mut Driver, name: &str) {
    let place = game.screen::<View>().players.iter().position(|player| player.name.to_string() == name);
    game.input(Input::Choose(place.unwrap()));
}

fn page(game: &Driver) -> WeekPage {
    game.screen::<View>().page
}

/// Days, minutes, hands alone, with help and missed, and new stars.
fn figures(game: &Driver) -> Vec<u32> {
    page(game).figures.iter().map(|figure| figure.value).collect()
}

fn times(count: usize, id: &str, outcome: Outcome) -> Vec<(i64, Round)> {
    vec![(0, practice(hand(id, outcome, 60, 0))); count]
}

fn advice(rounds: &[Vec<(i64, Round)>]) -> Advice {
    page(&after(rounds.concat())).advice.unwrap()
}

#[track_caller]
fn assert_says(message: &Message, part: &str) {
    assert!(message.to_string().contains(part), "{part:?} is not in: {message}");
}

#[test]
fn the_week_is_the_last_seven_days_and_steps_back_as_far_as_there_was_play() {
    let mut game = after([
        (0, practice(hand(ADDING, Outcome::Won, 60, 0))),
        (0, practice(hand(ADDING, Outcome::Won, 30, 2))),
        (0, practice(Attempt { looked_up: true, ..hand(ADDING, Outcome::Won, 30, 0) })),
        (6, practice(hand(FRACTIONS, Outcome::Lost, 120, 0))),
        (6, practice(hand(FRACTIONS, Outcome::Abandoned, 60, 0))),
        (6, practice(hand(FRACTIONS, Outcome::Abandoned, 3, 0))),
        (7, practice(hand(ADDING, Outcome::Won, 5, 0))),
        (21, practice(hand(ADDING, Outcome::Won, 5, 0))),
    ]);
    assert_eq!(figures(&game), [2, 5, 1, 2, 2, 0]);
    let days = Vec::from_iter(page(&game).days.iter().map(|bar| format!("{}{}", bar.axis, bar.figure)));
    assert_eq!(days, ["Sat3", "Sun", "Mon", "Tue", "Wed", "Thu", "Fri2"]);
    assert_says(&page(&game).before, "1 day, 1 min, 1 solved alone");
    game.input(Input::Earlier);
    assert_eq!(page(&game).summary.to_string(), "Played on 1 of these seven days, for about a minute in all.");
    game.input(Input::Earlier);
    assert_says(&page(&game).summary, "No play");
    assert_says(&page(&game).before, "1 day");
    game.input(Input::Earlier);
    game.input(Input::Earlier);
    assert_eq!(page(&game).dates.to_string(), "28 Nov – 4 Dec 2026");
    assert!(!game.screen::<View>().has_earlier);
}

#[test]
fn neither_a_clock_left_running_nor_a_penalty_is_time_at_play() {
    let left_overnight = after([(0, practice(hand(ADDING, Outcome::Won, 12 * 3600, 0)))]);
    assert_eq!(figures(&left_overnight)[1], 5);
    let all_shown = Round::new(Mode::SpeedRun, Outcome::Won, Rank::KING, vec![hand(ADDING, Outcome::Won, 42, 2); 10]);
    assert_eq!(figures(&after([(0, all_shown)])), [1, 2, 0, 10, 0, 0]);
}

#[test]
fn a_race_lost_to_someone_quicker_is_no_miss() {
    let race = Round::new(Mode::Versus, Outcome::Lost, Rank::KING, vec![hand(ADDING, Outcome::Lost, 8, 0); 3]);
    assert_eq!(figures(&after([(0, race.clone())])), [1, 1, 0, 0, 0, 0]);
    assert_eq!(figures(&after([(0, Round { everyone_scores: true, ..race })])), [1, 1, 0, 0, 3, 0]);
}

#[test]
fn a_star_belongs_to_the_week_in_which_it_was_first_won() {
    let mut game =
        after([(8, lesson(Lesson::MakeTen, 1)), (2, lesson(Lesson::MakeTen, 0)), (1, lesson(Lesson::Doubling, 1))]);
    assert_eq!(figures(&game), [2, 6, 2, 4, 0, 2]);
    assert_eq!(page(&game).lessons.to_string(), "Finished 2 lessons: “Make 10” and “Doubles”.");
    assert_says(&page(&game).stars, "3 of 30");
    game.input(Input::Earlier);
    assert_eq!(figures(&game), [1, 3, 0, 3, 0, 1]);
    assert_says(&page(&game).stars, "1 of 30");
}

#[test]
fn the_days_add_up_the_same_in_any_order() {
    let mut game = Driver::new();
    game.change_records(add_family);
    let mut rounds = Vec::from_iter(game.store.rounds().cloned());
    let diaries = [1, 2, 3].map(|seed| {
        rounds.shuffle(&mut rand_chacha::ChaCha8Rng::seed_from_u64(seed));
        let mut records = Records::default();
        for round in &rounds {
            records.add(round.clone());
        }
        records.account().diary().clone()
    });
    assert_eq!(
        diaries[0].totals((0..6).flat_map(|back| Week { last: game.now.today }.earlier(back).days())).days_played,
        11
    );
    assert!(diaries.iter().all(|diary| *diary == diaries[0]));
}

#[test]
fn looking_at_another_child_changes_nobody_s_turn() {
    let mut game = Driver::new();
    game.change_records(add_family);
    let playing = game.open(Page::Week).player;
    choose(&mut game, "Ann");
    assert_eq!(figures(&game)[0], 4);
    choose(&mut game, "王梓涵");
    let idle = page(&game);
    assert_eq!((idle.figures.len(), idle.chart), (0, None));
    assert_says(&idle.before, "Nothing was played before");
    assert_says(&idle.advice.unwrap().action, "lesson 1, “Little sums”");
    assert_eq!(game.view().player, playing);
    assert_ne!(playing.name, idle.name);
}

#[test]
fn the_chart_puts_each_rating_at_its_date_and_ends_with_the_week_shown() {
    let mut game = Driver::new();
    game.change_records(add_family);
    game.open(Page::Week);
    choose(&mut game, "Ann");
    game.input(Input::Earlier);
    let records = game.records();
    let ann = records.roster().listed().find(|profile| profile.name.as_str() == "Ann").unwrap();
    let (ratings, WeekPage { chart, rating, last_day, .. }) = (records.account_of(ann).rating_by_day(), page(&game));
    let (chart, so_far) = (chart.unwrap(), Vec::from_iter(ratings.into_iter().filter(|&(day, _)| day <= last_day)));
    assert_eq!(chart.dates.each_ref().map(Message::to_string), ["22 Nov", "18 Dec"]);
    assert_eq!((chart.line.len(), so_far.len()), (8, 7));
    let [bottom, _, top] = chart.scale;
    for (&[x, y], &(day, rating)) in chart.line.iter().zip(&so_far) {
        assert_eq!(((1.0 - x) * 26.0).round() as i64, (last_day - day).num_days());
        assert_eq!(bottom + (y * (top - bottom) as f32).round() as u32, rating);
    }
    let (before, now) = (so_far[4].1, so_far[6].1);
    assert_says(&rating, &format!("{now}, {} {}", if now > before { "up" } else { "down" }, now.abs_diff(before)));
}

#[test]
fn the_advice_says_only_what_the_hands_show() {
    assert_says(&advice(&[times(4, FRACTIONS, Outcome::Lost)]).finding, "Too few hands");

    let weak = advice(&[times(5, FRACTIONS, Outcome::Lost), times(5, ADDING, Outcome::Won)]);
    assert_says(&weak.finding, "“Fractions”: 0 of the last 5");
    assert_says(&weak.action, "lesson 28, “Fractions”");
    assert_says(&weak.example.task, "make 24 from 1, 5, 5 and 5");
    assert_says(&weak.example.answer, "= 24.");

    let taught = advice(&[times(5, FRACTIONS, Outcome::Lost), vec![(1, lesson(Lesson::Fractions, 0))]]);
    assert_says(&taught.action, "Practise beside “Fractions”");

    let strong = advice(&[times(5, ADDING, Outcome::Won)]);
    assert_says(&strong.finding, "going well. “Times tables” has hardly come up");
    assert_says(&strong.action, "lesson 22");
}

#[test]
fn the_advice_keeps_to_that_child_s_own_rules() {
    let mut game = after([times(5, FRACTIONS, Outcome::Lost), times(5, ADDING, Outcome::Lost)].concat());
    game.change_records(|records| {
        let ann = records.roster().listed().find(|profile| profile.name.as_str() == "Ann").unwrap().id.clone();
        records.choose(&ann);
        records.set_house(Preset::FirstSums.house());
        let ben = add_player(records, "Ben");
        records.choose(&ben.id);
    });
    game.open(Page::Week);
    choose(&mut game, "Ann");
    assert_says(&page(&game).advice.unwrap().action, "“Little sums”");
}

/// A long page, with every lesson finished, and an empty one.
fn full_pages(language: Language) -> Vec<WeekPage> {
    let mut game = Driver::new();
    game.options.language = Some(language);
    game.change_records(|records| {
        add_family(records);
        let ann = records.roster().listed().find(|profile| profile.name.as_str() == "Ann").unwrap().clone();
        for finished in Lesson::ALL {
            add_round(records, &ann, 1, lesson(finished, 0));
        }
    });
    game.open(Page::Week);
    Vec::from(["Ann", "王梓涵"].map(|name| {
        choose(&mut game, name);
        page(&game)
    }))
}

#[test]
fn each_child_takes_one_sheet_in_every_language() {
    for language in Language::ALL {
        let mut pages = full_pages(language);
        // The font has neither of these. A page that ran over its margin would panic too.
        pages[1].name = Message::plain("Zoë 🦊 민준");
        for paper in Paper::ALL {
            let pdf = week_pdf(&pages, paper).unwrap();
            assert!(String::from_utf8_lossy(&pdf).contains("/Count 2"));
        }
    }
}

#[test]
fn a_name_stays_a_name_in_that_of_the_file() {
    let mut game = after([]);
    game.input(Input::Save);
    game.input(Input::Save);
    let [effect] = &game.pending[..] else { panic!("a double click saves once") };
    let Task::SaveDocument(mut document) = effect.task.clone() else { panic!() };
    let Document::Week { page, .. } = &mut *document else { panic!() };
    page.name = Message::plain("../小明: (2)");
    assert_eq!(DocumentFile::of(&document, &chrono::Utc, &Live).unwrap().name, "math24-week-小明-2-2026-12-25.pdf");
}

#[test]
#[ignore = "needs pdftotext"]
fn the_sheet_reads_as_the_screen_does() {
    let (pages, folder) = (full_pages(Language::for_locale("zh").unwrap()), tempfile::tempdir().unwrap());
    std::fs::write(folder.path().join("w.pdf"), week_pdf(&pages, Paper::Letter).unwrap()).unwrap();
    let read = Command::new("pdftotext").args(["-raw", "w.pdf", "-"]).current_dir(&folder).output().unwrap().stdout;
    let squeezed = |text: &str| String::from_iter(text.split_whitespace());
    for (sheet, page) in String::from_utf8(read).unwrap().split('\u{C}').zip(&pages) {
        let advice = page.advice.as_ref().unwrap();
        for said in [&page.name, &page.summary, &page.lessons, &page.rating, &advice.action, &advice.example.answer] {
            assert!(squeezed(sheet).contains(&squeezed(&said.text(page.language))), "{said} is not in {sheet}");
        }
    }
}
