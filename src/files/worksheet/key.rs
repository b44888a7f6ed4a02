//! The teacher's pages: every sheet's hands with their distinct solutions.

use super::canvas::{Anchor, Canvas, Ink, MARGIN, Pdf, Pen};
use super::{Problem, Worksheet};
use crate::math::{Size, Style};
use crate::words::msg;

const TOP: f32 = 92.0;
const LINE_HEIGHT: f32 = 13.0;
const PADDING: f32 = 4.0;
const HEADING_HEIGHT: f32 = 27.0;

enum Row<'a> {
    Heading(usize),
    Hand(usize, &'a Problem),
}

/// How a hand's row is divided.
#[derive(Clone, Copy)]
struct Columns {
    hand_width: f32,
    solutions: usize,
    style: Style,
    shows_target: bool,
}

impl Columns {
    fn of(worksheet: &Worksheet) -> Columns {
        let (size, shows_target) = (worksheet.house.size, worksheet.house.targets.only().is_none());
        Columns {
            hand_width: 24.0 + 18.0 * size.get() as f32 + if shows_target { 34.0 } else { 0.0 },
            solutions: (if worksheet.steps { 2 } else { 4 }) - usize::from(size == Size::Five),
            style: if worksheet.steps { Style::Steps } else { Style::School },
            shows_target,
        }
    }

    fn height(self, problem: &Problem) -> f32 {
        problem.solutions.len().div_ceil(self.solutions) as f32 * LINE_HEIGHT + PADDING
    }
}

/// The rows of each page, with their tops. A sheet that fits on one page is not split over two.
fn paginate(sheets: &[Vec<Problem>], columns: Columns, bottom: f32) -> Vec<Vec<(f32, Row<'_>)>> {
    let height = |problem| columns.height(problem);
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
    let columns = Columns::of(worksheet);
    let note = match worksheet.house.size {
        Size::Five => msg!("sheet-key-note-some", most = Worksheet::LISTED_FOR_FIVE),
        _ => msg!("sheet-key-note"),
    };
    let pages = paginate(sheets, columns, pdf.height - MARGIN);
    for (rows, number) in pages.iter().zip(1..) {
        pdf.page(&label, [&worksheet.footer(), &format!("{number} / {}", pages.len())], |canvas| {
            canvas.text(Anchor::Left(MARGIN), 80.0, &note.text(language), Pen::regular(9.5, Ink::Grey));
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
                    Row::Hand(number, problem) => draw_hand(canvas, columns, top, right, number, problem),
                }
            }
        });
    }
    pages.len()
}

fn draw_hand(canvas: &mut Canvas<'_>, columns: Columns, top: f32, right: f32, number: usize, problem: &Problem) {
    canvas.line(MARGIN, right, top, Ink::Faint);
    let baseline = top + LINE_HEIGHT - 1.0;
    canvas.text(Anchor::Right(MARGIN + 16.0), baseline, &format!("{number}."), Pen::regular(9.0, Ink::Grey));
    let mut faces = Vec::from_iter(problem.cards.iter().map(|rank| rank.face())).join("  ");
    if columns.shows_target {
        faces += &format!("  = {}", problem.target);
    }
    canvas.text(Anchor::Left(MARGIN + 24.0), baseline, &faces, Pen::bold(9.5, Ink::Black));
    let column_width = (right - MARGIN - columns.hand_width) / columns.solutions as f32;
    for (index, solution) in problem.solutions.iter().enumerate() {
        let text = format!("{:#}", solution.print(columns.style));
        let pen = canvas.fitted(&text, Pen::regular(9.5, Ink::Black), column_width - 8.0);
        let left = MARGIN + columns.hand_width + (index % columns.solutions) as f32 * column_width;
        canvas.text(Anchor::Left(left), baseline + (index / columns.solutions) as f32 * LINE_HEIGHT, &text, pen);
    }
}
