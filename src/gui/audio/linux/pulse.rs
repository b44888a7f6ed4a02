//! Plays through PulseAudio's library, which PipeWire serves too. It is loaded at run time.

use std::ffi::{c_char, c_int, c_void};
use std::ptr::{null, null_mut};
use std::sync::LazyLock;

use libloading::Library;

use crate::app::audio::Sound;

const PLAYBACK: c_int = 1;
const SIGNED_16_BITS: c_int = if cfg!(target_endian = "little") { 3 } else { 4 };
const SERVERS_CHOICE: u32 = u32::MAX;
/// A twentieth of a second. The server's own choice is two seconds.
const BYTES_IN_BUFFER: u32 = Sound::SAMPLES_A_SECOND / 10;

#[repr(C)]
struct Format {
    encoding: c_int,
    rate: u32,
    channels: u8,
}

#[repr(C)]
struct Buffering {
    most: u32,
    aimed_at: u32,
    before_start: u32,
    least_request: u32,
    for_recording: u32,
}

type Stream = *mut c_void;
type Open = unsafe extern "C" fn(
    server: *const c_char,
    program: *const c_char,
    direction: c_int,
    device: *const c_char,
    title: *const c_char,
    format: *const Format,
    channel_map: *const c_void,
    buffering: *const Buffering,
    error: *mut c_int,
) -> Stream;
type Write = unsafe extern "C" fn(Stream, data: *const i16, bytes: usize, error: *mut c_int) -> c_int;
type Drain = unsafe extern "C" fn(Stream, error: *mut c_int) -> c_int;
type Close = unsafe extern "C" fn(Stream);

// SAFETY: loading this library runs nothing that puts duties on the caller.
static PULSE: LazyLock<Option<Library>> = LazyLock::new(|| unsafe { Library::new("libpulse-simple.so.0").ok() });

pub fn play(sound: Sound) -> Option<()> {
    play_samples(&sound.samples())
}

pub fn has_output() -> bool {
    play_samples(&[0]).is_some()
}

/// Each sound has a stream of its own, so an idle game keeps no device awake.
fn play_samples(samples: &[i16]) -> Option<()> {
    let pulse = PULSE.as_ref()?;
    let format = Format { encoding: SIGNED_16_BITS, rate: Sound::SAMPLES_A_SECOND, channels: 1 };
    let buffering = Buffering {
        most: SERVERS_CHOICE,
        aimed_at: BYTES_IN_BUFFER,
        before_start: SERVERS_CHOICE,
        least_request: SERVERS_CHOICE,
        for_recording: SERVERS_CHOICE,
    };
    let name = c"Math24".as_ptr();
    // SAFETY: the types are those of pulse/simple.h, which allows each null. The stream is used only while it is open.
    unsafe {
        let open = pulse.get::<Open>(b"pa_simple_new").ok()?;
        let write = pulse.get::<Write>(b"pa_simple_write").ok()?;
        let drain = pulse.get::<Drain>(b"pa_simple_drain").ok()?;
        let close = pulse.get::<Close>(b"pa_simple_free").ok()?;
        let stream = open(null(), name, PLAYBACK, null(), name, &format, null(), &buffering, null_mut());
        if stream.is_null() {
            return None;
        }
        write(stream, samples.as_ptr(), size_of_val(samples), null_mut());
        drain(stream, null_mut());
        close(stream);
    }
    Some(())
}
