//! Speaks through Speech Dispatcher, in its protocol of lines, SSIP.

use std::env;
use std::io::{BufRead, BufReader, ErrorKind, Write};
use std::os::unix::net::UnixStream;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::time::Duration;

use crate::app::audio::Speech;

/// It loads its synthesisers before it first answers.
const PATIENCE: Duration = Duration::from_secs(10);

pub struct Voice {
    server: BufReader<UnixStream>,
    /// The language tags that it has voices for.
    languages: Vec<(String, ())>,
    /// The ID of the message that is being spoken.
    message: Option<String>,
}

fn socket() -> Option<PathBuf> {
    match env::var("SPEECHD_ADDRESS").ok().as_deref().and_then(|address| address.strip_prefix("unix_socket:")) {
        Some(path) => Some(path.into()),
        None => {
            let folders = directories::BaseDirs::new()?;
            Some(folders.runtime_dir().unwrap_or(folders.cache_dir()).join("speech-dispatcher/speechd.sock"))
        }
    }
}

fn connect() -> Option<UnixStream> {
    let socket = socket()?;
    UnixStream::connect(&socket).ok().or_else(|| {
        // Its clients start it, unless its settings forbid that.
        let mut server = Command::new("speech-dispatcher");
        server.args(["--spawn", "--communication-method", "unix_socket", "--socket-path"]).arg(&socket);
        server.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null()).status().ok()?;
        UnixStream::connect(&socket).ok()
    })
}

impl Voice {
    pub fn open() -> Option<Voice> {
        // With nowhere to play it takes a text and never ends it, and an example would wait for that.
        super::pulse::has_output().then_some(())?;
        let mut voice = Voice { server: BufReader::new(connect()?), languages: Vec::new(), message: None };
        voice.ask("SET self CLIENT_NAME player:math24:main")?;
        voice.ask("SET self NOTIFICATION end on")?;
        voice.ask("SET self NOTIFICATION cancel on")?;
        let voices = voice.ask("LIST SYNTHESIS_VOICES")?;
        let language = |line: &String| Some((line.split('\t').nth(1)?.to_owned(), ()));
        voice.languages = voices.iter().filter_map(language).collect();
        voice.languages.dedup();
        Some(voice)
    }

    pub fn start(&mut self, speech: &Speech) -> Option<()> {
        let (language, ()) = speech.choose_voice(&self.languages)?;
        self.ask(&format!("SET self LANGUAGE {language}"))?;
        self.ask("SPEAK")?;
        // A dot at the start of a line would end the text.
        self.message = self.ask(&format!("{}\r\n.", speech.text.trim_start_matches('.')))?.into_iter().next();
        Some(())
    }

    pub fn has_ended_within(&mut self, time: Duration) -> Option<bool> {
        self.server.get_ref().set_read_timeout(Some(time)).ok()?;
        match self.server.fill_buf() {
            Err(error) if matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::Interrupted) => Some(false),
            _ => Some(self.read()?.1.first() == self.message.as_ref()),
        }
    }

    pub fn stop(&mut self) -> Option<()> {
        self.ask("CANCEL self").map(drop)
    }

    /// Gives the lines of the answer, if it tells of success.
    fn ask(&mut self, command: &str) -> Option<Vec<String>> {
        self.server.get_mut().write_all(format!("{command}\r\n").as_bytes()).ok()?;
        loop {
            match self.read()? {
                (200..300, lines) => return Some(lines),
                // The end of an earlier message.
                (700..800, _) => {}
                _ => return None,
            }
        }
    }

    /// An answer or an event: its code, and its lines but for the last, which only names the code.
    fn read(&mut self) -> Option<(u16, Vec<String>)> {
        self.server.get_ref().set_read_timeout(Some(PATIENCE)).ok()?;
        let mut lines = Vec::new();
        loop {
            let line = (&mut self.server).lines().next()?.ok()?;
            let (code, rest) = line.split_at_checked(3)?;
            match rest.strip_prefix('-') {
                Some(text) => lines.push(text.to_owned()),
                None => return Some((code.parse().ok()?, lines)),
            }
        }
    }
}
