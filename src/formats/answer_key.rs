//! Lines that give a hand and then its answers, under no header.

use csv::StringRecord;

use super::Notice;
use super::cells::{SIGNS, cells};
use super::fields::{Fields, Record};
use super::listed::is_date;
use super::plain_line::read_plain_line;
use super::reading::{Reading, Role};
use math24_core::math::{as_it_looks, read_target};

fn is_sign(c: char) -> bool {
    "+-*/×÷＋－＊／−".contains(c)
}

/// Whether a text has the signs of working, which no hand, puzzle ID, score or date has.
pub fn is_answer(text: &str) -> bool {
    let has_other_sign = text.contains(|c| is_sign(c) && c != '-') || text.contains('(');
    text.matches(is_sign).count() >= 2 && has_other_sign && text.contains(char::is_numeric) && !is_date(text.trim())
}

/// Parts `1 1 1 8: 8 × (1+1+1)` before the number and the brackets that precede its first sign,
/// and `7 7 4 9: no solution` before its first word.
fn part_at_working(line: &str) -> Option<StringRecord> {
    let line = as_it_looks(line).replace("->", "→");
    let hand = match line.find(is_sign) {
        Some(sign) => line[..sign].trim_end().trim_end_matches(|c: char| c.is_ascii_alphanumeric()),
        None => &line[..line.find(|c: char| c.is_alphabetic() && !"ATJQKatjqk".contains(c))?],
    };
    let hand = hand.trim_end_matches(['(', '[', ' ']);
    Some(vec![hand.trim_end_matches([':', '=', '>', '→', ' ', '\t', ',', ';', '"']), &line[hand.len()..]].into())
}

/// None if no part of the line is a hand.
pub fn read_answer_key(line: &str, reading: &Reading) -> Option<Record<'static>> {
    let rows = SIGNS.iter().filter(|&&sign| line.contains(sign)).filter_map(|&sign| cells(line, sign));
    let (cells, at, typed) = rows.chain(part_at_working(line)).find_map(|cells| {
        // `1234` numbers the row, unless nothing else is a hand.
        let hands =
            cells.iter().enumerate().filter_map(|(at, cell)| Some((at, read_plain_line(cell, reading.size).ok()?)));
        let (at, typed) = hands.min_by_key(|&(at, _)| read_target(&cells[at]).is_ok())?;
        Some((cells, at, typed))
    })?;
    let names = Vec::from_iter((1..=cells.len()).map(|place| format!("#{place}")));
    let (mut fields, mut answers) = (Fields::new(reading.size), Vec::new());
    fields.add_list("", Role::Hand, Ok(typed));
    for (place, (name, cell)) in names.iter().zip(&cells).enumerate().filter(|&(place, _)| place != at) {
        let is_text = !cell.trim().is_empty() && cell.trim().parse::<f64>().is_err();
        match reading.named_role(name) {
            None if place > at && (is_answer(cell) || is_text && (answers.is_empty() || cell.contains('='))) => {
                answers.push(cell.trim().trim_start_matches('=').to_owned());
            }
            None if place == 0 => {}
            role => fields.add_text(name, role.unwrap_or(Role::Other), cell),
        }
    }
    // A remark may stand before the working. Steps end in different results, and other solutions in the same.
    answers.drain(..answers.iter().position(|answer| answer.contains(is_sign)).unwrap_or(0));
    let result = |answer: &String| answer.rsplit_once('=').map(|(_, result)| result.trim().to_owned());
    let are_steps = answers.iter().all(|answer| answer.contains('='))
        && answers.windows(2).any(|two| result(&two[0]) != result(&two[1]));
    let other_answers = if are_steps { Vec::new() } else { answers.split_off(answers.len().min(1)) };
    Some(Record { answer: Some(answers.join("\n").into()), other_answers, ..fields.finish(Notice::Column) })
}
