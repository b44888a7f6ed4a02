//! 200 guests in one room of a real `math24-gen serve`, on loopback: `cargo bench --bench room`.
//!
//! In each round every guest sends a correct answer. The time measured is from the first of those answers until a
//! guest has read who won. It fails if an answer gets no reply, if a round has not exactly one winner, or if the
//! 99th percentile is above 50 ms.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use futures_util::future::try_join_all;
use futures_util::{SinkExt, StreamExt};
use math24::game::versus::{Phase, Table};
use math24::{Target, Want};
use serde::Deserialize;
use serde_json::{Value, json};
use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream};

const GUESTS: usize = 200;
const ROUNDS: usize = 30;
const GOAL: Duration = Duration::from_millis(50);
const TIME_LIMIT: Duration = Duration::from_secs(120);
/// Keeps the host within the server's limit on messages.
const PAUSE: Duration = Duration::from_millis(150);

struct Peer(WebSocketStream<MaybeTlsStream<TcpStream>>);

/// The parts of a message that matter here.
#[derive(Deserialize)]
struct Heard {
    room: Option<String>,
    phase: Option<Phase>,
    step: Option<u32>,
    table: Option<Table>,
    verdict: Option<String>,
    error: Option<String>,
}

impl Peer {
    async fn enter(url: &str, hello: Value) -> Result<Peer> {
        let mut peer = Peer(tokio_tungstenite::connect_async_with_config(url, None, true).await?.0);
        peer.send(hello).await?;
        Ok(peer)
    }

    async fn send(&mut self, message: Value) -> Result<()> {
        Ok(self.0.send(Message::text(message.to_string())).await?)
    }

    async fn until(&mut self, wanted: impl Fn(&Heard) -> bool) -> Result<Heard> {
        loop {
            if let Message::Text(text) = self.0.next().await.context("the server hung up")?? {
                let heard = serde_json::from_str(&text)?;
                if wanted(&heard) {
                    return Ok(heard);
                }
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

    /// When the round's result arrived, and whether this guest won it.
    async fn race(&mut self, answer: Value) -> Result<(Instant, bool)> {
        self.send(answer).await?;
        let (mut revealed, mut won) = (None, None);
        loop {
            match self.until(|_| true).await? {
                Heard { phase: Some(Phase::Reveal), .. } => revealed = revealed.or(Some(Instant::now())),
                Heard { verdict: Some(verdict), .. } => won = Some(verdict == "correct"),
                Heard { error: Some(error), .. } => won = (error == "too_late").then_some(false),
                _ => {}
            }
            if let Some(both) = revealed.zip(won) {
                return Ok(both);
            }
        }
    }
}

async fn play(url: &str) -> Result<Vec<Duration>> {
    let mut host = Peer::enter(url, json!({ "type": "open", "version": 1, "rules": { "rounds": ROUNDS } })).await?;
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
        let results = try_join_all(guests.iter_mut().map(|guest| guest.race(answer.clone()))).await?;
        ensure!(results.iter().filter(|(_, won)| *won).count() == 1, "a round had not exactly one winner");
        delays.extend(results.iter().map(|(revealed, _)| *revealed - started));
        host.skip(Phase::Reveal).await?;
    }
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
    let played = tokio::time::timeout(TIME_LIMIT, play(&url)).await;
    server.kill()?;
    server.wait()?;

    let mut delays = played.context("an answer or a result never arrived")??;
    delays.sort();
    let [median, p99, worst] = [50, 99, 100].map(|percent| delays[(delays.len() * percent).div_ceil(100) - 1]);
    println!("{GUESTS} guests, {ROUNDS} rounds, {} answers, none lost", delays.len());
    println!("verdict at a guest: median {median:.1?}, 99th percentile {p99:.1?}, worst {worst:.1?}");
    ensure!(p99 <= GOAL, "the 99th percentile is above {GOAL:?}");
    Ok(())
}
