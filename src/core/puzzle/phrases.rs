//! Looks for the catalogue's phrases in what someone wrote.

use crate::math::as_it_looks;

/// A text in the form that phrases are listed in: lower case, single spaces, one kind of tick, and `can not` for `can't`.
pub struct Phrases {
    words: String,
    /// A bit for each pair of neighbouring bytes. Hundreds of phrases are looked for, and this rules out nearly all.
    pairs: [u64; 32],
}

fn bit_of(pair: &[u8]) -> (usize, u64) {
    (usize::from(pair[0] % 32), 1 << (pair[1] % 64))
}

impl Phrases {
    pub fn of(text: &str) -> Phrases {
        let mut words = String::with_capacity(text.len());
        for word in as_it_looks(text).split(|c: char| c.is_whitespace() || c == '_').filter(|word| !word.is_empty()) {
            // Chinese has no spaces.
            if words.ends_with(|c: char| c.is_ascii()) {
                words.push(' ');
            }
            words += if word.eq_ignore_ascii_case("cant") { "can not" } else { word };
        }
        words.make_ascii_lowercase();
        if !words.is_ascii() {
            words = words.replace('’', "'").replace(['✔', '✅'], "✓").replace(['✗', '❌'], "≠");
        }
        for (short, long) in [("can't", "can not"), ("cannot", "can not"), ("n't", " not")] {
            if words.contains(short) {
                words = words.replace(short, long);
            }
        }
        let mut pairs = [0; 32];
        for (row, bit) in words.as_bytes().windows(2).map(bit_of) {
            pairs[row] |= bit;
        }
        Phrases { words, pairs }
    }

    pub fn as_str(&self) -> &str {
        &self.words
    }

    /// Where the first of the phrases to occur starts. Part of an English word doesn't count.
    pub fn find(&self, phrases: &[&str]) -> Option<usize> {
        let is_possible =
            |phrase: &str| phrase.as_bytes().windows(2).map(bit_of).all(|(row, bit)| self.pairs[row] & bit > 0);
        let first = |phrase: &&str| {
            let mut places = self.words.match_indices(phrase).map(|(at, _)| at);
            places.find(|&at| self.is_edge(at) && self.is_edge(at + phrase.len()))
        };
        phrases.iter().filter(|phrase| is_possible(phrase)).filter_map(first).min()
    }

    pub fn has(&self, phrases: &[&str]) -> bool {
        self.find(phrases).is_some()
    }

    pub fn ends_with(&self, phrases: &[&str]) -> bool {
        phrases.iter().any(|phrase| self.words.ends_with(phrase) && self.is_edge(self.words.len() - phrase.len()))
    }

    fn is_edge(&self, at: usize) -> bool {
        let is_letter = |c: char| c.is_ascii_alphabetic();
        !(self.words[..at].ends_with(is_letter) && self.words[at..].starts_with(is_letter))
    }
}
