//! Rewrites the LaTeX of arithmetic as plain text. Any other command stays, and the checker then refuses it.

use std::borrow::Cow;

use crate::math::{MAX_ANSWER_CHARS, MAX_BRACKET_DEPTH};

/// Stands where a box began.
pub const BOX: char = '\u{FFFC}';

/// No line longer than this shrinks to an answer within the limit.
const MAX_LATEX_BYTES: usize = MAX_ANSWER_CHARS * 10;

pub fn without_latex(text: &str) -> Cow<'_, str> {
    if text.len() > MAX_LATEX_BYTES || memchr::memchr2(b'\\', b'$', text.as_bytes()).is_none() {
        return Cow::Borrowed(text);
    }
    let mut plain = String::with_capacity(text.len());
    rewrite(text, &mut plain, 0);
    Cow::Owned(plain)
}

/// Splits `{inside}rest`.
fn group(text: &str) -> Option<(&str, &str)> {
    let text = text.strip_prefix('{')?;
    let mut depth = 1;
    let end = text.bytes().position(|byte| {
        depth += i32::from(byte == b'{') - i32::from(byte == b'}');
        depth == 0
    })?;
    Some((&text[..end], &text[end + 1..]))
}

/// A command's argument: a group, or one digit as in `\frac83`.
fn argument(text: &str) -> Option<(&str, &str)> {
    let text = text.trim_start();
    group(text).or_else(|| text.starts_with(|c: char| c.is_ascii_digit()).then(|| text.split_at(1)))
}

fn rewrite(mut text: &str, plain: &mut String, depth: usize) {
    while let Some(at) = memchr::memchr2(b'\\', b'$', text.as_bytes()).filter(|_| depth <= MAX_BRACKET_DEPTH) {
        let (before, from_sign) = text.split_at(at);
        plain.push_str(before);
        text = match from_sign.split_at(1) {
            ("$", rest) => replace(rest, " ", plain),
            (_, rest) => command(rest, plain, depth).unwrap_or_else(|| replace(rest, "\\", plain)),
        };
    }
    plain.push_str(text);
}

fn replace<'a>(rest: &'a str, replacement: &str, plain: &mut String) -> &'a str {
    plain.push_str(replacement);
    rest
}

/// Rewrites the command that `text` starts with, and returns what follows it.
/// What is dropped leaves a space, so that two numbers never join.
fn command<'a>(text: &'a str, plain: &mut String, depth: usize) -> Option<&'a str> {
    let letters = text.bytes().take_while(u8::is_ascii_alphabetic).count();
    let (name, rest) = text.split_at_checked(letters.max(1))?;
    let replacement = match name {
        "times" | "cdot" | "ast" | "*" => "*",
        "div" => "/",
        "{" | "lbrace" => "{",
        "}" | "rbrace" => "}",
        "lbrack" => "[",
        "rbrack" => "]",
        "\\" => "\n",
        "neq" | "ne" => "≠",
        "checkmark" => "✓",
        "begin" | "end" => return argument(rest).map(|(_, rest)| rest),
        "(" | ")" | "[" | "]" | "," | ";" | ":" | "!" | " " | "quad" | "qquad" | "displaystyle" => " ",
        "left" | "right" | "big" | "bigl" | "bigr" | "Big" | "Bigl" | "Bigr" => " ",
        "bigg" | "biggl" | "biggr" | "Bigg" | "Biggl" | "Biggr" => " ",
        "frac" | "dfrac" | "tfrac" | "cfrac" => return fraction(rest, plain, depth),
        "boxed" | "fbox" | "text" | "textbf" | "mathrm" | "mathbf" => {
            let (inside, rest) = argument(rest)?;
            plain.push(if name.contains("box") { BOX } else { ' ' });
            rewrite(inside, plain, depth + 1);
            return Some(replace(rest, " ", plain));
        }
        _ => return None,
    };
    Some(replace(rest, replacement, plain))
}

fn fraction<'a>(text: &'a str, plain: &mut String, depth: usize) -> Option<&'a str> {
    let (above, rest) = argument(text)?;
    let (below, rest) = argument(rest)?;
    let is_number = |part: &str| part.trim().bytes().all(|byte| byte.is_ascii_digit());
    // `2\frac{1}{2}` may be a product or two and a half. Without brackets it lacks an operator, and is refused.
    let is_mixed = is_number(above) && is_number(below) && plain.trim_end().ends_with(|c: char| c.is_ascii_digit());
    plain.push(if is_mixed { ' ' } else { '(' });
    for (part, after) in [(above, '/'), (below, if is_mixed { ' ' } else { ')' })] {
        if is_number(part) {
            plain.push_str(part);
        } else {
            // A stray `)` inside can't close a brace.
            plain.push('{');
            rewrite(part, plain, depth + 1);
            plain.push('}');
        }
        plain.push(after);
    }
    Some(rest)
}
