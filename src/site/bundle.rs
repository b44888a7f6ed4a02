//! Joins the page's modules into one, and its styles into two, since a slow tablet pays for each file at every start.
//!
//! It knows only the forms that the page uses: `import { a, b } from "./c.js";` on a line, and `export` before a
//! declaration. Any other stops the build.

use std::fmt::Write;

use anyhow::{Context, Result, ensure};

use crate::files::{Files, INDEX, beside, needs};
use crate::index::fill;

const MAIN: &str = "play/main.js";
/// The line comes first, since `MAIN` asks for it by name.
const LINE: &str = "play/alone/line.js";
const OWN_SCRIPT: &str = "play/site/main.js";
const DECLARATIONS: [&str; 4] = ["const ", "function ", "async function ", "class "];

pub fn join_modules(files: &mut Files) -> Result<()> {
    let mut ordered = Vec::new();
    for path in [LINE, MAIN, OWN_SCRIPT] {
        add_after_its_imports(path, files, &mut Vec::new(), &mut ordered)?;
    }
    fill(files, MAIN, r#"import("./alone/line.js")"#, &format!("Promise.resolve(modules[{LINE:?}])"))?;
    let mut bundle = String::from("const modules = {};\n");
    for path in ordered {
        let source = String::from_utf8(files.remove(&path).unwrap_or_default())?;
        bundle += &wrapped(&path, &source).with_context(|| format!("cannot bundle {path}"))?;
    }
    writeln!(bundle, "export const {{ game }} = modules[{MAIN:?}];")?;
    files.insert(MAIN.into(), bundle.into());
    Ok(())
}

fn add_after_its_imports(
    path: &str,
    files: &Files,
    importers: &mut Vec<String>,
    ordered: &mut Vec<String>,
) -> Result<()> {
    ensure!(!importers.iter().any(|it| it == path), "{path} imports itself, through {importers:?}");
    if !ordered.iter().any(|it| it == path) {
        importers.push(path.into());
        for needed in needs(path, files.get(path).with_context(|| format!("the site lacks {path}"))?) {
            add_after_its_imports(&needed, files, importers, ordered)?;
        }
        ordered.extend(importers.pop());
    }
    Ok(())
}

/// As a function that gives its exports.
fn wrapped(path: &str, source: &str) -> Result<String> {
    let (mut body, mut exports) = (String::new(), Vec::new());
    for line in source.lines().filter(|line| !line.is_empty()) {
        if let Some(import) = line.strip_prefix("import ") {
            let parts = import.strip_suffix("\";").and_then(|import| import.split_once(" from \""));
            let is_plain = |(names, _): &(&str, &str)| names.starts_with('{') && !names.contains(" as ");
            let (names, from) = parts.filter(is_plain).context(line.to_owned())?;
            writeln!(body, "const {names} = modules[{:?}];", beside(path, from))?;
        } else if let Some(declaration) = line.strip_prefix("export ") {
            let named = DECLARATIONS.iter().find_map(|start| declaration.strip_prefix(start));
            let name = named.and_then(|rest| rest.split([' ', '(']).next());
            exports.push(name.filter(|name| name.starts_with(char::is_alphabetic)).context(line.to_owned())?);
            writeln!(body, "{declaration}")?;
        } else {
            writeln!(body, "{line}")?;
        }
    }
    let body = body.replace("import.meta.url", &format!("new URL(\"../{path}\", import.meta.url)"));
    Ok(format!("modules[{path:?}] = (() => {{\n{body}return {{ {} }};\n}})();\n", exports.join(", ")))
}

/// Each joins the one before it if they share a folder, from which they name pictures and typefaces.
pub fn join_styles(files: &mut Files) -> Result<()> {
    let styles = Vec::from_iter(needs(INDEX, &files[INDEX]).into_iter().filter(|path| path.ends_with(".css")));
    for neighbours in styles.chunk_by(|one, next| beside(one, "") == beside(next, "")) {
        for path in &neighbours[1..] {
            let style = files.remove(path).unwrap_or_default();
            files.entry(neighbours[0].clone()).or_default().extend(style);
            fill(files, INDEX, &format!("  <link rel=\"stylesheet\" href=\"{path}\">\n"), "")?;
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::wrapped;

    #[test]
    fn a_module_keeps_its_own_names_and_an_unknown_form_stops_the_build() {
        let source = "import { a } from \"../a.js\";\nconst own = a;\nexport function b() {}\n";
        let body = "const { a } = modules[\"a.js\"];\nconst own = a;\nfunction b() {}\nreturn { b };\n";
        assert_eq!(
            wrapped("play/b.js", source).unwrap(),
            format!("modules[\"play/b.js\"] = (() => {{\n{body}}})();\n")
        );
        for form in [
            "import a from \"./a.js\";",
            "import { a as b } from \"./a.js\";",
            "export let a;",
            "export const [a] = b;",
        ] {
            assert!(wrapped("b.js", form).is_err(), "{form}");
        }
    }
}
