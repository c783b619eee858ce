use super::command::Change;
use super::now::Now;
use crate::store::{BoardHash, Disclosure, DisclosureKind, LedgerTime, Note, Store};
use crate::work::JobRunner;

/// What every part of a session works with.
pub struct Services {
    pub store: Store,
    pub jobs: JobRunner,
    pub now: Now,
    /// These have happened since the session last told of changes.
    pub changes: Vec<Change>,
}

impl Services {
    pub fn ledger_time(&self) -> LedgerTime {
        LedgerTime::of(self.now.clock)
    }

    pub fn disclose(&self, board: BoardHash, kind: DisclosureKind) {
        self.store.note(Note::Disclosure(Disclosure { board, kind, at: self.ledger_time() }));
    }
}
