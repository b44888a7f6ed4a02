//! A sheet for each child of the hands that she last missed, and then one key for the teacher.

use std::collections::BTreeSet;

use math24_core::i18n::{Language, Say, msg};
use math24_core::math::Rules;
use math24_core::puzzle::{Deal, Live, Puzzle};
use math24_core::records::term::{SetHand, Term};
use math24_core::worksheet::{Paper, WorksheetError};

use crate::week::{BODY, Column, HEADING, SMALL, TOP};
use crate::worksheet::PdfError;
use crate::worksheet::canvas::{Anchor, Canvas, Ink, MARGIN, Pdf};

const ON_A_SHEET: usize = 16;
const ROW_HEIGHT: f32 = 37.0;
const ON_A_KEY: usize = 40;

pub(super) fn pdf(term: &Term, language: Language, paper: Paper) -> Result<Vec<u8>, PdfError> {
    let mut pdf = Pdf::new(paper, &msg!("term-missed-title").text(language), language)?;
    let (width, mut printed) = (pdf.width - 2.0 * MARGIN, BTreeSet::<usize>::new());
    for pupil in term.pupils.iter().filter(|pupil| !pupil.missed.is_empty()) {
        let latest = &pupil.missed[pupil.missed.len().saturating_sub(ON_A_SHEET)..];
        printed.extend(latest);
        pdf.page(&term.dates().text(language), ["", ""], |canvas| {
            let mut column = Column { canvas, language, left: MARGIN, width, y: TOP };
            column.name(&super::addressee(term, pupil));
            column.say(&msg!("term-missed-instruction"), BODY);
            for &hand in latest {
                problem(&mut column, hand + 1, &term.hands[hand]);
            }
        });
    }
    if printed.is_empty() {
        return Err(WorksheetError::NothingMissed.into());
    }
    for hands in Vec::from_iter(printed).chunks(ON_A_KEY) {
        pdf.page(&msg!("term-missed-key").text(language), ["", ""], |canvas| {
            for (line, &hand) in hands.iter().enumerate() {
                answer(canvas, TOP + 16.0 * (line + 1) as f32, hand + 1, &term.hands[hand]);
            }
        });
    }
    pdf.finish()
}

/// A hand has the same number on every sheet, which is its number in the key.
fn problem(column: &mut Column<'_, '_>, number: usize, SetHand { puzzle, .. }: &SetHand) {
    column.y += ROW_HEIGHT;
    let (left, right, y, canvas) = (column.left, column.left + column.width, column.y, &mut *column.canvas);
    canvas.text(Anchor::Left(left), y, &format!("#{number}"), SMALL);
    let numbers = numbers(puzzle);
    canvas.text(Anchor::Left(left + 36.0), y, &numbers, canvas.fitted(&numbers, HEADING, 130.0));
    let target = canvas.text(Anchor::Right(right), y, &format!("= {}", puzzle.target().get()), HEADING);
    canvas.line(left + 176.0, right - target - 6.0, y + 2.0, Ink::Grey);
    if let Puzzle::Classic { rules, .. } = puzzle
        && *rules != Rules::default()
        && let Some(deal) = Deal::of(&Live, *puzzle, 0)
    {
        let rules = deal.house.message().text(column.language);
        canvas.text(Anchor::Left(left + 176.0), y + 12.0, &rules, canvas.fitted(&rules, SMALL, right - left - 176.0));
    }
}

fn answer(canvas: &mut Canvas<'_>, y: f32, number: usize, SetHand { puzzle, solution }: &SetHand) {
    canvas.text(Anchor::Left(MARGIN), y, &format!("#{number}"), SMALL);
    canvas.text(Anchor::Left(MARGIN + 36.0), y, &numbers(puzzle), BODY);
    // A file of answers may set a hand that has no solution.
    let solution = if solution.is_empty() { "–" } else { solution };
    let solution = canvas.printable(&solution.replace('*', "×").replace('/', "÷"));
    canvas.text(Anchor::Left(MARGIN + 176.0), y, &solution, BODY);
}

fn numbers(puzzle: &Puzzle) -> String {
    match puzzle {
        Puzzle::Classic { hand, .. } => Vec::from_iter(hand.numbers().iter().map(ToString::to_string)).join("   "),
        _ => puzzle.to_string(),
    }
}
