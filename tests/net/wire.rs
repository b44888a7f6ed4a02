//! Speaks to a test's server without the game's client, and stands between the two.

use std::io::{self, Read, Write};
use std::net::{Shutdown, SocketAddr, TcpListener, TcpStream};
use std::sync::{Arc, Mutex};
use std::thread;

use math24::net::Address;
use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::tungstenite::{self, Message, WebSocket};

use crate::guest::{PATIENCE, Rig};
pub use crate::webdriver::eventually;

pub fn dial(rig: &Rig) -> TcpStream {
    let stream = TcpStream::connect(rig.server.bound()).unwrap();
    stream.set_read_timeout(Some(PATIENCE)).unwrap();
    stream
}

/// The status, the head and the body of the reply. `headers` end in a line break each.
pub fn http(rig: &Rig, request: &str, headers: &str, body: &str) -> (u16, String, String) {
    let mut stream = dial(rig);
    let length = body.len();
    write!(stream, "{request} HTTP/1.0\r\n{headers}Content-Length: {length}\r\n\r\n{body}").unwrap();
    let mut reply = String::new();
    stream.read_to_string(&mut reply).unwrap();
    let (head, body) = reply.split_once("\r\n\r\n").unwrap();
    (head[9..12].parse().unwrap(), head.into(), body.into())
}

pub fn get_json(rig: &Rig, path: &str) -> (u16, Value) {
    let (status, _, body) = http(rig, &format!("GET {path}"), "", "");
    (status, serde_json::from_str(&body).unwrap())
}

pub struct Wire(pub WebSocket<TcpStream>);

impl Wire {
    pub fn from_origin(rig: &Rig, origin: Option<&str>) -> Option<Wire> {
        let mut request = format!("ws://{}/ws", rig.server.bound()).into_client_request().unwrap();
        request.headers_mut().extend(origin.map(|origin| (tungstenite::http::header::ORIGIN, origin.parse().unwrap())));
        tungstenite::client(request, dial(rig)).ok().map(|(socket, _)| Wire(socket))
    }

    pub fn hello(rig: &Rig, hello: Value) -> Wire {
        let mut wire = Wire::from_origin(rig, None).unwrap();
        wire.send(hello);
        wire
    }

    pub fn join(rig: &Rig, room: &str, name: &str) -> Wire {
        let mut wire = Wire::hello(rig, json!({ "type": "join", "version": 1, "room": room, "name": name }));
        wire.next("welcome");
        wire
    }

    pub fn send(&mut self, message: Value) {
        self.0.send(Message::text(message.to_string())).unwrap();
    }

    /// The next message of this type.
    pub fn next(&mut self, kind: &str) -> Value {
        loop {
            if let Message::Text(text) = self.0.read().unwrap() {
                let message: Value = serde_json::from_str(&text).unwrap();
                if message["type"] == kind {
                    return message;
                }
            }
        }
    }
}

/// Passes connections on to a server, and breaks them on request.
pub struct Relay {
    pub address: Address,
    streams: Arc<Mutex<Vec<TcpStream>>>,
}

impl Relay {
    /// Each connection breaks once the server has sent this many bytes through it.
    pub fn to(server: SocketAddr, bytes: u64) -> Relay {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let relay = Relay { address: listener.local_addr().unwrap().into(), streams: Arc::default() };
        let streams = relay.streams.clone();
        thread::spawn(move || {
            for near in listener.incoming().map(Result::unwrap) {
                let Ok(far) = TcpStream::connect(server) else { return };
                streams.lock().unwrap().push(near.try_clone().unwrap());
                for (from, to, limit) in [(&near, &far, u64::MAX), (&far, &near, bytes)] {
                    let (from, mut to) = (from.try_clone().unwrap(), to.try_clone().unwrap());
                    thread::spawn(move || {
                        io::copy(&mut from.take(limit), &mut to).ok();
                        to.shutdown(Shutdown::Both).ok();
                    });
                }
            }
        });
        relay
    }

    pub fn cut(&self) {
        self.streams.lock().unwrap().drain(..).for_each(|stream| drop(stream.shutdown(Shutdown::Both)));
    }
}
