//! The techniques: what each takes in, how many hands they cover, and dealing by them.

use math24::{Hand, Target};
use math24_core::math::{HouseRules, Ops, Rank, Ranks, Rules, Size};
use math24_core::play::{DealRequest, Dealt};
use math24_core::puzzle::{Dealer, Live, Puzzle, check_under};
use math24_core::solver::{Method, Technique};

#[test]
fn each_technique_has_an_example_for_and_one_against() {
    let examples = [
        (Technique::Adding, "13+13-3+1", "(13+13-2)*1"),
        (Technique::TimesTables, "(1+2)*(13-5)", "(1+1)*(13-1)"),
        (Technique::Doubling, "2*(13+9-10)", "2*2*(7-1)"),
        (Technique::SpareCards, "3*8+5-5", "3*8+5-4"),
        (Technique::AddLast, "2*9+13-7", "2+9+13"),
        (Technique::Overshoot, "5*7-(13-2)/1", "7*9-3*13"),
        (Technique::Dividing, "(13*5+7)/3", "8/(3-8/3)"),
        (Technique::Fractions, "5*(5-1/5)", "3/2*(8+8)"),
    ];
    assert_eq!(examples.map(|(technique, ..)| technique), Technique::ALL);
    for (technique, shows_it, does_not) in examples {
        assert_eq!(Technique::of(&shows_it.parse().unwrap()), technique, "{shows_it}");
        assert_ne!(Technique::of(&does_not.parse().unwrap()), technique, "{does_not}");
        assert_eq!(technique.code().parse(), Ok(technique));
        assert_eq!(serde_json::to_value(technique).unwrap(), technique.code());
    }
}

#[test]
fn in_their_order_the_techniques_cover_every_hand_that_makes_24() {
    let hands = Ranks::all(Size::Four, Rank::KING).into_iter();
    let needed = Vec::from_iter(hands.filter_map(|cards| Puzzle::classic(cards, Target::CLASSIC).technique()));
    let covered = Technique::ALL.map(|last| needed.iter().filter(|&&technique| technique <= last).count());
    assert_eq!(covered, [220, 840, 1002, 1044, 1245, 1316, 1346, 1362]);
}

#[test]
fn a_method_is_a_correct_answer_by_the_technique_needed_under_any_rules() {
    let whole = Rules { whole: true, ..Rules::CLASSIC };
    let no_div = Rules { ops: Ops::NoDiv, ..Rules::CLASSIC };
    for (size, every) in [(Size::Three, 3), (Size::Four, 13), (Size::Five, 401)] {
        for cards in Ranks::all(size, Rank::KING).into_iter().step_by(every) {
            for (target, rules) in [(24, Rules::CLASSIC), (36, whole), (17, no_div)] {
                let (hand, target) = (Hand::from(cards), Target::new(target).unwrap());
                let method = Method::of(hand, target, rules);
                assert_eq!(method.as_ref().map(|it| it.technique), Technique::needed(hand, target, rules), "{hand}");
                let Some(Method { solution, .. }) = method else { continue };
                let answer = solution.print(math24::Style::Full).to_string();
                assert!(check_under(hand.numbers(), target, rules, &answer).is_correct(), "{answer}");
            }
        }
    }
}

#[test]
fn an_order_for_a_technique_brings_different_hands_that_need_it() {
    let mut dealer = None;
    for technique in Technique::ALL {
        let order = DealRequest::Technique { house: HouseRules::CLASSIC, technique, count: 2 };
        let Ok(Dealt::Hands(hands)) = order.fill(&Live, &mut dealer, 7) else { panic!("{technique}") };
        assert!(hands.iter().all(|hand| hand.puzzle().technique() == Some(technique)));
        assert_ne!(hands[0].cards.sorted(), hands[1].cards.sorted());
    }
}

#[test]
fn rules_that_have_no_hand_for_a_technique_say_so() {
    let house = HouseRules { rules: Rules { whole: true, ..Rules::CLASSIC }, ..HouseRules::CLASSIC };
    let refusal = Dealer::new(house, 1).needing(Some(Technique::Fractions)).deal(&Live, None).unwrap_err();
    assert_eq!(refusal.to_string(), "no hand under these rules needs \"Fractions\"");
}
