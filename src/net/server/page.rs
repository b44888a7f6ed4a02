//! The page for phones. All of it is in the program, and it may load nothing from elsewhere.

use std::net::IpAddr;
use std::sync::Arc;

use axum::extract::{Query, Request, State};
use axum::http::uri::Authority;
use axum::http::{HeaderValue, StatusCode, header};
use axum::middleware::Next;
use axum::response::{Html, IntoResponse, Response};
use axum::routing::get;
use axum::{Json, Router};
use serde::Deserialize;

use super::briefing::choices;
use super::{Shared, files};
use crate::i18n::catalogue::Words;
use crate::i18n::{Language, Message, msg};

const POLICY: &str = "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";
/// Names that no public domain can have.
const LOCAL_ENDINGS: [&str; 6] = [".local", ".localhost", ".lan", ".home", ".home.arpa", ".internal"];

pub(super) fn routes() -> Router<Arc<Shared>> {
    let pages = Router::new().route("/", get(index)).route("/play", get(game));
    pages.route("/words.json", get(words)).fallback(get(files::serve))
}

/// The game's page, for a paired device.
async fn game() -> Html<String> {
    let mut page =
        files::text("play/index.html").unwrap_or_default().replace(r#"data-line="worker""#, r#"data-line="socket""#);
    for (place, message) in [
        ("{page-needs-javascript}", msg!("page-needs-javascript")),
        ("{site-too-old}", msg!("site-too-old")),
        ("{site-not-loaded}", msg!("site-not-loaded")),
        ("{site-try-again}", msg!("site-try-again")),
    ] {
        let spans = Language::ALL.map(|it| format!(r#"<span lang="{}">{}</span>"#, it.tag(), message.text(it)));
        page = page.replace(place, &spans.join(" "));
    }
    Html(page)
}

async fn index(State(shared): State<Arc<Shared>>) -> Html<String> {
    let can_host = shared.config.anyone_opens_rooms.to_string();
    let page = files::text("index.html").unwrap_or_default().replace("{can-host}", &can_host);
    let page = page.replace("{choices}", &choices().to_string());
    Html(page.replace("{needs-javascript}", &in_every_language(msg!("page-needs-javascript"))))
}

#[derive(Deserialize)]
struct Wanted {
    /// Locales with commas between, the best first.
    #[serde(default)]
    lang: String,
}

async fn words(Query(wanted): Query<Wanted>) -> Json<Words> {
    Json(Words::of(wanted.lang.split(',').find_map(Language::for_locale).unwrap_or_default()))
}

fn in_every_language(message: Message) -> String {
    Language::ALL.map(|language| message.text(language)).join(" ")
}

/// Refuses public host names, since a foreign site could point its own at this machine and so pass for the page.
pub(super) async fn guard(request: Request, next: Next) -> Response {
    let host = request.headers().get(header::HOST);
    if host.is_some_and(|host| !Authority::try_from(host.as_bytes()).is_ok_and(|host| is_local(host.host()))) {
        let advice = in_every_language(msg!("page-open-by-address")) + "\n";
        return (StatusCode::FORBIDDEN, advice).into_response();
    }
    let policy = policy(host);
    // Pictures are drawn at the start of each race, when nobody should wait for the network.
    let caching = if request.uri().path().ends_with(".svg") { "max-age=86400" } else { "no-cache" };
    let mut response = next.run(request).await;
    response.headers_mut().extend([
        (header::CONTENT_SECURITY_POLICY, policy),
        (header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff")),
        (header::CACHE_CONTROL, HeaderValue::from_static(caching)),
    ]);
    response
}

/// Safari up to 15 doesn't count the page's own socket as `'self'`, so it is named.
fn policy(host: Option<&HeaderValue>) -> HeaderValue {
    // A policy has no way to write an IPv6 address, or a name with an underscore.
    let can_be_named = |host: &&str| host.chars().all(|c| c.is_ascii_alphanumeric() || ".-:".contains(c));
    let host = host.and_then(|host| host.to_str().ok()).filter(can_be_named);
    let socket = host.map_or("ws:".into(), |host| format!("ws://{host}"));
    HeaderValue::try_from(format!("{POLICY}; connect-src 'self' {socket}")).unwrap_or(HeaderValue::from_static(POLICY))
}

fn is_local(host: &str) -> bool {
    let host = host.trim_matches(['[', ']']).to_ascii_lowercase();
    host.parse::<IpAddr>().is_ok() || !host.contains('.') || LOCAL_ENDINGS.iter().any(|ending| host.ends_with(ending))
}
