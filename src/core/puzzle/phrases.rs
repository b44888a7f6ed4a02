//! Looks for the catalogue's phrases in what someone wrote.

use crate::math::as_it_looks;

/// A text in the form that phrases are listed in: lower case, single spaces, one kind of tick, and `can not` for `can't`.
pub struct Phrases(String);

impl Phrases {
    pub fn of(text: &str) -> Phrases {
        let mut words = String::with_capacity(text.len());
        for word in as_it_looks(text).split(|c: char| c.is_whitespace() || c == '_').filter(|word| !word.is_empty()) {
            // Chinese has no spaces.
            if words.ends_with(|c: char| c.is_ascii()) {
                words.push(' ');
            }
            let word = word.to_ascii_lowercase().replace('’', "'").replace(['✔', '✅'], "✓").replace(['✗', '❌'], "≠");
            words += &match word.as_str() {
                "can't" | "cant" | "cannot" => "can not".to_owned(),
                _ => word.replace("n't", " not"),
            };
        }
        Phrases(words)
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Where the first of the phrases to occur starts. Part of an English word doesn't count.
    pub fn find(&self, phrases: &[&str]) -> Option<usize> {
        let first = |phrase: &&str| {
            let mut places = self.0.contains(phrase).then(|| self.0.match_indices(phrase))?.map(|(at, _)| at);
            places.find(|&at| self.is_edge(at) && self.is_edge(at + phrase.len()))
        };
        phrases.iter().filter_map(first).min()
    }

    pub fn has(&self, phrases: &[&str]) -> bool {
        self.find(phrases).is_some()
    }

    pub fn ends_with(&self, phrases: &[&str]) -> bool {
        phrases.iter().any(|phrase| self.0.ends_with(phrase) && self.is_edge(self.0.len() - phrase.len()))
    }

    fn is_edge(&self, at: usize) -> bool {
        let is_letter = |c: char| c.is_ascii_alphabetic();
        !(self.0[..at].ends_with(is_letter) && self.0[at..].starts_with(is_letter))
    }
}
