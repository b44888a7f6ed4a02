//! The page's copy of the rules, against cases that the rules in Rust generate.

use math24::{Expr, Op};
use math24_core::i18n::{Language, Say};
use math24_core::math::{Faces, HouseRules, Ops, Rank, Rules, Size, Value as Number};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};

use super::steps::home;
use crate::guest::Rig;
use crate::webdriver::Browser;

const LINES_EACH: usize = 12;

fn houses() -> Vec<HouseRules> {
    let mut decks = [(13, "24"), (10, "1-20"), (12, "-5--1"), (1, "0"), (11, "24-30")].into_iter().cycle();
    let mut houses = Vec::new();
    for (size, ops) in
        [Size::Three, Size::Four, Size::Five].into_iter().flat_map(|size| Ops::ALL.map(|ops| (size, ops)))
    {
        for (whole, faces) in [false, true].into_iter().flat_map(|whole| Faces::ALL.map(|faces| (whole, faces))) {
            let ((max_card, targets), rules) = (decks.next().unwrap(), Rules { ops, whole, faces, some: false });
            houses.push(HouseRules {
                size,
                max_card: Rank::new(max_card).unwrap(),
                targets: targets.parse().unwrap(),
                rules,
            });
        }
    }
    houses.push(HouseRules::CLASSIC);
    houses
}

/// Random merges until one card is left, and what each makes or why it is refused.
fn line(house: HouseRules, rng: &mut ChaCha8Rng) -> (Value, Vec<String>) {
    let cards = Vec::from_iter((0..house.size.get()).map(|_| rng.random_range(1..=13_u32)));
    let mut pieces = Vec::from_iter(cards.iter().map(|&card| Number::from(house.rules.value_of(card))));
    let (mut merges, mut outcomes) = (Vec::new(), Vec::new());
    while pieces.len() > 1 {
        let (left, op) = (rng.random_range(0..pieces.len()), Op::ALL[rng.random_range(0..4)]);
        let right = (left + rng.random_range(1..pieces.len())) % pieces.len();
        merges.push(json!([left, op.to_string(), right]));
        outcomes.push(
            match (house.rules.allow(pieces[left], op, pieces[right]), pieces[left].apply(op, pieces[right])) {
                (Err(breach), _) => breach.message().text(Language::ENGLISH),
                (_, Err(_)) => "you can't divide by zero".into(),
                (_, Ok(result)) => {
                    pieces[right] = result;
                    pieces.remove(left);
                    result.to_string()
                }
            },
        );
    }
    (json!({ "house": house, "cards": cards, "merges": merges }), outcomes)
}

/// Works an answer out as it is written, keeping to the rules at every step.
fn worked_out(answer: &str, rules: Rules) -> String {
    let mut stack = Vec::new();
    for token in answer.parse::<Expr>().unwrap().to_postfix() {
        let value = match token {
            math24_core::math::Token::Number(number) => Number::from(number),
            math24_core::math::Token::Op(op) => {
                let (right, left) = (stack.pop().unwrap(), stack.pop().unwrap());
                assert_eq!(rules.allow(left, op, right), Ok(()), "{answer}");
                left.apply(op, right).unwrap()
            }
        };
        stack.push(value);
    }
    stack[0].to_string()
}

#[test]
#[ignore = "needs Chromium: run .ci/browser-test"]
fn the_page_reads_house_rules_and_merges_cards_as_the_game_does() {
    let (rig, page) = (Rig::start(), Browser::start("en"));
    page.open(&home(&rig));
    page.see("Join the race");
    let mut rng = ChaCha8Rng::seed_from_u64(24);
    let each_house = houses().into_iter().flat_map(|house| [house; LINES_EACH]);
    let cases = Vec::from_iter(each_house.map(|house| (house, line(house, &mut rng))));
    let lines = Vec::from_iter(cases.iter().map(|(_, (line, _))| line));
    let replays = page.run(include_str!("replay.js"), json!(lines));

    assert!(cases.iter().any(|(_, (_, outcomes))| outcomes.iter().any(|outcome| outcome.contains("by zero"))));
    for (index, (house, (line, outcomes))) in cases.iter().enumerate() {
        let replay = &replays[index];
        assert_eq!(replay["house"], json!(house));
        assert_eq!(replay["description"], house.message().text(Language::ENGLISH));
        assert_eq!(replay["outcomes"], json!(outcomes), "{line}");
        assert_eq!(Some(&worked_out(replay["answer"].as_str().unwrap(), house.rules)), outcomes.last(), "{line}");
    }
}
