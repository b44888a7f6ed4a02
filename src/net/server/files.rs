//! The files of `ui/web` and `ui/images`, which are served as one folder.

use std::borrow::Cow;
use std::fs;
use std::path::Path;

use axum::http::{StatusCode, Uri, header};
use axum::response::{IntoResponse, Response};

/// Empty in a debug build, which reads the source folders.
const BUILT_IN: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/served.rs"));

pub(super) fn text(name: &str) -> Option<String> {
    bytes(name).map(|bytes| String::from_utf8_lossy(&bytes).into_owned())
}

fn bytes(name: &str) -> Option<Cow<'static, [u8]>> {
    if let Some((_, bytes)) = BUILT_IN.iter().find(|(known, _)| *known == name) {
        return Some(Cow::Borrowed(bytes));
    }
    let is_plain = |part: &str| {
        part.starts_with(char::is_alphanumeric) && part.chars().all(|c| c.is_alphanumeric() || "-_.".contains(c))
    };
    if !cfg!(debug_assertions) || !name.split('/').all(is_plain) {
        return None;
    }
    let ui = Path::new(env!("CARGO_MANIFEST_DIR")).join("ui");
    ["web", "images"].iter().find_map(|folder| fs::read(ui.join(folder).join(name)).ok()).map(Cow::Owned)
}

/// Scripts, styles, pictures and fonts. Each page has a route of its own, which fills it in.
pub(super) async fn serve(uri: Uri) -> Response {
    let name = uri.path().strip_prefix('/').unwrap_or_default();
    let media_type = match name.rsplit('.').next() {
        Some("css") => "text/css; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("svg") => "image/svg+xml",
        Some("woff2") => "font/woff2",
        _ => return StatusCode::NOT_FOUND.into_response(),
    };
    bytes(name).map(|bytes| ([(header::CONTENT_TYPE, media_type)], bytes)).ok_or(StatusCode::NOT_FOUND).into_response()
}
