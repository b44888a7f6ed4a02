//! Serves a folder to this computer alone, as a static host would.

use std::collections::HashMap;
use std::fs;
use std::io::{self, Write};
use std::net::Ipv4Addr;
use std::path::{Component, Path, PathBuf};

use anyhow::{Result, anyhow, ensure};
use flate2::Compression;
use flate2::write::GzEncoder;
use tiny_http::{Header, Request, Response, Server};

pub fn serve(folder: &Path, port: u16) -> Result<()> {
    ensure!(folder.is_dir(), "{} is no folder", folder.display());
    let server = Server::http((Ipv4Addr::LOCALHOST, port))
        .map_err(|cause| anyhow!("cannot listen on port {port}: {cause}; choose another with --port"))?;
    println!("Play at http://localhost:{}/ (Ctrl+C stops)", server.server_addr().to_ip().map_or(port, |it| it.port()));
    let mut gzipped = HashMap::new();
    for request in server.incoming_requests() {
        let Some((path, bytes)) = file_at(folder, request.url()) else {
            let _ = request.respond(Response::from_string("Not found\n").with_status_code(404));
            continue;
        };
        let mut headers = vec![("Content-Type", media_type(&path)), ("Cache-Control", "no-cache")];
        let mut body = bytes.clone();
        if takes_gzip(&request) {
            if gzipped.get(&path).is_none_or(|(plain, _)| *plain != bytes) {
                gzipped.insert(path.clone(), (bytes, gzip(&body)?));
            }
            body.clone_from(&gzipped[&path].1);
            headers.push(("Content-Encoding", "gzip"));
        }
        let mut response = Response::from_data(body);
        for header in headers.into_iter().flat_map(|(name, value)| Header::from_bytes(name, value)) {
            response.add_header(header);
        }
        // A slow reader holds up nobody else, and one that has gone is no fault.
        std::thread::spawn(move || request.respond(response));
    }
    Ok(())
}

fn file_at(folder: &Path, url: &str) -> Option<(PathBuf, Vec<u8>)> {
    let path = url.split('?').next()?;
    let index = if path.ends_with('/') { "index.html" } else { "" };
    let path = PathBuf::from(format!("{}{index}", path.strip_prefix('/')?));
    let is_inside = path.components().all(|part| matches!(part, Component::Normal(_)));
    let bytes = is_inside.then(|| fs::read(folder.join(&path)))?.ok()?;
    Some((path, bytes))
}

fn takes_gzip(request: &Request) -> bool {
    request.headers().iter().any(|it| it.field.equiv("Accept-Encoding") && it.value.as_str().contains("gzip"))
}

fn media_type(path: &Path) -> &'static str {
    match path.extension().and_then(|extension| extension.to_str()) {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("json") => "application/json",
        Some("webmanifest") => "application/manifest+json",
        Some("wasm") => "application/wasm",
        Some("svg") => "image/svg+xml",
        Some("woff2") => "font/woff2",
        Some("png") => "image/png",
        _ => "application/octet-stream",
    }
}

pub fn gzip(bytes: &[u8]) -> io::Result<Vec<u8>> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
    encoder.write_all(bytes)?;
    encoder.finish()
}
