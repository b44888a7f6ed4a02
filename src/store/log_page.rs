//! Reads `app.log` from its end, a page at a time, however long it has grown.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};
use std::path::Path;

use math24_core::app::screens::log::{Entry, LogPage, LogRequest, Severity};

const TIME_BYTES: usize = "2024-12-12 00:47:48".len();
const BLOCK_BYTES: u64 = 256 << 10;
/// The rest of a longer line is left out.
const LINE_BYTES: usize = 600;

/// A missing log is an empty one.
pub fn read(path: &Path, LogRequest { least, end, size }: LogRequest) -> io::Result<LogPage> {
    let mut page = LogPage::default();
    let mut file = match File::open(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(page),
        opened => opened?,
    };
    let mut end = end.unwrap_or(u64::MAX).min(file.metadata()?.len());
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
            let Some(entry) = entry(&block[at..], least) else { continue };
            if page.entries.len() == size {
                return Ok(LogPage { older: Some(start + at as u64 + 1), ..page });
            }
            page.entries.push(entry);
        }
        // A line that starts at `start` itself is found by the newline before it.
        end = if start == 0 { 0 } else { start + 1 };
    }
    Ok(page)
}

fn entry(from_line: &[u8], least: Severity) -> Option<Entry> {
    let from_level = from_line.get(TIME_BYTES..)?.strip_prefix(b" [")?;
    let severity = Severity::ALL.into_iter().find(|it| *it >= least && from_level.starts_with(it.name().as_bytes()))?;
    let line = from_line[..from_line.len().min(LINE_BYTES)].split(|&byte| byte == b'\n').next()?;
    let line = String::from_utf8_lossy(line);
    let message = line.split_once("] ")?.1.trim_end().into();
    Some(Entry { time: line.get(..TIME_BYTES)?.into(), severity, message })
}
