//! Saving the game that is being watched as EVF.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::Context;

use super::Viewer;
use crate::formats::write_evf;
use crate::ui::app::Desk;
use crate::words::seconds;
use crate::work::Job;

impl Viewer {
    pub(super) fn export(&mut self, desk: &Desk) {
        let (replay, origin, folder) =
            (self.playback.replay().clone(), self.origin.clone(), desk.store.exports_folder());
        let job = Job::spawn(move |_| {
            let folder = folder.context("a script needs --data-dir for that")?;
            let name = format!("{}-{}s", replay.recipe.spec, seconds(replay.clock_ms)).replace('/', "-");
            Ok(write_new(&folder, &name, &write_evf(&replay, &origin)?)?)
        });
        self.exported = job.into();
    }
}

/// Under `name`, or with a number after it where that is taken.
fn write_new(folder: &Path, name: &str, bytes: &[u8]) -> io::Result<PathBuf> {
    fs::create_dir_all(folder)?;
    let (mut path, mut copy) = (folder.join(format!("{name}.evf")), 1);
    loop {
        match File::create_new(&path) {
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => copy += 1,
            created => return created?.write_all(bytes).map(|()| path),
        }
        path = folder.join(format!("{name}-{copy}.evf"));
    }
}
