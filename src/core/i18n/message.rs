//! A message as plain data, which is put into a language only when it is shown.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::fmt::{self, Write};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::catalogue::{self, Entry, Pattern, Piece};
use super::{Language, Say, msg};

type Name = Cow<'static, str>;

/// An ID in the catalogue, with arguments. It prints in English, and the default says nothing.
///
/// In JSON it is `{"id":"hand-size","args":{"size":7}}`.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Message {
    id: Name,
    /// Saves looking the ID up. A message from another release may have no entry at all.
    #[serde(skip)]
    entry: Option<&'static Entry>,
    /// Sorted by name, so that equal messages compare equal.
    #[serde(default, skip_serializing_if = "Vec::is_empty", serialize_with = "to_map", deserialize_with = "from_map")]
    args: Vec<(Name, Arg)>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Arg {
    /// It can choose a plural form.
    Number(i64),
    Text(String),
    Message(Message),
}

impl Message {
    /// Unchecked: `msg!` is the way to name a message in Rust.
    pub fn new<N: Into<Name>>(id: N, args: impl IntoIterator<Item = (N, Arg)>) -> Message {
        let args = args.into_iter().map(|(name, value)| (name.into(), value));
        Message::sorted(id.into(), None, args.collect())
    }

    /// For `msg!`, which finds the entry while it compiles: `check --file` makes a message for each wrong answer.
    pub fn found(entry: &'static Entry, args: Vec<(Name, Arg)>) -> Message {
        Message::sorted(entry.id.into(), Some(entry), args)
    }

    fn sorted(id: Name, entry: Option<&'static Entry>, mut args: Vec<(Name, Arg)>) -> Message {
        args.sort_unstable_by(|(one, _), (other, _)| one.cmp(other));
        Message { id, entry, args }
    }

    /// A text that is the same in every language, such as an expression or a name.
    pub fn plain(text: impl fmt::Display) -> Message {
        msg!("plain", text = text.to_string())
    }

    /// `3, 4 and 5`
    pub fn list(items: impl IntoIterator<Item: Into<Arg>>) -> Arg {
        let mut items = items.into_iter().map(Into::into).peekable();
        let mut list = items.next().unwrap_or(Arg::Text(String::new()));
        while let Some(item) = items.next() {
            list = Arg::Message(match items.peek() {
                Some(_) => msg!("list-middle", list, item),
                None => msg!("list-end", list, item),
            });
        }
        list
    }

    /// On one line, with dots between.
    pub fn joined(parts: impl IntoIterator<Item = Message>) -> Message {
        parts.into_iter().reduce(|before, next| msg!("rules-joined", before, next)).unwrap_or_default()
    }

    /// With a capital and a full stop.
    pub fn sentence(self) -> Message {
        msg!("sentence", text = self)
    }

    /// With a capital.
    pub fn title(self) -> Message {
        msg!("title", text = self)
    }

    pub fn id(&self) -> &str {
        &self.id
    }

    pub fn is_empty(&self) -> bool {
        self.id().is_empty()
    }

    pub fn text(&self, language: Language) -> String {
        let mut text = String::new();
        // Writing to a string can't fail.
        let _ = self.write(language, &mut text);
        text
    }

    fn arg(&self, name: &str) -> Option<&Arg> {
        self.args.iter().find(|(given, _)| given == name).map(|(_, value)| value)
    }

    fn write(&self, language: Language, out: &mut dyn Write) -> fmt::Result {
        match self.entry.or_else(|| catalogue::find(&self.id)) {
            Some(entry) => self.fill(entry.pattern(language), language, out),
            None => out.write_str(&self.id),
        }
    }

    fn fill(&self, pattern: Pattern, language: Language, out: &mut dyn Write) -> fmt::Result {
        pattern.iter().try_for_each(|piece| match *piece {
            Piece::Text(text) => out.write_str(text),
            Piece::Argument(name) => self.write_arg(name, language, out),
            Piece::Capitalized(name) => {
                let mut text = String::new();
                self.write_arg(name, language, &mut text)?;
                let mut letters = text.chars();
                letters.next().into_iter().flat_map(char::to_uppercase).try_for_each(|first| out.write_char(first))?;
                out.write_str(letters.as_str())
            }
            Piece::Choice { on, cases, otherwise } => {
                let case = |fits: &dyn Fn(&str) -> bool| cases.iter().find(|(key, _)| fits(key));
                let chosen = match self.arg(on) {
                    Some(&Arg::Number(number)) => case(&|key| key.parse() == Ok(number))
                        .or_else(|| case(&|key| key == language.plural_category(number))),
                    Some(Arg::Text(text)) => case(&|key| key == text),
                    _ => None,
                };
                self.fill(chosen.map_or(otherwise, |&(_, pattern)| pattern), language, out)
            }
        })
    }

    fn write_arg(&self, name: &str, language: Language, out: &mut dyn Write) -> fmt::Result {
        match self.arg(name) {
            Some(Arg::Number(number)) => write!(out, "{number}"),
            Some(Arg::Text(text)) => out.write_str(text),
            Some(Arg::Message(message)) => message.write(language, out),
            None => write!(out, "{{{name}}}"),
        }
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write(Language::ENGLISH, f)
    }
}

impl PartialEq for Message {
    fn eq(&self, other: &Message) -> bool {
        self.id == other.id && self.args == other.args
    }
}

impl Eq for Message {}

fn to_map<S: Serializer>(args: &[(Name, Arg)], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(args.iter().map(|(name, value)| (name, value)))
}

fn from_map<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<(Name, Arg)>, D::Error> {
    BTreeMap::deserialize(deserializer).map(Vec::from_iter)
}

/// Lets values of these types be arguments.
macro_rules! arguments {
    ($($kind:ty),+ => |$value:ident| $arg:expr) => {$(
        impl From<$kind> for Arg {
            fn from($value: $kind) -> Arg {
                $arg
            }
        }
    )+};
}

arguments!(i64 => |number| Arg::Number(number));
arguments!(u8, u16, u32, i32 => |number| Arg::Number(number.into()));
arguments!(u64, usize => |number| i64::try_from(number).map_or_else(|_| Arg::Text(number.to_string()), Arg::Number));
arguments!(&u8, &u16, &u32, &i32, &i64, &u64, &usize => |number| Arg::from(*number));
arguments!(String => |text| Arg::Text(text));
arguments!(&String, &str, char => |text| Arg::Text(text.into()));
arguments!(&Path, &PathBuf => |path| Arg::Text(path.display().to_string()));
arguments!(Message => |message| Arg::Message(message));

impl<T: Say> From<&T> for Arg {
    fn from(what: &T) -> Arg {
        Arg::Message(what.message())
    }
}

impl Say for Message {
    fn message(&self) -> Message {
        self.clone()
    }
}
