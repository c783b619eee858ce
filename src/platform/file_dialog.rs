//! The system's dialog for choosing a file.

use sdl2::video::Window;

use crate::formats::Format;
use crate::ui::UiEvent;
use crate::work::{Awaited, JobRunner};

#[derive(Default)]
pub struct FileDialog {
    /// Windows and macOS want it on the main thread. It waits here until the paused board has been drawn.
    modal: Option<rfd::FileDialog>,
    answer: Option<UiEvent>,
    /// On Linux it is another program, which a job waits for.
    job: Awaited<UiEvent>,
}

fn extensions() -> Vec<String> {
    let mut extensions = Format::ALL.map(|format| format.name().to_lowercase()).to_vec();
    extensions.extend(["abf", "mine", "txt"].map(String::from));
    extensions
}

impl FileDialog {
    pub fn open(&mut self, title: String, parent: &Window, jobs: &JobRunner) {
        if self.job.is_working() {
            return;
        }
        let extensions = extensions();
        #[cfg(target_os = "linux")]
        if !super::linux::zenity::has_portal_instead() {
            let parent = super::linux::x11::id_of(parent);
            self.job = jobs.spawn(move |_| super::linux::zenity::choose_file(&title, &extensions, parent)).into();
            return;
        }
        let dialog = rfd::FileDialog::new().set_title(title);
        // On macOS all filters are joined into one, and the sdl2 crate has a handle only for a window that uses Metal.
        let dialog = match cfg!(target_os = "macos") {
            true => dialog,
            false => dialog.add_filter(extensions.join(", "), &extensions).add_filter("*", &["*"]).set_parent(parent),
        };
        if cfg!(any(windows, target_os = "macos")) {
            self.modal = Some(dialog);
        } else {
            self.job = jobs.spawn(move |_| UiEvent::FileChosen(dialog.pick_file())).into();
        }
    }

    /// Blocks until the dialog closes. Says whether there was one to show.
    pub fn run_if_modal(&mut self) -> bool {
        self.answer = self.modal.take().map(|dialog| UiEvent::FileChosen(dialog.pick_file()));
        self.answer.is_some()
    }

    pub fn take_answer(&mut self) -> Option<UiEvent> {
        let was_open = self.job.is_working();
        let answer = self.answer.take().or_else(|| self.job.take());
        // A job that failed has no answer, and the game must not stay paused for it.
        answer.or_else(|| (was_open && !self.job.is_working()).then_some(UiEvent::FileChosen(None)))
    }
}
