//! Users' text in a CSV cell.

use std::borrow::Cow;

use crate::math::narrow;

/// The text, with an apostrophe before it if a spreadsheet would run it as a formula.
pub fn spreadsheet_safe(text: &str) -> Cow<'_, str> {
    // Spreadsheets skip leading blanks, and East Asian editions take the full-width signs too.
    let first = text.chars().find(|c| !c.is_whitespace() && !c.is_control()).map(narrow);
    if matches!(first, Some('=' | '+' | '-' | '@')) || text.starts_with(['\t', '\r']) {
        Cow::Owned(format!("'{text}"))
    } else {
        Cow::Borrowed(text)
    }
}

/// Appends the text as one CSV cell that stays text.
pub(super) fn write_cell(out: &mut Vec<u8>, text: &str) {
    let text = spreadsheet_safe(text);
    if text.bytes().any(|byte| matches!(byte, b',' | b';' | b'"' | b'\t' | b'\r' | b'\n')) {
        out.push(b'"');
        for byte in text.bytes() {
            out.push(byte);
            if byte == b'"' {
                out.push(b'"');
            }
        }
        out.push(b'"');
    } else {
        out.extend_from_slice(text.as_bytes());
    }
}
