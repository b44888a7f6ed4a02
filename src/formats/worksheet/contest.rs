//! A contest's pages: hands in plain numbers, each with a long line for a whole expression.

use super::canvas::{Anchor, Canvas, Ink, MARGIN, Pdf, Pen};
use super::words::Words;
use math24_core::worksheet::{Problem, Worksheet};

const BOXES_TOP: f32 = 74.0;
const BOX_HEIGHT: f32 = 34.0;
const BOX_GAP: f32 = 6.0;
/// Of the page's width, for each of [`Words::boxes`].
const BOX_SHARES: [f32; 5] = [0.32, 0.17, 0.15, 0.19, 0.17];
const INSTRUCTIONS_TOP: f32 = 126.0;
const INSTRUCTION_HEIGHT: f32 = 14.0;
/// A short list doesn't spread further than this many rows would.
const FEWEST_ROWS: usize = 14;
const NUMBERS_LEFT: f32 = MARGIN + 30.0;
const NUMBER_WIDTH: f32 = 29.0;

/// Returns the number of pages.
pub fn draw(pdf: &mut Pdf, words: &Words<'_>, number: usize, problems: &[Problem]) -> usize {
    let pages = problems.len().div_ceil(Worksheet::CONTEST_COUNT);
    let rows = problems.len().div_ceil(pages);
    let (room, instructions) = (pdf.width - 2.0 * MARGIN, words.instructions());
    let rows_top = INSTRUCTIONS_TOP + (instructions.len() - 1) as f32 * INSTRUCTION_HEIGHT + 4.0;
    let height = (pdf.height - MARGIN - 6.0 - rows_top) / rows.max(FEWEST_ROWS) as f32;
    for (page, on_page) in problems.chunks(rows).enumerate() {
        let page_number = if pages > 1 { format!("{} / {pages}", page + 1) } else { String::new() };
        pdf.page(&words.sheet_label(number), [&words.footer(), &page_number], |canvas| {
            draw_boxes(canvas, words, room);
            canvas.lines(&instructions, INSTRUCTIONS_TOP, INSTRUCTION_HEIGHT, room);
            for (row, problem) in on_page.iter().enumerate() {
                let line = rows_top + (row + 1) as f32 * height;
                draw_row(canvas, words, [MARGIN + room, line], page * rows + row + 1, problem);
            }
        });
    }
    pages
}

fn draw_boxes(canvas: &mut Canvas<'_>, words: &Words<'_>, room: f32) {
    let mut left = MARGIN;
    for (label, share) in words.boxes().iter().zip(BOX_SHARES) {
        let width = share * (room + BOX_GAP) - BOX_GAP;
        canvas.rounded_box([left, BOXES_TOP, width, BOX_HEIGHT], 4.0, Ink::Grey);
        canvas.text(Anchor::Left(left + 5.0), BOXES_TOP + 11.5, label, Pen::regular(8.5, Ink::Black));
        left += width + BOX_GAP;
    }
}

fn draw_row(canvas: &mut Canvas<'_>, words: &Words<'_>, [right, line]: [f32; 2], number: usize, problem: &Problem) {
    let (baseline, pen) = (line - 2.0, Pen::bold(15.0, Ink::Black));
    canvas.text(Anchor::Right(MARGIN + 22.0), baseline, &format!("({number})"), Pen::regular(9.5, Ink::Grey));
    for (place, card) in words.cards(problem.hand).iter().enumerate() {
        canvas.text(Anchor::Centre(NUMBERS_LEFT + (place as f32 + 0.5) * NUMBER_WIDTH), baseline, card, pen);
    }
    let goal = canvas.text(Anchor::Right(right), baseline, &format!("= {}", problem.hand.target), pen);
    canvas.line(NUMBERS_LEFT + words.size.get() as f32 * NUMBER_WIDTH + 12.0, right - goal - 6.0, line, Ink::Grey);
}
