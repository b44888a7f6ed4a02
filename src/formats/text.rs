//! A short file as plain text, such as a class's list.

use super::input::is_office_file;
use super::lines::Lines;
use super::{FileError, Input, Reading, workbook};

/// Of a workbook, the first sheet that has cells, with tabs between them.
pub fn plain_text(input: Input) -> Result<String, FileError> {
    let mut lines = match is_office_file(&input.head) {
        true => {
            let first = workbook::sheets(input, &Reading::default())?.into_iter().next();
            Lines::of(first.map(|(_, rows)| rows).unwrap_or_default().into_iter())
        }
        false => Lines::new(input),
    };
    let (mut text, mut count) = (String::new(), 0);
    while let Some(line) = lines.read()? {
        // A fault is named by its line, so blank ones keep their places.
        text += &"\n".repeat(line.number.saturating_sub(count + 1) as usize);
        text += line.text.trim_end_matches(['\r', '\n']);
        text.push('\n');
        count = line.number;
    }
    Ok(text)
}
