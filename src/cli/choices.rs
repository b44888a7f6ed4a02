//! Flags that take one of a few words, for types that know nothing of clap.

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

/// Takes any of `all` by its name, and lists the names in the help.
pub fn one_of<T: Copy + Send + Sync + 'static>(
    all: &[T],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    parser(all.iter().map(|&choice| (choice, name(choice).into())).collect())
}

/// Each value, its name with any aliases after a `|`, and its help or else an empty text.
pub type Choices<T> = &'static [(T, &'static str, &'static str)];

pub fn choices<T: Copy + Send + Sync>(all: Choices<T>) -> impl TypedValueParser<Value = T> {
    let word = |&(choice, names, help): &(T, &'static str, &'static str)| {
        let mut names = names.split('|');
        let word = PossibleValue::new(names.next().unwrap_or_default()).aliases(names);
        (choice, if help.is_empty() { word } else { word.help(help) })
    };
    parser(all.iter().map(word).collect())
}

fn parser<T: Copy + Send + Sync + 'static>(all: Vec<(T, PossibleValue)>) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(all.iter().map(|(_, word)| word.clone())).try_map(move |given| {
        all.iter()
            .find(|(_, word)| word.matches(&given, true))
            .map(|&(choice, _)| choice)
            .ok_or("not one of the choices")
    })
}
