//! Playing sounds. Having no audio device is no error.
//!
//! Opening a device can take a second, so all audio is on a thread of its own. The `sdl2` crate ties its audio types to
//! the main thread, which is why this calls SDL directly.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};

use sdl2::audio::AudioFormat;
use sdl2::{Sdl, sys};

use crate::ui::Sound;

/// An open device wakes the process dozens of times a second, so it is closed after this much silence.
const LINGER: Duration = Duration::from_secs(10);
/// A quit waits this long for the device to close.
const CLOSING: Duration = Duration::from_millis(200);
/// A failed search for a device is followed by a rest this many times as long, so that a machine without one spends
/// little on searching however fast the player clicks.
const REST_PER_SEARCH: u32 = 10;
const LONGEST_REST: Duration = Duration::from_secs(1);

pub struct Speaker {
    sdl: Sdl,
    /// The way to the thread, which starts with the first sound, and a channel that closes when it ends.
    thread: Option<(Sender<Sound>, Receiver<()>)>,
}

impl Speaker {
    pub fn new(sdl: Sdl) -> Self {
        Self { sdl, thread: None }
    }

    pub fn play(&mut self, sound: Sound) {
        let (sounds, _) = self.thread.get_or_insert_with(|| {
            let (sounds, queue) = mpsc::channel();
            let (running, ended) = mpsc::channel();
            std::thread::spawn(move || {
                serve(&queue);
                drop(running);
            });
            (sounds, ended)
        });
        // Only a panic ends the thread early, and the game goes on without sound then.
        let _ = sounds.send(sound);
    }
}

impl Drop for Speaker {
    fn drop(&mut self) {
        let Some((sounds, ended)) = self.thread.take() else { return };
        drop(sounds);
        if ended.recv_timeout(CLOSING) == Err(RecvTimeoutError::Timeout) {
            // SDL must not be shut down under a thread that is stuck inside it.
            std::mem::forget(self.sdl.clone());
        }
    }
}

fn serve(queue: &Receiver<Sound>) {
    let mut unplayed = None;
    let mut rests_until = Instant::now();
    while let Some(first) = unplayed.take().or_else(|| queue.recv().ok()) {
        let began = Instant::now();
        if began < rests_until {
            continue;
        }
        let Some(mut device) = Device::open() else {
            rests_until = Instant::now() + (REST_PER_SEARCH * began.elapsed()).min(LONGEST_REST);
            continue;
        };
        // Of the sounds that came while the device opened, only the last is still worth playing.
        device.play(queue.try_iter().last().unwrap_or(first));
        while let Ok(sound) = queue.recv_timeout(LINGER) {
            if device.is_lost() {
                unplayed = Some(sound);
                break;
            }
            device.play(sound);
        }
    }
}

/// SDL's audio, with the default device open. Only the speaker's thread has one, and nothing else uses SDL's audio.
struct Device {
    id: sys::SDL_AudioDeviceID,
    /// These samples were queued last.
    queued: Vec<f32>,
}

impl Device {
    fn open() -> Option<Self> {
        let wanted = sys::SDL_AudioSpec {
            freq: Sound::RATE,
            format: AudioFormat::f32_sys() as sys::SDL_AudioFormat,
            channels: 1,
            silence: 0,
            samples: 512,
            padding: 0,
            size: 0,
            callback: None,
            userdata: std::ptr::null_mut(),
        };
        // SAFETY: null asks for the default driver and device, and `wanted` outlives the call. Unlike
        // `SDL_InitSubSystem`, `SDL_AudioInit` leaves alone the counts that the main thread uses.
        unsafe {
            if sys::SDL_AudioInit(std::ptr::null()) != 0 {
                return None;
            }
            let device = Self {
                id: sys::SDL_OpenAudioDevice(std::ptr::null(), 0, &wanted, std::ptr::null_mut(), 0),
                queued: Vec::new(),
            };
            (device.id != 0).then_some(device)
        }
    }

    /// SDL stops a device that is unplugged, and never starts it again.
    fn is_lost(&self) -> bool {
        // SAFETY: the device is open.
        unsafe { sys::SDL_GetAudioDeviceStatus(self.id) == sys::SDL_AudioStatus::SDL_AUDIO_STOPPED }
    }

    /// A fast player's next click cuts the last sound short, rather than waiting behind it.
    fn play(&mut self, sound: Sound) {
        // SAFETY: the device is open, and SDL copies the samples before it returns. The lock, which SDL's own calls
        // take again, keeps the device from playing on between measuring the queue and replacing it.
        unsafe {
            sys::SDL_LockAudioDevice(self.id);
            let unplayed = sys::SDL_GetQueuedAudioSize(self.id) as usize / size_of::<f32>();
            self.queued = sound.after(&self.queued[self.queued.len().saturating_sub(unplayed)..]);
            sys::SDL_ClearQueuedAudio(self.id);
            sys::SDL_QueueAudio(self.id, self.queued.as_ptr().cast(), size_of_val(&self.queued[..]) as u32);
            sys::SDL_UnlockAudioDevice(self.id);
            sys::SDL_PauseAudioDevice(self.id, 0);
        }
    }
}

impl Drop for Device {
    fn drop(&mut self) {
        // SAFETY: audio was started by `open`. This closes the device too.
        unsafe { sys::SDL_AudioQuit() }
    }
}
