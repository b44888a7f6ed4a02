//! What must hold for any text at all. The property tests and the fuzzer both try these.

use std::io::Cursor;

use math24::{Expr, Hand, Style, Target, check};
use math24_core::math::TypedHand;
use math24_core::puzzle::Puzzle;
use math24_core::puzzle::extract_answer;
use math24_formats::{HandFile, Input, Reading, Size};

pub fn hand_reads_back(text: &str) {
    if let Ok(typed) = text.parse::<TypedHand>() {
        let target = typed.target.map(|target| format!(" = {target}")).unwrap_or_default();
        assert_eq!(format!("{}{target}", typed.hand).parse(), Ok(typed), "{text}");
    }
}

pub fn id_reads_back(text: &str) {
    if let Ok(puzzle) = text.parse::<Puzzle>() {
        assert_eq!(puzzle.to_string().parse(), Ok(puzzle), "{text}");
    }
}

pub fn answer_reads_back(text: &str) {
    for text in [text, &extract_answer(text)] {
        let Ok(expr) = text.parse::<Expr>() else { continue };
        let Ok(hand) = Hand::new(&expr.numbers()) else { continue };
        assert_eq!(expr.print(Style::Full).to_string().parse().as_ref(), Ok(&expr), "{text}");
        assert_ne!(check(hand, Target::CLASSIC, text).name(), "invalid", "{text}");
    }
}

pub fn file_is_read_in_order(bytes: &[u8], size: Size) {
    let input = Input::new(Box::new(Cursor::new(bytes.to_vec())), None, "any".into());
    let Ok(mut file) = input.and_then(|input| HandFile::new(input, &Reading { size, ..Reading::default() })) else {
        return;
    };
    let mut last = 0;
    while let Ok(true) = file.advance() {
        for entry in file.entries() {
            assert!(entry.line >= last && !entry.text.contains('\n'), "{entry:?}");
            last = entry.line;
            if let (Ok(typed), Size::Exactly(size)) = (entry.record.hand, size) {
                assert_eq!(typed.numbers.len(), size);
            }
        }
    }
}

/// Judges the digits, `+ - * / ( )` and spaces of a text against the hand of its own first numbers.
pub fn checker_agrees_with_oracle(text: &str, extra_card: Option<u32>) {
    let text: String = text.chars().filter(|c| "0123456789+-*/() ".contains(*c)).take(80).collect();
    let numbers = text.split(|c: char| !c.is_ascii_digit()).filter_map(|digits| digits.parse().ok());
    let cards: Vec<u32> = numbers.chain(extra_card).take(6).collect();
    let Ok(hand) = Hand::new(&cards) else { return };
    let expected = oracle(&text, &cards);
    let whole = expected.flatten().filter(|(above, below)| above % below == 0).map(|(above, below)| above / below);
    let reached = whole.and_then(|whole| Target::new(whole.try_into().ok()?).ok());
    for target in reached.into_iter().chain([Target::CLASSIC]) {
        let verdict = check(hand, target, &text);
        let name = match expected {
            None => "invalid",
            Some(_) if reached == Some(target) => "correct",
            Some(_) => "incorrect",
        };
        assert_eq!(verdict.name(), name, "{hand} = {target}: {text}");
        let value = verdict.value().map(|value| (value.numerator(), value.denominator()));
        assert_eq!(value, expected.flatten().map(lowest_terms), "{text}");
    }
}

/// A numerator and a denominator, not reduced; none after a division by zero.
type Fraction = Option<(i128, i128)>;

fn lowest_terms((above, below): (i128, i128)) -> (i128, i128) {
    let (mut a, mut b) = (above.abs(), below.abs());
    while b != 0 {
        (a, b) = (b, a % b);
    }
    (above / a * below.signum(), below.abs() / a)
}

/// The value of a valid answer, by the shunting-yard method. It shares no code with the product.
fn oracle(text: &str, cards: &[u32]) -> Option<Fraction> {
    let spaced: String = text.chars().map(|c| if c.is_ascii_digit() { c.into() } else { format!(" {c} ") }).collect();
    let tokens: Vec<&str> = ["("].into_iter().chain(spaced.split_whitespace()).chain([")"]).collect();
    let mut unused = cards.to_vec();
    for token in tokens.iter().filter(|token| token.starts_with(|c: char| c.is_ascii_digit())) {
        unused.swap_remove(unused.iter().position(|card| card.to_string() == *token)?);
    }
    let (mut values, mut signs): (Vec<Fraction>, Vec<&str>) = (Vec::new(), Vec::new());
    let mut previous = "(";
    for (index, &token) in tokens.iter().enumerate() {
        let after_operand = !"(+-*/".contains(previous);
        let starts_operand = !")+-*/".contains(token);
        if index > 0 && signs.is_empty() || !after_operand && !starts_operand {
            return None;
        }
        if after_operand && starts_operand {
            if previous != ")" && token != "(" || signs.last() == Some(&"/") {
                return None;
            }
            work_off(&mut values, &mut signs, "*/");
            signs.push("*");
        }
        match token {
            "(" => {}
            "*" | "/" => work_off(&mut values, &mut signs, "*/"),
            "+" | "-" | ")" => work_off(&mut values, &mut signs, "+-*/"),
            number => values.push(Some((number.parse().unwrap(), 1))),
        }
        match token {
            ")" => _ = signs.pop(),
            "(" | "+" | "-" | "*" | "/" => signs.push(token),
            _ => {}
        }
        previous = token;
    }
    (signs.is_empty() && unused.is_empty()).then(|| values[0])
}

fn work_off(values: &mut Vec<Fraction>, signs: &mut Vec<&str>, due: &str) {
    while let Some(sign) = signs.pop_if(|sign| due.contains(*sign)) {
        let (right, left) = (values.pop().unwrap(), values.pop().unwrap());
        let result = left.zip(right).map(|((a, b), (c, d))| match sign {
            "+" => (a * d + c * b, b * d),
            "-" => (a * d - c * b, b * d),
            "*" => (a * c, b * d),
            _ => (a * d, b * c),
        });
        values.push(result.filter(|&(_, below)| below != 0));
    }
}
