//! Clears a model's reply of what it doesn't say to its reader, and of the markup around what it does.

use super::latex::{BOX, without_latex};

/// Drops the tokens that end or pad a reply: those listed, and any like `<|im_end|>`.
fn without_end_tokens(mut reply: &str) -> &str {
    const LISTED: [&str; 6] = ["</s>", "<eos>", "<pad>", "<end_of_turn>", "[eos]", "[pad]"];
    while let Some((before, token)) = reply.rfind(['<', '[']).map(|at| reply.trim_end().split_at(at)) {
        let has_bars = token[1..].starts_with(['|', '｜']) && (token.ends_with("|>") || token.ends_with("｜>"));
        if !has_bars && !LISTED.iter().any(|known| known.eq_ignore_ascii_case(token)) {
            break;
        }
        reply = before;
    }
    reply.trim()
}

/// What is before and after the last such tag, in either case.
pub fn at_last_tag<'a>(text: &'a str, tag: &str) -> Option<(&'a str, &'a str)> {
    let is_tag = |&at: &usize| text.get(at..at + tag.len()).is_some_and(|found| found.eq_ignore_ascii_case(tag));
    memchr::memrchr_iter(b'<', text.as_bytes()).find(is_tag).map(|at| (&text[..at], &text[at + tag.len()..]))
}

/// What follows the thinking and the tools. A reply that ends inside them says nothing, unless it ends in its answer.
pub fn said(reply: &str) -> &str {
    let mut said = without_end_tokens(reply);
    for name in ["think", "tool_call", "tool_response"] {
        said = at_last_tag(said, &format!("</{name}>")).map_or(said, |(_, after)| after);
        if at_last_tag(said, &format!("<{name}>")).is_some() && !(name == "think" && said.ends_with("</answer>")) {
            return "";
        }
    }
    said.trim()
}

/// What is in the last `<answer>` tag, and what follows it. Generation often stops before the closing tag, but an open
/// tag with words after it is a mere mention.
pub fn tagged(said: &str) -> Option<(&str, &str)> {
    let (before, rest) = at_last_tag(said, "<answer>")?;
    at_last_tag(rest, "</answer>").or_else(|| rest.contains(char::is_numeric).then_some((rest, ""))).or_else(|| {
        let (inside, after) = at_last_tag(before, "</answer>")?;
        Some((at_last_tag(inside, "<answer>")?.1, after))
    })
}

/// A closing JSON object as lines of `key: text`, without the keys that aren't wanted. Only those texts must be
/// well-formed, since models often leave a comma at the end, or quote a card as Python does.
pub fn json_lines(said: &str, is_wanted: impl Fn(&str) -> bool) -> Option<String> {
    let object = said.trim_end_matches(['`', '\n']).strip_suffix('}')?;
    let line = |(at, _)| {
        let (_, key) = object[..at].rsplit_once('"').filter(|(_, key)| is_wanted(key))?;
        let values = || serde_json::Deserializer::from_str(&object[at + 2..]);
        let steps = || Some(values().into_iter::<Vec<String>>().next()?.ok()?.join("\n"));
        let text = values().into_iter::<String>().next()?.ok().or_else(steps)?;
        Some(format!("{key}: {text}\n"))
    };
    object.contains("\":").then(|| object.match_indices("\":").filter_map(line).collect())
}

/// Without LaTeX, bold and the marks of lists. A box or `[[…]]` leaves [`BOX`]. A `**` between numbers stays.
pub fn plain(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    for line in text.lines() {
        let line = without_latex(&line.replace(['$', '&'], " "));
        let boxed = line.split_once("[[").and_then(|(before, rest)| Some((before, rest.split_once("]]")?)));
        let line = boxed.map(|(before, (inside, after))| format!("{before}{BOX}{inside} {after}")).unwrap_or(line);
        let is_mark =
            |mark: &str| matches!(mark, "-" | "*") || mark.strip_suffix(')').is_some_and(|n| n.parse::<u8>().is_ok());
        let line = line.trim().split_once(' ').filter(|(mark, _)| is_mark(mark)).map_or(line.trim(), |(_, item)| item);
        for part in line.split("**") {
            let is_power = plain.trim_end_matches(' ').ends_with(|c: char| c.is_numeric() || c == ')')
                && part.trim_start().starts_with(|c: char| c.is_numeric() || c == '(')
                && plain.ends_with(' ') == part.starts_with(' ');
            plain.extend([if is_power { "**" } else { "" }, part]);
        }
        plain.push('\n');
    }
    plain
}
