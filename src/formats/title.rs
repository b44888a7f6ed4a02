//! The target that a title states: "Make 36", "Target: 36", or so in Chinese. Most numbers in titles are none.

use encoding_rs::{BIG5, Encoding, GBK};

use super::lines::Line;
use super::reading::{Reading, TargetFrom, is_numeral};
use super::{LineError, Notice};
use math24_core::i18n::spellings;
use math24_core::math::{Target, as_it_looks, read_target};

/// The user's own target comes before a title's. Right below another title, 24 is only the game's name.
pub fn take_title(
    title: &Line,
    title_target: &mut Option<Result<Target, LineError>>,
    reading: &Reading,
    follows_title: bool,
) -> Notice {
    let (text, is_first) = (title.text.clone(), title_target.is_none());
    let stated = target_of(title).filter(|stated| !follows_title || is_first || *stated != Ok(Target::CLASSIC));
    let is_overruled = reading.target == TargetFrom::Given;
    *title_target = stated.clone().filter(|_| !is_overruled).or(title_target.take());
    match stated {
        Some(Ok(target)) if is_overruled => Notice::OverruledTarget { text, target },
        Some(Ok(target)) if target != Target::CLASSIC || !is_first => Notice::Target { text, target },
        _ => Notice::Title { line: title.number, text },
    }
}

/// A title that isn't Unicode is an error if its bytes, decoded another way, could state a target.
pub fn target_of(title: &Line) -> Option<Result<Target, LineError>> {
    stated_target(&title.text).or_else(|| {
        let Some(LineError::Encoding(encoding)) = title.suspect else { return None };
        let (bytes, _, is_lossy) = Encoding::for_label(encoding.as_bytes())?.encode(&title.text);
        let others = [BIG5, GBK].map(|other| stated_target(&other.decode(&bytes).0));
        let is_lost = (is_lossy || title.text.contains('\u{FFFD}')) && title.text.contains(char::is_numeric);
        let may_state = is_lost || others.iter().flatten().any(|stated| *stated != Ok(Target::CLASSIC));
        may_state.then_some(Err(LineError::TitleEncoding(title.number, encoding)))
    })
}

/// An error if the title states two. 24 is also the game's name, so it yields to any other.
pub fn stated_target(title: &str) -> Option<Result<Target, LineError>> {
    let title = with_digits(&as_it_looks(title).to_lowercase());
    let (mut stated, mut from) = (Vec::new(), 0);
    while let Some(start) = title[from..].find(|c: char| c.is_ascii_digit() || is_numeral(c)).map(|at| from + at) {
        let (before, rest) = title.split_at(start);
        let (number, after) = read_number(rest);
        let sign = if before.ends_with(" -") || before.ends_with(":-") { -1 } else { 1 };
        let target = number.filter(|&number| is_target(before, number, after));
        stated.extend(target.and_then(|number| Target::new(sign * number).ok()));
        from = title.len() - after.len();
    }
    let mut others = stated.iter().copied().filter(|&target| target != Target::CLASSIC);
    let Some(first) = others.next() else { return stated.first().copied().map(Ok) };
    Some(others.find(|&other| other != first).map_or(Ok(first), |other| Err(LineError::TwoTargets(first, other))))
}

/// Puts `36` for "thirty-six". Below ten, such a word counts something else, as in "make one of each".
fn with_digits(title: &str) -> String {
    let (mut text, mut number) = (String::new(), 0);
    for piece in title.split_inclusive(|c: char| !c.is_ascii_alphabetic()).chain([""]) {
        let word = piece.trim_end_matches(|c: char| !c.is_ascii_alphabetic());
        match spellings!("title-numbers").iter().position(|known| *known == word) {
            Some(at @ ..20) => number += at + 1,
            Some(at @ ..27) => number += (at - 17) * 10,
            Some(_) => number = number.clamp(1, 9) * 100,
            None => match std::mem::take(&mut number) {
                0 => text += piece,
                1..10 => text += &format!("some {piece}"),
                number => text += &format!("{number} {piece}"),
            },
        }
    }
    text
}

/// The whole number that starts the text, as `36`, `1,000` or in Chinese numerals, and what follows it.
fn read_number(text: &str) -> (Option<i64>, &str) {
    if text.starts_with(is_numeral) {
        let (numerals, after) = text.split_at(text.len() - text.trim_start_matches(is_numeral).len());
        let worth =
            |c| spellings!("list-numerals").iter().position(|numeral| numeral.starts_with(c)).unwrap_or(0) as i64 + 1;
        let add = |sum: i64, worth| if worth == 10 { sum.max(1) * 10 } else { sum + worth };
        return (Some(numerals.chars().take(3).map(worth).fold(0, add)).filter(|&number| number >= 10), after);
    }
    let digits = text.split(|c: char| !c.is_ascii_digit() && !",.".contains(c)).next().unwrap_or(text);
    let digits = digits.trim_end_matches([',', '.']);
    let is_grouped = digits.split(',').skip(1).all(|group| group.len() == 3);
    let digits = if is_grouped { digits } else { digits.split(',').next().unwrap_or(digits) };
    (read_target(&digits.replace(',', "")).ok().map(|target| target.get().into()), &text[digits.len()..])
}

fn is_target(before: &str, number: i64, after: &str) -> bool {
    let is_range = after.strip_prefix(['-', '–', '~', '/', ':']).is_some_and(|rest| rest.starts_with(char::is_numeric));
    let mut lead = before;
    while let Some(shorter) = without_last(spellings!("title-link"), lead) {
        lead = shorter;
    }
    let is_asked_for = [before, lead].iter().any(|text| without_last(spellings!("title-before"), text).is_some());
    // "The 36 game", but not "week 12 game". The Chinese word also means "o'clock".
    let names_game = without_first(spellings!("title-after"), after).is_some_and(|rest| {
        let is_time = rest.starts_with(char::is_numeric) && number < 24
            || without_first(spellings!("title-clock"), rest).is_some();
        (10..=1000).contains(&number) && !is_time && without_last(spellings!("title-counter"), before).is_none()
    });
    !is_range && without_first(spellings!("title-unit"), after).is_none() && (is_asked_for || names_game)
}

fn without_first<'a>(words: &[&str], text: &'a str) -> Option<&'a str> {
    let rest = |word: &&str| {
        text.trim_start_matches([' ', '-']).strip_prefix(word).filter(|rest| is_apart(word, rest.chars().next()))
    };
    words.iter().find_map(rest)
}

fn without_last<'a>(words: &[&str], text: &'a str) -> Option<&'a str> {
    let text = text.trim_end_matches(|c: char| !c.is_alphanumeric());
    words.iter().find_map(|word| text.strip_suffix(word).filter(|rest| is_apart(word, rest.chars().next_back())))
}

fn is_apart(word: &str, neighbour: Option<char>) -> bool {
    !word.is_ascii() || !neighbour.is_some_and(|c| c.is_ascii_alphabetic())
}
