//! The files of `ui/web` and `ui/images`, which are served as one folder.

use axum::http::{StatusCode, Uri, header};
use axum::response::{IntoResponse, Response};

const BUILT_IN: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/served.rs"));

pub(super) fn text(name: &str) -> Option<String> {
    bytes(name).map(|bytes| String::from_utf8_lossy(bytes).into_owned())
}

fn bytes(name: &str) -> Option<&'static [u8]> {
    BUILT_IN.iter().find(|(known, _)| *known == name).map(|&(_, bytes)| bytes)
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
