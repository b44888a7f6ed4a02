//! Each mode, from Home to a win, with the host and without.

use serde_json::Value;

use crate::tablet::Tablet;
use crate::webdriver::eventually;

/// The way from Home to a hand, and what is read once that is won.
const MODES: [(&[&str], &str); 10] = [
    (&["Practice", "Let's play"], "Next puzzle"),
    (&["Daily puzzle"], "Streak: 1 day"),
    (&["Parallel worlds", "Let's play"], "Next puzzle"),
    (&["Time rewind", "Let's play"], "Next puzzle"),
    (&["Timed", "Start"], "Next hand"),
    (&["Speed run", "Start"], ""),
    (&["Rush", "Start"], ""),
    (&["Versus", "Start"], ""),
    (&["Learn", "Start", "My turn"], "Next hand"),
    (&["Today"], ""),
];

fn play_every_mode(tablet: &Tablet) {
    tablet.press("Show me everything");
    for (way, words) in MODES {
        if tablet.offers("More games") {
            tablet.press("More games");
        }
        way.iter().for_each(|name| tablet.press(name));
        if way == ["Today"] && tablet.offers("My turn") {
            tablet.press("My turn");
        }
        let hand = tablet.table();
        tablet.win();
        tablet.see(words);
        // A run deals its next hand at once. Any other mode leaves the one that is won on the table.
        let is_over = |table: Value| table["number"] != hand["number"] || table["can_merge"] == false;
        eventually(|| tablet.table_in_play().is_none_or(is_over).then_some(()));
        while tablet.view()["page"] != "home" {
            tablet.press(["Leave", "Home", "Back"].into_iter().find(|name| tablet.offers(name)).unwrap());
        }
    }
    if tablet.offers("More games") {
        tablet.press("More games");
    }
    tablet.press("Solve");
    tablet.write("4 numbers", "3 3 8 8\u{E007}");
    tablet.see("8 ÷ (3 − 8 ÷ 3)");

    tablet.reload();
    let solved = tablet.view()["screen"]["Home"]["hands_solved"].as_u64();
    assert!(solved > Some(0), "{solved:?} hands were kept");
}

#[test]
#[ignore = "needs a browser and the built site"]
fn every_mode_is_played() {
    let tablet = Tablet::start();
    play_every_mode(&tablet);
    tablet.assert_no_errors();
}

#[test]
#[ignore = "needs a browser and the built site"]
fn every_mode_is_played_offline_after_one_visit() {
    let tablet = Tablet::start();
    tablet.wait_until_kept();
    tablet.host.set_down(true);
    tablet.reload();
    play_every_mode(&tablet);
}
