//! Playing sounds. Having no audio device is no error.

use std::time::{Duration, Instant};

use sdl2::Sdl;
use sdl2::audio::{AudioQueue, AudioSpecDesired};

use crate::ui::Sound;

/// An open device wakes the process dozens of times a second, so it is closed after this much silence.
const LINGER: Duration = Duration::from_secs(10);

pub struct Speaker {
    sdl: Sdl,
    pub pending: Option<Sound>,
    /// The device, or `None` where it could not be opened, and when it was last wanted.
    device: Option<(Option<AudioQueue<f32>>, Instant)>,
}

impl Speaker {
    pub fn new(sdl: Sdl) -> Self {
        Self { sdl, pending: None, device: None }
    }

    /// Plays what is pending. Opening a device takes a while, so this comes after the frame.
    pub fn serve(&mut self) {
        self.device.take_if(|(queue, used)| queue.is_some() && used.elapsed() >= LINGER && self.pending.is_none());
        let Some(sound) = self.pending.take() else { return };
        let (queue, used) = self.device.get_or_insert_with(|| {
            let wanted = AudioSpecDesired { freq: Some(Sound::RATE), channels: Some(1), samples: Some(512) };
            (self.sdl.audio().and_then(|audio| audio.open_queue(None, &wanted)).ok(), Instant::now())
        });
        *used = Instant::now();
        if let Some(queue) = queue {
            // A fast player's next click cuts the last sound short, rather than waiting behind it.
            queue.clear();
            if queue.queue_audio(&sound.samples()).is_ok() {
                queue.resume();
            }
        }
    }

    /// How long until the device is to be closed.
    pub fn quiet_for_ms(&self) -> Option<u64> {
        let (_, used) = self.device.as_ref().filter(|(queue, _)| queue.is_some())?;
        Some(LINGER.saturating_sub(used.elapsed()).as_millis() as u64 + 1)
    }
}
