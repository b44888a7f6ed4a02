//! No text makes a reader panic, and what is read means what was written.

use math24_formats::Size;
use proptest::prelude::*;

#[path = "../common/any_text.rs"]
mod holds;

/// Texts joined from these pieces and a few arbitrary characters, so that they get past the first check.
fn made_of(pieces: &'static str, most: usize) -> impl Strategy<Value = String> {
    let piece = prop::sample::select(pieces.split('|').collect::<Vec<_>>()).prop_map(String::from);
    let piece = prop_oneof![30 => piece, 1 => any::<char>().prop_map(String::from)];
    prop::collection::vec(piece, 0..most).prop_map(|pieces| pieces.concat())
}

/// Well-formed but for the operators, which may be missing or doubled.
fn nearly_an_answer() -> impl Strategy<Value = String> {
    let number = prop_oneof![8 => 0..14u32, 1 => 0..=1_000_000u32].prop_map(|number| number.to_string());
    let sign = prop::sample::select(&["+", "-", "*", "/", "+", " - ", "*", "/", "", " ", "**", "*-", ")", "("][..]);
    number.prop_recursive(3, 6, 2, move |part| {
        (part.clone(), sign.clone(), part, any::<bool>())
            .prop_map(|(a, sign, b, wrap)| if wrap { format!("({a}{sign}{b})") } else { format!("{a}{sign}{b}") })
    })
}

proptest! {
    #![proptest_config(crate::seeded::config(3000))]

    #[test]
    fn hands(text in made_of("8 |9,|J |10、|t|0|５|♠|.0| |;|[|]|【|】|=|->|-|→|\"|1000000|\u{200B}", 9)) {
        holds::hand_reads_back(&text);
    }

    #[test]
    fn ids(text in made_of("7-12-8-10|1-2|-K|-0|p:|r:|:|:t95|:t-3|:p2|,3|:x1|:p1:x2|９|99999999999", 7)) {
        holds::id_reads_back(&text);
    }

    #[test]
    fn answers(text in made_of(r"8|J|１|3+|(2)|×|/|-|(|)|【|}|{|=|.| |\frac|\frac{8}{3}|\boxed{|\left|\|$|<answer>|</answer>|Answer:|答案：|**", 9)) {
        holds::answer_reads_back(&text);
    }

    #[test]
    fn files(
        text in made_of("8 9 J 5|8,9,1,5|\n|\n|\r|,|;|\t|\"|[|]|{\"nums\":|}|No,Hand|a,b,c,d|target|#|1、|题目|，|24|①|=|。|:|3-9-2-10|0|answer", 24),
        size in prop::sample::select(&[Size::CARDS, Size::Any, Size::Answered][..]),
    ) {
        holds::file_is_read_in_order(text.as_bytes(), size);
        holds::file_is_read_in_order(&encoding_rs::GBK.encode(&text).0, size);
    }

    #[test]
    fn the_checker_agrees_with_an_independent_evaluator(text in nearly_an_answer(), extra in prop::option::weighted(0.1, 0..14u32)) {
        holds::checker_agrees_with_oracle(&text, extra);
    }
}
