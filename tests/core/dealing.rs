use std::collections::HashSet;

use math24::Level;
use math24::game::Dealer;
use math24::math::{Cards, Rank, Target};

/// 35 hands with many equal ranks: 15 without an ace are hard, the rest easy.
fn dealer(seed: u64) -> Dealer {
    let four = Rank::new(4).unwrap();
    let pool = Cards::all(four).map(|cards| (cards, if cards.numbers()[0] == 1 { Level::Easy } else { Level::Hard }));
    Dealer::new(Target::CLASSIC, four, pool, seed)
}

#[test]
fn no_hand_returns_before_its_level_runs_out_nor_twice_running() {
    for seed in 0..50 {
        let mut dealer = dealer(seed);
        let hands = Vec::from_iter((0..60).map(|_| dealer.draw(Some(Level::Hard)).unwrap().0.sorted()));
        assert!(hands.iter().all(|cards| cards.numbers()[0] > 1));
        assert!(hands.chunks(15).all(|lap| HashSet::<&Cards>::from_iter(lap).len() == 15));
        assert!(hands.windows(2).all(|pair| pair[0] != pair[1]));
    }
}

#[test]
fn cards_are_shuffled_and_could_come_from_one_deck() {
    let mut dealer = dealer(1);
    let draws = Vec::from_iter((0..200).map(|_| dealer.draw(None).unwrap()));
    assert!(draws.iter().any(|(cards, _)| *cards != cards.sorted()));
    for (cards, suits) in draws {
        assert_eq!(HashSet::<_>::from_iter(cards.0.into_iter().zip(suits)).len(), 4);
    }
}

#[test]
fn a_seed_repeats_its_deals() {
    let deals = |mut dealer: Dealer| Vec::from_iter((0..40).map(|_| dealer.draw(None).unwrap()));
    assert_eq!(deals(dealer(7)), deals(dealer(7)));
    assert_ne!(deals(dealer(7)), deals(dealer(8)));
}

#[test]
fn an_empty_level_is_refused() {
    let refusal = dealer(0).draw(Some(Level::Expert)).unwrap_err();
    assert_eq!(refusal.to_string(), "no expert hand with cards up to 4 makes 24");
}
