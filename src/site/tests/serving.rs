//! The built program, serving a folder on loopback.

use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::path::Path;
use std::process::{Child, Command, Stdio};

use flate2::read::GzDecoder;

struct Server(Child);

impl Drop for Server {
    fn drop(&mut self) {
        self.0.kill().unwrap();
        self.0.wait().unwrap();
    }
}

/// The head, and the body.
fn get(port: u16, path: &str, encoding: &str) -> (String, Vec<u8>) {
    let mut stream = TcpStream::connect(("127.0.0.1", port)).unwrap();
    write!(stream, "GET {path} HTTP/1.0\r\nAccept-Encoding: {encoding}\r\n\r\n").unwrap();
    let mut bytes = Vec::new();
    stream.read_to_end(&mut bytes).unwrap();
    let body = bytes.split_off(bytes.windows(4).position(|four| four == b"\r\n\r\n").unwrap() + 4);
    (String::from_utf8(bytes).unwrap(), body)
}

#[test]
fn a_folder_is_served_as_it_stands_and_nothing_beside_it() {
    let outside = Path::new(env!("CARGO_TARGET_TMPDIR"));
    let site = outside.join("site");
    fs::create_dir_all(&site).unwrap();
    fs::write(outside.join("secret"), "secret").unwrap();
    fs::write(site.join("index.html"), "page").unwrap();
    let mut program = Command::new(env!("CARGO_BIN_EXE_math24-site"));
    let mut server =
        Server(program.args(["--port", "0", "--serve"]).arg(&site).stdout(Stdio::piped()).spawn().unwrap());
    let said = BufReader::new(server.0.stdout.as_mut().unwrap()).lines().next().unwrap().unwrap();
    let port = said.split([':', '/']).find_map(|part| part.parse().ok()).unwrap();

    let (head, body) = get(port, "/?from=home", "identity");
    assert!(head.contains("text/html") && body == b"page", "{head}");
    for content in ["first", "second"] {
        fs::write(site.join("core.wasm"), content).unwrap();
        let (head, body) = get(port, "/core.wasm", "gzip, br");
        assert!(head.contains("application/wasm") && head.contains("Content-Encoding: gzip"), "{head}");
        assert_eq!(std::io::read_to_string(GzDecoder::new(&body[..])).unwrap(), content);
    }
    for path in ["/../secret", &format!("/{}", outside.join("secret").display()), "/missing.js"] {
        assert!(get(port, path, "gzip").0.contains(" 404 "), "{path}");
    }
}
