//! The game's sounds: a few soft notes each, like a wooden xylophone's.

use std::f32::consts::TAU;

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Sound {
    Card,
    Merge,
    Refusal,
    Win,
}

/// A sound as notes, for a device that makes its own samples.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Tune {
    /// In hertz.
    pub pitches: &'static [f32],
    /// The seconds from one note to the next.
    pub gap: f32,
    /// The seconds that each rings.
    pub ring: f32,
    /// A note's level and that of its octave, as shares of full scale, at even steps while it rings.
    pub levels: [Vec<f32>; 2],
}

/// Of one note, as a share of full scale.
const LOUDNESS: f32 = 0.16;
/// A note that started at once would click.
const SECONDS_TO_RISE: f32 = 0.006;
const STEPS_OF_A_TUNE: u8 = 32;

impl Sound {
    pub const ALL: [Sound; 4] = [Sound::Card, Sound::Merge, Sound::Refusal, Sound::Win];
    pub const SAMPLES_A_SECOND: u32 = 44_100;

    /// The pitches in hertz, the seconds from one to the next, and the seconds that each rings.
    fn notes(self) -> (&'static [f32], f32, f32) {
        match self {
            Sound::Card => (&[880.0], 0.0, 0.08),
            Sound::Merge => (&[587.0, 740.0], 0.07, 0.16),
            Sound::Refusal => (&[330.0, 262.0], 0.12, 0.2),
            Sound::Win => (&[523.0, 659.0, 784.0, 1047.0], 0.09, 0.4),
        }
    }

    pub fn tune(self) -> Tune {
        let (pitches, gap, ring) = self.notes();
        let ages = (0..=STEPS_OF_A_TUNE).map(|step| ring * f32::from(step) / f32::from(STEPS_OF_A_TUNE));
        let levels = [0, 1].map(|octave| ages.clone().map(|age| LOUDNESS * levels(age, ring)[octave]).collect());
        Tune { pitches, gap, ring, levels }
    }

    /// One channel.
    pub fn samples(self) -> Vec<i16> {
        let (pitches, gap, ring) = self.notes();
        let rate = Sound::SAMPLES_A_SECOND as f32;
        let length = gap * (pitches.len() - 1) as f32 + ring;
        let sample = |place: u32| {
            let notes = pitches.iter().zip(0u8..);
            let level: f32 =
                notes.map(|(&pitch, turn)| note(pitch, place as f32 / rate - gap * f32::from(turn), ring)).sum();
            (level * LOUDNESS * f32::from(i16::MAX)) as i16
        };
        (0..(length * rate) as u32).map(sample).collect()
    }

    /// The samples as a WAV file.
    pub fn wav(self) -> Vec<u8> {
        let data = Vec::from_iter(self.samples().into_iter().flat_map(i16::to_le_bytes));
        let (size, rate) = (data.len() as u32, Sound::SAMPLES_A_SECOND);
        let (plain_samples, channels, bytes_a_sample, bits) = (1u16, 1u16, 2u16, 16u16);
        let parts: [&[u8]; 13] = [
            b"RIFF",
            &(36 + size).to_le_bytes(),
            b"WAVEfmt ",
            &16u32.to_le_bytes(),
            &plain_samples.to_le_bytes(),
            &channels.to_le_bytes(),
            &rate.to_le_bytes(),
            &(rate * u32::from(bytes_a_sample)).to_le_bytes(),
            &bytes_a_sample.to_le_bytes(),
            &bits.to_le_bytes(),
            b"data",
            &size.to_le_bytes(),
            &data,
        ];
        parts.concat()
    }
}

/// Its level, `age` seconds after it was struck.
fn note(pitch: f32, age: f32, ring: f32) -> f32 {
    if !(0.0..ring).contains(&age) {
        return 0.0;
    }
    let ([own, octave], phase) = (levels(age, ring), TAU * pitch * age);
    own * phase.sin() + octave * (2.0 * phase).sin()
}

/// Of a note and of its octave, which dies away sooner.
fn levels(age: f32, ring: f32) -> [f32; 2] {
    let (rise, fade) = ((age / SECONDS_TO_RISE).min(1.0), (1.0 - age / ring).powi(3));
    [rise * fade, 0.2 * rise * fade * fade]
}
