//! `/api/download`: files that wait under a link of their own.
//!
//! A browser keeps the address of a download in its list and with the saved file, so that address must not hold the
//! host's token.

use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::body::Bytes;
use axum::extract::{Path, State};
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use subtle::ConstantTimeEq;
use uuid::Uuid;

use super::{Shared, lock};

/// A link serves more than once, since a phone's browser hands it on to a download manager.
const LINK_LIFETIME: Duration = Duration::from_secs(120);

#[derive(Clone)]
pub(super) struct File {
    pub name: String,
    pub media_type: &'static str,
    pub bytes: Bytes,
}

impl IntoResponse for File {
    fn into_response(self) -> Response {
        let saved_as = format!("attachment; filename=\"{}\"", self.name);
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
) -> Result<File, StatusCode> {
    lock(&shared.downloads).find(&ticket, Instant::now()).ok_or(StatusCode::NOT_FOUND)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_link_ends_after_two_minutes() {
        let (mut downloads, now) = (Downloads::default(), Instant::now());
        let link = downloads.offer(File { name: "a.csv".into(), media_type: "text/csv", bytes: Bytes::new() }, now);
        let ticket = link.rsplit('/').next().unwrap();
        let is_served = |seconds| downloads.find(ticket, now + Duration::from_secs(seconds)).is_some();
        assert_eq!([0, 119, 120].map(is_served), [true, true, false]);
    }
}
