//! One of the game's fonts, of which a PDF holds only the glyphs that it uses.
//!
//! The fonts have neither kerning nor ligatures, so a text is just its glyphs, one after another.

use std::collections::BTreeMap;

use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::{Name, Rect, Ref, Str};
use subsetter::GlyphRemapper;
use ttf_parser::{Face, GlyphId};

use super::PdfError;
use super::canvas::Pen;
use super::objects::Objects;
use super::picture::{Outline, Picture};

const REGULAR: &[u8] = include_bytes!("../../../ui/fonts/Math24Sans-Regular.ttf");
const BOLD: &[u8] = include_bytes!("../../../ui/fonts/Math24Sans-Bold.ttf");

/// A code is the glyph's place in the embedded font.
const CODES: SystemInfo<'_> = SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };

pub struct Typeface {
    pub name: &'static str,
    face: Face<'static>,
    used: GlyphRemapper,
    /// What each code stands for, so that the text can be searched and copied.
    letters: BTreeMap<u16, char>,
}

impl Typeface {
    pub fn regular() -> Result<Typeface, PdfError> {
        Typeface::new("Math24Sans-Regular", REGULAR)
    }

    pub fn bold() -> Result<Typeface, PdfError> {
        Typeface::new("Math24Sans-Bold", BOLD)
    }

    fn new(name: &'static str, bytes: &'static [u8]) -> Result<Typeface, PdfError> {
        let face = Face::parse(bytes, 0).map_err(|error| PdfError::Font(error.to_string()))?;
        Ok(Typeface { name, face, used: GlyphRemapper::new(), letters: BTreeMap::new() })
    }

    pub fn missing(&self, text: &str) -> Option<char> {
        text.chars().find(|&letter| self.face.glyph_index(letter).is_none())
    }

    pub fn width(&self, text: &str, size: f32) -> f32 {
        let glyphs = text.chars().filter_map(|letter| self.face.glyph_index(letter));
        glyphs.map(|glyph| self.advance(glyph)).sum::<f32>() * size / 1000.0
    }

    /// The text as a page holds it.
    pub fn encode(&mut self, text: &str) -> Vec<u8> {
        let code = |letter| {
            let code = self.used.remap(self.face.glyph_index(letter).unwrap_or_default().0);
            self.letters.entry(code).or_insert(letter);
            code.to_be_bytes()
        };
        text.chars().flat_map(code).collect()
    }

    /// Draws the glyphs where a page has them.
    pub fn trace(&self, text: &str, [mut left, baseline]: [f32; 2], pen: Pen, picture: &mut Picture) {
        for glyph in text.chars().filter_map(|letter| self.face.glyph_index(letter)) {
            let mut outline = Outline::default();
            if self.face.outline_glyph(glyph, &mut outline).is_some() {
                picture.glyph(&outline, [left, baseline], pen.size / f32::from(self.face.units_per_em()), pen.ink);
            }
            left += self.advance(glyph) * pen.size / 1000.0;
        }
    }

    /// Once all text has been encoded.
    pub fn embed(&self, objects: &mut Objects) -> Result<Ref, PdfError> {
        let subset = subsetter::subset(self.face.raw_face().data, 0, &self.used)
            .map_err(|error| PdfError::Font(error.to_string()))?;
        // Six capitals tell one subset from another, or a program that joins two PDFs would keep only one.
        let digest = crc32fast::hash(&subset);
        let tag = String::from_iter((0..6).map(|place| char::from(b'A' + (digest / 26u32.pow(place) % 26) as u8)));
        let tagged = format!("{tag}+{}", self.name);
        let name = Name(tagged.as_bytes());

        let mut letters = UnicodeCmap::new(Name(b"Letters"), CODES);
        for (&code, &letter) in &self.letters {
            letters.pair(code, letter);
        }
        let letters = objects.stream(&letters.finish(), |_| ());
        let file = objects.stream(&subset, |stream| _ = stream.pair(Name(b"Length1"), subset.len() as i32));
        let [font, glyphs, descriptor] = [(); 3].map(|()| objects.reserve());
        (objects.pdf.type0_font(font).base_font(name))
            .encoding_predefined(Name(b"Identity-H"))
            .descendant_font(glyphs)
            .to_unicode(letters);
        (objects.pdf.cid_font(glyphs).subtype(CidFontType::Type2).base_font(name))
            .system_info(CODES)
            .font_descriptor(descriptor)
            .cid_to_gid_map_predefined(Name(b"Identity"))
            .widths()
            .consecutive(0, self.used.remapped_gids().map(|glyph| self.advance(GlyphId(glyph))));
        let bounds = self.face.global_bounding_box();
        let [left, bottom, right, top] =
            [bounds.x_min, bounds.y_min, bounds.x_max, bounds.y_max].map(|units| self.thousandths(units));
        (objects.pdf.font_descriptor(descriptor).name(name).flags(FontFlags::SYMBOLIC))
            .bbox(Rect::new(left, bottom, right, top))
            .italic_angle(0.0)
            .ascent(self.thousandths(self.face.ascender()))
            .descent(self.thousandths(self.face.descender()))
            .cap_height(self.thousandths(self.face.capital_height().unwrap_or_default()))
            // Required, and 0 means unknown.
            .stem_v(0.0)
            .font_file2(file);
        Ok(font)
    }

    fn advance(&self, glyph: GlyphId) -> f32 {
        self.thousandths(self.face.glyph_hor_advance(glyph).unwrap_or_default())
    }

    /// A PDF measures glyphs in thousandths of the font's size.
    fn thousandths(&self, units: impl Into<f32>) -> f32 {
        units.into() * 1000.0 / f32::from(self.face.units_per_em())
    }
}
