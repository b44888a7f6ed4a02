//! The teacher's pages: every sheet's hands with their distinct solutions.

use super::canvas::{Anchor, Canvas, Ink, MARGIN, Pdf, Pen};
use super::{Problem, Worksheet};
use crate::math::Style;
use crate::words::msg;

const TOP: f32 = 92.0;
const LINE_HEIGHT: f32 = 13.0;
const PADDING: f32 = 4.0;
const HEADING_HEIGHT: f32 = 27.0;
const HAND_WIDTH: f32 = 96.0;
const SOLUTIONS_PER_LINE: usize = 4;

enum Row<'a> {
    Heading(usize),
    Hand(usize, &'a Problem),
}

fn height(problem: &Problem) -> f32 {
    problem.solutions.len().div_ceil(SOLUTIONS_PER_LINE) as f32 * LINE_HEIGHT + PADDING
}

/// The rows of each page, with their tops. A sheet that fits on one page is not split over two.
fn paginate(sheets: &[Vec<Problem>], bottom: f32) -> Vec<Vec<(f32, Row<'_>)>> {
    let heading_height = if sheets.len() > 1 { HEADING_HEIGHT } else { 0.0 };
    let (mut pages, mut page, mut y) = (Vec::new(), Vec::new(), TOP);
    for (problems, sheet) in sheets.iter().zip(1..) {
        let whole = heading_height + problems.iter().map(height).sum::<f32>();
        for (problem, number) in problems.iter().zip(1..) {
            let needed = if number == 1 { whole } else { height(problem) };
            if y + needed > bottom && !page.is_empty() {
                pages.push(std::mem::take(&mut page));
                y = TOP;
            }
            if sheets.len() > 1 && (number == 1 || page.is_empty()) {
                page.push((y, Row::Heading(sheet)));
                y += heading_height;
            }
            page.push((y, Row::Hand(number, problem)));
            y += height(problem);
        }
    }
    pages.push(page);
    pages
}

/// Returns the number of pages.
pub fn draw(pdf: &mut Pdf, worksheet: &Worksheet, sheets: &[Vec<Problem>]) -> usize {
    let language = worksheet.language;
    let label = format!("{} · {}", worksheet.level_name(), msg!("sheet-key").text(language));
    let right = pdf.width - MARGIN;
    let pages = paginate(sheets, pdf.height - MARGIN);
    for (rows, number) in pages.iter().zip(1..) {
        pdf.page(&label, [&worksheet.footer(), &format!("{number} / {}", pages.len())], |canvas| {
            canvas.text(
                Anchor::Left(MARGIN),
                80.0,
                &msg!("sheet-key-note").text(language),
                Pen::regular(9.5, Ink::Grey),
            );
            for &(top, ref row) in rows {
                match *row {
                    Row::Heading(sheet) => {
                        canvas.text(
                            Anchor::Left(MARGIN),
                            top + 21.0,
                            &worksheet.sheet_name(sheet),
                            Pen::bold(12.0, Ink::Black),
                        );
                    }
                    Row::Hand(number, problem) => draw_hand(canvas, top, right, number, problem),
                }
            }
        });
    }
    pages.len()
}

fn draw_hand(canvas: &mut Canvas<'_>, top: f32, right: f32, number: usize, problem: &Problem) {
    canvas.line(MARGIN, right, top, Ink::Faint);
    let baseline = top + LINE_HEIGHT - 1.0;
    canvas.text(Anchor::Right(MARGIN + 16.0), baseline, &format!("{number}."), Pen::regular(9.0, Ink::Grey));
    let faces = problem.cards.0.map(|rank| rank.face()).join("  ");
    canvas.text(Anchor::Left(MARGIN + 24.0), baseline, &faces, Pen::bold(9.5, Ink::Black));
    let column_width = (right - MARGIN - HAND_WIDTH) / SOLUTIONS_PER_LINE as f32;
    for (index, solution) in problem.solutions.iter().enumerate() {
        let text = solution.print(Style::School).to_string();
        let pen = canvas.fitted(&text, Pen::regular(9.5, Ink::Black), column_width - 8.0);
        let left = MARGIN + HAND_WIDTH + (index % SOLUTIONS_PER_LINE) as f32 * column_width;
        canvas.text(Anchor::Left(left), baseline + (index / SOLUTIONS_PER_LINE) as f32 * LINE_HEIGHT, &text, pen);
    }
}
