//! Quiet sounds, synthesised from decaying tones.

use std::f32::consts::TAU;

use crate::replay::BoardChange;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    Open,
    Flood,
    Flag,
    Rescue,
    /// The cursor has met the edge of the board.
    Edge,
    Loss,
    Win,
}

/// The rest of a sound that the next one cuts short fades out within so many samples.
const FADE: usize = 400;

/// A tone has a start and a length in seconds, a first and a last pitch, and a loudness.
struct Tone(f32, f32, f32, f32, f32);

impl Sound {
    pub const RATE: i32 = 44_100;

    pub fn of(change: BoardChange) -> Self {
        match change {
            BoardChange::Opened { cells: ..=8 } => Self::Open,
            BoardChange::Opened { .. } => Self::Flood,
            BoardChange::Marked | BoardChange::TookBack(_) => Self::Flag,
            BoardChange::Rescued => Self::Rescue,
            BoardChange::Lost => Self::Loss,
            BoardChange::Won => Self::Win,
        }
    }

    fn tones(self) -> &'static [Tone] {
        match self {
            Self::Open => &[Tone(0.0, 0.045, 720.0, 560.0, 0.10)],
            Self::Flood => &[Tone(0.0, 0.06, 520.0, 620.0, 0.09), Tone(0.03, 0.065, 690.0, 880.0, 0.08)],
            Self::Flag => &[Tone(0.0, 0.06, 880.0, 1040.0, 0.07)],
            Self::Rescue => &[Tone(0.0, 0.12, 587.3, 587.3, 0.08), Tone(0.08, 0.22, 880.0, 880.0, 0.08)],
            Self::Edge => &[Tone(0.0, 0.07, 210.0, 160.0, 0.12)],
            Self::Loss => &[Tone(0.0, 0.5, 150.0, 45.0, 0.20), Tone(0.0, 0.25, 233.0, 80.0, 0.08)],
            Self::Win => &[
                Tone(0.0, 0.3, 523.3, 523.3, 0.09),
                Tone(0.09, 0.3, 659.3, 659.3, 0.09),
                Tone(0.18, 0.3, 784.0, 784.0, 0.09),
                Tone(0.27, 0.55, 1046.5, 1046.5, 0.09),
            ],
        }
    }

    /// Its samples, where they take the place of the `rest` of another sound. Cutting that off at once would pop.
    pub fn after(self, rest: &[f32]) -> Vec<f32> {
        let mut samples = self.samples();
        for (index, (sample, old)) in samples.iter_mut().zip(rest).take(FADE).enumerate() {
            *sample += old * (1.0 - index as f32 / FADE as f32);
        }
        samples
    }

    /// The samples are one channel, at [`Self::RATE`].
    fn samples(self) -> Vec<f32> {
        let length = self.tones().iter().map(|tone| tone.0 + tone.1).fold(0.0, f32::max);
        let at = |time: f32, &Tone(start, length, from, to, loudness): &Tone| {
            let (time, share) = (time - start, ((time - start) / length).clamp(0.0, 1.0));
            // The brief attack and the fall to nothing keep it from clicking.
            let envelope = (time / 0.004).clamp(0.0, 1.0) * (1.0 - share).powi(3);
            loudness * envelope * (TAU * time * (from + (to - from) * share / 2.0)).sin()
        };
        let sample = |index| self.tones().iter().map(|tone| at(index as f32 / Self::RATE as f32, tone)).sum();
        (0..(length * Self::RATE as f32) as usize).map(sample).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_sound_is_short_and_quiet_and_starts_and_ends_in_silence() {
        for samples in [Sound::Open, Sound::Flood, Sound::Flag, Sound::Rescue, Sound::Edge, Sound::Loss, Sound::Win]
            .map(Sound::samples)
        {
            let peak = samples.iter().fold(0.0f32, |peak, sample| peak.max(sample.abs()));
            assert!((0.03..0.3).contains(&peak) && samples.len() < Sound::RATE as usize);
            assert!(samples[0].abs() < 1e-3 && samples[samples.len() - 1].abs() < 1e-3);
        }
    }

    #[test]
    fn ten_clicks_a_second_stay_quiet_and_never_pop() {
        let click = Sound::RATE as usize / 10;
        assert!([Sound::Open, Sound::Flood, Sound::Flag].iter().all(|sound| sound.samples().len() < click));
        let (mut heard, mut rest) = (Vec::new(), Vec::new());
        for sound in
            [Sound::Open, Sound::Flag, Sound::Flood, Sound::Loss, Sound::Open, Sound::Win, Sound::Flood].repeat(3)
        {
            let mut samples = sound.after(&rest);
            samples.resize(samples.len().max(click), 0.0);
            rest = samples.split_off(click);
            heard.extend(samples);
        }
        let steepest = heard.windows(2).map(|pair| (pair[1] - pair[0]).abs()).fold(0.0, f32::max);
        let level = (heard.iter().map(|sample| sample * sample).sum::<f32>() / heard.len() as f32).sqrt();
        // A plain tone of 1 kHz at the loudness of a click moves by 0.014 a sample.
        assert!(steepest < 0.02 && level < 0.05, "{steepest} {level}");
    }
}
