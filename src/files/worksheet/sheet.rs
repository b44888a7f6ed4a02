//! A pupil's pages: hands in two columns, each with lines to write on.

use super::canvas::{Anchor, Canvas, Ink, MARGIN, Pdf, Pen};
use super::{Problem, Worksheet};
use crate::math::{Rank, Rules, Suit};

const MOST_ROWS: usize = 6;
const FEWEST_ROWS: usize = 4;
const GRID_TOP: f32 = 126.0;
const GAP: f32 = 9.0;
/// A child's handwriting needs at least 7 mm.
const LINE_HEIGHT: f32 = 20.0;

/// Returns the number of pages.
pub fn draw(pdf: &mut Pdf, worksheet: &Worksheet, number: usize, problems: &[Problem]) -> usize {
    let level = worksheet.level_name();
    let label = if worksheet.copies > 1 { format!("{level} · {}", worksheet.sheet_name(number)) } else { level };
    // The rows are spread evenly over the pages, so that the last isn't nearly empty.
    let all_rows = problems.len().div_ceil(2);
    let pages = all_rows.div_ceil(MOST_ROWS);
    let rows = all_rows.div_ceil(pages).max(FEWEST_ROWS);
    let room = pdf.width - 2.0 * MARGIN;
    let (width, height) = ((room - GAP) / 2.0, (pdf.height - MARGIN - GRID_TOP + GAP) / rows as f32 - GAP);
    for (page, on_page) in problems.chunks(2 * rows).enumerate() {
        let page_number = if pages > 1 { format!("{} / {pages}", page + 1) } else { String::new() };
        pdf.page(&label, [&worksheet.footer(), &page_number], |canvas| {
            draw_head(canvas, worksheet, room);
            for (index, problem) in on_page.iter().enumerate() {
                let left = MARGIN + (index % 2) as f32 * (width + GAP);
                let top = GRID_TOP + (index / 2) as f32 * (height + GAP);
                let number = page * 2 * rows + index + 1;
                draw_problem(canvas, [left, top, width, height], number, problem, worksheet.house.rules);
            }
        });
    }
    pages
}

fn draw_head(canvas: &mut Canvas<'_>, worksheet: &Worksheet, room: f32) {
    let spans = [(0.0, 0.44), (0.47, 0.70), (0.73, 1.0)];
    for (blank, (from, to)) in worksheet.blanks().iter().zip(spans) {
        let left = MARGIN + from * room;
        let width = canvas.text(Anchor::Left(left), 90.0, blank, Pen::regular(11.0, Ink::Black));
        canvas.line(left + width + 5.0, MARGIN + to * room, 92.0, Ink::Grey);
    }
    let instruction = worksheet.instruction();
    let pen = canvas.fitted(&instruction, Pen::regular(10.5, Ink::Grey), room);
    canvas.text(Anchor::Left(MARGIN), 114.0, &instruction, pen);
}

fn draw_problem(canvas: &mut Canvas<'_>, place: [f32; 4], number: usize, problem: &Problem, rules: Rules) {
    let [left, top, width, height] = place;
    canvas.rounded_box(place, 10.0, Ink::Faint);
    canvas.text(Anchor::Left(left + 9.0), top + 20.0, &number.to_string(), Pen::bold(11.0, Ink::Grey));
    let count = problem.cards.len() as f32;
    // Five cards are smaller, so that they keep clear of the number.
    let card_width = ((height * 0.43).min(60.0) / 1.35).min((width - 50.0 - (count - 1.0) * 6.0) / count);
    let card_height = card_width * 1.35;
    let first = left + (width - count * card_width - (count - 1.0) * 6.0) / 2.0;
    for (index, (&rank, &suit)) in problem.cards.iter().zip(problem.suits.iter()).enumerate() {
        let place = [first + index as f32 * (card_width + 6.0), top + 8.0, card_width, card_height];
        draw_card(canvas, place, rank, suit, rules);
    }
    let target = problem.target;
    let (right, last) = (left + width - 12.0, top + height - 9.0);
    let goal = canvas.text(Anchor::Right(right), last - 1.0, &format!("= {target}"), Pen::bold(13.0, Ink::Black));
    canvas.line(left + 12.0, right - goal - 5.0, last, Ink::Faint);
    let writing_room = height - 17.0 - card_height;
    let lines = (writing_room / LINE_HEIGHT) as usize;
    for line in 1..lines {
        canvas.line(left + 12.0, right, last - line as f32 * writing_room / lines as f32, Ink::Faint);
    }
}

fn draw_card(canvas: &mut Canvas<'_>, place: [f32; 4], rank: Rank, suit: Suit, rules: Rules) {
    let [left, top, width, height] = place;
    let (sign, ink) = match suit {
        Suit::Spades => ("♠", Ink::Black),
        Suit::Hearts => ("♥", Ink::Red),
        Suit::Clubs => ("♣", Ink::Black),
        Suit::Diamonds => ("♦", Ink::Red),
    };
    canvas.rounded_box(place, width * 0.14, Ink::Black);
    canvas.text(Anchor::Centre(left + width / 2.0), top + height * 0.66, rank.face(), Pen::bold(height * 0.44, ink));
    let pip = Pen::regular(height * 0.22, ink);
    canvas.text(Anchor::Centre(left + width * 0.21), top + height * 0.24, sign, pip);
    canvas.text(Anchor::Centre(left + width * 0.79), top + height * 0.93, sign, pip);
    let value = rules.value_of(rank.get()).to_string();
    if value != rank.face() {
        canvas.text(Anchor::Left(left + width * 0.1), top + height * 0.92, &value, Pen::bold(height * 0.16, Ink::Grey));
    }
}
