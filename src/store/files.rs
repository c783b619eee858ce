use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use etcetera::BaseStrategy;

/// Where the settings and the games are kept.
#[derive(Clone)]
pub struct Files {
    pub settings: PathBuf,
    pub games: PathBuf,
}

impl Files {
    /// In `folder`, or else in the platform's standard folders.
    pub fn locate(folder: Option<&Path>) -> Result<Self, etcetera::HomeDirError> {
        let (config, data): (PathBuf, PathBuf) = match folder {
            Some(folder) => (folder.into(), folder.into()),
            None => {
                let base = etcetera::base_strategy::choose_native_strategy()?;
                (base.config_dir().join("minesweeper"), base.data_dir().join("minesweeper"))
            }
        };
        Ok(Self { settings: config.join("settings.toml"), games: data.join("games.sqlite") })
    }

    /// Where the viewer puts the games that it exports.
    pub fn exports_folder(&self) -> PathBuf {
        self.games.with_file_name("exports")
    }
}

/// The write-ahead log that SQLite keeps beside a database.
pub fn log_of(database: &Path) -> PathBuf {
    with_suffix(database, "-wal")
}

/// The index of that log.
pub fn log_index_of(database: &Path) -> PathBuf {
    with_suffix(database, "-shm")
}

fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

/// Copies a database that this process does not have open, and what its log holds. The copy can be written to.
pub fn copy_database(from: &Path, to: &Path) -> io::Result<()> {
    io::copy(&mut File::open(from)?, &mut File::create(to)?)?;
    if fs::metadata(log_of(from)).is_ok_and(|log| log.len() > 0) {
        io::copy(&mut File::open(log_of(from))?, &mut File::create(log_of(to))?)?;
    }
    Ok(())
}

/// A log that outlives its database would be played into the next one of that name.
pub fn remove_log(database: &Path) -> io::Result<()> {
    for path in [log_of(database), log_index_of(database)] {
        match fs::remove_file(path) {
            Err(error) if error.kind() != io::ErrorKind::NotFound => return Err(error),
            _ => {}
        }
    }
    Ok(())
}

/// It opens neither, and so is safe for a database that is in use.
pub fn is_same_file(one: &Path, other: &Path) -> bool {
    let place = |path| fs::canonicalize(path).ok();
    let is_linked = cfg!(unix) && FileId::of(one) == FileId::of(other);
    place(one).is_some() && (place(one) == place(other) || is_linked)
}

/// When a file was last written to; `None` where it is empty, or not there.
pub fn written_at(path: &Path) -> Option<SystemTime> {
    fs::metadata(path).ok().filter(|file| file.len() > 0)?.modified().ok()
}

/// Tells a file from another that has taken its name.
///
/// It never opens the file: on Unix, closing any handle to a database drops all of SQLite's locks on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FileId(u64, u64);

impl FileId {
    /// `None` where there is no such file.
    pub fn of(path: &Path) -> Option<Self> {
        fs::metadata(path).ok().map(|metadata| Self::from(&metadata))
    }
}

impl From<&fs::Metadata> for FileId {
    #[cfg(unix)]
    fn from(metadata: &fs::Metadata) -> Self {
        use std::os::unix::fs::MetadataExt;
        Self(metadata.dev(), metadata.ino())
    }

    /// Elsewhere a database cannot be deleted or replaced while it is open.
    #[cfg(not(unix))]
    fn from(_: &fs::Metadata) -> Self {
        Self(0, 0)
    }
}
