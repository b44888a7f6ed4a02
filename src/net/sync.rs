//! Merges `player.db` with a server's, in both directions. Each page is one transaction on either side.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;
use std::time::Duration;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use subtle::ConstantTimeEq;
use ureq::http::{Response, StatusCode};

use super::Address;
use super::protocol::to_json;
use crate::i18n::{Message, Say, msg, with_messages};
use crate::store::player_db::{Link, News, Page, PlayerDb, PlayerError, Position, Taken};

/// The versions of sync that this release speaks.
const VERSIONS: RangeInclusive<u32> = 2..=2;
pub const MAX_BODY_BYTES: usize = 4 << 20;
const CONNECT_TIME: Duration = Duration::from_secs(8);
const PAGE_TIME: Duration = Duration::from_secs(60);

/// The secret that a server and its clients share.
#[derive(Clone)]
pub struct Token(String);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
pub struct BadToken;

impl Say for BadToken {
    fn message(&self) -> Message {
        msg!("sync-bad-token")
    }
}

impl Token {
    pub fn random() -> Token {
        Token(crate::app::new_sync_token(&mut rand::rng()))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Percent-encoded, since a header holds only ASCII.
    fn header(&self) -> String {
        let encode = |byte: u8| {
            if byte.is_ascii_graphic() && byte != b'%' { char::from(byte).into() } else { format!("%{byte:02X}") }
        };
        format!("Bearer {}", String::from_iter(self.0.bytes().map(encode)))
    }

    pub(super) fn matches(&self, header: &[u8]) -> bool {
        self.header().as_bytes().ct_eq(header).into()
    }
}

impl FromStr for Token {
    type Err = BadToken;

    fn from_str(typed: &str) -> Result<Token, BadToken> {
        let token = typed.trim();
        let fits = (1..=200).contains(&token.chars().count()) && !token.contains(char::is_control);
        fits.then(|| Token(token.into())).ok_or(BadToken)
    }
}

impl fmt::Debug for Token {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Token(…)")
    }
}

/// The part of a message that every release reads.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Version {
    pub version: u32,
}

impl Version {
    pub const OURS: Version = Version { version: *VERSIONS.end() };

    pub fn is_spoken(self) -> bool {
        VERSIONS.contains(&self.version)
    }
}

/// The reply to `GET /api/sync`.
#[derive(Debug, Serialize, Deserialize)]
pub(super) struct Greeting {
    #[serde(flatten)]
    pub version: Version,
    pub server: String,
}

/// The body of `POST /api/sync`.
#[derive(Debug, Serialize, Deserialize)]
pub(super) struct Offer {
    version: u32,
    #[serde(default)]
    pub after: Position,
    #[serde(default)]
    pub results: Vec<Box<RawValue>>,
    #[serde(default)]
    pub facts: Vec<Box<RawValue>>,
    #[serde(default)]
    pub solutions: Vec<Box<RawValue>>,
}

/// The reply to an [`Offer`].
#[derive(Debug, Serialize, Deserialize)]
pub(super) struct Receipt {
    pub version: u32,
    #[serde(default)]
    pub results: Vec<Box<RawValue>>,
    #[serde(default)]
    pub facts: Vec<Box<RawValue>>,
    #[serde(default)]
    pub solutions: Vec<Box<RawValue>>,
    pub end: Position,
    pub more: bool,
    pub taken: Taken,
}

/// What was new to each side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Report {
    pub sent: Taken,
    pub received: Taken,
    /// The results and solutions that crossed the network, new or not.
    pub travelled: usize,
}

with_messages! {
    #[derive(Debug, thiserror::Error)]
    #[error("{}", self.message())]
    pub enum SyncError {
        Unreachable(cause: ureq::Error) => msg!("sync-unreachable", cause = cause.to_string()),
        NotMath24 => msg!("not-math24"),
        Version => msg!("sync-version"),
        Off => msg!("sync-off"),
        WrongToken => msg!("sync-wrong-token"),
        TooManyGuesses => msg!("sync-too-many-guesses"),
        Server(status: u16) => msg!("sync-server", status),
        #[error(transparent)]
        Player(#[from] cause: PlayerError) => cause.message(),
    }
}

impl Say for Report {
    fn message(&self) -> Message {
        let Report { sent, received, .. } = *self;
        let report = msg!(
            "sync-report",
            results_sent = sent.results,
            results_received = received.results,
            solutions_sent = sent.solutions,
            solutions_received = received.solutions
        );
        let rejected = sent.rejected.saturating_add(received.rejected);
        if rejected > 0 { msg!("sync-report-rejected", report, rejected) } else { report }
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.message().fmt(f)
    }
}

/// Syncs to the end, and calls `progress` after each page. If it breaks off, the next sync goes on from there.
pub fn sync(
    player: &PlayerDb,
    address: &Address,
    token: &Token,
    progress: impl FnMut(Report),
) -> Result<Report, SyncError> {
    let outcome = Peer::new(address, token).sync(player, progress);
    match &outcome {
        Ok(report) => log::info!("Synced with {address}. {report}"),
        Err(error) => log::warn!("Sync with {address} failed: {error}"),
    }
    outcome
}

struct Peer {
    agent: ureq::Agent,
    url: String,
    authorization: String,
}

impl Peer {
    fn new(address: &Address, token: &Token) -> Peer {
        // The token goes to the address given, and to no proxy or other address.
        let config = ureq::Agent::config_builder().proxy(None).max_redirects(0).http_status_as_error(false);
        let agent = config.timeout_connect(Some(CONNECT_TIME)).timeout_global(Some(PAGE_TIME)).build().into();
        Peer { agent, url: format!("http://{address}/api/sync"), authorization: token.header() }
    }

    fn sync(&self, player: &PlayerDb, mut progress: impl FnMut(Report)) -> Result<Report, SyncError> {
        let Greeting { server, version } =
            read(self.agent.get(&self.url).header("Authorization", &self.authorization).call())?;
        if !version.is_spoken() {
            return Err(SyncError::Version);
        }
        let mut link = player.link(&server)?;
        let (mut report, mut caught_up, mut restarted) = (Report::default(), false, false);
        loop {
            // Sending waits until all is received, so that the server never echoes it.
            let unsent = if caught_up {
                player.unsent(&link)?
            } else {
                News { end: link.sent.clone(), more: true, ..News::default() }
            };
            let (Page { results, facts, solutions }, after) = (unsent.page, link.received.clone());
            let offer = Offer { version: Version::OURS.version, after, results, facts, solutions };
            let request = self.agent.post(&self.url).header("Authorization", &self.authorization);
            let response = request.content_type("application/json").send(to_json(&offer));
            if !restarted && response.as_ref().is_ok_and(|response| response.status() == StatusCode::CONFLICT) {
                (link, caught_up, restarted) = (Link::new(&server), false, true);
                continue;
            }
            let Receipt { results, facts, solutions, end, more, taken, .. } = read(response)?;
            if more && end == link.received {
                return Err(SyncError::NotMath24);
            }
            (link.received, link.sent, caught_up) = (end, unsent.end, !more);
            report.sent += taken;
            report.travelled += offer.results.len() + offer.solutions.len() + results.len() + solutions.len();
            report.received += player.receive(&link, &Page { results, facts, solutions })?;
            progress(report);
            if caught_up && !unsent.more {
                return Ok(report);
            }
        }
    }
}

fn read<T: DeserializeOwned>(response: Result<Response<ureq::Body>, ureq::Error>) -> Result<T, SyncError> {
    let mut response = response.map_err(SyncError::Unreachable)?;
    let body = response.body_mut().with_config().limit(MAX_BODY_BYTES as u64).read_to_vec();
    let body = body.map_err(SyncError::Unreachable)?;
    let Version { version } = serde_json::from_slice(&body).map_err(|_| SyncError::NotMath24)?;
    match response.status() {
        StatusCode::OK | StatusCode::BAD_REQUEST if !VERSIONS.contains(&version) => Err(SyncError::Version),
        StatusCode::OK => serde_json::from_slice(&body).map_err(|_| SyncError::NotMath24),
        StatusCode::FORBIDDEN => Err(SyncError::Off),
        StatusCode::UNAUTHORIZED => Err(SyncError::WrongToken),
        StatusCode::TOO_MANY_REQUESTS => Err(SyncError::TooManyGuesses),
        status => Err(SyncError::Server(status.as_u16())),
    }
}
