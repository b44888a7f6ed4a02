//! A page as SVG, for the window. It is given the same strokes and glyphs as the PDF, and needs no font.

use std::fmt::Write;

use ttf_parser::OutlineBuilder;

use super::canvas::Ink;

/// The data of a path.
#[derive(Default)]
pub struct Outline(String);

impl Outline {
    fn add(&mut self, command: char, numbers: &[f32]) {
        self.0.push(command);
        for number in numbers {
            _ = write!(self.0, "{number} ");
        }
    }
}

impl OutlineBuilder for Outline {
    fn move_to(&mut self, x: f32, y: f32) {
        self.add('M', &[x, y]);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.add('L', &[x, y]);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.add('Q', &[x1, y1, x, y]);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.add('C', &[x1, y1, x2, y2, x, y]);
    }

    fn close(&mut self) {
        self.add('Z', &[]);
    }
}

/// It has what worksheets draw: glyphs, lines and boxes.
#[derive(Default)]
pub struct Picture(String);

impl Picture {
    /// The outline is in the font's units, which run upwards.
    pub fn glyph(&mut self, Outline(path): &Outline, [x, y]: [f32; 2], scale: f32, ink: Ink) {
        let (colour, down) = (ink.hex(), -scale);
        _ = write!(self.0, r#"<path transform="matrix({scale} 0 0 {down} {x} {y})" fill="{colour}" d="{path}"/>"#);
    }

    pub fn line(&mut self, left: f32, right: f32, y: f32, thickness: f32, ink: Ink) {
        _ = write!(self.0, r#"<path d="M{left} {y}H{right}" stroke="{}" stroke-width="{thickness}"/>"#, ink.hex());
    }

    pub fn rounded_box(&mut self, [x, y, width, height]: [f32; 4], radius: f32, thickness: f32, ink: Ink) {
        let place = format!(r#"x="{x}" y="{y}" width="{width}" height="{height}" rx="{radius}""#);
        _ = write!(self.0, r#"<rect {place} fill="none" stroke="{}" stroke-width="{thickness}"/>"#, ink.hex());
    }

    pub fn svg(&self, width: f32, height: f32) -> String {
        let size = format!(r#"width="{width}" height="{height}""#);
        format!(r#"<svg xmlns="http://www.w3.org/2000/svg" {size}><rect {size} fill="white"/>{}</svg>"#, self.0)
    }
}
