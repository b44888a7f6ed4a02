//! The languages of `data/lang/languages.txt`.

use std::fmt;
use std::sync::LazyLock;

use intl_pluralrules::{PluralCategory, PluralRuleType, PluralRules};
use serde::{Deserialize, Serialize};

use super::catalogue::LANGUAGES;
use super::msg;

/// In JSON it is its tag.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "&str", from = "String")]
pub struct Language(usize);

impl Language {
    pub const ENGLISH: Language = Language(0);

    pub const ALL: [Language; LANGUAGES.len()] = {
        let (mut all, mut index) = ([Language::ENGLISH; LANGUAGES.len()], 0);
        while index < all.len() {
            all[index] = Language(index);
            index += 1;
        }
        all
    };

    /// The language that serves a code, a tag or a system's locale: `zh`, `zh-Hans-HK`, `en_GB.UTF-8`.
    pub fn for_locale(locale: &str) -> Option<Language> {
        let locale = locale.to_ascii_lowercase().replace(['_', '.', '@'], "-") + "-";
        let served = Language::ALL.into_iter().flat_map(|it| it.locales().iter().map(move |name| (it, name)));
        let fitting = served.filter(|(_, name)| locale.starts_with(&(name.to_ascii_lowercase() + "-")));
        fitting.max_by_key(|(_, name)| name.len()).map(|(language, _)| language)
    }

    /// Its place in [`Language::ALL`].
    pub fn index(self) -> usize {
        self.0
    }

    /// As `--lang` takes it and the settings keep it.
    pub fn code(self) -> &'static str {
        LANGUAGES[self.0].code
    }

    /// As HTML and PDF name it (BCP 47).
    pub fn tag(self) -> &'static str {
        LANGUAGES[self.0].tag
    }

    pub fn locales(self) -> &'static [&'static str] {
        LANGUAGES[self.0].locales
    }

    /// What its speakers call it.
    pub fn name(self) -> String {
        msg!("language-name").text(self)
    }

    /// The name that Unicode's CLDR gives to the form of a noun that goes with this number.
    pub(super) fn plural_category(self, number: i64) -> &'static str {
        static RULES: LazyLock<[Option<PluralRules>; LANGUAGES.len()]> =
            LazyLock::new(|| Language::ALL.map(Language::plural_rules));
        match RULES[self.0].as_ref().and_then(|rules| rules.select(number.unsigned_abs()).ok()) {
            Some(PluralCategory::ZERO) => "zero",
            Some(PluralCategory::ONE) => "one",
            Some(PluralCategory::TWO) => "two",
            Some(PluralCategory::FEW) => "few",
            Some(PluralCategory::MANY) => "many",
            Some(PluralCategory::OTHER) | None => "other",
        }
    }

    fn plural_rules(self) -> Option<PluralRules> {
        let language = self.tag().split('-').next()?;
        let mut known = PluralRules::get_locales(PluralRuleType::CARDINAL).into_iter();
        PluralRules::create(
            known.find(|known| known.language.as_str() == language && known.region.is_none())?,
            PluralRuleType::CARDINAL,
        )
        .ok()
    }
}

impl fmt::Debug for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.tag())
    }
}

impl From<Language> for &str {
    fn from(language: Language) -> &'static str {
        language.tag()
    }
}

impl From<String> for Language {
    fn from(locale: String) -> Language {
        Language::for_locale(&locale).unwrap_or_default()
    }
}
