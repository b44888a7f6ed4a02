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
