//! A pupil's pages: hands in two columns, each with a line for every step.

use super::canvas::{Anchor, Canvas, Ink, MARGIN, Pdf, Pen};
use super::words::Words;
use math24_core::math::{Rank, Rules, Suit};
use math24_core::worksheet::Problem;

/// With more, the four steps of five cards would have less than the 7 mm that a child's handwriting needs.
const MOST_ROWS: usize = 6;
const FEWEST_ROWS: usize = 5;
const INSTRUCTIONS_TOP: f32 = 112.0;
const INSTRUCTION_HEIGHT: f32 = 14.0;
const GAP: f32 = 8.0;
const CARD_GAP: f32 = 4.0;
/// A card's height, in widths.
const CARD_SHAPE: f32 = 1.35;
/// What the cards of a hand may take. The rest is for writing.
const CARDS_WIDTH: f32 = 82.0;

/// Returns the number of pages.
pub fn draw(pdf: &mut Pdf, words: &Words<'_>, number: usize, problems: &[Problem]) -> usize {
    // The rows are spread evenly over the pages, so that the last isn't nearly empty.
    let all_rows = problems.len().div_ceil(2);
    let pages = all_rows.div_ceil(MOST_ROWS);
    let rows = all_rows.div_ceil(pages);
    let (room, instructions) = (pdf.width - 2.0 * MARGIN, words.instructions());
    let grid_top = INSTRUCTIONS_TOP + instructions.len() as f32 * INSTRUCTION_HEIGHT - 3.0;
    let width = (room - GAP) / 2.0;
    let height = (pdf.height - MARGIN - grid_top + GAP) / rows.max(FEWEST_ROWS) as f32 - GAP;
    for (page, on_page) in problems.chunks(2 * rows).enumerate() {
        let page_number = if pages > 1 { format!("{} / {pages}", page + 1) } else { String::new() };
        pdf.page(&words.sheet_label(number), [&words.footer(), &page_number], |canvas| {
            draw_head(canvas, words.blanks(), &instructions, room);
            for (index, problem) in on_page.iter().enumerate() {
                let left = MARGIN + (index % 2) as f32 * (width + GAP);
                let top = grid_top + (index / 2) as f32 * (height + GAP);
                let number = page * 2 * rows + index + 1;
                draw_problem(canvas, [left, top, width, height], number, problem, words.worksheet.house.rules);
            }
        });
    }
    pages
}

fn draw_head(canvas: &mut Canvas<'_>, blanks: [String; 3], instructions: &[String], room: f32) {
    let spans = [(0.0, 0.44), (0.47, 0.70), (0.73, 1.0)];
    for (blank, (from, to)) in blanks.iter().zip(spans) {
        let left = MARGIN + from * room;
        let width = canvas.text(Anchor::Left(left), 90.0, blank, Pen::regular(11.0, Ink::Black));
        canvas.line(left + width + 5.0, MARGIN + to * room, 92.0, Ink::Grey);
    }
    canvas.lines(instructions, INSTRUCTIONS_TOP, INSTRUCTION_HEIGHT, room);
}

/// The cards lie in two rows on the left, so that the steps have the whole height.
fn draw_problem(canvas: &mut Canvas<'_>, place: [f32; 4], number: usize, problem: &Problem, rules: Rules) {
    let [left, top, width, height] = place;
    canvas.rounded_box(place, 10.0, Ink::Faint);
    let number = number.to_string();
    let pen = canvas.fitted(&number, Pen::bold(11.0, Ink::Grey), 15.0);
    canvas.text(Anchor::Centre(left + 12.0), top + 20.0, &number, pen);

    let across = problem.hand.cards.len().div_ceil(2);
    let span = |count: usize, each: f32| count as f32 * (each + CARD_GAP) - CARD_GAP;
    let tallest = (height - 14.0 - CARD_GAP) / 2.0;
    let card_width = ((CARDS_WIDTH + CARD_GAP) / across as f32 - CARD_GAP).min(tallest / CARD_SHAPE);
    let (card_height, cards_left) = (card_width * CARD_SHAPE, left + 23.0);
    for (index, (&rank, &suit)) in problem.hand.cards.iter().zip(problem.suits.iter()).enumerate() {
        let (row, column) = (index / across, index % across);
        let indent =
            (span(across, card_width) - span(across.min(problem.hand.cards.len() - row * across), card_width)) / 2.0;
        let x = cards_left + indent + column as f32 * (card_width + CARD_GAP);
        let y = top + (height - span(2, card_height)) / 2.0 + row as f32 * (card_height + CARD_GAP);
        draw_card(canvas, [x, y, card_width, card_height], rank, suit, rules);
    }
    let steps_left = cards_left + span(across, card_width) + 9.0;
    draw_steps(canvas, [steps_left, top, left + width - 9.0 - steps_left, height - 10.0], problem);
}

/// Each line has its equals sign, and the last has the target too.
fn draw_steps(canvas: &mut Canvas<'_>, [left, top, width, height]: [f32; 4], problem: &Problem) {
    let (steps, right, goal) = (problem.hand.cards.len() - 1, left + width, format!("= {}", problem.hand.target));
    let pen = canvas.fitted(&goal, Pen::bold(13.0, Ink::Black), width / 2.0);
    let equals = right - canvas.width(&goal, pen).max(38.0);
    for step in 1..=steps {
        let y = top + height * step as f32 / steps as f32;
        canvas.line(left, equals - 4.0, y, Ink::Faint);
        if step == steps {
            canvas.text(Anchor::Left(equals), y - 1.0, &goal, pen);
        } else {
            let sign = canvas.text(Anchor::Left(equals), y - 1.0, "=", Pen { ink: Ink::Grey, ..pen });
            canvas.line(equals + sign + 3.0, right, y, Ink::Faint);
        }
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
