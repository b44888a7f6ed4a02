//! The few things that a printed page has: text, lines and boxes. Lengths are in points, from the top left.

use pdf_writer::types::{LineCapStyle, LineJoinStyle};
use pdf_writer::{Content, Name, Rect, Ref, Str, TextStr};

use super::PdfError;
use super::objects::Objects;
use super::picture::Picture;
use super::typeface::Typeface;
use math24_core::i18n::Language;
use math24_core::worksheet::Paper;

pub const MARGIN: f32 = 42.0;
const LINE_THICKNESS: f32 = 0.6;
const BOX_THICKNESS: f32 = 0.9;

/// All but the wash, which lies behind others, are dark enough to survive a black-and-white copier.
#[derive(Clone, Copy)]
pub enum Ink {
    Black,
    Red,
    Grey,
    Faint,
    Wash,
}

impl Ink {
    fn bytes(self) -> [u8; 3] {
        match self {
            Ink::Black => [0x1F, 0x2A, 0x37],
            Ink::Red => [0xC4, 0x22, 0x2E],
            Ink::Grey => [0x5C, 0x66, 0x73],
            Ink::Faint => [0xA8, 0xAF, 0xB8],
            Ink::Wash => [0xE6, 0xE9, 0xED],
        }
    }

    fn rgb(self) -> [f32; 3] {
        self.bytes().map(|byte| f32::from(byte) / 255.0)
    }

    pub(super) fn hex(self) -> String {
        let [red, green, blue] = self.bytes();
        format!("#{red:02x}{green:02x}{blue:02x}")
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

pub struct Pdf {
    objects: Objects,
    /// What each page draws.
    contents: Vec<Ref>,
    /// Regular and bold.
    typefaces: [Typeface; 2],
    title: String,
    language: Language,
    pub width: f32,
    pub height: f32,
    /// The page, from 0, that is also to be drawn into `svg`.
    pub(super) pictured: Option<usize>,
    pub(super) svg: Option<String>,
}

impl Pdf {
    pub fn new(paper: Paper, title: &str, language: Language) -> Result<Pdf, PdfError> {
        let (width, height) = match paper {
            Paper::A4 => (595.28, 841.89),
            Paper::Letter => (612.0, 792.0),
        };
        let typefaces = [Typeface::regular()?, Typeface::bold()?];
        if let Some(missing) = typefaces[0].missing(title) {
            return Err(PdfError::Unprintable(missing));
        }
        Ok(Pdf {
            objects: Objects::new(),
            contents: Vec::new(),
            typefaces,
            title: title.into(),
            language,
            width,
            height,
            pictured: None,
            svg: None,
        })
    }

    /// Adds a page with the title, a label opposite it, and a footer.
    pub fn page(&mut self, label: &str, footer: [&str; 2], draw: impl FnOnce(&mut Canvas<'_>)) {
        let picture = (self.pictured == Some(self.contents.len())).then(Picture::default);
        let mut canvas = Canvas { content: Content::new(), picture, typefaces: &mut self.typefaces };
        // A PDF measures from the bottom up.
        canvas.content.transform([1.0, 0.0, 0.0, -1.0, 0.0, self.height]);
        let (right, baseline) = (self.width - MARGIN, MARGIN + 18.0);
        let label_width = canvas.text(Anchor::Right(right), baseline, label, Pen::bold(12.0, Ink::Grey));
        let pen = canvas.fitted(&self.title, Pen::bold(24.0, Ink::Black), right - MARGIN - label_width - 16.0);
        canvas.text(Anchor::Left(MARGIN), baseline, &self.title, pen);
        for (anchor, text) in [Anchor::Left(MARGIN), Anchor::Right(right)].into_iter().zip(footer) {
            canvas.text(anchor, self.height - 28.0, text, Pen::regular(8.0, Ink::Grey));
        }
        draw(&mut canvas);
        if let Some(picture) = &canvas.picture {
            self.svg = Some(picture.svg(self.width, self.height));
        }
        self.contents.push(self.objects.stream(&canvas.content.finish(), |_| ()));
    }

    pub fn finish(self) -> Result<Vec<u8>, PdfError> {
        let mut objects = self.objects;
        let mut fonts = Vec::new();
        for typeface in &self.typefaces {
            fonts.push((Name(typeface.name.as_bytes()), typeface.embed(&mut objects)?));
        }
        let [catalog, tree, info] = [(); 3].map(|()| objects.reserve());
        let pages = Vec::from_iter(self.contents.iter().map(|_| objects.reserve()));
        let (mut pdf, paper) = (objects.pdf, Rect::new(0.0, 0.0, self.width, self.height));
        for (&page, content) in pages.iter().zip(self.contents) {
            pdf.page(page).parent(tree).media_box(paper).contents(content).resources().fonts().pairs(fonts.clone());
        }
        pdf.pages(tree).count(pages.len() as i32).kids(pages);
        pdf.catalog(catalog).pages(tree).lang(TextStr(self.language.tag()));
        pdf.document_info(info).title(TextStr(&self.title)).creator(TextStr("Math24"));
        Ok(pdf.finish())
    }
}

pub struct Canvas<'a> {
    content: Content,
    picture: Option<Picture>,
    typefaces: &'a mut [Typeface; 2],
}

impl Canvas<'_> {
    /// The bold face has only the common hanzi.
    fn typeface(&self, text: &str, pen: Pen) -> usize {
        usize::from(pen.bold && self.typefaces[1].missing(text).is_none())
    }

    pub fn width(&self, text: &str, pen: Pen) -> f32 {
        self.typefaces[self.typeface(text, pen)].width(text, pen.size)
    }

    /// The pen, made smaller if the text would be wider than `room`.
    pub fn fitted(&self, text: &str, pen: Pen, room: f32) -> Pen {
        Pen { size: pen.size * (room / self.width(text, pen)).min(1.0), ..pen }
    }

    /// The text in lines that are no wider than `room`, unless one word is.
    pub fn wrapped(&self, text: &str, pen: Pen, room: f32) -> Vec<String> {
        let (mut lines, mut start, mut fits_to) = (Vec::new(), 0, 0);
        for (end, _) in unicode_linebreak::linebreaks(text) {
            if fits_to > start && self.width(text[start..end].trim_end(), pen) > room {
                lines.push(text[start..fits_to].trim_end().into());
                start = fits_to;
            }
            fits_to = end;
        }
        lines.push(text[start..].into());
        lines
    }

    /// The text without the letters that the font lacks.
    pub fn printable(&self, text: &str) -> String {
        text.chars().filter(|letter| self.typefaces[0].missing(&letter.to_string()).is_none()).collect()
    }

    /// Returns the text's width.
    pub fn text(&mut self, anchor: Anchor, baseline: f32, text: &str, pen: Pen) -> f32 {
        let typeface = &mut self.typefaces[self.typeface(text, pen)];
        debug_assert_eq!(typeface.missing(text), None);
        let width = typeface.width(text, pen.size);
        let left = match anchor {
            Anchor::Left(x) => x,
            Anchor::Centre(x) => x - width / 2.0,
            Anchor::Right(x) => x - width,
        };
        let [red, green, blue] = pen.ink.rgb();
        self.content.set_fill_rgb(red, green, blue).begin_text().set_font(Name(typeface.name.as_bytes()), pen.size);
        self.content.set_text_matrix([1.0, 0.0, 0.0, -1.0, left, baseline]);
        self.content.show(Str(&typeface.encode(text))).end_text();
        if let Some(picture) = &mut self.picture {
            typeface.trace(text, [left, baseline], pen, picture);
        }
        width
    }

    /// Instructions from the left margin, each made to fit the room.
    pub fn lines(&mut self, texts: &[String], first_baseline: f32, step: f32, room: f32) {
        for (line, text) in texts.iter().enumerate() {
            let pen = self.fitted(text, Pen::regular(10.5, Ink::Black), room);
            self.text(Anchor::Left(MARGIN), first_baseline + line as f32 * step, text, pen);
        }
    }

    pub fn line(&mut self, left: f32, right: f32, y: f32, ink: Ink) {
        if let Some(picture) = &mut self.picture {
            picture.line(left, right, y, LINE_THICKNESS, ink);
        }
        self.outline(LINE_THICKNESS, ink).move_to(left, y).line_to(right, y).stroke();
    }

    /// A thick line through the points.
    pub fn curve(&mut self, mut points: impl Iterator<Item = [f32; 2]>, ink: Ink) {
        let Some([x, y]) = points.next() else { return };
        let content = self.content.save_state();
        content.set_line_cap(LineCapStyle::RoundCap).set_line_join(LineJoinStyle::RoundJoin);
        let content = self.outline(2.0, ink).move_to(x, y);
        for [x, y] in points {
            content.line_to(x, y);
        }
        content.stroke().restore_state();
    }

    pub fn fill(&mut self, [left, top, width, height]: [f32; 4], ink: Ink) {
        let [red, green, blue] = ink.rgb();
        self.content.set_fill_rgb(red, green, blue).rect(left, top, width, height).fill_nonzero();
    }

    pub fn rounded_box(&mut self, [left, top, width, height]: [f32; 4], radius: f32, ink: Ink) {
        if let Some(picture) = &mut self.picture {
            picture.rounded_box([left, top, width, height], radius, BOX_THICKNESS, ink);
        }
        // A corner's curve is pulled toward it by two points, each this far from it.
        let (right, bottom, pull) = (left + width, top + height, radius / 3.0);
        (self.outline(BOX_THICKNESS, ink).move_to(left + radius, top))
            .line_to(right - radius, top)
            .cubic_to(right - pull, top, right, top + pull, right, top + radius)
            .line_to(right, bottom - radius)
            .cubic_to(right, bottom - pull, right - pull, bottom, right - radius, bottom)
            .line_to(left + radius, bottom)
            .cubic_to(left + pull, bottom, left, bottom - pull, left, bottom - radius)
            .line_to(left, top + radius)
            .cubic_to(left, top + pull, left + pull, top, left + radius, top)
            .close_and_stroke();
    }

    fn outline(&mut self, width: f32, ink: Ink) -> &mut Content {
        let [red, green, blue] = ink.rgb();
        self.content.set_line_width(width).set_stroke_rgb(red, green, blue)
    }
}
