//! The system's dialog for choosing a file.

use sdl2::video::Window;

#[cfg(target_os = "linux")]
use super::linux;
use crate::formats::Format;
use crate::ui::{FileWanted, UiEvent};
use crate::work::{Job, JobRunner};

#[derive(Default)]
pub struct FileDialog {
    /// Windows and macOS want the dialog on the main thread. It waits here until the paused board has been drawn.
    modal: Option<(rfd::FileDialog, FileWanted)>,
    /// It holds the answer. On Linux the dialog is another program, which the job waits for.
    job: Job<UiEvent>,
    parent: Option<Window>,
}

impl Drop for FileDialog {
    fn drop(&mut self) {
        // On Wayland the job holds pointers to the window and its display, which must outlive it.
        if self.job.is_working() {
            std::mem::forget(self.parent.take());
        }
    }
}

fn extensions() -> Vec<String> {
    let mut extensions = Format::ALL.map(|format| format.name().to_lowercase()).to_vec();
    extensions.extend(["evfs", "abf", "mine", "txt", "sqlite"].map(String::from));
    extensions
}

/// Blocks until the dialog closes.
fn show(dialog: rfd::FileDialog, wanted: FileWanted) -> UiEvent {
    UiEvent::FileChosen(match wanted {
        FileWanted::ToOpen => dialog.pick_file(),
        FileWanted::Folder => dialog.pick_folder(),
        FileWanted::ToSave(name) => dialog.set_file_name(name).save_file(),
    })
}

impl FileDialog {
    /// The interface asks for no second dialog before it has the answer to the first.
    pub fn open(&mut self, title: String, wanted: FileWanted, parent: &Window, jobs: &JobRunner) {
        let extensions = if wanted == FileWanted::ToOpen { extensions() } else { vec!["evf".into()] };
        let dialog = rfd::FileDialog::new().set_title(&title);
        // On macOS all filters are joined into one, and the sdl2 crate has a handle only for a window that uses Metal.
        let dialog = match cfg!(target_os = "macos") {
            true => dialog,
            false if wanted == FileWanted::Folder => dialog.set_parent(parent),
            false => dialog.add_filter(extensions.join(", "), &extensions).add_filter("*", &["*"]).set_parent(parent),
        };
        if cfg!(any(windows, target_os = "macos")) {
            self.modal = Some((dialog, wanted));
            return;
        }
        #[cfg(target_os = "linux")]
        let x11_parent = linux::x11::id_of(parent);
        let choose = move || {
            #[cfg(target_os = "linux")]
            if !linux::portal::has_file_dialog() {
                return linux::zenity::choose_file(&title, &wanted, &extensions, x11_parent);
            }
            show(dialog, wanted)
        };
        self.parent = Some(parent.clone());
        self.job = jobs.spawn(move |_| choose());
    }

    /// Blocks until the dialog closes. Says whether there was one to show.
    pub fn run_if_modal(&mut self) -> bool {
        let Some((dialog, wanted)) = self.modal.take() else { return false };
        self.job = Job::answered(show(dialog, wanted));
        true
    }

    pub fn take_answer(&mut self) -> Option<UiEvent> {
        // A job that failed has no answer, and the game must not stay paused for it.
        Some(self.job.take()?.unwrap_or(UiEvent::NoFileDialog))
    }
}
