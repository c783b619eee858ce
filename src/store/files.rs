use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use etcetera::BaseStrategy;

const SETTINGS: &str = "settings.toml";
const GAMES: &str = "games.sqlite";
pub const FOLDER_LOCK: &str = ".games.lock";
/// The names of the game's other files begin so.
const OWN_PREFIXES: [&str; 4] = ["games-unsaved-", "games-damaged-", ".game-", FOLDER_LOCK];
/// The systems themselves give up on a longer chain.
const MOST_LINKS: usize = 40;

/// Where the settings and the games are kept.
#[derive(Clone)]
pub struct Files {
    pub settings: PathBuf,
    /// Where the usual place holds a link, this is the file that it leads to, beside which SQLite keeps its log.
    pub games: PathBuf,
    /// The viewer exports here where the system has no file dialog.
    pub exports: PathBuf,
}

impl Files {
    /// The files are in `folder`, or else in the platform's standard folders.
    pub fn locate(folder: Option<&Path>) -> Result<Self, etcetera::HomeDirError> {
        let (config, data): (PathBuf, PathBuf) = match folder {
            Some(folder) => (folder.into(), folder.into()),
            None => {
                let base = etcetera::base_strategy::choose_native_strategy()?;
                (base.config_dir().join("minesweeper"), base.data_dir().join("minesweeper"))
            }
        };
        Ok(Self {
            settings: config.join(SETTINGS),
            games: follow_links(&data.join(GAMES)),
            exports: data.join("exports"),
        })
    }
}

/// Where a write to `path` lands, even if there is no file there yet.
pub fn follow_links(path: &Path) -> PathBuf {
    let target = |link: &PathBuf| Some(folder_of(link).join(fs::read_link(link).ok()?));
    std::iter::successors(Some(path.to_owned()), target).take(MOST_LINKS).last().expect("the path itself is the first")
}

pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| *folder != "").unwrap_or(".".as_ref())
}

/// Whether a write to `path` would land on a file that this copy of the game keeps, or one with another data folder.
pub fn is_own_file(path: &Path, files: Option<&Files>) -> bool {
    let name = |path: &Path| path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    let is_database_part = |path: &Path, database: &Path| {
        name(path).strip_prefix(&name(database)).is_some_and(|rest| ["", "-wal", "-shm", "-journal"].contains(&rest))
    };
    let is_beside = |path: &Path, other: &Path| is_same_file(folder_of(path), folder_of(other));
    // The usual settings may lie in a folder of their own, where no lock marks them.
    let usual = Files::locate(None).ok();
    [path, &follow_links(path)].into_iter().any(|path| {
        let has_own_name = name(path) == SETTINGS
            || is_database_part(path, GAMES.as_ref())
            || OWN_PREFIXES.iter().any(|prefix| name(path).starts_with(prefix));
        let has = |name| path.with_file_name(name).exists();
        (has_own_name && (has(FOLDER_LOCK) || (has(SETTINGS) && has(GAMES))))
            || files.into_iter().chain(&usual).any(|Files { settings, games, .. }| {
                [settings, games]
                    .into_iter()
                    .any(|own| is_same_file(path, own) || (has_own_name && is_beside(path, own)))
                    || (is_database_part(path, games) && is_beside(path, games))
            })
    })
}

pub fn has_content(path: &Path) -> bool {
    fs::metadata(path).is_ok_and(|file| file.len() > 0)
}

/// The write-ahead log that SQLite keeps beside a database.
pub fn log_of(database: &Path) -> PathBuf {
    with_suffix(database, "-wal")
}

fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

/// Copies a database that this process does not have open, and what its log holds. The copy can be written to.
pub fn copy_database(from: &Path, to: &Path) -> io::Result<()> {
    io::copy(&mut File::open(from)?, &mut File::create(to)?)?;
    if has_content(&log_of(from)) {
        io::copy(&mut File::open(log_of(from))?, &mut File::create(log_of(to))?)?;
    }
    Ok(())
}

/// A log that outlives its database would be played into the next one of that name.
pub fn remove_log(database: &Path) -> io::Result<()> {
    for path in [log_of(database), with_suffix(database, "-shm")] {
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

/// When a file was last written to, unless it is empty or not there.
pub fn written_at(path: &Path) -> Option<SystemTime> {
    fs::metadata(path).ok().filter(|file| file.len() > 0)?.modified().ok()
}

/// Tells a file from another that has taken its name.
///
/// It never opens the file: on Unix, closing any handle to a database drops all of SQLite's locks on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FileId(u64, u64);

impl FileId {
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
