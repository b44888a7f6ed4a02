//! A puzzle in a link: `index.html#3-9-2-10`, or `index.html#r.7-12-8-10.t95.p2-3.x1`.
//!
//! A chat app may end a link at a comma, and turns `:p` into a face. So the fragment is the ID with dots for its colons
//! and hyphens for its commas.

use percent_encoding::percent_decode_str;

use super::{IdError, Puzzle};
use crate::math::narrow;

impl Puzzle {
    /// What comes after the `#` of its link.
    pub fn fragment(self) -> String {
        self.to_string().replace(':', ".").replace(',', "-")
    }

    /// Reads an ID, a fragment, or any text with a link in it.
    pub fn from_pasted(text: &str) -> Result<Puzzle, IdError> {
        // A link that was passed on inside another is encoded twice.
        let text: String = decoded(&decoded(text)).chars().map(plain).collect();
        let mut readings = text.split('#').skip(1).map(|fragment| read(without_tail(fragment)));
        let first = readings.next().unwrap_or_else(|| read(&text));
        first.or_else(|error| readings.find_map(Result::ok).ok_or(error))
    }
}

fn decoded(text: &str) -> String {
    percent_decode_str(text).decode_utf8_lossy().into()
}

fn plain(typed: char) -> char {
    if matches!(typed, '‐'..='—' | '−') { '-' } else { narrow(typed) }
}

/// Drops what follows the link, such as `?from=groupmessage` or the end of a sentence.
fn without_tail(fragment: &str) -> &str {
    let is_foreign = |c: char| !c.is_ascii_alphanumeric() && !"-.:,".contains(c);
    fragment.trim_start().split(is_foreign).next().unwrap_or_default().trim_end_matches(['.', ':', ','])
}

fn read(fragment: &str) -> Result<Puzzle, IdError> {
    let as_in_id = |part: &str| if part.starts_with(['p', 'P']) { part.replace('-', ",") } else { part.into() };
    Vec::from_iter(fragment.split(['.', ':']).map(as_in_id)).join(":").parse()
}
