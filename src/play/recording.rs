use crate::formats::Origin;
use crate::replay::Replay;

/// A game to watch or to export.
pub struct Recording {
    pub replay: Replay,
    pub origin: Origin,
}
