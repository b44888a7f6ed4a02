//! The catalogue of messages, for the programs, the window, the page and the PDF. Its texts are in `data/lang`.

pub mod catalogue;
mod language;
mod message;

use std::{fmt, io};

pub use language::Language;
pub use message::{Arg, Message};

/// A [`Message`] with its arguments: `msg!("hand-size", size = 7)`, or `msg!("hand-size", size)` for a variable.
///
/// It doesn't compile unless the catalogue has that ID, with exactly those arguments.
#[macro_export]
macro_rules! msg {
    ($id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {{
        $crate::i18n::msg!(@check $id $($name)*);
        $crate::i18n::Message::found(
            const { $crate::i18n::catalogue::find($id).unwrap() },
            vec![$((::std::borrow::Cow::Borrowed(stringify!($name)), $crate::i18n::msg!(@value $name $($value)?))),*],
        )
    }};
    (@value $name:ident) => { $crate::i18n::Arg::from($name) };
    (@value $name:ident $value:expr) => { $crate::i18n::Arg::from($value) };
    (@check $id:literal $($name:ident)*) => {
        const _: () = assert!(
            $crate::i18n::catalogue::has($id, &[$(stringify!($name)),*]),
            concat!("data/lang/en has no ", $id, " with the arguments [", $(" $", stringify!($name),)* " ]"),
        );
    };
}

/// Words that are read as input, as a `&'static [&'static str]`: those of every language, English first.
///
/// Their message lists them with `|` between, and is `{ "" }` in a language that has none.
#[macro_export]
macro_rules! spellings {
    ($id:literal) => {{
        $crate::i18n::msg!(@check $id);
        static WORDS: std::sync::LazyLock<Vec<&str>> =
            std::sync::LazyLock::new(|| $crate::i18n::catalogue::spellings($id));
        WORDS.as_slice()
    }};
}

/// Declares an enum with each variant's message beside it, and implements [`Say`] with them.
///
/// A variant names its values for the message: `Size(size: usize) => msg!("hand-size", size),`.
#[macro_export]
macro_rules! with_messages {
    (
        $(#[$($attribute:tt)*])*
        $visibility:vis enum $name:ident {$(
            $(#[$($variant_attribute:tt)*])*
            $variant:ident
            $(($($(#[$from:ident])? $value:ident: $value_type:ty),*))?
            $({ $($field:ident: $field_type:ty),* })?
            => $message:expr,
        )*}
    ) => {
        $(#[$($attribute)*])*
        $visibility enum $name {$(
            $(#[$($variant_attribute)*])*
            $variant $(($($(#[$from])? $value_type),*))? $({ $($field: $field_type),* })?,
        )*}

        impl $crate::i18n::Say for $name {
            fn message(&self) -> $crate::i18n::Message {
                match self {
                    $($name::$variant $(($($value),*))? $({ $($field),* })? => $message,)*
                }
            }
        }
    };
}

pub use {msg, spellings, with_messages};

/// Something that a person may have to be told. An error's `Display` is `#[error("{}", self.message())]`.
pub trait Say {
    /// For an error or a reason: with no capital and no full stop, so that it can be part of a longer sentence.
    fn message(&self) -> Message;
}

/// English keeps the system's own words. Other languages have theirs for the usual causes.
impl Say for io::Error {
    fn message(&self) -> Message {
        let cause = self.to_string();
        match self.kind() {
            io::ErrorKind::NotFound => msg!("io-not-found", cause),
            io::ErrorKind::PermissionDenied => msg!("io-permission-denied", cause),
            io::ErrorKind::IsADirectory => msg!("io-is-a-folder", cause),
            io::ErrorKind::NotADirectory => msg!("io-not-a-folder", cause),
            io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => msg!("io-disk-full", cause),
            io::ErrorKind::ReadOnlyFilesystem => msg!("io-read-only", cause),
            io::ErrorKind::AddrInUse => msg!("io-address-in-use", cause),
            io::ErrorKind::ConnectionRefused => msg!("io-connection-refused", cause),
            io::ErrorKind::TimedOut => msg!("io-timed-out", cause),
            _ => msg!("io-other", cause),
        }
    }
}

/// A `char` or a string from a user, with what can't be seen escaped. The message supplies the quotes.
pub fn escaped(text: impl fmt::Debug) -> String {
    let mut quoted = format!("{text:?}");
    quoted.pop();
    quoted.remove(0);
    quoted
}
