//! The screens away from the table.

use crate::tablet::Tablet;
use crate::webdriver::eventually;

const MARKUP: &str = "<img src=x><b>Al";
const WIDE: &str = "WWWWWWWWWWWWWWWWWWWW";

impl Tablet {
    /// The page scrolls inside `main`, where the browser's own check of its width doesn't reach.
    fn look(&self, name: &str) {
        self.picture(&format!("pages-{name}"));
        assert_eq!(
            self.evaluate("((it) => it.scrollWidth - it.clientWidth)(document.querySelector('main'))"),
            0,
            "{name}"
        );
    }

    fn add_player(&self, name: &str, animal: &str) {
        self.press("Change player");
        self.press("New player");
        self.write("Your name", name);
        self.press(animal);
        self.press("Done");
    }

    fn door_digits(&self) -> Vec<usize> {
        let words = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
        let digit = |shown| words.iter().position(|word| *word == shown).map(|place| place + 1);
        self.text(".door ol").split_whitespace().filter_map(digit).collect()
    }

    fn go_behind_the_door(&self) {
        self.press("For adults");
        for digit in self.door_digits() {
            self.press(&digit.to_string());
        }
        self.arrive_at("adults");
    }

    fn open_from_home(&self, name: &str) {
        while self.offers("Back") {
            self.press("Back");
        }
        self.press("Home");
        self.press(name);
    }
}

#[test]
#[ignore = "needs a browser and the built site"]
fn a_newcomer_is_asked_where_to_start_and_home_grows_from_there() {
    let tablet = Tablet::start();
    tablet.look("question");
    assert!(!tablet.offers("Today"));
    tablet.press("I'm just starting");
    tablet.see("Use all three cards with + −");
    assert!(tablet.offers("Today") && !tablet.offers("Rush"));
    tablet.press("More games");
    assert!(tablet.offers("Rush"));
    tablet.look("home");
    tablet.press("About");
    tablet.see(&format!("Math24 {}", env!("CARGO_PKG_VERSION")));
    tablet.look("about");
    tablet.assert_no_errors();
}

#[test]
#[ignore = "needs a browser and the built site"]
fn two_players_keep_their_own_rules_and_their_names_stay_whole_and_text() {
    let tablet = Tablet::start();
    tablet.add_player(MARKUP, "Owl");
    tablet.press("I'm just starting");
    tablet.add_player(WIDE, "Pig");
    tablet.press("Show me everything");
    tablet.look("wide-name");
    tablet.press("Change player");
    tablet.press("New player");
    tablet.write("Your name", &format!("{MARKUP}\u{E007}"));
    tablet.see(&format!("{MARKUP} is already a player here."));
    tablet.look("editor");

    tablet.reload();
    tablet.see("Who is playing?");
    tablet.see(WIDE);
    tablet.assert_inside_parents("main bdi");
    tablet.look("players");
    tablet.press(MARKUP);
    tablet.see("Use all three cards");
    assert_eq!(tablet.text(".player-chip"), MARKUP);
    assert_eq!(tablet.evaluate("document.querySelectorAll('img[src=x], bdi b').length"), 0);

    tablet.press("Change player");
    tablet.press("Edit");
    tablet.press("Frog");
    tablet.press("Done");
    assert_eq!(tablet.view()["player"]["picture"], "frog");
    tablet.assert_no_errors();
}

#[test]
#[ignore = "needs a browser and the built site"]
fn house_rules_are_picked_or_made() {
    let tablet = Tablet::with_everything();
    tablet.press("House rules");
    tablet.look("presets");
    tablet.press("Five cards");
    tablet.see("Use all five cards");

    tablet.press("Settings");
    tablet.press("House rules");
    tablet.press("Custom");
    for option in ["3", "9", "+ − ×", "Whole numbers only", "10 each", "From a range"] {
        tablet.press(option);
    }
    tablet.write("To", "5");
    tablet.until("document.querySelector('.rules-foot .banner p')");
    tablet.assert_in_view(".rules-foot .banner");
    tablet.look("custom");
    tablet.write("To", "30");
    tablet.press("Lower the target");
    assert_eq!(tablet.view()["screen"]["Rules"]["house"], "size3:max9:t23-30:no-div:whole:faces10");
    tablet.press("Done");
    tablet.arrive_at("settings");
    tablet.assert_no_errors();
}

#[test]
#[ignore = "needs a browser and the built site"]
fn solve_takes_tapped_cards_and_typed_numbers() {
    let tablet = Tablet::with_everything();
    tablet.press("Solve");
    for key in ["Add 3", "Add 8", "Add 10", "Erase", "Add 3", "Add 8", "Solve"] {
        tablet.press(key);
    }
    tablet.see("8 ÷ (3 − 8 ÷ 3)");
    tablet.see("of 100 targets");
    tablet.look("solve");
    tablet.tap(".bars li:nth-child(22)");
    eventually(|| (tablet.view()["screen"]["Solve"]["target"] == "22").then_some(()));

    tablet.write("4 numbers", "3 8 3 pear\u{E007}");
    tablet.see("pear");
    assert!(!tablet.offers("Copy"));
    tablet.write("Target", "24");
    tablet.write("4 numbers", "2 3 4 Q\u{E007}");
    tablet.press("In steps");
    eventually(|| tablet.text(".first-solution").contains("=24, ").then_some(()));
    tablet.press("Play");
    tablet.press("Let's play");
    assert_eq!(tablet.table()["puzzle"], "2-3-4-12");
    tablet.press("Back");
    tablet.see("6 distinct solutions");
    tablet.assert_no_errors();
}

#[test]
#[ignore = "needs a browser and the built site"]
fn rounds_show_in_history_progress_the_book_of_mistakes_and_the_week() {
    let tablet = Tablet::with_everything();
    tablet.press("History");
    tablet.see("No rounds yet");
    tablet.open_from_home("Progress");
    tablet.press("Play");
    tablet.press("Let's play");
    for _ in 0..3 {
        tablet.win();
        tablet.press("Next");
    }
    let missed = tablet.table()["puzzle"].clone();
    tablet.press("Show solution");

    tablet.open_from_home("Progress");
    tablet.see("4\nhands played");
    tablet.look("progress");
    tablet.press("Practise: ");
    tablet.arrive_at("practice");

    tablet.open_from_home("History");
    tablet.tap(".rounds li:last-child .round");
    tablet.until("document.querySelector('.rounds .review button')");
    tablet.look("history");

    tablet.open_from_home("Book of mistakes");
    tablet.look("mistakes");
    tablet.tap(".mistake");
    assert_eq!(tablet.table()["puzzle"], missed);
    tablet.press("Back");
    tablet.press("Home");

    tablet.go_behind_the_door();
    tablet.press("The week");
    tablet.see("3\nhands solved alone");
    assert!(!tablet.offers("Later week"));
    tablet.look("week");
    tablet.assert_no_errors();
}

#[test]
#[ignore = "needs a browser and the built site"]
fn an_adult_opens_the_door_and_renames_removes_and_erases_a_player() {
    let tablet = Tablet::start();
    tablet.add_player("Ann", "Owl");
    tablet.press("Show me everything");
    tablet.add_player("Bo", "Pig");
    tablet.press("For adults");
    tablet.press_keys(&String::from_iter(tablet.door_digits().iter().map(|digit| (digit % 9 + 1).to_string())));
    tablet.see("That was not it.");
    tablet.look("door");
    tablet.press("Home");
    tablet.go_behind_the_door();
    tablet.look("adults");

    tablet.press("Players");
    tablet.press("Edit Ann");
    tablet.look("roster-player");
    tablet.write("Name", &format!("{MARKUP}\u{E007}"));
    tablet.see(MARKUP);
    if !tablet.offers("Remove") {
        tablet.press(&format!("Edit {MARKUP}"));
    }
    tablet.press("Remove");
    tablet.press("Erase");
    tablet.look("roster-question");
    tablet.navigate("back");
    eventually(|| tablet.offers("Bring back").then_some(()));
    tablet.press("Erase");
    tablet.tap("[aria-modal] button:last-child");
    eventually(|| (tablet.view()["screen"]["Roster"]["removed"] == serde_json::json!([])).then_some(()));
    assert!(tablet.offers("Edit Bo"));
    tablet.assert_no_errors();
}
