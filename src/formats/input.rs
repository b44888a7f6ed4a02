//! Works out from its first bytes what an input is.

use std::io::{self, BufReader, Cursor, Read};
use std::path::{Path, PathBuf};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};
use encoding_rs_io::DecodeReaderBytesBuilder;

use super::{FileError, Foreign};

pub const MAX_LINE_BYTES: usize = 1 << 20;
const HEAD_BYTES: usize = 8 * 1024;
const BUFFER_BYTES: usize = 256 * 1024;

/// An open workbook, or a text in an encoding that keeps ASCII as it is: UTF-16 has been converted.
pub struct Input {
    pub reader: BufReader<Box<dyn Read>>,
    /// The first bytes that `reader` will give.
    pub head: Vec<u8>,
    /// About how many bytes `reader` will give, if that is known.
    pub size: Option<u64>,
    pub name: PathBuf,
    /// Known from a byte order mark, or else once a byte beyond ASCII has come.
    pub encoding: Option<&'static Encoding>,
}

impl Input {
    pub fn of_bytes(bytes: Vec<u8>) -> Result<Input, FileError> {
        let size = bytes.len() as u64;
        Input::new(Box::new(Cursor::new(bytes)), Some(size), "…".into())
    }

    pub fn new(mut reader: Box<dyn Read>, mut size: Option<u64>, name: PathBuf) -> Result<Input, FileError> {
        let failed = |cause| FileError::Read { path: name.clone(), cause };
        let mut head = read_head(&mut reader).map_err(failed)?;
        if let Some(kind) = signature(&head, &name) {
            return Err(FileError::NotText { path: name, kind });
        }
        let marked = Encoding::for_bom(&head).map(|(encoding, _)| encoding);
        if marked.is_some() {
            reader = Box::new(DecodeReaderBytesBuilder::new().strip_bom(true).build(Cursor::new(head).chain(reader)));
            head = read_head(&mut reader).map_err(failed)?;
            size = size.map(|bytes| if marked == Some(UTF_8) { bytes } else { bytes / 2 });
        }
        if let Some(kind) = markup(&head).or((is_binary(&head) && !is_office_file(&head)).then_some(Foreign::Binary)) {
            return Err(FileError::NotText { path: name, kind });
        }
        let whole: Box<dyn Read> = Box::new(Cursor::new(head.clone()).chain(reader));
        let reader = BufReader::with_capacity(BUFFER_BYTES, whole);
        Ok(Input { reader, head, size, name, encoding: marked.and(Some(UTF_8)) })
    }

    /// All that is left, or none if that is more than 64 MiB.
    pub(super) fn read_whole(&mut self) -> Result<Option<Vec<u8>>, FileError> {
        const LIMIT: u64 = 64 << 20;
        let mut bytes = Vec::new();
        (&mut self.reader).take(LIMIT + 1).read_to_end(&mut bytes).map_err(|cause| self.failure(cause))?;
        Ok((bytes.len() as u64 <= LIMIT).then_some(bytes))
    }

    pub(super) fn failure(&self, cause: io::Error) -> FileError {
        FileError::Read { path: self.name.clone(), cause }
    }
}

/// Stops at the first line with some content, because a program on the other end of a pipe may await its answer.
fn read_head(reader: &mut impl Read) -> io::Result<Vec<u8>> {
    let mut head = Vec::new();
    let mut chunk = [0; HEAD_BYTES];
    let has_a_line = |head: &[u8]| {
        let end = memchr::memrchr(b'\n', head).unwrap_or(0);
        head[..end].iter().filter(|byte| byte.is_ascii_graphic()).nth(2).is_some()
    };
    while head.len() <= MAX_LINE_BYTES && !has_a_line(&head) {
        match reader.read(&mut chunk) {
            Ok(0) => break,
            Ok(count) => head.extend_from_slice(&chunk[..count]),
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            Err(error) => return Err(error),
        }
    }
    Ok(head)
}

/// Office files of every kind share these two containers.
pub fn is_office_file(head: &[u8]) -> bool {
    head.starts_with(b"PK\x03\x04") || head.starts_with(b"\xD0\xCF\x11\xE0")
}

fn signature(head: &[u8], name: &Path) -> Option<Foreign> {
    if is_office_file(head) {
        return match name.extension()?.to_ascii_lowercase().to_str()? {
            "doc" | "docx" | "odt" | "wps" | "pages" | "ppt" | "pptx" => Some(Foreign::Document),
            "zip" => Some(Foreign::Archive),
            _ => None,
        };
    }
    let kinds: [(&[&[u8]], Foreign); 5] = [
        (&[b"%PDF-"], Foreign::Document),
        (&[b"\x1F\x8B", b"\x28\xB5\x2F\xFD", b"\xFD7zXZ", b"7z\xBC\xAF", b"Rar!\x1A"], Foreign::Archive),
        (&[b"PAR1", b"ARROW1", b"SQLite format 3\0"], Foreign::DataSet),
        (&[b"\x89PNG", b"\xFF\xD8\xFF", b"GIF8"], Foreign::Picture),
        (&[b"\xFF\xFE\0\0", b"\0\0\xFE\xFF"], Foreign::Utf32),
    ];
    kinds.iter().find(|(marks, _)| marks.iter().any(|mark| head.starts_with(mark))).map(|&(_, kind)| kind)
}

/// Rich text and web pages are text, but their hands are buried in markup.
fn markup(head: &[u8]) -> Option<Foreign> {
    let head = head.trim_ascii_start().to_ascii_lowercase();
    let marks: [&[u8]; 5] = [b"{\\rtf", b"<?xml", b"<!doctype", b"<html", b"<table"];
    marks.iter().any(|mark| head.starts_with(mark)).then_some(Foreign::Document)
}

/// A hand file has few words to go by, so the detector is told to expect either Chinese script, as in Singapore.
pub fn detect_encoding(sample: &[u8]) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&sample[..sample.len().min(Encoding::ascii_valid_up_to(sample) + HEAD_BYTES)], false);
    detector.guess(Some(b"sg"), Utf8Detection::Allow)
}

/// A few stray control bytes spoil only their own lines.
fn is_binary(head: &[u8]) -> bool {
    let controls = head.iter().filter(|byte| byte.is_ascii_control() && !byte.is_ascii_whitespace()).count();
    controls >= 8 && controls * 20 > head.len()
}
