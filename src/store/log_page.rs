//! Reads `app.log` from its end, a page at a time, however long it has grown.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};
use std::path::Path;

/// In rising order.
pub const LEVELS: [&str; 4] = ["DEBUG", "INFO", "WARNING", "ERROR"];
const TIME_BYTES: usize = "2024-12-12 00:47:48".len();
const BLOCK_BYTES: u64 = 256 << 10;
/// The rest of a longer line is left out.
const LINE_BYTES: usize = 600;

#[derive(Debug, PartialEq, Eq)]
pub struct Entry {
    pub time: String,
    pub level: &'static str,
    pub message: String,
}

#[derive(Debug, Default)]
pub struct Page {
    /// Newest first.
    pub entries: Vec<Entry>,
    /// The `end` of the next page, if there is one.
    pub older: Option<u64>,
}

/// Up to `size` entries at one of these levels, which start before the byte `end`. A missing log is an empty one.
pub fn read(path: &Path, levels: &[&'static str], mut end: u64, size: usize) -> io::Result<Page> {
    let mut page = Page::default();
    let mut file = match File::open(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(page),
        opened => opened?,
    };
    end = end.min(file.metadata()?.len());
    let mut block = Vec::new();
    while end > 0 {
        // Each block runs on into the next, so that its last line is whole.
        let start = end.saturating_sub(BLOCK_BYTES);
        block.clear();
        file.seek(SeekFrom::Start(start))?;
        (&file).take(end - start + LINE_BYTES as u64).read_to_end(&mut block)?;
        let searched = block.len().min((end - start - 1) as usize);
        let after_newlines = memchr::memrchr_iter(b'\n', &block[..searched]).map(|newline| newline + 1);
        for at in after_newlines.chain((start == 0).then_some(0)) {
            let Some(entry) = entry(&block[at..], levels) else { continue };
            if page.entries.len() == size {
                return Ok(Page { older: Some(start + at as u64 + 1), ..page });
            }
            page.entries.push(entry);
        }
        // A line that starts at `start` itself is found by the newline before it.
        end = if start == 0 { 0 } else { start + 1 };
    }
    Ok(page)
}

fn entry(from_line: &[u8], levels: &[&'static str]) -> Option<Entry> {
    let from_level = from_line.get(TIME_BYTES..)?.strip_prefix(b" [")?;
    let level = *levels.iter().find(|level| from_level.starts_with(level.as_bytes()))?;
    let line = from_line[..from_line.len().min(LINE_BYTES)].split(|&byte| byte == b'\n').next()?;
    let line = String::from_utf8_lossy(line);
    let message = line.split_once("] ")?.1.trim_end().into();
    Some(Entry { time: line.get(..TIME_BYTES)?.into(), level, message })
}
