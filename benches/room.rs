//! 200 guests in one room of a real `math24-gen serve`, on loopback: `cargo bench --bench room`.
//!
//! In each round every guest sends a correct answer at the same moment, and the time is measured from the first of
//! those answers. In a race it runs until a guest has received who won; where all score, until a guest has the verdict
//! on their own answer. It fails if an answer gets no reply or no points, if a race has not exactly one winner, or if
//! a 99th percentile is above 50 ms.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use futures_util::future::try_join_all;
use futures_util::{SinkExt, StreamExt};
use math24::{Target, Want};
use math24_core::play::versus::{DealtHand, Phase, Scoring, Standing};
use serde::Deserialize;
use serde_json::{Value, json};
use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::tungstenite::{Message, Utf8Bytes};
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream};

const GUESTS: usize = 200;
const ROUNDS: usize = 30;
const GOAL: Duration = Duration::from_millis(50);
const TIME_LIMIT: Duration = Duration::from_secs(120);
/// Keeps the host within the server's limit on messages.
const PAUSE: Duration = Duration::from_millis(150);

/// A state names its phase within so many bytes.
const HEAD_BYTES: usize = 400;

/// Of all the messages that the host and the guests have read.
static BYTES_SENT: AtomicUsize = AtomicUsize::new(0);

struct Peer(WebSocketStream<MaybeTlsStream<TcpStream>>);

/// The parts of a message that matter here.
#[derive(Deserialize)]
struct Heard {
    room: Option<String>,
    phase: Option<Phase>,
    step: Option<u32>,
    table: Option<DealtHand>,
    verdict: Option<String>,
    error: Option<String>,
}

#[derive(Deserialize)]
struct Podium {
    players: Vec<Standing>,
}

impl Peer {
    async fn enter(url: &str, hello: Value) -> Result<Peer> {
        let config = WebSocketConfig::default().read_buffer_size(32 << 10);
        let mut peer = Peer(tokio_tungstenite::connect_async_with_config(url, Some(config), true).await?.0);
        peer.send(hello).await?;
        Ok(peer)
    }

    async fn send(&mut self, message: Value) -> Result<()> {
        Ok(self.0.send(Message::text(message.to_string())).await?)
    }

    async fn text(&mut self) -> Result<Utf8Bytes> {
        loop {
            if let Message::Text(text) = self.0.next().await.context("the server hung up")?? {
                BYTES_SENT.fetch_add(text.len(), Ordering::Relaxed);
                return Ok(text);
            }
        }
    }

    async fn until(&mut self, wanted: impl Fn(&Heard) -> bool) -> Result<Heard> {
        loop {
            let heard = serde_json::from_str(&self.text().await?)?;
            if wanted(&heard) {
                return Ok(heard);
            }
        }
    }

    async fn phase(&mut self, phase: Phase) -> Result<Heard> {
        self.until(|heard| heard.phase == Some(phase)).await
    }

    async fn skip(&mut self, phase: Phase) -> Result<()> {
        let step = self.phase(phase).await?.step;
        tokio::time::sleep(PAUSE).await;
        self.send(json!({ "type": "next", "step": step })).await
    }

    /// Answers, and takes in the result and the reply. One thread plays all the guests, so it parses them later.
    async fn race(&mut self, answer: Value) -> Result<Vec<(Instant, Utf8Bytes)>> {
        self.send(answer).await?;
        let (mut arrivals, mut has_reply, mut has_result) = (Vec::new(), false, false);
        while !(has_reply && has_result) {
            let text = self.text().await?;
            let is_reply = [r#"{"type":"verdict""#, r#"{"type":"refused""#].iter().any(|kind| text.starts_with(kind));
            let is_result = text.get(..HEAD_BYTES).is_some_and(|head| head.contains(r#""phase":"reveal""#));
            (has_reply, has_result) = (has_reply || is_reply, has_result || is_result);
            arrivals.extend((is_reply || is_result).then(|| (Instant::now(), text)));
        }
        Ok(arrivals)
    }
}

/// When what is measured reached a guest, and whether their answer counted.
fn outcome(arrivals: Vec<(Instant, Utf8Bytes)>, scoring: Scoring) -> Result<(Instant, bool)> {
    let (mut revealed, mut won) = (None, None);
    for (time, text) in arrivals {
        match serde_json::from_str(&text)? {
            Heard { phase: Some(Phase::Reveal), .. } => revealed = Some(time),
            Heard { verdict: Some(verdict), .. } => won = (verdict == "correct").then_some((time, true)),
            Heard { error: Some(error), .. } => won = (error == "too_late").then_some((time, false)),
            _ => {}
        }
    }
    let (revealed, (judged, won)) =
        revealed.zip(won).context("a guest lacks the result or the reply to their answer")?;
    Ok((if scoring == Scoring::First { revealed } else { judged }, won))
}

async fn play(url: &str, scoring: Scoring) -> Result<Vec<Duration>> {
    let (rules, scorers) =
        (json!({ "rounds": ROUNDS, "scoring": scoring }), if scoring == Scoring::First { 1 } else { GUESTS });
    let mut host = Peer::enter(url, json!({ "type": "open", "version": 1, "rules": rules })).await?;
    let room = host.until(|heard| heard.room.is_some()).await?.room;
    let mut guests = Vec::new();
    for number in 0..GUESTS {
        let mut guest =
            Peer::enter(url, json!({ "type": "join", "version": 1, "room": room, "name": format!("Guest {number}") }))
                .await?;
        guest.until(|heard| heard.room.is_some()).await?;
        guests.push(guest);
    }
    host.send(json!({ "type": "start" })).await?;
    host.skip(Phase::Countdown).await?;
    let mut delays = Vec::new();
    for _ in 0..ROUNDS {
        let race = try_join_all(guests.iter_mut().map(|guest| guest.phase(Phase::Race))).await?.swap_remove(0);
        let solved = math24::solve(race.table.context("no cards")?.cards.into(), Target::CLASSIC, Want::One);
        let answer = json!({ "type": "answer", "step": race.step, "text": solved.solutions.first() });
        tokio::time::sleep(PAUSE).await;
        let started = Instant::now();
        let arrivals = try_join_all(guests.iter_mut().map(|guest| guest.race(answer.clone()))).await?;
        let results = arrivals.into_iter().map(|arrivals| outcome(arrivals, scoring)).collect::<Result<Vec<_>>>()?;
        ensure!(results.iter().filter(|(_, won)| *won).count() == scorers, "a round had not {scorers} who scored");
        delays.extend(results.iter().map(|(revealed, _)| *revealed - started));
        host.skip(Phase::Reveal).await?;
    }
    let podium = loop {
        let text = host.text().await?;
        if serde_json::from_str::<Heard>(&text)?.phase == Some(Phase::Podium) {
            break serde_json::from_str::<Podium>(&text)?;
        }
    };
    ensure!(podium.players.iter().map(|player| player.solved).sum::<usize>() == scorers * ROUNDS, "an answer is lost");
    host.send(json!({ "type": "leave" })).await?;
    Ok(delays)
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<()> {
    let home = tempfile::tempdir()?;
    let mut command = Command::new(env!("CARGO_BIN_EXE_math24-gen"));
    command.args(["serve", "--port", "0"]).env("MATH24_HOME", home.path()).stdout(Stdio::piped()).stderr(Stdio::null());
    let mut server = command.spawn()?;
    let mut first_line = String::new();
    BufReader::new(server.stdout.take().context("no output")?).read_line(&mut first_line)?;
    let url = first_line.trim().replace("Listening on http", "ws") + "/ws";
    let both = async { anyhow::Ok([play(&url, Scoring::First).await?, play(&url, Scoring::Speed).await?]) };
    let played = tokio::time::timeout(TIME_LIMIT, both).await;
    server.kill()?;
    server.wait()?;

    let played = played.context("an answer or a result never arrived")??;
    let mut slowest = Duration::ZERO;
    for (mut delays, what) in played.into_iter().zip(["the first one wins", "all score"]) {
        delays.sort();
        let [median, p99, worst] = [50, 99, 100].map(|percent| delays[(delays.len() * percent).div_ceil(100) - 1]);
        println!("{what}: {GUESTS} guests, {ROUNDS} rounds, {} answers, none lost", delays.len());
        println!("verdict at a guest: median {median:.1?}, 99th percentile {p99:.1?}, worst {worst:.1?}");
        slowest = slowest.max(p99);
    }
    println!("bytes sent by the server in both matches: {}", BYTES_SENT.load(Ordering::Relaxed));
    ensure!(slowest <= GOAL, "a 99th percentile is above {GOAL:?}");
    Ok(())
}
