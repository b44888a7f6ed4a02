//! `/api/download`: files that wait under a link of their own.
//!
//! A browser keeps the address of a download in its list and with the saved file, so that address must not hold the
//! host's token.

use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::body::Bytes;
use axum::extract::{Path, Query, State};
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use serde::Deserialize;
use subtle::ConstantTimeEq;
use uuid::Uuid;

use super::{Shared, lock};

/// A link serves more than once, since a phone's browser hands it on to a download manager.
const LINK_LIFETIME: Duration = Duration::from_secs(600);

#[derive(Clone)]
pub(super) struct File {
    pub name: String,
    pub media_type: &'static str,
    pub bytes: Bytes,
}

/// What the browser is to do with a file.
#[derive(Clone, Copy, Default, Deserialize)]
pub(super) struct Handling {
    /// Shows it, in place of saving it.
    #[serde(default)]
    show: bool,
}

impl File {
    pub fn respond(self, handling: Handling) -> Response {
        let disposition = if handling.show { "inline" } else { "attachment" };
        let saved_as = format!("{disposition}; filename=\"{}\"", self.name);
        ([(header::CONTENT_TYPE, self.media_type), (header::CONTENT_DISPOSITION, &saved_as)], self.bytes)
            .into_response()
    }
}

struct Waiting {
    ticket: String,
    until: Instant,
    file: File,
}

#[derive(Default)]
pub(super) struct Downloads(Vec<Waiting>);

impl Downloads {
    /// Gives the file's link. It takes the place of a file of the same name, so that asking again costs no memory.
    pub fn offer(&mut self, file: File, now: Instant) -> String {
        self.0.retain(|waiting| now < waiting.until && waiting.file.name != file.name);
        let ticket = Uuid::new_v4().simple().to_string();
        let link = format!("/api/download/{ticket}");
        self.0.push(Waiting { ticket, until: now + LINK_LIFETIME, file });
        link
    }

    fn find(&self, ticket: &str, now: Instant) -> Option<File> {
        let waiting = self.0.iter().find(|waiting| waiting.ticket.as_bytes().ct_eq(ticket.as_bytes()).into())?;
        (now < waiting.until).then(|| waiting.file.clone())
    }
}

pub(super) async fn download(
    State(shared): State<Arc<Shared>>,
    Path(ticket): Path<String>,
    Query(handling): Query<Handling>,
) -> Result<Response, StatusCode> {
    let file = lock(&shared.downloads).find(&ticket, Instant::now());
    Ok(file.ok_or(StatusCode::NOT_FOUND)?.respond(handling))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_link_ends_after_ten_minutes() {
        let (mut downloads, now) = (Downloads::default(), Instant::now());
        let link = downloads.offer(File { name: "a.csv".into(), media_type: "text/csv", bytes: Bytes::new() }, now);
        let ticket = link.rsplit('/').next().unwrap();
        let is_served = |seconds| downloads.find(ticket, now + Duration::from_secs(seconds)).is_some();
        assert_eq!([0, 599, 600].map(is_served), [true, true, false]);
    }
}
