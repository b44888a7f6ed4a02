//! The few things that a worksheet draws: text, lines and rounded boxes. Lengths are in points, from the top left.

use krilla::Document;
use krilla::color::rgb;
use krilla::geom::{PathBuilder, Point};
use krilla::metadata::Metadata;
use krilla::page::PageSettings;
use krilla::paint::{Fill, Stroke};
use krilla::surface::Surface;
use krilla::text::{Font, TextDirection};

use super::{Paper, WorksheetError};
use crate::words::Language;

const REGULAR: &[u8] = include_bytes!("../../../ui/fonts/Math24Sans-Regular.ttf");
const BOLD: &[u8] = include_bytes!("../../../ui/fonts/Math24Sans-Bold.ttf");

pub const MARGIN: f32 = 42.0;

/// All are dark enough to survive a black-and-white copier.
#[derive(Clone, Copy)]
pub enum Ink {
    Black,
    Red,
    Grey,
    Faint,
}

impl Ink {
    fn color(self) -> rgb::Color {
        match self {
            Ink::Black => rgb::Color::new(0x1F, 0x2A, 0x37),
            Ink::Red => rgb::Color::new(0xC4, 0x22, 0x2E),
            Ink::Grey => rgb::Color::new(0x5C, 0x66, 0x73),
            Ink::Faint => rgb::Color::new(0xA8, 0xAF, 0xB8),
        }
    }
}

#[derive(Clone, Copy)]
pub struct Pen {
    pub size: f32,
    pub bold: bool,
    pub ink: Ink,
}

impl Pen {
    pub const fn regular(size: f32, ink: Ink) -> Pen {
        Pen { size, bold: false, ink }
    }

    pub const fn bold(size: f32, ink: Ink) -> Pen {
        Pen { size, bold: true, ink }
    }
}

/// Which part of a text lies at its x.
#[derive(Clone, Copy)]
pub enum Anchor {
    Left(f32),
    Centre(f32),
    Right(f32),
}

/// krilla draws with a font but doesn't measure, so the same file is opened twice.
struct Typeface {
    font: Font,
    face: ttf_parser::Face<'static>,
}

impl Typeface {
    fn new(bytes: &'static [u8]) -> Result<Typeface, WorksheetError> {
        let opened = Font::new(bytes.into(), 0).zip(ttf_parser::Face::parse(bytes, 0).ok());
        opened.map(|(font, face)| Typeface { font, face }).ok_or(WorksheetError::Pdf("the font is damaged".into()))
    }

    fn missing(&self, text: &str) -> Option<char> {
        text.chars().find(|&c| self.face.glyph_index(c).is_none())
    }

    fn width(&self, text: &str, size: f32) -> f32 {
        let advances = text.chars().filter_map(|c| self.face.glyph_hor_advance(self.face.glyph_index(c)?));
        advances.map(f32::from).sum::<f32>() * size / f32::from(self.face.units_per_em())
    }
}

pub struct Pdf {
    document: Document,
    regular: Typeface,
    bold: Typeface,
    title: String,
    pub width: f32,
    pub height: f32,
}

impl Pdf {
    pub fn new(paper: Paper, title: &str, language: Language) -> Result<Pdf, WorksheetError> {
        let (width, height) = match paper {
            Paper::A4 => (595.28, 841.89),
            Paper::Letter => (612.0, 792.0),
        };
        let (regular, bold) = (Typeface::new(REGULAR)?, Typeface::new(BOLD)?);
        if let Some(missing) = regular.missing(title) {
            return Err(WorksheetError::Unprintable(missing));
        }
        let mut document = Document::new();
        document
            .set_metadata(Metadata::new().title(title.into()).language(language.tag().into()).creator("Math24".into()));
        Ok(Pdf { document, regular, bold, title: title.into(), width, height })
    }

    /// Adds a page with the title, a label opposite it, and a footer.
    pub fn page(&mut self, label: &str, footer: [&str; 2], draw: impl FnOnce(&mut Canvas<'_>)) {
        let mut page =
            self.document.start_page_with(PageSettings::from_wh(self.width, self.height).unwrap_or_default());
        let mut canvas = Canvas { surface: page.surface(), regular: &self.regular, bold: &self.bold };
        let (right, baseline) = (self.width - MARGIN, MARGIN + 18.0);
        let label_width = canvas.text(Anchor::Right(right), baseline, label, Pen::bold(12.0, Ink::Grey));
        let pen = canvas.fitted(&self.title, Pen::bold(24.0, Ink::Black), right - MARGIN - label_width - 16.0);
        canvas.text(Anchor::Left(MARGIN), baseline, &self.title, pen);
        for (anchor, text) in [Anchor::Left(MARGIN), Anchor::Right(right)].into_iter().zip(footer) {
            canvas.text(anchor, self.height - 28.0, text, Pen::regular(8.0, Ink::Grey));
        }
        draw(&mut canvas);
    }

    pub fn finish(self) -> Result<Vec<u8>, WorksheetError> {
        self.document.finish().map_err(|error| WorksheetError::Pdf(error.to_string()))
    }
}

pub struct Canvas<'a> {
    surface: Surface<'a>,
    regular: &'a Typeface,
    bold: &'a Typeface,
}

impl<'a> Canvas<'a> {
    /// The bold face has only the common hanzi.
    fn typeface(&self, text: &str, pen: Pen) -> &'a Typeface {
        if pen.bold && self.bold.missing(text).is_none() { self.bold } else { self.regular }
    }

    pub fn width(&self, text: &str, pen: Pen) -> f32 {
        self.typeface(text, pen).width(text, pen.size)
    }

    /// The pen, made smaller if the text would be wider than `room`.
    pub fn fitted(&self, text: &str, pen: Pen, room: f32) -> Pen {
        Pen { size: pen.size * (room / self.width(text, pen)).min(1.0), ..pen }
    }

    /// Returns the text's width.
    pub fn text(&mut self, anchor: Anchor, baseline: f32, text: &str, pen: Pen) -> f32 {
        let typeface = self.typeface(text, pen);
        debug_assert_eq!(typeface.missing(text), None);
        let width = typeface.width(text, pen.size);
        let left = match anchor {
            Anchor::Left(x) => x,
            Anchor::Centre(x) => x - width / 2.0,
            Anchor::Right(x) => x - width,
        };
        self.surface.set_stroke(None);
        self.surface.set_fill(Some(Fill { paint: pen.ink.color().into(), ..Fill::default() }));
        let start = Point::from_xy(left, baseline);
        self.surface.draw_text(start, typeface.font.clone(), pen.size, text, false, TextDirection::LeftToRight);
        width
    }

    pub fn line(&mut self, left: f32, right: f32, y: f32, ink: Ink) {
        let mut path = PathBuilder::new();
        path.move_to(left, y);
        path.line_to(right, y);
        self.stroke(path, 0.6, ink);
    }

    pub fn rounded_box(&mut self, [left, top, width, height]: [f32; 4], radius: f32, ink: Ink) {
        let (right, bottom) = (left + width, top + height);
        let mut path = PathBuilder::new();
        path.move_to(left + radius, top);
        path.line_to(right - radius, top);
        path.quad_to(right, top, right, top + radius);
        path.line_to(right, bottom - radius);
        path.quad_to(right, bottom, right - radius, bottom);
        path.line_to(left + radius, bottom);
        path.quad_to(left, bottom, left, bottom - radius);
        path.line_to(left, top + radius);
        path.quad_to(left, top, left + radius, top);
        path.close();
        self.stroke(path, 0.9, ink);
    }

    fn stroke(&mut self, path: PathBuilder, width: f32, ink: Ink) {
        self.surface.set_fill(None);
        self.surface.set_stroke(Some(Stroke { paint: ink.color().into(), width, ..Stroke::default() }));
        if let Some(path) = path.finish() {
            self.surface.draw_path(&path);
        }
    }
}
