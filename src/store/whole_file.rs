//! The one way in which a file gets its name: whole, or not at all.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use tempfile::TempPath;

use super::files::{Files, folder_of, follow_links, is_own_file};
use super::scratch::Scratch;
use crate::language::{Phrase, phrase};

/// Whose file is being written.
#[derive(Clone, Copy)]
pub enum Owner<'f> {
    /// It is one of the game's own, which only the store may write.
    Store(StoreOnly),
    /// The player named it, and may not name one of the game's own.
    Player { files: Option<&'f Files>, overwrites: bool },
}

#[derive(Clone, Copy)]
pub struct StoreOnly(pub(super) ());

impl Owner<'_> {
    fn overwrites(self) -> bool {
        !matches!(self, Self::Player { overwrites: false, .. })
    }

    /// Finds the reasons to refuse `path` that are plain before anything is written.
    pub fn check(self, path: &Path) -> Result<(), Phrase> {
        match (self, fs::metadata(path)) {
            (Self::Player { files, .. }, _) if is_own_file(path, files) => Err(phrase!(FileIsOwn)),
            (_, Ok(old)) if old.is_dir() => Err(phrase!(IoFolder)),
            (_, Ok(_)) if !self.overwrites() => Err(phrase!(FileExists)),
            (_, Ok(old)) if old.permissions().readonly() => Err(phrase!(IoDenied)),
            (_, Ok(_)) => Ok(()),
            (_, Err(_)) => Ok(fs::metadata(folder_of(path)).map(drop)?),
        }
    }
}

/// `fill` makes the file at the path that it is given. A kill, a power cut or a full disk leaves any old file as it was.
pub fn write_whole(path: &Path, owner: Owner, fill: impl FnOnce(&Path) -> Result<(), Phrase>) -> Result<(), Phrase> {
    owner.check(path)?;
    let old = fs::metadata(path).ok();
    // A pipe or a device is written to, and must not be replaced.
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        return stream_whole(File::options().write(true).open(path)?, fill);
    }
    // A link stays a link.
    let path = follow_links(path);
    let scratch = Scratch::within(folder_of(&path))?;
    let draft = scratch.file("draft");
    fill(&draft)?;
    let file = File::options().write(true).open(&draft)?;
    if let Some(old) = old {
        // Some file systems keep no permissions.
        let _ = file.set_permissions(old.permissions());
    }
    file.sync_all()?;
    drop(file);
    let draft = TempPath::try_from_path(draft)?;
    Ok(if owner.overwrites() { draft.persist(path) } else { draft.persist_noclobber(path) }.map_err(io::Error::from)?)
}

/// Sends nothing until all of it has been made.
pub fn stream_whole(mut sink: impl Write, fill: impl FnOnce(&Path) -> Result<(), Phrase>) -> Result<(), Phrase> {
    let scratch = Scratch::temporary()?;
    fill(&scratch.file("draft"))?;
    io::copy(&mut File::open(scratch.file("draft"))?, &mut sink)?;
    Ok(sink.flush()?)
}
