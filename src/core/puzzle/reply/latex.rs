//! Rewrites the LaTeX of arithmetic as plain text. Any other command stays, and the checker then refuses it.

use crate::math::{MAX_ANSWER_CHARS, MAX_BRACKET_DEPTH};

/// Stands where a box began.
pub const BOX: char = '\u{FFFC}';

/// A line that is too long to shrink to an answer stays as it is.
pub fn without_latex(line: &str) -> String {
    if line.len() > MAX_ANSWER_CHARS * 10 { line.into() } else { rewrite(line, 0) }
}

fn rewrite(mut text: &str, depth: usize) -> String {
    let mut plain = String::new();
    while let Some((before, rest)) = text.split_once('\\').filter(|_| depth <= MAX_BRACKET_DEPTH) {
        plain += before;
        let (written, rest) = command(&plain, rest, depth).unwrap_or(("\\".into(), rest));
        (plain, text) = (plain + &written, rest);
    }
    plain + text
}

/// Splits off a command's argument: a group in braces, or one digit as in `\frac83`.
fn argument(text: &str) -> Option<(&str, &str)> {
    let (text, mut depth) = (text.trim_start(), 0);
    let end = text.bytes().position(|byte| {
        depth += i32::from(byte == b'{') - i32::from(byte == b'}');
        depth <= 0
    })?;
    let digit = text.starts_with(|c: char| c.is_ascii_digit()).then(|| text.split_at(1));
    if end > 0 { Some((&text[1..end], &text[end + 1..])) } else { digit }
}

/// The command that `text` starts with as plain text, and what follows it. A space keeps two numbers from joining.
fn command<'a>(before: &str, text: &'a str, depth: usize) -> Option<(String, &'a str)> {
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
        "begin" | "end" => return Some((String::new(), argument(rest)?.1)),
        "(" | ")" | "[" | "]" | "," | ";" | ":" | "!" | " " | "quad" | "qquad" | "displaystyle" => " ",
        "left" | "right" => " ",
        _ if matches!(name.trim_end_matches(['g', 'l', 'r']), "bi" | "Bi") => " ",
        "frac" | "dfrac" | "tfrac" | "cfrac" => return fraction(before, rest, depth),
        "boxed" | "fbox" | "text" | "textbf" | "mathrm" | "mathbf" => {
            let mark = if name.contains("box") { BOX } else { ' ' };
            return argument(rest).map(|(inside, rest)| (format!("{mark}{} ", rewrite(inside, depth + 1)), rest));
        }
        _ => return None,
    };
    Some((replacement.into(), rest))
}

fn fraction<'a>(before: &str, text: &'a str, depth: usize) -> Option<(String, &'a str)> {
    let (above, rest) = argument(text)?;
    let (below, rest) = argument(rest)?;
    let is_number = |part: &str| part.trim().bytes().all(|byte| byte.is_ascii_digit());
    // A stray `)` inside can't close a brace.
    let braced = |part: &str| if is_number(part) { part.into() } else { format!("{{{}}}", rewrite(part, depth + 1)) };
    // `2\frac{1}{2}` may be a product or two and a half. Without brackets it lacks an operator, and is refused.
    let is_mixed = is_number(above) && is_number(below) && before.trim_end().ends_with(|c: char| c.is_ascii_digit());
    Some((if is_mixed { format!(" {above}/{below} ") } else { format!("({}/{})", braced(above), braced(below)) }, rest))
}
