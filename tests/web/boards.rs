//! Board, Learn and Today, each played to its end.

use serde_json::json;

use crate::table::{dealt, values};
use crate::tablet::Tablet;
use crate::webdriver::{Engine, eventually};

fn opened(mode: &str) -> Tablet {
    let tablet = Tablet::with_everything();
    tablet.press(mode);
    tablet.press("Let's play");
    tablet.table();
    tablet
}

fn assert_fits(tablet: &Tablet) {
    if tablet.engine == Engine::Chromium {
        for (width, height) in [(640, 360), (1024, 768), (768, 1024), (360, 640)] {
            tablet.resize(width, height);
            tablet.until("[...document.querySelectorAll('.slot')].every((slot) => slot.offsetWidth >= 44)");
            tablet.assert_in_view(".table, .table-actions, .coach .banner");
        }
    }
}

/// Hint, and then whatever is lit, until the button that leads on has come.
fn follow_the_coach(tablet: &Tablet) {
    while tablet.evaluate("document.querySelector('.primary:not([data-lit])') === null") == true {
        match tablet.evaluate("document.querySelector('[data-lit]:enabled') !== null") == true {
            true => tablet.tap("[data-lit]"),
            // It goes once the win is stored, which may be at any moment.
            false => tablet.press_if_there("Hint"),
        }
        tablet.settle();
    }
}

#[test]
#[ignore = "needs a browser and the built site"]
fn practice_leads_back_from_a_dead_end_and_lists_the_solution() {
    let tablet = dealt("3-3-8-8");
    assert_fits(&tablet);
    for made in ["1+2", "2+3", "3+4"] {
        tablet.make(made.parse().unwrap());
    }
    tablet.see("That makes 22, not 24");
    tablet.press("Go back");
    assert_eq!(values(&tablet, ""), "3 3 8 8");
    tablet.make("3/1".parse().unwrap());
    assert!(tablet.offers("Slot 1: 8/3"));
    tablet.picture("boards-fraction");
    tablet.press("Undo");
    tablet.win();
    tablet.see("Solutions found: 1 of 1");
    tablet.picture("boards-won");
    tablet.press("Next puzzle");
    tablet.table();
    tablet.press("Show solution");
    tablet.see("(shown)");
    tablet.assert_no_errors();
}

#[test]
#[ignore = "needs a browser and the built site"]
fn parallel_worlds_swap_and_are_won_at_the_chosen_level() {
    let tablet = opened("Parallel worlds");
    tablet.tap(".levels option[value=hard]");
    eventually(|| (tablet.view()["screen"]["Board"]["dealt_level"] == "hard").then_some(()));
    assert_fits(&tablet);
    tablet.picture("boards-parallel");
    tablet.win();
    tablet.see("Next puzzle");
    assert!(tablet.text(".moves").contains("Swap"));
    tablet.assert_no_errors();
}

#[test]
#[ignore = "needs a browser and the built site"]
fn time_rewind_is_won_by_what_the_hints_light() {
    let tablet = opened("Time rewind");
    assert_fits(&tablet);
    assert!(!tablet.offers("Rewind to the deal") && !tablet.offers("Undo"));
    tablet.make(tablet.winning_moves()[0]);
    tablet.picture("boards-rewind");
    follow_the_coach(&tablet);
    tablet.see("Rewinds left: 0");
    assert!(tablet.offers("Next puzzle"));
    tablet.assert_no_errors();
}

#[test]
#[ignore = "needs a browser and the built site"]
fn the_daily_asks_before_it_shows_and_a_past_day_leaves_the_streak() {
    let tablet = opened("Daily puzzle");
    tablet.press("Show solution");
    tablet.picture("boards-asking");
    tablet.press("Keep trying");
    tablet.win();
    tablet.see("Streak: 1 day");
    tablet.press("Past days");
    tablet.press("Earlier month");
    tablet.picture("boards-calendar");
    tablet.tap(".days button");
    tablet.win();
    tablet.press("Today's puzzle");
    tablet.see("Streak: 1 day");
    tablet.press("Past days");
    tablet.press("Earlier month");
    tablet.until("document.querySelector('.days button').getAttribute('aria-label').endsWith('solved later')");
    tablet.assert_no_errors();
}

#[test]
#[ignore = "needs a browser and the built site"]
fn share_sends_a_link_or_copies_it_with_no_clipboard() {
    let tablet = dealt("3-9-2-10");
    let link = format!("{}#3-9-2-10", tablet.host.url());
    tablet.evaluate(
        "Object.defineProperty(navigator, 'clipboard', { value: undefined }),
        navigator.share = async (sent) => { window.sent = sent; },
        addEventListener('copy', ({ target }) => window.copied = target.value.slice(target.selectionStart, target.selectionEnd))",
    );
    tablet.press("Share");
    tablet.picture("boards-share");
    tablet.press("Share");
    assert_eq!(tablet.evaluate("window.sent.url"), json!(link));
    tablet.press("Copy the link");
    tablet.until("document.querySelector('.toasts[role=status]').textContent === 'Copied'");
    assert!(tablet.evaluate("window.copied").as_str().unwrap().ends_with(&link));
    tablet.write("Another puzzle's ID", "nonsense\u{E007}");
    tablet.until("document.querySelector('[aria-modal] .fault').textContent");
    tablet.write("Another puzzle's ID", "1-2-3-4\u{E007}");
    eventually(|| (values(&tablet, "") == "1 2 3 4").then_some(()));
}

#[test]
#[ignore = "needs a browser and the built site"]
fn a_lesson_is_watched_and_played_to_its_stars() {
    let tablet = Tablet::with_everything();
    tablet.press("Learn");
    tablet.picture("learn-path");
    assert!(!tablet.offers("Mixed review"));
    tablet.press("Start");
    tablet.press("Show me");
    tablet.see("Watch again");
    tablet.press("My turn");
    assert_fits(&tablet);
    tablet.picture("learn-hand");
    for hand in 0..4 {
        if hand > 0 {
            tablet.press("Next hand");
        }
        tablet.win();
    }
    tablet.see("Well done");
    tablet.picture("learn-stars");
    tablet.press("All lessons");
    let shows_stars = |stage| {
        tablet.tap(&format!(".stages > :nth-child({stage})"));
        tablet.evaluate("document.querySelector('.stop.passed .earned') !== null") == true
    };
    assert!((1..=6).any(shows_stars));
    tablet.assert_no_errors();
}

#[test]
#[ignore = "needs a browser and the built site"]
fn a_sitting_ends_with_its_sun() {
    let tablet = Tablet::with_everything();
    tablet.press("Today");
    eventually(|| tablet.view()["strip"].is_object().then_some(()));
    while !tablet.offers("Play on") {
        match ["My turn", "Let's play", "Next hand", "Finish"].into_iter().find(|name| tablet.offers(name)) {
            Some(name) => tablet.press(name),
            None if tablet.offers("Plus") => tablet.win(),
            None => {}
        }
    }
    tablet.until("document.querySelector('.sun.risen')");
    tablet.picture("today-ending");
    tablet.tap(".ways-on .primary");
    assert_eq!(tablet.view()["page"], "home");
    tablet.assert_no_errors();
}
