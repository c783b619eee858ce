//! Finding the replays in a folder.

use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use super::has_known_extension;
use crate::language::{Phrase, phrase};

/// A file as it is; in a folder and below it, linked folders too, those with a replay's extension.
pub fn replays_in(path: &Path) -> Vec<Result<PathBuf, Phrase>> {
    if !path.is_dir() {
        return vec![Ok(path.into())];
    }
    let mut found = Vec::new();
    for entry in WalkDir::new(path).follow_links(true).sort_by_file_name() {
        match entry {
            Ok(entry) if entry.file_type().is_file() && has_known_extension(entry.path()) => {
                found.push(Ok(entry.into_path()));
            }
            Ok(_) => {}
            Err(error) => {
                let place = error.path().unwrap_or(path);
                // A link back up leads to nothing new, and a broken one matters only if it was to a replay.
                if let Some(cause) = error.io_error()
                    && (place.is_dir() || has_known_extension(place))
                {
                    found.push(Err(in_file(place, cause)));
                }
            }
        }
    }
    if found.is_empty() { vec![Err(in_file(path, phrase!(FolderWithoutReplay)))] } else { found }
}

/// `cause`, with the file that it is about.
pub fn in_file(path: &Path, cause: impl Into<Phrase>) -> Phrase {
    phrase!(InFile, file = path.display()).because(cause)
}
