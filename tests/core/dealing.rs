use std::collections::HashSet;

use math24::{Level, Target};
use math24_core::math::{HouseRules, Ranks};
use math24_core::puzzle::{Deal, Dealer, Live, Preset};
use serde_json::json;

fn dealer(house: &str, seed: u64) -> Dealer {
    Dealer::new(house.parse().unwrap(), seed)
}

fn deals(dealer: &mut Dealer, level: Option<Level>, count: usize) -> Vec<Deal> {
    (0..count).map(|_| dealer.deal(&Live, level).unwrap()).collect()
}

#[test]
fn no_hand_returns_before_its_level_runs_out_nor_twice_running() {
    for (house, level) in [("max6", Some(Level::Hard)), ("size3:max10:add-sub", None), ("size3:max2:t1-3", None)] {
        let count = dealer(house, 0).sample(&Live, level, usize::MAX).len();
        assert!(count > 3, "{house}");
        for seed in 0..20 {
            let dealt = deals(&mut dealer(house, seed), level, 4 * count);
            assert!(dealt.iter().all(|deal| level.is_none_or(|level| deal.level() == Some(level))));
            let hands = Vec::from_iter(dealt.iter().map(|deal| (deal.cards.sorted(), deal.target)));
            assert!(hands.chunks(count).all(|lap| HashSet::<&(Ranks, Target)>::from_iter(lap).len() == count));
            assert!(hands.windows(2).all(|pair| pair[0] != pair[1]));
        }
    }
}

#[test]
fn cards_are_shuffled_and_could_come_from_one_deck() {
    for house in ["max4", "size5:max2:t4"] {
        let dealt = deals(&mut dealer(house, 1), None, 200);
        assert!(dealt.iter().any(|deal| deal.cards != deal.cards.sorted()));
        for Deal { cards, suits, .. } in dealt {
            assert_eq!(HashSet::<_>::from_iter(cards.iter().zip(suits.iter())).len(), cards.len());
        }
    }
}

#[test]
fn a_seed_repeats_its_deals() {
    for house in ["max6", "size5", "t10-30:whole"] {
        let dealt = |seed| deals(&mut dealer(house, seed), None, 10);
        assert_eq!(dealt(7), dealt(7));
        assert_ne!(dealt(7), dealt(8));
    }
}

#[test]
fn an_empty_level_is_refused_or_stood_in_for() {
    let refusal = dealer("max3", 0).deal(&Live, Some(Level::Expert)).unwrap_err();
    assert_eq!(refusal.to_string(), "no expert hand with cards up to 3 makes 24");
    let hardest = dealer("max3", 0).sample(&Live, None, usize::MAX).iter().map(|rated| rated.difficulty.level()).max();
    assert_eq!(dealer("max3", 0).deal_nearest(&Live, Level::Expert).unwrap().level(), hardest);

    let refusal = dealer("size3:max7:add-sub", 0).deal_nearest(&Live, Level::Easy).unwrap_err();
    assert_eq!(
        refusal.to_string(),
        "these rules leave no hand that can be solved (3 cards up to 7 · make 24 · + − only)"
    );
    assert!(dealer("size5:max1:t5", 0).deal(&Live, None).is_err());
    assert!(dealer("size5:max1:t5", 0).deal_as_it_falls(&Live).is_err());
}

#[test]
fn a_fifth_of_the_hands_that_fall_have_no_solution() {
    let mut dealer = dealer("classic", 24);
    let fallen = Vec::from_iter((0..2000).map(|_| dealer.deal_as_it_falls(&Live).unwrap()));
    let (unsolvable, solvable): (Vec<_>, Vec<_>) = fallen.iter().partition(|deal| deal.solution().is_none());
    // 391 are expected, give or take 18.
    assert!((330..450).contains(&unsolvable.len()), "{}", unsolvable.len());
    assert!(unsolvable.iter().all(|deal| deal.check("no solution").is_correct() && deal.level().is_none()));
    assert!(solvable.iter().all(|deal| !deal.check("no solution").is_correct()));
}

#[test]
fn every_preset_deals_what_it_promises_and_has_a_right_example() {
    for preset in Preset::ALL {
        let house = preset.house();
        assert_eq!(house.to_string().parse::<HouseRules>().ok().and_then(Preset::of), Some(preset));
        let (puzzle, solution) = preset.example();
        let mut dealt = deals(&mut Dealer::new(house, 3), None, 40);
        let targets = HashSet::<_>::from_iter(dealt.iter().map(|deal| deal.target));
        assert!(targets.len() >= house.targets.iter().count().min(12), "{preset:?}");
        dealt.push(Deal { solutions: vec![solution], ..Deal::of(&Live, puzzle, 0).unwrap() });
        for deal in dealt {
            assert_eq!((deal.cards.size(), deal.puzzle().rules()), (house.size, house.rules));
            assert!(deal.cards.iter().all(|&card| card <= house.max_card) && house.targets.contains(deal.target));
            assert!(deal.check(&deal.solution().unwrap().to_string()).is_correct(), "{deal:?}");
        }
    }
}

#[test]
fn a_deal_is_restored_exactly_and_nonsense_is_refused() {
    for house in ["classic", "size5:faces10", "size3:t1-20:add-sub"] {
        let mut dealer = dealer(house, 5);
        for deal in [dealer.deal(&Live, None).unwrap(), dealer.deal_as_it_falls(&Live).unwrap()] {
            let stored = serde_json::to_value(&deal).unwrap();
            assert_eq!(serde_json::from_value::<Deal>(stored.clone()).unwrap(), deal);
            let nonsense =
                [("cards", json!([1, 2])), ("suits", json!([])), ("target", json!(1e12)), ("house", json!("t99"))];
            for (key, value) in nonsense {
                let mut altered = stored.clone();
                altered[key] = value;
                assert!(serde_json::from_value::<Deal>(altered).is_err(), "{key}");
            }
        }
    }
}

#[test]
fn rules_are_said_to_have_no_hand_only_if_that_is_so() {
    for seed in 0..8 {
        assert!(dealer("size5:t1-10000:add-sub", seed).deal(&Live, None).is_ok(), "{seed}");
    }
    let refusal = |house, level| dealer(house, 0).deal(&Live, level).unwrap_err().to_string();
    assert!(refusal("size5:t66-10000:add-sub", None).contains("leave no hand"));
    assert!(refusal("size3:t3000-8000", None).contains("too many to try"));
}
