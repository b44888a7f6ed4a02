//! Sound and speech on Windows, through `PlaySound` and the Speech API.

use std::ptr::null_mut;
use std::thread;
use std::time::Duration;

use windows::Win32::Globalization::LCIDToLocaleName;
use windows::Win32::Media::Audio::{PlaySoundW, SND_MEMORY, SND_NODEFAULT};
use windows::Win32::Media::Speech::{
    ISpObjectToken, ISpObjectTokenCategory, ISpVoice, SPCAT_VOICES, SPF_ASYNC, SPF_IS_NOT_XML, SPF_PURGEBEFORESPEAK,
    SPRS_DONE, SPVOICESTATUS, SpObjectTokenCategory, SpVoice,
};
use windows::Win32::System::Com::{CLSCTX_ALL, COINIT_MULTITHREADED, CoCreateInstance, CoInitializeEx, CoTaskMemFree};
use windows::core::{HSTRING, PCWSTR, w};

use crate::app::audio::{Sound, Speech};

/// Where the voices are that Settings adds with a language.
const ADDED_VOICES: PCWSTR = w!(r"HKEY_LOCAL_MACHINE\SOFTWARE\Microsoft\Speech_OneCore\Voices");

pub fn play(sound: Sound) -> Option<()> {
    let wav = sound.wav();
    // SAFETY: with SND_MEMORY the name is a whole WAV file, and the call returns only when that has been played.
    unsafe { PlaySoundW(PCWSTR(wav.as_ptr().cast()), None, SND_MEMORY | SND_NODEFAULT).as_bool().then_some(()) }
}

pub struct Voice {
    speaker: ISpVoice,
    /// With their language tags.
    voices: Vec<(String, ISpObjectToken)>,
}

impl Voice {
    pub fn open() -> Option<Voice> {
        // SAFETY: COM is started on this thread before it is used, and never ended.
        let speaker = unsafe {
            CoInitializeEx(None, COINIT_MULTITHREADED).ok().ok()?;
            CoCreateInstance(&SpVoice, None, CLSCTX_ALL).ok()?
        };
        let voices = [SPCAT_VOICES, ADDED_VOICES].into_iter().filter_map(voices_in).flatten();
        Some(Voice { speaker, voices: voices.filter_map(|voice| Some((language_of(&voice)?, voice))).collect() })
    }

    pub fn start(&mut self, speech: &Speech) -> Option<()> {
        let (_, voice) = speech.choose_voice(&self.voices)?;
        // SAFETY: the text is copied before the call returns.
        unsafe {
            self.speaker.SetVoice(voice).ok()?;
            self.speaker.Speak(&HSTRING::from(&speech.text), (SPF_ASYNC.0 | SPF_IS_NOT_XML.0) as u32, None).ok()
        }
    }

    pub fn has_ended_within(&mut self, time: Duration) -> Option<bool> {
        thread::sleep(time);
        let mut status = SPVOICESTATUS::default();
        // SAFETY: the bookmark may be null.
        unsafe { self.speaker.GetStatus(&mut status, null_mut()).ok()? };
        status.hrLastResult.ok().ok()?;
        Some(status.dwRunningState == SPRS_DONE.0 as u32)
    }

    pub fn stop(&mut self) -> Option<()> {
        // SAFETY: the text may be null when the call only purges.
        unsafe { self.speaker.Speak(PCWSTR::null(), SPF_PURGEBEFORESPEAK.0 as u32, None).ok() }
    }
}

fn voices_in(registry_key: PCWSTR) -> Option<Vec<ISpObjectToken>> {
    // SAFETY: the key is a constant, and both filters may be null.
    unsafe {
        let category: ISpObjectTokenCategory = CoCreateInstance(&SpObjectTokenCategory, None, CLSCTX_ALL).ok()?;
        category.SetId(registry_key, false).ok()?;
        let (voices, mut count) = (category.EnumTokens(PCWSTR::null(), PCWSTR::null()).ok()?, 0);
        voices.GetCount(&mut count).ok()?;
        Some((0..count).filter_map(|place| voices.Item(place).ok()).collect())
    }
}

/// A voice lists its languages as hexadecimal numbers, its own first: `409;9`.
fn language_of(voice: &ISpObjectToken) -> Option<String> {
    let mut tag = [0; 85];
    // SAFETY: the string is the caller's to free, and is copied first.
    let length = unsafe {
        let given = voice.OpenKey(w!("Attributes")).ok()?.GetStringValue(w!("Language")).ok()?;
        let numbers = given.to_string();
        CoTaskMemFree(Some(given.as_ptr().cast()));
        LCIDToLocaleName(u32::from_str_radix(numbers.ok()?.split(';').next()?, 16).ok()?, Some(&mut tag), 0)
    };
    String::from_utf16(&tag[..usize::try_from(length - 1).ok()?]).ok()
}
