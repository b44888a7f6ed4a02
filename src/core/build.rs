//! Compiles the Fluent files of `data/lang` into the tables of `i18n`, so that no program parses them.
//!
//! The page then needs no Fluent library either. The price is that only part of Fluent is taken: text, arguments,
//! `CAPITALIZED($argument)`, and choices by value or by plural category.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey};

const CATALOGUE: &str = "../../data/lang";
/// These files are for the window, the commands and a room's page. A browser has no use for their texts.
const NOT_FOR_BROWSERS: &[&str] = &[
    "classes",
    "term",
    "files",
    "hand-list",
    "input-files",
    "load-file",
    "log",
    "marks",
    "page",
    "page-class",
    "records",
    "report",
    "roll",
    "sheet",
    "statistics",
    "storage",
    "sync",
    "tablets",
    "worksheets",
];

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

/// One message in one language.
struct Text {
    /// A `&[Piece]`, in Rust.
    pieces: String,
    arguments: BTreeSet<String>,
}

fn main() -> Result<()> {
    println!("cargo::rerun-if-changed={CATALOGUE}");
    let out = PathBuf::from(env::var_os("OUT_DIR").ok_or("cargo sets OUT_DIR")?);
    match tables() {
        Ok(tables) => fs::write(out.join("catalogue.rs"), tables)?,
        Err(error) => println!("cargo::error={error}"),
    }
    Ok(())
}

fn tables() -> Result<String> {
    let list = read(&Path::new(CATALOGUE).join("languages.txt"))?;
    let is_for_browsers = env::var("CARGO_CFG_TARGET_FAMILY")? == "wasm";
    let (mut rows, mut languages) = (String::new(), Vec::new());
    for line in list.lines().filter(|line| !line.trim().is_empty() && !line.starts_with('#')) {
        let names = Vec::from_iter(line.split_whitespace());
        let [code, tag, ..] = names[..] else { return Err(format!("the language {line:?} needs a tag").into()) };
        writeln!(rows, "Names {{ code: {code:?}, tag: {tag:?}, locales: &{names:?} }},")?;
        let left_out: &[&str] = if is_for_browsers { NOT_FOR_BROWSERS } else { &[] };
        languages.push((tag, texts_in(&Path::new(CATALOGUE).join(tag), left_out)?));
    }
    let (_, english) = languages.first().ok_or("no language is listed")?;
    for (tag, texts) in &languages {
        for (id, text) in texts {
            let original = english.get(id).ok_or_else(|| format!("{tag} has {id}, but English does not"))?;
            if let Some(stray) = text.arguments.difference(&original.arguments).next() {
                return Err(format!("{id} has ${stray} in {tag}, but not in English").into());
            }
        }
    }
    let mut code = format!("pub const LANGUAGES: [Names; {}] = [\n{rows}];\n", languages.len());
    // Behind a reference, the table would be copied into each codegen unit that uses `msg!`.
    writeln!(code, "pub static ENTRIES: [Entry; {}] = [", english.len())?;
    for (id, original) in english {
        let arguments = Vec::from_iter(&original.arguments);
        let texts = languages.iter().map(|(_, texts)| texts.get(id).map_or("&[]", |text| &text.pieces));
        let texts = Vec::from_iter(texts).join(", ");
        writeln!(code, "Entry {{ id: {id:?}, arguments: &{arguments:?}, texts: [{texts}] }},")?;
    }
    Ok(code + "];\n")
}

/// Whatever line ends or byte order mark an editor gave it.
fn read(path: &Path) -> Result<String> {
    let text = fs::read_to_string(path).map_err(|error| format!("{}: {error}", path.display()))?;
    Ok(text.trim_start_matches('\u{FEFF}').replace("\r\n", "\n"))
}

fn texts_in(folder: &Path, left_out: &[&str]) -> Result<BTreeMap<String, Text>> {
    let mut texts = BTreeMap::new();
    for file in fs::read_dir(folder).map_err(|error| format!("{}: {error}", folder.display()))? {
        let file = file?;
        // Systems and editors leave files of their own, such as `.DS_Store` and `._home.ftl`.
        let name = file.file_name().to_string_lossy().into_owned();
        if let Some(stem) = name.strip_suffix(".ftl").filter(|stem| !stem.starts_with('.')) {
            let path = file.path();
            let added = add_texts(&read(&path)?, left_out.contains(&stem), &mut texts);
            added.map_err(|error| format!("{}: {error}", path.display()))?;
        }
    }
    Ok(texts)
}

fn add_texts(source: &str, is_left_out: bool, texts: &mut BTreeMap<String, Text>) -> Result<()> {
    let resource = fluent_syntax::parser::parse_runtime(source).map_err(|(_, errors)| {
        let line = |at| source.bytes().take(at).filter(|&byte| byte == b'\n').count() + 1;
        Vec::from_iter(errors.iter().map(|error| format!("line {}: {error}", line(error.pos.start)))).join("; ")
    })?;
    for entry in resource.body {
        let Entry::Message(message) = entry else { return Err("terms are not supported".into()) };
        let (id, mut arguments) = (message.id.name, BTreeSet::new());
        let pattern = message.value.filter(|_| message.attributes.is_empty());
        let pieces = pattern.and_then(|pattern| pieces(&pattern, &mut arguments)).ok_or_else(|| {
            format!("{id} may hold only text, $arguments, CAPITALIZED($argument) and choices on an $argument")
        })?;
        let pieces = if is_left_out { "&[]".into() } else { pieces };
        if texts.insert(id.to_owned(), Text { pieces, arguments }).is_some() {
            return Err(format!("{id} is defined twice").into());
        }
    }
    Ok(())
}

fn pieces(pattern: &Pattern<&str>, arguments: &mut BTreeSet<String>) -> Option<String> {
    let pieces = pattern.elements.iter().map(|element| match element {
        PatternElement::TextElement { value } => Some(format!("Text({value:?})")),
        PatternElement::Placeable { expression } => piece(expression, arguments),
    });
    Some(format!("&[{}]", pieces.collect::<Option<Vec<_>>>()?.join(", ")))
}

fn piece(expression: &Expression<&str>, arguments: &mut BTreeSet<String>) -> Option<String> {
    let mut argument = |expression: &InlineExpression<&str>| {
        let InlineExpression::VariableReference { id } = expression else { return None };
        arguments.insert(id.name.to_owned());
        Some(format!("{:?}", id.name))
    };
    Some(match expression {
        Expression::Inline(InlineExpression::StringLiteral { value }) => {
            format!("Text({:?})", fluent_syntax::unicode::unescape_unicode_to_string(value))
        }
        Expression::Inline(InlineExpression::FunctionReference { id, arguments }) if id.name == "CAPITALIZED" => {
            format!("Capitalized({})", argument(arguments.positional.first()?)?)
        }
        Expression::Inline(inline) => format!("Argument({})", argument(inline)?),
        Expression::Select { selector, variants } => {
            let (on, mut cases) = (argument(selector)?, String::new());
            for variant in variants.iter().filter(|variant| !variant.default) {
                let (VariantKey::Identifier { name: key } | VariantKey::NumberLiteral { value: key }) = variant.key;
                cases += &format!("({key:?}, {}), ", pieces(&variant.value, arguments)?);
            }
            let otherwise = pieces(&variants.iter().find(|variant| variant.default)?.value, arguments)?;
            format!("Choice {{ on: {on}, cases: &[{cases}], otherwise: {otherwise} }}")
        }
    })
}
