//! Prints the parent's page. Each child's week takes one sheet, of either paper.

use math24_core::app::screens::week::{Advice, RatingChart, WeekPage};
use math24_core::i18n::{Language, Message, msg};
use math24_core::worksheet::Paper;

use crate::worksheet::PdfError;
use crate::worksheet::canvas::{Anchor, Canvas, Ink, MARGIN, Pdf, Pen};

pub(crate) const HEADING: Pen = Pen::bold(14.0, Ink::Black);
pub(crate) const BODY: Pen = Pen::regular(11.5, Ink::Black);
pub(crate) const SMALL: Pen = Pen::regular(9.5, Ink::Grey);
pub(crate) const TOP: f32 = 74.0;
const GAP: f32 = 12.0;
const FIGURE_HEIGHT: f32 = 50.0;
const CHART_HEIGHT: f32 = 104.0;
/// What the ratings take, left of their chart.
const SCALE_WIDTH: f32 = 28.0;
const CARD: [f32; 2] = [26.0, 34.0];

/// A sheet for each of the pages, which are to share a language.
pub fn week_pdf(pages: &[WeekPage], paper: Paper) -> Result<Vec<u8>, PdfError> {
    let language = pages.first().map_or(Language::ENGLISH, |page| page.language);
    let mut pdf = Pdf::new(paper, &msg!("week-sheet-title").text(language), language)?;
    let (width, bottom) = (pdf.width - 2.0 * MARGIN, pdf.height - MARGIN);
    for page in pages {
        pdf.page(&page.dates.text(language), ["", ""], |canvas| {
            let mut column = Column { canvas, language, left: MARGIN, width, y: TOP };
            column.week(page);
            debug_assert!(column.y <= bottom, "the page runs to {} of {bottom}", column.y);
        });
    }
    pdf.finish()
}

/// A strip of the sheet that is filled from the top down.
pub(crate) struct Column<'a, 'pdf> {
    pub(crate) canvas: &'a mut Canvas<'pdf>,
    pub(crate) language: Language,
    pub(crate) left: f32,
    pub(crate) width: f32,
    pub(crate) y: f32,
}

impl<'pdf> Column<'_, 'pdf> {
    fn week(&mut self, page: &WeekPage) {
        self.name(&page.name);
        self.say(&page.summary, HEADING);
        self.say(&page.before, BODY);
        if page.days.is_empty() {
            self.rating(page);
        } else {
            self.figures(page);
            let after_days = self.half(0.0).minutes(page);
            self.y = self.half(1.0).rating(page).max(after_days);
        }
        self.heading(&msg!("week-lessons-title"));
        self.say(&page.lessons, BODY);
        self.say(&page.stars, BODY);
        if let Some(advice) = &page.advice {
            self.advice(advice);
        }
    }

    fn half(&mut self, place: f32) -> Column<'_, 'pdf> {
        let width = self.width / 2.0 - GAP;
        let left = self.left + place * (width + 2.0 * GAP);
        Column { canvas: self.canvas, language: self.language, left, width, y: self.y }
    }

    pub(crate) fn say(&mut self, message: &Message, pen: Pen) {
        for line in self.canvas.wrapped(&message.text(self.language), pen, self.width) {
            self.y += pen.size * 1.4;
            self.canvas.text(Anchor::Left(self.left), self.y, &line, pen);
        }
    }

    pub(crate) fn heading(&mut self, message: &Message) {
        self.y += GAP;
        self.say(message, HEADING);
        self.canvas.line(self.left, self.left + self.width, self.y + 5.0, Ink::Faint);
        self.y += 7.0;
    }

    /// Letters that the font lacks are left out, with a line to finish the name by hand.
    pub(crate) fn name(&mut self, name: &Message) {
        let (name, pen) = (name.text(self.language), Pen::regular(18.0, Ink::Black));
        let printable = self.canvas.printable(&name);
        self.y += pen.size;
        let end = self.left + self.canvas.text(Anchor::Left(self.left), self.y, &printable, pen);
        if printable != name {
            self.canvas.line(end + 4.0, end + 120.0, self.y + 2.0, Ink::Grey);
        }
        self.y += 6.0;
    }

    fn figures(&mut self, page: &WeekPage) {
        let (top, pitch) = (self.y + GAP, (self.width + 6.0) / page.figures.len() as f32);
        for (place, figure) in page.figures.iter().enumerate() {
            let (left, width) = (self.left + place as f32 * pitch, pitch - 6.0);
            let (middle, meaning) = (Anchor::Centre(left + width / 2.0), figure.meaning.text(self.language));
            self.canvas.rounded_box([left, top, width, FIGURE_HEIGHT], 8.0, Ink::Faint);
            self.canvas.text(middle, top + 26.0, &figure.value.to_string(), Pen::bold(22.0, Ink::Black));
            let pen = self.canvas.fitted(&meaning, Pen { ink: Ink::Black, ..SMALL }, width - 8.0);
            self.canvas.text(middle, top + 41.0, &meaning, pen);
        }
        self.y = top + FIGURE_HEIGHT + 2.0;
        self.say(&page.legend, SMALL);
    }

    /// This and the rating return where they end.
    fn minutes(&mut self, page: &WeekPage) -> f32 {
        self.heading(&msg!("week-days-title"));
        let (base, pitch) = (self.y + 28.0 + CHART_HEIGHT, self.width / page.days.len() as f32);
        for (place, bar) in page.days.iter().enumerate() {
            let (x, height) = (self.left + (place as f32 + 0.5) * pitch, bar.height * CHART_HEIGHT);
            self.canvas.fill([x - pitch * 0.3, base - height, pitch * 0.6, height], Ink::Grey);
            self.canvas.text(Anchor::Centre(x), base - height - 4.0, &bar.figure, Pen::bold(9.0, Ink::Black));
            self.canvas.text(Anchor::Centre(x), base + 12.0, &bar.axis, SMALL);
        }
        self.canvas.line(self.left, self.left + self.width, base, Ink::Grey);
        self.y = base + 16.0;
        self.say(&page.days_legend, SMALL);
        self.y
    }

    fn rating(&mut self, page: &WeekPage) -> f32 {
        self.heading(&msg!("week-rating-title"));
        self.say(&page.rating, BODY);
        if let Some(chart) = &page.chart {
            self.chart(chart);
            self.say(&msg!("week-rating-legend"), SMALL);
        }
        self.y
    }

    fn chart(&mut self, RatingChart { line, week_from, scale, dates }: &RatingChart) {
        let (left, right, top) = (self.left + SCALE_WIDTH, self.left + self.width, self.y + 12.0);
        let place = |[x, y]: [f32; 2]| [left + x * (right - left), top + (1.0 - y) * CHART_HEIGHT];
        let [week_left, base] = place([*week_from, 0.0]);
        self.canvas.fill([week_left, top, right - week_left, CHART_HEIGHT], Ink::Wash);
        for (rating, level) in scale.iter().zip([0.0, 0.5, 1.0]) {
            let [_, y] = place([0.0, level]);
            self.canvas.line(left, right, y, Ink::Faint);
            self.canvas.text(Anchor::Right(left - 4.0), y + 3.0, &rating.to_string(), SMALL);
        }
        self.canvas.curve(line.iter().copied().map(place), Ink::Black);
        for (anchor, date) in [Anchor::Left(left), Anchor::Right(right)].into_iter().zip(dates) {
            self.canvas.text(anchor, base + 12.0, &date.text(self.language), SMALL);
        }
        self.y = base + 16.0;
    }

    fn advice(&mut self, Advice { finding, action, example }: &Advice) {
        self.heading(&msg!("week-advice-title"));
        self.say(finding, BODY);
        self.say(action, Pen { bold: true, ..BODY });
        let ([width, height], top) = (CARD, self.y + 10.0);
        for (place, number) in example.numbers.iter().enumerate() {
            let left = self.left + place as f32 * (width + 5.0);
            self.canvas.rounded_box([left, top, width, height], 4.0, Ink::Black);
            self.canvas.text(Anchor::Centre(left + width / 2.0), top + 22.0, &number.to_string(), HEADING);
        }
        self.y = top + height + 2.0;
        self.say(&example.task, BODY);
        self.say(&msg!("week-example-idea", idea = example.idea.clone()), BODY);
        self.say(&example.answer, Pen { ink: Ink::Grey, ..BODY });
    }
}
