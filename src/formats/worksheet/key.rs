//! The teacher's pages: every sheet's hands with their solutions.

use std::collections::HashSet;

use super::canvas::{Anchor, Canvas, Ink, MARGIN, Pdf, Pen};
use super::words::Words;
use math24_core::math::{Expr, Size, Style};
use math24_core::worksheet::{Key, Problem};

const NOTES_TOP: f32 = 80.0;
const NOTE_HEIGHT: f32 = 12.5;
const TOP: f32 = 114.0;
const HEADING_HEIGHT: f32 = 21.0;
const GUTTER: f32 = 18.0;

enum Row<'a> {
    Heading(&'a str),
    Hand(usize, &'a Problem),
}

/// The rows of one column of a page, with their tops.
type Column<'a> = Vec<(f32, Row<'a>)>;

/// A sheet's heading and its hands.
type Sheet<'a> = (String, &'a [Problem]);

struct Layout<'w> {
    words: &'w Words<'w>,
    key: Key,
    /// Of a page.
    columns: usize,
    width: f32,
    font_size: f32,
    line_height: f32,
    hand_width: f32,
    /// Side by side in a hand's row.
    solutions: usize,
    shows_target: bool,
}

impl<'w> Layout<'w> {
    fn of(words: &'w Words<'w>, sheets: usize, room: f32) -> Layout<'w> {
        let (key, shows_target) = (words.worksheet.key, words.target.is_none());
        // A single sheet's key has the room to be larger.
        let is_tight = key == Key::Short && sheets > 1;
        let (columns, font_size, line_height) = if is_tight { (2, 8.5, 11.0) } else { (1, 9.5, 13.0) };
        // Plain numbers have two digits where faces have a letter.
        let card_width = if words.worksheet.is_contest { 2.3 } else { 1.7 };
        let solutions = match key {
            Key::Short => 1,
            Key::Full => 4 - usize::from(words.size == Size::Five),
            Key::FullInSteps => 2 - usize::from(words.size == Size::Five),
        };
        Layout {
            words,
            key,
            columns,
            width: (room + GUTTER) / columns as f32 - GUTTER,
            font_size,
            line_height,
            hand_width: 22.0
                + font_size * (card_width * words.size.get() as f32 + if shows_target { 3.6 } else { 0.0 }),
            solutions,
            shows_target,
        }
    }

    /// What a hand's row says, line by line.
    fn lines(&self, problem: &Problem) -> Vec<Vec<String>> {
        let in_lines = |solutions: &[Expr], style| {
            let mut texts = Vec::from_iter(solutions.iter().map(|expr| format!("{:#}", expr.print(style))));
            // Two solutions can have the very same steps.
            let mut seen = HashSet::new();
            texts.retain(|text| seen.insert(text.clone()));
            Vec::from_iter(texts.chunks(self.solutions).map(<[String]>::to_vec))
        };
        let (all, first) = (&problem.solutions[..], problem.model.as_slice());
        match self.key {
            Key::Short if self.words.worksheet.is_contest => in_lines(first, Style::School),
            Key::Short => in_lines(first, Style::Steps),
            Key::Full => [in_lines(first, Style::Steps), in_lines(all, Style::School)].concat(),
            Key::FullInSteps => in_lines(&[first, all].concat(), Style::Steps),
        }
    }

    fn height(&self, problem: &Problem) -> f32 {
        self.lines(problem).len() as f32 * self.line_height + if self.columns == 1 { 4.0 } else { 0.5 }
    }

    /// A sheet that fits in one column is not split over two.
    fn fill<'a>(&self, sheets: &'a [Sheet<'a>], bottom: f32) -> Vec<Column<'a>> {
        let heading_height = if sheets.len() > 1 { HEADING_HEIGHT } else { 0.0 };
        let (mut columns, mut column, mut y) = (Vec::new(), Vec::new(), TOP);
        for (heading, problems) in sheets {
            let whole = heading_height + problems.iter().map(|problem| self.height(problem)).sum::<f32>();
            for (problem, number) in problems.iter().zip(1..) {
                let needed = if number == 1 { whole } else { self.height(problem) };
                if y + needed > bottom && !column.is_empty() {
                    columns.push(std::mem::take(&mut column));
                    y = TOP;
                }
                if sheets.len() > 1 && (number == 1 || column.is_empty()) {
                    column.push((y, Row::Heading(heading)));
                    y += heading_height;
                }
                column.push((y, Row::Hand(number, problem)));
                y += self.height(problem);
            }
        }
        columns.push(column);
        columns
    }

    fn draw_hand(&self, canvas: &mut Canvas<'_>, left: f32, top: f32, number: usize, problem: &Problem) {
        canvas.line(left, left + self.width, top, Ink::Faint);
        let (size, baseline) = (self.font_size, top + self.font_size + if self.columns == 1 { 2.5 } else { 0.5 });
        canvas.text(Anchor::Right(left + 16.0), baseline, &format!("{number}."), Pen::regular(size - 0.5, Ink::Grey));
        let mut faces = self.words.cards(problem.hand).join("  ");
        if self.shows_target {
            faces += &format!("  = {}", problem.hand.target);
        }
        let pen = canvas.fitted(&faces, Pen::bold(size, Ink::Black), self.hand_width - 26.0);
        canvas.text(Anchor::Left(left + 22.0), baseline, &faces, pen);
        let room = self.width - self.hand_width;
        for (line, texts) in self.lines(problem).iter().enumerate() {
            let width = if line == 0 && self.key == Key::Full { room } else { room / self.solutions as f32 };
            for (place, text) in texts.iter().enumerate() {
                let pen = canvas.fitted(text, Pen::regular(size, Ink::Black), width - 8.0);
                let x = left + self.hand_width + place as f32 * width;
                canvas.text(Anchor::Left(x), baseline + line as f32 * self.line_height, text, pen);
            }
        }
    }
}

/// Returns the number of pages.
pub fn draw(pdf: &mut Pdf, words: &Words<'_>, sheets: &[Sheet<'_>]) -> usize {
    let room = pdf.width - 2.0 * MARGIN;
    let layout = Layout::of(words, sheets.len(), room);
    let columns = layout.fill(sheets, pdf.height - MARGIN);
    let pages = columns.len().div_ceil(layout.columns);
    for (on_page, number) in columns.chunks(layout.columns).zip(1..) {
        pdf.page(&words.key_label(), [&words.footer(), &format!("{number} / {pages}")], |canvas| {
            for (line, note) in words.key_notes().iter().enumerate() {
                let pen = if line == 0 { Pen::bold(9.5, Ink::Black) } else { Pen::regular(9.5, Ink::Grey) };
                let pen = canvas.fitted(note, pen, room);
                canvas.text(Anchor::Left(MARGIN), NOTES_TOP + line as f32 * NOTE_HEIGHT, note, pen);
            }
            for (place, column) in on_page.iter().enumerate() {
                let left = MARGIN + place as f32 * (layout.width + GUTTER);
                for &(top, ref row) in column {
                    match *row {
                        Row::Heading(heading) => {
                            let pen = Pen::bold(layout.font_size + 2.0, Ink::Black);
                            canvas.text(Anchor::Left(left), top + HEADING_HEIGHT - 4.0, heading, pen);
                        }
                        Row::Hand(number, problem) => layout.draw_hand(canvas, left, top, number, problem),
                    }
                }
            }
        });
    }
    pages
}
