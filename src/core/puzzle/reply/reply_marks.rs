//! Finds what a language model marks its answer with: tags, labels, boxes, code blocks and the keys of JSON.

use memchr::memmem;

use super::latex::group;

/// In order of preference.
const JSON_KEYS: [&str; 7] = ["final_answer", "answer", "formula", "expression", "equation", "solution", "result"];
const END_TOKENS: [&str; 6] = ["</s>", "<eos>", "<pad>", "<end_of_turn>", "[eos]", "[pad]"];
const LONGEST_END_TOKEN: usize = 48;

/// Drops the tokens that end or pad a reply: those listed, and any like `<|im_end|>`.
pub fn without_end_tokens(mut reply: &str) -> &str {
    loop {
        reply = reply.trim_end();
        let tail = &reply[reply.floor_char_boundary(reply.len().saturating_sub(LONGEST_END_TOKEN))..];
        let Some(token) = tail.rfind(['<', '[']).map(|at| &tail[at..]) else { return reply };
        let inside = token.strip_prefix('<').and_then(|token| token.strip_suffix('>'));
        let has_bars = inside.is_some_and(|inside| inside.starts_with(['|', '｜']) && inside.ends_with(['|', '｜']));
        if !has_bars && !END_TOKENS.iter().any(|known| known.eq_ignore_ascii_case(token)) {
            return reply;
        }
        reply = &reply[..reply.len() - token.len()];
    }
}

/// Where each of these tags starts, from the last to the first, in either case.
pub fn tags<'a>(text: &'a str, tag: &'a str) -> impl Iterator<Item = usize> {
    let is_tag = |&at: &usize| text.get(at..at + tag.len()).is_some_and(|found| found.eq_ignore_ascii_case(tag));
    memchr::memrchr_iter(b'<', text.as_bytes()).filter(is_tag)
}

pub fn after_last_tag<'a>(text: &'a str, tag: &'a str) -> Option<&'a str> {
    tags(text, tag).next().map(|at| &text[at + tag.len()..])
}

/// What follows the last of these labels and its colon, also in bold: `**Answer**:`.
pub fn after_label<'a>(text: &'a str, labels: &[&str]) -> Option<&'a str> {
    text.rmatch_indices([':', '：']).find_map(|(at, colon)| {
        let before = text[..at].trim_end_matches('*');
        labels.iter().any(|label| before.ends_with(label)).then(|| &text[at + colon.len()..])
    })
}

/// What follows each of the last few phrases such as "the answer is".
pub fn after_phrases<'a>(text: &'a str, phrases: &[&'static str]) -> Vec<&'a str> {
    // Each is read to the end of its line, so a reply that says one over and over would take too long.
    const FEW: usize = 4;
    let lower = text.to_ascii_lowercase();
    let ends = |phrase: &&'static str| {
        let length = phrase.len();
        memmem::rfind_iter(lower.as_bytes(), phrase.as_bytes()).take(FEW).map(move |at| at + length)
    };
    let rests = phrases.iter().flat_map(ends).map(|end| &text[end..]);
    let rests = rests.filter(|rest| !rest.starts_with(|c: char| c.is_ascii_alphabetic()));
    rests.map(|rest| rest.trim_start_matches('*').trim_start_matches([' ', ':', '：'])).collect()
}

pub fn last_boxed(text: &str) -> Option<&str> {
    let mut commands = memchr::memrchr_iter(b'\\', text.as_bytes());
    let rest = commands.find_map(|at| text[at..].strip_prefix("\\boxed"))?;
    group(rest.trim_start()).map(|(inside, _)| inside)
}

/// The code of the last closed block, and the text after it.
pub fn last_block(text: &str) -> Option<(&str, &str)> {
    let fences = Vec::from_iter(memmem::find_iter(text.as_bytes(), b"```"));
    let &[opening, closing] = fences.as_chunks().0.last()?;
    let inside = &text[opening + 3..closing];
    let below_language =
        inside.split_once('\n').filter(|(language, _)| language.trim().chars().all(char::is_alphabetic));
    Some((below_language.map_or(inside, |(_, code)| code), &text[closing + 3..]))
}

/// The texts under the keys that name an answer, if the reply ends in a JSON object. Only those texts must be
/// well-formed, since models often leave a comma at the end, or quote a card as Python does.
pub fn json_texts(reply: &str) -> impl Iterator<Item = String> {
    let is_object = reply.trim_end_matches(|c: char| c == '`' || c.is_whitespace()).ends_with('}');
    let lower = if is_object && reply.contains('"') { reply.to_ascii_lowercase() } else { String::new() };
    // Of several objects only the last counts.
    let start = lower.rfind("\n{").unwrap_or(0);
    JSON_KEYS.iter().take(if lower.is_empty() { 0 } else { JSON_KEYS.len() }).filter_map(move |key| {
        let quoted = format!("\"{key}\"");
        let end = start + lower[start..].rfind(&quoted)? + quoted.len();
        let value = reply[end..].trim_start().strip_prefix(':')?;
        serde_json::Deserializer::from_str(value).into_iter().next()?.ok()
    })
}
