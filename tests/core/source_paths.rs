//! The paths that a Rust source names, as the compiler would read them: comments and strings name nothing.

use proc_macro2::{Delimiter, TokenStream, TokenTree};

type Path = Vec<String>;

#[derive(Default)]
pub struct Source {
    /// Each with `::` between its parts, and with `self`, `super` and imported names spelled out.
    /// A macro that is called ends in `!`.
    pub paths: Vec<String>,
    /// What `use` brings in, by the name that it then has.
    pub imports: Vec<(String, Path)>,
}

impl Source {
    /// `module` is the file's own path, such as `crate::game::board`.
    pub fn read(text: &str, module: &str) -> Source {
        let (mut source, mut found) = (Source::default(), Vec::new());
        source.walk(text.parse().unwrap(), &Vec::from_iter(module.split("::").map(String::from)), &mut found);
        for mut path in found {
            // One import may build on another.
            for (name, full) in source.imports.iter().chain(source.imports.iter().rev()) {
                if path[0] == *name && path.len() > 1 && full[0] != *name {
                    path.splice(..1, full.clone());
                }
            }
            source.paths.push(path.join("::"));
        }
        source
    }

    fn walk(&mut self, tokens: TokenStream, module: &Path, found: &mut Vec<Path>) {
        let tokens = Vec::from_iter(tokens);
        let mut at = 0;
        while at < tokens.len() {
            let before = |back: usize| at.checked_sub(back).map(|at| tokens[at].to_string()).unwrap_or_default();
            match &tokens[at] {
                TokenTree::Group(group) => {
                    let is_module = group.delimiter() == Delimiter::Brace && at >= 2 && is(&tokens[at - 2], "mod");
                    let inner = module.iter().cloned().chain(is_module.then(|| before(1))).collect();
                    self.walk(group.stream(), &inner, found);
                }
                word if is(word, "use")
                    || is(word, "extern") && tokens.get(at + 1).is_some_and(|next| is(next, "crate")) =>
                {
                    let start = at + 1 + usize::from(is(word, "extern"));
                    at += tokens[at..].iter().take_while(|token| !is(token, ";")).count();
                    self.import(&tokens[start..at], Vec::new(), module, found);
                }
                TokenTree::Ident(first) => {
                    let mut path = vec![first.to_string()];
                    while let [a, b, TokenTree::Ident(next), ..] = &tokens[at + 1..]
                        && is(a, ":")
                        && is(b, ":")
                    {
                        path.push(next.to_string());
                        at += 3;
                    }
                    if matches!(&tokens[at + 1..], [mark, TokenTree::Group(_), ..] if is(mark, "!")) {
                        path.last_mut().unwrap().push('!');
                    }
                    if path.len() > 1 || path[0].ends_with('!') {
                        found.push(absolute(path, module));
                    }
                }
                _ => {}
            }
            at += 1;
        }
    }

    fn import(&mut self, tree: &[TokenTree], mut path: Path, module: &Path, found: &mut Vec<Path>) {
        let mut tokens = tree.iter().filter(|token| !is(token, ":") && !is(token, "$"));
        let mut renamed = None;
        while let Some(token) = tokens.next() {
            match token {
                TokenTree::Group(group) => {
                    let branches = Vec::from_iter(group.stream());
                    let branches = branches.split(|token| is(token, ",")).filter(|branch| !branch.is_empty());
                    return branches.for_each(|branch| self.import(branch, path.clone(), module, found));
                }
                _ if is(token, "as") => renamed = tokens.next().map(ToString::to_string),
                _ if is(token, "self") && !path.is_empty() => {}
                _ => path.push(token.to_string()),
            }
        }
        let path = absolute(path, module);
        self.imports.push((renamed.unwrap_or_else(|| path[path.len() - 1].clone()), path.clone()));
        found.push(path);
    }
}

fn is(token: &TokenTree, text: &str) -> bool {
    !matches!(token, TokenTree::Group(_)) && token.to_string() == text
}

fn absolute(path: Path, module: &Path) -> Path {
    let own = usize::from(path[0] == "self");
    let ups = path[own..].iter().take_while(|part| *part == "super").count();
    if own + ups == 0 { path } else { [&module[..module.len() - ups], &path[own + ups..]].concat() }
}
