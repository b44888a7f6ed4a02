//! Timed, Countdown, the runs and Versus, by merging and by typing.

use math24::{Target, Want};
use serde_json::Value;

use crate::tablet::Tablet;

/// At a mode's opening, with this way of answering chosen.
fn open(mode: &str, way: &str) -> Tablet {
    let tablet = Tablet::with_everything();
    tablet.press(mode);
    tablet.press(way);
    tablet
}

fn dealt(tablet: &Tablet) -> Vec<String> {
    let table = tablet.table();
    table["dealt"].as_array().unwrap().iter().map(|card| card["text"].as_str().unwrap().into()).collect()
}

fn solution(tablet: &Tablet) -> Option<String> {
    let solved = math24::solve(dealt(tablet).join(" ").parse().unwrap(), Target::CLASSIC, Want::One);
    solved.solutions.first().map(ToString::to_string)
}

fn win_by_keyboard(tablet: &Tablet) {
    tablet.write("Your answer", &format!("{}\u{E007}", solution(tablet).unwrap()));
}

/// With the cards and the keys under the box.
fn win_by_keys(tablet: &Tablet) {
    let answer = solution(tablet).unwrap();
    let mut rest = answer.as_str();
    while let Some(sign) = rest.chars().next() {
        let (part, after) = rest.split_at(rest.bytes().take_while(u8::is_ascii_digit).count().max(1));
        tablet.press(match sign {
            '+' => "Plus",
            '-' => "Minus",
            '*' => "Times",
            '/' => "Divided by",
            '(' => "Open bracket",
            ')' => "Close bracket",
            _ => part,
        });
        rest = after;
    }
    tablet.press("Check answer");
}

fn typed(tablet: &Tablet) -> Value {
    tablet.evaluate("document.getElementById('answer').value")
}

/// A hand can't be given up the moment that it is dealt.
fn wait_for_a_look(tablet: &Tablet) {
    let seconds: u32 = tablet.text("[role=timer]").trim().parse().unwrap();
    tablet.until(&format!("document.querySelector('[role=timer]').textContent < {}", seconds - 1));
}

/// While a clock runs, nobody has time to scroll.
fn assert_fits(tablet: &Tablet) {
    for (width, height) in [(640, 360), (360, 640)] {
        tablet.resize(width, height);
        tablet.until("(main => main.scrollHeight <= main.clientHeight)(document.querySelector('main'))");
    }
}

#[test]
#[ignore = "needs a browser and the built site"]
fn timed_is_won_by_merging_and_by_keys_and_lost_by_giving_up() {
    let tablet = open("Timed", "Merging cards");
    tablet.press("180");
    tablet.picture("races-timed-ready");
    tablet.press("Start");
    tablet.table();
    assert_fits(&tablet);
    tablet.picture("races-timed-merging");
    assert_eq!(
        tablet.evaluate("document.querySelector('[role=timer]').closest('[role=status], [aria-live]')"),
        Value::Null
    );
    tablet.win();
    tablet.see("You win in");

    tablet.press("Next hand");
    tablet.press("Type");
    assert_fits(&tablet);
    let first = &dealt(&tablet)[0];
    tablet.evaluate("document.activeElement.blur()");
    for key in [first, "Plus", "Open bracket", "Erase"] {
        tablet.press(key);
    }
    assert_eq!(typed(&tablet), format!("{first}+"));
    assert_ne!(tablet.evaluate("document.activeElement.id"), "answer", "a key would raise the tablet's keyboard");
    tablet.press("Check answer");
    tablet.until("document.querySelector('.banner.warning')");
    tablet.picture("races-timed-typing");
    tablet.press("Erase");
    tablet.press("Erase");
    win_by_keys(&tablet);
    tablet.see("You win in");

    tablet.press("Next hand");
    tablet.table();
    assert_eq!(typed(&tablet), "");
    tablet.press("Give up");
    tablet.see("Its solution");
    assert_eq!(
        tablet.evaluate("[...document.querySelectorAll('.race-score')].map(it => it.textContent).join()"),
        "You 2,Computer 1"
    );
    tablet.assert_no_errors();
}

#[test]
#[ignore = "needs a browser and the built site"]
fn a_speed_run_is_played_both_ways_with_a_hint_and_ranked_under_the_name_typed() {
    let tablet = open("Speed run", "Merging cards");
    tablet.write("Your name", "Christopher Li");
    tablet.press("Start");
    tablet.press("Hint");
    tablet.press("Show solution");
    tablet.see("Solution: ");
    assert_fits(&tablet);
    tablet.picture("races-run-hint");
    tablet.win();
    tablet.win();
    tablet.press("Type");
    for _ in 2..10 {
        win_by_keyboard(&tablet);
    }
    tablet.see("Ten hands in");
    assert!(tablet.text(".ranking .latest").contains("Christopher Li"));
    assert_eq!(tablet.evaluate("document.querySelectorAll('.review [aria-label=Won]').length"), 10);
    tablet.picture("races-run-over");
    tablet.press("Play ");
    tablet.table();
    assert_eq!(tablet.view()["page"], "practice");
    tablet.assert_no_errors();
}

#[test]
#[ignore = "needs a browser and the built site"]
fn a_rush_takes_skips_and_calls_and_waits_through_a_reload() {
    let tablet = open("Rush", "Typing");
    tablet.press("Start");
    win_by_keyboard(&tablet);
    tablet.press("Merge cards");
    tablet.win();
    let left = dealt(&tablet);
    tablet.reload();
    tablet.press("Rush");
    tablet.see("Your run is waiting");
    tablet.press("Continue");
    assert_eq!(dealt(&tablet), left);
    assert!(!tablet.offers("No solution"));
    wait_for_a_look(&tablet);
    tablet.press("Skip");
    tablet.see("It could be done");
    tablet.press("Give up");
    tablet.see("Run ended");
    assert_eq!(tablet.evaluate("document.querySelectorAll('.review [aria-label=Won]').length"), 2);

    tablet.press("Real deck");
    tablet.press("Start");
    let is_solvable = solution(&tablet).is_some();
    tablet.press("Type");
    assert_fits(&tablet);
    tablet.picture("races-rush");
    wait_for_a_look(&tablet);
    tablet.press("No solution");
    tablet.see(if is_solvable { "It could be done" } else { "These cards have no solution" });
    tablet.assert_no_errors();
}

#[test]
#[ignore = "needs a browser and the built site"]
fn the_computer_is_beaten_by_merging_and_by_typing_and_offers_a_rematch() {
    let tablet = open("Versus", "Merging cards");
    tablet.press("3");
    tablet.press("120");
    tablet.picture("races-versus-lobby");
    tablet.press("Start");
    tablet.win();
    tablet.see("You take the round");
    tablet.table();
    tablet.press("Type");
    win_by_keyboard(&tablet);
    tablet.see("You take the round");
    tablet.table();
    tablet.press("Show the answer");
    tablet.see("You win!");
    tablet.picture("races-versus-podium");

    tablet.press("Rematch");
    tablet.table();
    tablet.see("Round 1 of 3");
    assert_fits(&tablet);
    tablet.picture("races-versus-race");
    tablet.press("Home");
    assert_eq!(tablet.view()["page"], "home");
    tablet.assert_no_errors();
}

#[test]
#[ignore = "needs a browser and the built site"]
fn countdown_is_stopped_near_the_target_won_from_a_link_and_dealt_with_large_tiles() {
    let tablet = Tablet::start();
    tablet.press("Show me everything");
    tablet.press("Countdown");
    tablet.picture("races-countdown-ready");
    tablet.press("4");
    tablet.press("Start");
    let dealt = tablet.table()["dealt"].clone();
    assert!((0..4).all(|place| dealt[place]["text"].as_str().unwrap().parse::<u32>().unwrap() >= 25), "{dealt}");
    tablet.press("Stop on 100");
    tablet.see("Next round");

    tablet.visit("#100-25-8-3-1-1:t803:whole:some");
    tablet.see("Make 803");
    tablet.make(tablet.winning_moves()[0]);
    assert_fits(&tablet);
    tablet.until("[...document.querySelectorAll('.table-actions > button')].every((key) => key.offsetHeight <= 52)");
    tablet.picture("races-countdown-playing");
    tablet.press("Stop on 800");
    tablet.see("A way to make 803");
    tablet.picture("races-countdown-over");

    tablet.visit("#100-25-8-3-1-2:t803:whole:some");
    tablet.see("Stop on 100");
    tablet.win();
    tablet.see("10 points");
    tablet.assert_no_errors();
}
