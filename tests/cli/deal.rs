use std::collections::HashSet;

use math24::{Hand, Target, check};
use serde_json::Value;

use crate::program::Home;

#[test]
fn every_solvable_hand_is_dealt_once_before_any_comes_again() {
    let run = Home::with_database().run("deal --max-card 10 --count 566 --format jsonl");
    let mut seen = HashSet::new();
    for line in run.stdout.lines() {
        let deal: Value = serde_json::from_str(line).unwrap();
        let cards: Vec<u32> = serde_json::from_value(deal["cards"].clone()).unwrap();
        let hand = Hand::new(&cards).unwrap();
        assert!(check(hand, Target::CLASSIC, deal["solution"].as_str().unwrap()).is_correct(), "{line}");
        assert_eq!(deal["id"], hand.to_string().replace(' ', "-"));
        assert!(cards.iter().all(|&card| card <= 10));
        seen.insert(hand.sorted());
    }
    assert_eq!(seen.len(), 566);
}

#[test]
fn a_seed_deals_the_same_hands_of_the_level_with_or_without_the_database() {
    let home = Home::with_database();
    let deal = |flags: &str| home.run(&format!("deal --level hard --count 5 --format jsonl {flags}")).stdout;
    assert_eq!(deal("--seed 7").matches(r#""level":"hard""#).count(), 5);
    assert_eq!(deal("--seed 7"), deal("--seed 7 --no-db"));
    assert_ne!(deal("--seed 7"), deal("--seed 8"));
}

#[test]
fn a_deck_without_a_solvable_hand_is_refused() {
    Home::with_database().run("deal --max-card 2").assert_refused("no hand with cards up to 2 makes 24");
}

#[test]
fn a_technique_deals_hands_that_need_it() {
    let home = Home::with_database();
    let cards = |line: &str| line.split('#').next().unwrap().split_whitespace().collect::<Vec<_>>().join(" ");
    let sorted = |line: &str| cards(line).parse::<Hand>().unwrap().sorted();
    let needing =
        HashSet::<Hand>::from_iter(home.run("find --technique fractions --max-card 8").stdout.lines().map(sorted));
    let dealt =
        Vec::from_iter(home.run("deal --technique fractions --max-card 8 --count 3").stdout.lines().map(sorted));
    assert!(dealt.len() == 3 && dealt.iter().all(|hand| needing.contains(hand)), "{dealt:?}");
    home.run("deal --technique adding --mode rewind").assert_refused("--technique deals ordinary hands");
}

#[test]
fn countdown_deals_the_tiles_of_television_with_the_best_that_they_make() {
    let home = Home::with_database();
    let (mut outcomes, mut larges) = (HashSet::new(), HashSet::new());
    for (flags, large) in [("--large 0", Some(0)), ("--large 4", Some(4)), ("", None)] {
        for line in
            home.run(&format!("deal --mode countdown --count 20 --seed 1 --format jsonl {flags}")).stdout.lines()
        {
            let deal: Value = serde_json::from_str(line).unwrap();
            let tiles: Vec<u32> = serde_json::from_value(deal["cards"].clone()).unwrap();
            let count = |tile| tiles.iter().filter(|&other| other == tile).count();
            let is_in_the_box = |tile| match tile {
                &(1..=10) => count(tile) <= 2,
                _ => [25, 50, 75, 100].contains(tile) && count(tile) == 1,
            };
            assert!(tiles.len() == 6 && tiles.iter().all(is_in_the_box), "{line}");
            let dealt_large = tiles.iter().filter(|&&tile| tile > 10).count();
            assert!(large.is_none_or(|large| large == dealt_large), "{line}");
            assert!((101..=999).contains(&deal["target"].as_i64().unwrap()), "{line}");
            let (way, value) = match deal["solvable"].as_bool().unwrap() {
                true => (&deal["solution"], &deal["target"]),
                false => (&deal["closest"]["solution"], &deal["closest"]["value"]),
            };
            let (way, numbers) = (way.as_str().unwrap(), Hand::new(&tiles).unwrap());
            assert_eq!(
                home.run(&format!("check {numbers} --target {value} --some --whole --answer {way}")).stdout,
                "Correct!\n"
            );
            outcomes.insert(deal["solvable"] == true);
            larges.insert(dealt_large);
        }
    }
    assert_eq!((outcomes.len(), larges.len()), (2, 5));
}

#[test]
fn countdown_refuses_flags_that_are_not_its_own() {
    let home = Home::with_database();
    home.run("deal --mode countdown --large 5").assert_refused("from 0 to 4 tiles can be large");
    home.run("deal --large 1").assert_refused("--large is for --mode countdown");
    for flag in ["--level easy", "--size 5", "--target 24"] {
        home.run(&format!("deal --mode countdown {flag}")).assert_refused("Countdown keeps its own rules");
    }
}
