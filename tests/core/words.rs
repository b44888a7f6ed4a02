//! Messages, and how they are put into words.

use math24::{Hand, Target, Verdict, check};
use math24_core::i18n::catalogue;
use math24_core::i18n::{Arg, Language, Message, Say};
use serde_json::json;

fn language(locale: &str) -> Language {
    Language::for_locale(locale).unwrap()
}

fn reason(answer: &str) -> Message {
    match check(Hand::new(&[3, 9, 2, 10]).unwrap(), Target::CLASSIC, answer) {
        Verdict::Incorrect(reason) => reason.message(),
        Verdict::Invalid(reason) => reason.message(),
        Verdict::Correct(_) => panic!("{answer} is right"),
    }
}

#[test]
fn a_reason_has_its_plurals_lists_and_quotes_in_each_language() {
    for (answer, english, chinese) in [
        ("3+9+2", "10 is left over; use every card once.", "10 还没用上，每张牌都要用一次。"),
        ("3", "9, 2 and 10 are left over; use every card once.", "9、2、10 还没用上，每张牌都要用一次。"),
        ("3*9+2-10", "It makes 19, not 24.", "算出来是 19，不是 24。"),
        (
            "3\u{7}",
            "'\\u{7}' at position 2 is not a card, a bracket or one of + - * /.",
            "第 2 个字符“\\u{7}”不是牌、括号或加减乘除号。",
        ),
    ] {
        assert_eq!(reason(answer).sentence().to_string(), english);
        assert_eq!(reason(answer).sentence().text(language("zh")), chinese);
    }
}

#[test]
fn a_message_travels_as_its_id_and_arguments() {
    let message = reason("3*9+2-10").sentence();
    let inner = json!({"id": "answer-other-value", "args": {"target": 24, "value": "19"}});
    let sent = json!({"id": "sentence", "args": {"text": inner}});
    assert_eq!(serde_json::to_value(&message).unwrap(), sent);
    assert_eq!(serde_json::from_value::<Message>(sent).unwrap(), message);
}

#[test]
fn a_message_of_another_release_says_what_it_can() {
    assert_eq!(Message::new("from-the-future", [("text", Arg::from(1))]).to_string(), "from-the-future");
    assert!(Message::new("hand-size", []).to_string().contains("{size}"));
}

#[test]
fn only_the_right_id_with_exactly_its_arguments_passes_the_check() {
    assert!(catalogue::has("answer-mismatched", &["opened", "at"]));
    for wrong in [&["opened"][..], &["at", "at"], &["opened", "at", "more"], &["opened", "on"]] {
        assert!(!catalogue::has("answer-mismatched", wrong), "{wrong:?}");
    }
    assert!(!catalogue::has("answer-mismatch", &["opened", "at"]));
}

#[test]
fn a_locale_gets_the_language_that_fits_it_best() {
    for (tag, locales) in [
        ("en", &["en", "en-GB", "en_US.UTF-8"][..]),
        ("zh-Hans", &["zh", "zh-CN", "zh_SG.UTF-8", "zh-Hans-HK"]),
        ("zh-Hant", &["zh-Hant", "zh-hant", "zh_TW.UTF-8", "zh-HK", "zh-Hant-CN"]),
    ] {
        locales.iter().for_each(|locale| assert_eq!(language(locale).tag(), tag, "{locale}"));
    }
    assert_eq!(["", "C", "zha", "tlh"].map(Language::for_locale), [None; 4]);
}
