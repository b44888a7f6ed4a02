use math24::store::player_db::PlayerDb;
use math24_core::math::{HouseRules, Rank};
use math24_core::puzzle::{Dealer, Live};
use math24_core::records::{Mode, Outcome, Round};
use serde_json::{Value, json};

use crate::deals::seconds;
use crate::player_db::{Playing, new_record};
use crate::program::Home;

/// Thirty new hands each of Quick, who takes the predicted time, and of Slow, who takes twelve times that.
fn played() -> Home {
    let (home, mut dealer) = (Home::with_database(), Dealer::new(HouseRules::CLASSIC, 1));
    let mut records = Vec::new();
    for deal in (0..30).map(|_| dealer.deal(&Live, None).unwrap()) {
        for (name, pace) in [("Quick", 1.0), ("Slow", 12.0)] {
            let attempt = deal.attempt(Outcome::Won, "", seconds(pace * deal.difficulty.unwrap().seconds()), 0);
            records.push(new_record(name.parse().unwrap(), Round::single(Mode::Practice, Rank::KING, attempt)));
        }
    }
    PlayerDb::new(home.path("player.db")).keep_for_guests(&records).unwrap();
    home
}

#[test]
fn with_no_rated_hand_the_pace_is_null_and_no_file_is_made() {
    let home = Home::empty();
    let progress = home.run("progress --format json").json();
    let values = ["player", "hands", "pace", "rating"].map(|key| progress[key].clone());
    assert_eq!(values, [json!("Player"), json!(0), Value::Null, Value::Null]);
    assert!(home.run("progress").stdout.contains("none yet") && !home.path("player.db").exists());
}

#[test]
fn each_player_has_a_pace_and_the_quicker_has_the_higher_rating() {
    let home = played();
    let [quick, slow] =
        ["quick", "Slow"].map(|name| home.run(&format!("progress --player {name} --format json")).json());
    assert_eq!((&quick["player"], &quick["hands"], &quick["classic_hands"]), (&json!("Quick"), &json!(30), &json!(30)));
    for (progress, pace) in [(&quick, 1.0), (&slow, 12.0)] {
        assert!((progress["pace"].as_f64().unwrap() / pace).ln().abs() < 0.1, "{progress}");
    }
    assert!(quick["rating"].as_u64() > slow["rating"].as_u64());
    assert_eq!(quick["chart"][9], json!({"hands": 30, "rating": quick["rating"]}));
    let text = home.run("progress --player Quick").stdout;
    assert!(text.contains(&format!("Rating         {}", quick["rating"])) && text.contains("times-tables"), "{text}");
    home.run("progress --player Nobody").assert_refused("no player is called \"Nobody\"");
}

#[test]
fn hands_are_dealt_at_a_players_level() {
    let home = played();
    let deal = |flags: &str| home.run(&format!("deal --count 10 --seed 3 --format jsonl {flags}"));
    let are_all =
        |flags, level: &str| deal(flags).json_lines().iter().filter(|deal| deal["level"] == level).count() == 10;
    assert!(
        are_all("--for Quick", "expert")
            && are_all("--for Slow", "easy")
            && are_all("--for Quick --seconds 21", "hard")
    );
    assert!(deal("--for Slow").stderr.contains("--preset times-tables") && deal("--for Quick").stderr.is_empty());
    deal("--for Nobody").assert_refused("no player is called");
    deal("--for Quick --mode rewind").assert_refused("--for deals ordinary hands");
    assert_eq!(deal("--for Quick --level easy").status, 2);
}

#[test]
fn they_keep_to_the_players_rules_unless_flags_say_otherwise() {
    let home = Home::with_database();
    let player = PlayerDb::new(home.path("player.db"));
    player.edit(|records| records.remember("house-rules", "size3:max10:t1-20:add-sub:whole"));
    let size = |flags| {
        home.run(&format!("deal --for Player --format jsonl {flags}")).json()["cards"].as_array().unwrap().len()
    };
    assert_eq!(["", "--size 5", "--preset classic"].map(size), [3, 5, 4]);
}

#[test]
fn a_missed_hand_is_counted_once_it_is_due() {
    let (home, mut dealer) = (Home::with_database(), Dealer::new(HouseRules::CLASSIC, 1));
    for minutes_ago in [60, 0] {
        let attempt =
            dealer.deal(&Live, Some(math24::Level::Easy)).unwrap().attempt(Outcome::Lost, "", seconds(30.0), 0);
        let mut record = new_record(Default::default(), Round::single(Mode::Timed, Rank::KING, attempt));
        record.finished_ms -= minutes_ago * 60_000;
        PlayerDb::new(home.path("player.db")).keep(record.clone()).unwrap();
    }
    assert_eq!(home.run("progress --format json").json()["due"], 1);
}
