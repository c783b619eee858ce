use super::command::Change;
use super::now::Now;
use crate::store::{BoardHash, Disclosure, DisclosureKind, LedgerTime, Note, Settings, Store};
use crate::work::JobRunner;

/// Dragging a window's edge changes its size many times a second; it is stored when that has stopped.
const RESIZE_REST_MS: u64 = 500;

/// What every part of a session works with.
pub struct Services {
    pub store: Store,
    pub jobs: JobRunner,
    pub now: Now,
    pub settings: Settings,
    /// How long until the settings are stored, unless they are already.
    pub settings_due_in_ms: Option<u64>,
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

    pub fn change_settings(&mut self, settings: Settings) {
        let before = std::mem::replace(&mut self.settings, settings);
        if self.settings != before {
            self.settings_due_in_ms = Some(if self.settings.window == before.window { 0 } else { RESIZE_REST_MS });
            self.changes.push(Change::Settings { before });
        }
    }
}
