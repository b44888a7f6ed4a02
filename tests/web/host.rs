//! A plain static host on loopback, which has the site in a subfolder.

use std::collections::HashMap;
use std::io::{self, BufRead, BufReader, Write};
use std::net::{SocketAddr, TcpListener, TcpStream};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::{env, fs, thread};

pub const SUBFOLDER: &str = "/games/24/";

/// Where the built site is.
pub fn site() -> PathBuf {
    let site = env::var_os("MATH24_SITE").map_or_else(|| "target/web".into(), PathBuf::from);
    site.canonicalize().unwrap_or_else(|_| panic!("no site has been built in {}", site.display()))
}

#[derive(Default)]
struct State {
    is_down: bool,
    requests: Vec<String>,
    /// `None` for a file that has gone.
    changed: HashMap<String, Option<Vec<u8>>>,
}

pub struct Host {
    address: SocketAddr,
    state: Arc<Mutex<State>>,
}

impl Host {
    pub fn start() -> Host {
        let (listener, site) = (TcpListener::bind("127.0.0.1:0").unwrap(), site());
        let host = Host { address: listener.local_addr().unwrap(), state: Arc::default() };
        let state = host.state.clone();
        thread::spawn(move || {
            for stream in listener.incoming().flatten() {
                let (site, state) = (site.clone(), state.clone());
                thread::spawn(move || answer(&stream, &site, &state).ok());
            }
        });
        host
    }

    pub fn url(&self) -> String {
        format!("http://{}{SUBFOLDER}", self.address)
    }

    /// While it is down, it hangs up on every request. It keeps its port, which is part of the site's origin.
    pub fn set_down(&self, is_down: bool) {
        self.state.lock().unwrap().is_down = is_down;
    }

    /// The paths that it has answered since the last call.
    pub fn take_requests(&self) -> Vec<String> {
        std::mem::take(&mut self.state.lock().unwrap().requests)
    }

    /// Serves something else under a file's name, or nothing.
    pub fn replace(&self, file: &str, content: Option<Vec<u8>>) {
        self.state.lock().unwrap().changed.insert(file.into(), content);
    }
}

fn answer(mut stream: &TcpStream, site: &Path, state: &Mutex<State>) -> io::Result<()> {
    let head = Vec::from_iter(BufReader::new(stream).lines().map_while(Result::ok).take_while(|line| !line.is_empty()));
    let Some(path) = head.first().and_then(|line| line.split([' ', '?']).nth(1)) else { return Ok(()) };
    let mut state = state.lock().unwrap();
    if state.is_down {
        return Ok(());
    }
    state.requests.push(path.into());
    // The site may be in any subfolder of /games.
    let file = path.strip_prefix("/games/").and_then(|rest| rest.split_once('/')).map(|(_, file)| file);
    let file = file.filter(|file| !file.contains("..")).map(|file| if file.is_empty() { "index.html" } else { file });
    let body = file.and_then(|file| state.changed.get(file).cloned().unwrap_or_else(|| fs::read(site.join(file)).ok()));
    drop(state);

    let kind = match file.and_then(|file| file.rsplit('.').next()) {
        Some("html") => "text/html",
        Some("js") => "text/javascript",
        Some("css") => "text/css",
        Some("svg") => "image/svg+xml",
        Some("png") => "image/png",
        Some("wasm") => "application/wasm",
        _ => "application/octet-stream",
    };
    // Hosts let a browser keep a file for some minutes, which an update has to cope with.
    let status = if body.is_some() { "200 OK\r\nCache-Control: max-age=600" } else { "404 Not Found" };
    let body = body.unwrap_or_default();
    let length = body.len();
    write!(
        stream,
        "HTTP/1.1 {status}\r\nContent-Type: {kind}\r\nContent-Length: {length}\r\nConnection: close\r\n\r\n"
    )?;
    stream.write_all(&body)
}
