//! Parallel worlds and Time rewind.

use math24_core::records::{Mode, Outcome};
use slint::platform::{Key, WindowEvent};
use slint::{ComponentHandle, LogicalPosition};

use crate::harness::Game;

const PARALLEL: &str = "p:7-10-7-5:8-12-4-5";
const REWIND: &str = "r:7-12-8-10:t95:p2:x1";

impl Game {
    /// Types an ID behind the board's Share button.
    pub fn open_id(&self, id: &str) {
        if !self.shows("Puzzle ID") {
            self.click("Share");
        }
        self.fill("Another puzzle's ID", &format!("{id}\n"));
    }

    /// Past "How to play".
    pub fn on_board(id: &str) -> Game {
        let game = Game::at_puzzle(id);
        game.click("Let's play");
        game
    }

    /// The slots of each world: `_ 19 8 10`.
    pub fn board(&self) -> String {
        let value = |label: &String| {
            let (_, value) = label.split_once("Slot ")?.1.split_once(": ").filter(|(slot, _)| slot.len() == 1)?;
            Some(value.trim_end_matches(", protected").replace("empty", "_"))
        };
        let values: Vec<String> = self.texts().iter().filter_map(value).collect();
        values.chunks(4).map(|world| world.join(" ")).collect::<Vec<_>>().join(" | ")
    }

    /// Clicks with the mouse: `1` to `4` are the first world's slots, and `5` to `8` the second's.
    pub fn click_each(&self, clicks: &str) {
        for click in clicks.chars() {
            let label = match click.to_digit(10) {
                Some(digit) => {
                    let is_slot = |label: &String| label.contains(&format!("Slot {}: ", (digit - 1) % 4 + 1));
                    self.texts().into_iter().filter(is_slot).nth((digit as usize - 1) / 4).unwrap()
                }
                None => ["Plus", "Minus", "Times", "Divided by"]["+-*/".find(click).unwrap()].to_owned(),
            };
            self.click(&label);
        }
    }

    /// Clicks what is lit, or else asks for a hint, for as long as there is this button.
    pub fn follow_the_lights(&self, button: &str) {
        for _ in 0..80 {
            if !self.shows(button) {
                return;
            }
            match &self.all("Lit by the hint")[..] {
                [lit] => self.click_on(lit),
                _ => self.type_text("h"),
            }
            // Slower than a double click.
            self.wait(1.0);
        }
        panic!("the hints lead nowhere: {:#?}", self.texts());
    }
}

#[test]
fn the_parallel_example_is_won_in_both_click_orders() {
    for merges in [["1-4", "4*3", "3+2"], ["-58", "*47", "+32"]] {
        let game = Game::on_board(PARALLEL);
        for (clicks, board) in
            merges.into_iter().zip(["_ 10 7 2 | _ 12 4 3", "_ 10 14 _ | _ 12 12 _", "_ 24 _ _ | _ 24 _ _"])
        {
            game.miss("You win!");
            game.click_each(clicks);
            assert_eq!(game.board(), board);
        }
        for text in ["You win!", "7 − 5 = 2", "3 × 4 = 12"] {
            game.see(text);
        }
        let [record] = game.records().try_into().unwrap();
        let round = record.round;
        assert_eq!(
            (round.mode, round.outcome, &*round.attempts[0].answer),
            (Mode::Parallel, Outcome::Won, "1-4,4*3,3+2")
        );
    }
}

#[test]
fn the_rewind_example_is_won_in_both_click_orders() {
    for [first, rest @ ..] in [["1+2", "4-3", "1-3", "2*3"], ["+12", "-43", "-13", "*23"]] {
        let game = Game::on_board(REWIND);
        for text in ["Make 95", "Slot 2: 12, protected", "Rewinds left: 1"] {
            game.see(text);
        }
        game.miss("Undo");
        game.click_each(first);
        assert_eq!(game.board(), "_ 19 8 10");
        game.click("Rewind to the deal");
        assert_eq!(game.board(), "7 19 8 10");
        game.see("Rewinds left: 0");
        for (clicks, board) in rest.into_iter().zip(["7 19 2 _", "_ 19 5 _", "_ _ 95 _"]) {
            game.click_each(clicks);
            assert_eq!(game.board(), board);
        }
        game.see("You win!");
        assert_eq!(game.records()[0].round.attempts[0].answer, "1+2,rewind 0,4-3,1-3,2*3");
    }
}

#[test]
fn a_slot_is_selected_in_both_worlds_and_escape_lets_go_before_it_leaves() {
    let game = Game::on_board(PARALLEL);
    let selected = || ["World 1, Slot 2: 10", "World 2, Slot 2: 12"].map(|slot| game.find(slot).accessible_checked());
    game.type_text("2");
    assert_eq!(selected(), [Some(true); 2]);
    game.press(Key::Escape);
    assert_eq!(selected(), [Some(false); 2]);
    game.press(Key::Escape);
    game.see("Where shall we start?");
    assert!(game.records().is_empty());
}

#[test]
fn a_card_picked_before_swap_is_the_first_of_the_two() {
    let game = Game::on_board(PARALLEL);
    game.click_each("5");
    game.click("Swap");
    game.click_each("7");
    assert_eq!(game.board(), "7 10 7 5 | 4 12 8 5");
}

#[test]
fn a_lost_position_offers_the_way_back() {
    let game = Game::on_board(PARALLEL);
    game.type_text("1-32/3");
    game.see("You can't divide by zero.");
    game.press(Key::Escape);
    game.click("Swap");
    game.click_each("68");
    game.type_text("4/23+2");
    assert_eq!(game.board(), "_ 1/2 _ _ | _ 32/5 _ _");
    game.see("That makes 1/2 and 32/5, but both must be 24");
    game.click("Undo");
    game.click("Hint");
    game.see("there is no way to 24");
    game.click("Go back");
    game.miss("Go back");
    game.type_text("r");
    assert_eq!(game.board(), "7 10 7 5 | 8 12 4 5");
    game.click("New puzzle");
    assert_eq!(game.records()[0].round.outcome, Outcome::Abandoned);
}

#[test]
fn pointing_at_the_timeline_previews_a_rewind_without_making_it() {
    let game = Game::on_board(REWIND);
    game.resize(1000, 700);
    game.type_text("1+2");
    game.wait(1.0);
    let (step, slot) = (game.find("Rewind to the deal"), game.find("Slot 1: empty"));
    assert_eq!(step.accessible_description().unwrap(), "It would give 7 19 8 10");
    let brightness_of_slot = || {
        let (corner, pixels) = (slot.absolute_position(), game.pixels());
        pixels.as_slice()[(corner.y as usize + 90) * pixels.width() as usize + corner.x as usize + 14].r
    };
    let bare = brightness_of_slot();
    let corner = step.absolute_position();
    game.app
        .ui
        .window()
        .dispatch_event(WindowEvent::PointerMoved { position: LogicalPosition::new(corner.x + 20.0, corner.y + 20.0) });
    game.settle();
    assert!(brightness_of_slot() > bare + 100);
    assert_eq!(game.board(), "_ 19 8 10");
}

#[test]
fn a_merged_card_slides_across_to_its_partner() {
    let game = Game::on_board(REWIND);
    game.resize(1000, 700);
    game.wait(1.0);
    let (first, second) = (game.find("Slot 1: 7"), game.find("Slot 2: 12, protected"));
    let (x, y) =
        (first.absolute_position().x + first.size().width, first.absolute_position().y + first.size().height / 2.0);
    let between = (x + second.absolute_position().x) / 2.0;
    let card_is_between = || game.pixels().as_slice()[y as usize * 1000 + between as usize].r > 150;
    assert!(!card_is_between());
    game.type_text("1+2");
    let frames = [(); 5].map(|()| {
        game.wait(0.1);
        card_is_between()
    });
    assert!(frames.contains(&true) && !frames[4], "{frames:?}");
}

#[test]
fn hints_win_a_deal_of_every_level_and_a_position_off_the_dealt_line() {
    for mode in ["Parallel worlds", "Time rewind"] {
        let game = Game::at(mode);
        game.click("Let's play");
        for level in ["Easy", "Medium", "Hard", "Expert"] {
            game.click(level);
            game.follow_the_lights("Show solution");
            game.see("You win!");
            assert_eq!(game.records().pop().unwrap().round.attempts[0].level, level.parse().ok());
        }
    }
    let game = Game::on_board(REWIND);
    game.type_text("4-3");
    game.follow_the_lights("Show solution");
    game.see("You win!");
}

#[test]
fn show_solution_plays_the_moves_and_loses_the_round() {
    let game = Game::on_board(REWIND);
    game.type_text("3*4");
    game.click("Show solution");
    assert_eq!(game.board(), "7 12 8 10");
    game.type_text("1*3");
    game.wait(2.0);
    assert_eq!(game.board(), "_ 19 8 10");
    game.wait(9.0);
    assert_eq!(game.board(), "_ _ 95 _");
    game.miss("You win!");
    game.click("Play it again");
    game.type_text("1+2a4-31-32*3");
    game.see("You win!");
    let [record] = game.records().try_into().unwrap();
    assert_eq!((record.round.outcome, &*record.round.attempts[0].answer), (Outcome::Lost, "3*4"));
}

#[test]
fn how_to_play_comes_first_only_once() {
    let game = Game::at("Time rewind");
    game.see("shield keeps its new number");
    game.click("Let's play");
    let game = game.restart();
    game.click("Time rewind");
    game.miss("Let's play");
    game.click("How to play");
    game.see("shield keeps its new number");
}

#[test]
fn an_id_opens_in_its_own_mode_or_is_refused() {
    let game = Game::on_board(PARALLEL);
    game.miss(PARALLEL);
    game.click("Share");
    game.see(PARALLEL);
    game.open_id("r:7-12-8-10:t95:p9:x1");
    game.see("The protected slots are different numbers from 1 to 4");
    game.open_id("r:1-1-1-1:t97:p1:x1");
    game.click("Let's play");
    assert_eq!(game.board(), "1 1 1 1");
    game.click("Show solution");
    game.see("No solution.");
    game.click("Home");
    assert!(game.records().is_empty());
}

#[test]
fn statistics_say_what_a_rewind_adds() {
    let game = Game::at("Statistics");
    game.resize(1000, 3200);
    for text in ["88456", "of 89632 unsolvable", "272468"] {
        game.see(text);
    }
}
