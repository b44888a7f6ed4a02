//! Lines that stand on their own: a typed hand, a comment, a title.

use super::LineError;
use super::listed::{is_date, read_hand, without_bullet};
use super::reading::{ReadHand, Size};
use math24_core::i18n::spellings;
use math24_core::math::{HandTextError, TypedNumbers, as_it_looks, hand_words, read_card};

/// What a spreadsheet shows for a failed formula. Such a row is a broken hand, not a comment.
const SPREADSHEET_ERRORS: [&str; 6] = ["#N/A", "#REF!", "#VALUE!", "#DIV/0!", "#NAME?", "#NUM!"];

/// Whether a line is empty, a row of empty cells, or the fence round text copied from a chat.
pub fn is_blank(line: &str) -> bool {
    line.strip_prefix("```").is_some_and(|language| language.bytes().all(|byte| byte.is_ascii_lowercase()))
        || line.chars().all(|c| c.is_whitespace() || matches!(c, ',' | ';' | '"' | '，' | '；' | '\u{200B}'))
}

pub fn is_comment(line: &str) -> bool {
    let line = line.trim_start().trim_start_matches('"');
    line.starts_with(['#', '＃']) && !SPREADSHEET_ERRORS.iter().any(|error| line.starts_with(error))
}

/// Whether a line means to be a JSON object. `{8, 9, 11, 5}` is a hand in brackets.
pub fn is_object(line: &str) -> bool {
    line.trim_start().strip_prefix('{').is_some_and(|rest| rest.contains(':'))
}

pub fn read_plain_line(line: &str, size: Size) -> ReadHand {
    let read = |text: &str| {
        if !size.is_fixed() && has_hand_beside_other_cell(without_bullet(text)) {
            return Err(LineError::UnnamedColumns);
        }
        size.check(read_hand(text))
    };
    // `1、3 8 8` has lost a card, and must not borrow its line's number.
    if line.contains('、')
        && let Some(rest) = after_list_number(line, size).filter(|it| is_evenly_set_apart(it))
    {
        return read(without_comment(rest));
    }
    read(line).or_else(|error| {
        let cards = without_comment(line);
        after_list_number(cards, size).or((cards.len() < line.len()).then_some(cards)).map_or(Err(error), read)
    })
}

/// Whether there are several cards, with one kind of separator between them.
fn is_evenly_set_apart(cards: &str) -> bool {
    let kinds = [' ', '\t', ',', '，', ';'].into_iter().filter(|&sign| cards.trim().contains(sign));
    kinds.count() == 1 && hand_words(&as_it_looks(cards)).count() > 2
}

/// In `8 9 J 5,24` the last number may be a card, a target or a mark.
fn has_hand_beside_other_cell(line: &str) -> bool {
    const CELL_ENDS: [char; 4] = [',', ';', '\t', '、'];
    if !line.contains(CELL_ENDS) {
        return false;
    }
    let cards = line.split(['=', '>']).next().unwrap_or(line);
    let sizes = cards.split(CELL_ENDS).map(|cell| hand_words(cell).count()).filter(|&words| words > 0);
    sizes.clone().count() > 1 && sizes.max() > Some(2)
}

fn without_comment(line: &str) -> &str {
    let comment =
        line.match_indices('#').map(|(at, _)| line.split_at(at)).find(|(cards, _)| cards.ends_with([' ', '\t']));
    comment.filter(|(_, comment)| is_comment(comment)).map_or(line, |(cards, _)| cards)
}

/// What follows the `1. `, `(1) ` or `1、` of a numbered list, whose number may have a word on each side.
fn after_list_number(line: &str, size: Size) -> Option<&str> {
    let number = line.trim_start().trim_start_matches(['(', '（']);
    let number = after_any(spellings!("list-before-number"), number).unwrap_or(number);
    let mark = number.trim_start_matches(|c: char| c.is_ascii_digit());
    if mark.len() == number.len() {
        return None;
    }
    let mark = after_any(spellings!("list-after-number"), mark).unwrap_or(mark);
    let spaced = mark.strip_prefix(['.', ')', ':']).filter(|rest| rest.starts_with([' ', '\t']));
    // This sign also sets cards apart, so it numbers the line only where it does nothing else.
    let chinese_comma = mark.strip_prefix('、').filter(|rest| size.is_fixed() && !rest.contains('、'));
    spaced.or(mark.strip_prefix(['）', '：', '．'])).or(chinese_comma)
}

/// Whether a line above the first hand is more likely a mistyped hand than a title.
pub fn resembles_hand(line: &str) -> bool {
    if is_object(line)
        || matches!(read_hand(line), Ok(_) | Err(LineError::OtherMode))
        || matches!(line.parse::<TypedNumbers>(), Err(HandTextError::CheckedSize(_)))
    {
        return true;
    }
    let line = as_it_looks(line);
    let words: Vec<&str> = hand_words(&line).map(|word| word.trim_matches(|c: char| !c.is_alphanumeric())).collect();
    let is_card = |word: &&str| !matches!(read_card(without_named_suit(word)), Err(HandTextError::NotACard(_)));
    let cards = words.iter().copied().filter(is_card).count();
    let digits = line.chars().filter(char::is_ascii_digit).count();
    if words.len() <= 2 && words.first().is_some_and(|word| is_date(word) && !is_dated_hand(word)) {
        return false;
    }
    words.windows(3).any(|run| run.iter().all(is_card))
        || cards >= 3 && cards * 2 > words.len()
        || cards >= 2 && digits > 0 && words.iter().all(|word| word.len() <= 3)
        || digits > 0 && !line.chars().any(|c| c.is_alphabetic() && read_card(c.encode_utf8(&mut [0; 4])).is_err())
        || matches!(words[..], [word] if word.len() <= 5 && digits >= 3)
}

/// A spreadsheet turns `9-8-7` into a day of 2009 or 2007.
fn is_dated_hand(date: &str) -> bool {
    date.split(['-', '/', '.']).all(|part| matches!(part.parse(), Ok(1..=13 | 2001..=2013)))
}

/// `8` of `8S`, of `S8`, or of an 8 after the name of its suit. A `C` before a number is left, as `C1` names a column.
fn without_named_suit(word: &str) -> &str {
    let after_suit = after_any(spellings!("list-suits"), word);
    after_suit.or(word.strip_suffix(['S', 'H', 'D', 'C', 's', 'h', 'd', 'c'])).unwrap_or(word)
}

fn after_any<'a>(words: &[&str], text: &'a str) -> Option<&'a str> {
    words.iter().find_map(|word| text.strip_prefix(word))
}
