//! One page for each child's parents. It names no classmate, and compares her with none.

use std::cmp::Ordering;

use math24_core::i18n::{Language, msg};
use math24_core::records::term::{PupilTerm, Score, Term, Trend};
use math24_core::solver::Technique;
use math24_core::worksheet::Paper;

use crate::week::{BODY, Column, HEADING, SMALL, TOP};
use crate::worksheet::PdfError;
use crate::worksheet::canvas::{Anchor, Ink, MARGIN, Pdf};

const DAYS_CHARTED: usize = 14;
const CHART_HEIGHT: f32 = 110.0;

pub(super) fn pdf(term: &Term, language: Language, paper: Paper) -> Result<Vec<u8>, PdfError> {
    let mut pdf = Pdf::new(paper, &msg!("term-parents-title").text(language), language)?;
    let width = pdf.width - 2.0 * MARGIN;
    for pupil in &term.pupils {
        pdf.page(&term.dates().text(language), ["", ""], |canvas| {
            let mut column = Column { canvas, language, left: MARGIN, width, y: TOP };
            column.name(&super::addressee(term, pupil));
            page(&mut column, term, pupil);
        });
    }
    pdf.finish()
}

fn page(column: &mut Column<'_, '_>, term: &Term, pupil: &PupilTerm) {
    let total @ Score { hands, solved } = pupil.total();
    let Some(percent) = total.percent() else { return column.say(&msg!("term-parents-none"), BODY) };
    column.say(&msg!("term-parents-total", solved, hands, percent), HEADING);
    if let Some(trend @ Trend { earlier, later }) = pupil.trend() {
        let sentence = match trend.direction() {
            Ordering::Greater => msg!("term-parents-rising", earlier, later),
            Ordering::Equal => msg!("term-parents-steady", earlier, later),
            Ordering::Less => msg!("term-parents-falling", earlier, later),
        };
        column.say(&sentence, BODY);
    }
    chart(column, term, pupil);
    column.heading(&msg!("term-parents-techniques"));
    for (technique, Score { hands, solved }) in Technique::ALL.into_iter().zip(pupil.techniques) {
        if hands > 0 {
            column.say(&msg!("term-parents-technique", technique = &technique, solved, hands), BODY);
        }
    }
    if let Some((technique, _)) = pupil.weakest() {
        column.heading(&msg!("term-parents-practise"));
        column.say(&msg!("technique-explained", technique = &technique, idea = technique.idea()), BODY);
    }
}

fn chart(column: &mut Column<'_, '_>, term: &Term, pupil: &PupilTerm) {
    column.heading(&msg!("term-parents-days"));
    let days = Vec::from_iter(term.days.iter().zip(&pupil.days).filter(|(_, score)| score.hands > 0));
    let latest = &days[days.len().saturating_sub(DAYS_CHARTED)..];
    let (base, pitch) = (column.y + 24.0 + CHART_HEIGHT, column.width / latest.len().max(DAYS_CHARTED / 2) as f32);
    for (place, (day, score)) in latest.iter().enumerate() {
        let x = column.left + (place as f32 + 0.5) * pitch;
        let height = score.share().unwrap_or(0.0) as f32 * CHART_HEIGHT;
        column.canvas.fill([x - pitch * 0.3, base - height, pitch * 0.6, height], Ink::Grey);
        column.canvas.text(Anchor::Centre(x), base - height - 4.0, &format!("{}/{}", score.solved, score.hands), SMALL);
        column.canvas.text(Anchor::Centre(x), base + 12.0, &day.format("%m-%d").to_string(), SMALL);
    }
    column.canvas.line(column.left, column.left + column.width, base, Ink::Grey);
    column.y = base + 16.0;
}
