//! Sound and speech on macOS, through two programs that it always has.

use std::io::Write;
use std::process::{Child, Command, Stdio};
use std::thread;
use std::time::Duration;

use crate::app::audio::{Sound, Speech};

const SAY: &str = "/usr/bin/say";

pub fn play(sound: Sound) -> Option<()> {
    let mut file = tempfile::Builder::new().suffix(".wav").tempfile().ok()?;
    file.write_all(&sound.wav()).ok()?;
    Command::new("/usr/bin/afplay").arg(file.path()).output().ok().map(drop)
}

pub struct Voice {
    /// Language tags and names.
    voices: Vec<(String, String)>,
    speaker: Option<Child>,
}

impl Voice {
    pub fn open() -> Option<Voice> {
        let list = String::from_utf8(Command::new(SAY).args(["-v", "?"]).output().ok()?.stdout).ok()?;
        // A line has the name, the tag, and after a # a greeting.
        let voice = |line: &str| {
            let (name, tag) = line.split('#').next()?.trim_end().rsplit_once(' ')?;
            Some((tag.to_owned(), name.trim_end().to_owned()))
        };
        let mut voices = Vec::from_iter(list.lines().filter_map(voice));
        // The list is in the order of the alphabet, and starts with voices that are jokes.
        voices.sort_by_key(|(_, name)| !["Samantha", "Ting", "Mei"].iter().any(|usual| name.starts_with(usual)));
        Some(Voice { voices, speaker: None })
    }

    pub fn start(&mut self, speech: &Speech) -> Option<()> {
        let (_, name) = speech.choose_voice(&self.voices)?;
        let mut say = Command::new(SAY);
        say.args(["-v", name]).stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
        self.speaker.insert(say.spawn().ok()?).stdin.take()?.write_all(speech.text.as_bytes()).ok()
    }

    pub fn has_ended_within(&mut self, time: Duration) -> Option<bool> {
        thread::sleep(time);
        Some(self.speaker.as_mut()?.try_wait().ok()?.is_some())
    }

    pub fn stop(&mut self) -> Option<()> {
        let mut speaker = self.speaker.take()?;
        speaker.kill().and_then(|()| speaker.wait()).ok().map(drop)
    }
}
