//! Spares a tablet the scripts' comments, which are a third of their download.

use crate::files::Files;

pub fn strip_all(files: &mut Files) {
    for (_, bytes) in files.iter_mut().filter(|(path, _)| path.ends_with(".js")) {
        *bytes = strip(&String::from_utf8_lossy(bytes)).into();
    }
}

/// Empties the lines that hold only a comment.
fn strip(script: &str) -> String {
    let (mut kept, mut is_in_comment, mut is_in_template) = (String::new(), false, false);
    for line in script.lines() {
        let mut code = if is_in_template { line } else { line.trim_start() };
        if !is_in_template && (is_in_comment || code.starts_with("/*")) {
            let after = code.split_once("*/").map(|(_, after)| after);
            (is_in_comment, code) = (after.is_none(), after.unwrap_or_default());
        }
        if is_in_template || !code.starts_with("//") {
            is_in_template ^= code.matches('`').count() % 2 == 1;
            kept += code;
        }
        kept.push('\n');
    }
    kept
}

#[cfg(test)]
mod tests {
    use super::strip;

    #[test]
    fn comments_go_and_code_and_text_stay_on_their_lines() {
        let script = "// a `\n/**\n * b\n */\n  /** c */ run(\"//\");\nlet text = `\n  // d\n/* e */`;\n  // f\n";
        assert_eq!(strip(script), "\n\n\n\n run(\"//\");\nlet text = `\n  // d\n/* e */`;\n\n");
    }
}
