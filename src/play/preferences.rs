//! The settings, and when they are stored.

use super::command::Change;
use super::services::Services;
use crate::store::Settings;

/// Dragging a window's edge changes its size many times a second; it is stored when that has stopped.
const RESIZE_REST_MS: u64 = 500;

pub struct Preferences {
    pub settings: Settings,
    pub due_in_ms: Option<u64>,
}

impl Preferences {
    pub fn change(&mut self, settings: Settings, services: &mut Services) {
        let before = std::mem::replace(&mut self.settings, settings);
        if self.settings != before {
            self.due_in_ms = Some(if self.settings.window == before.window { 0 } else { RESIZE_REST_MS });
            services.changes.push(Change::Settings { before });
        }
    }

    pub fn advance(&mut self, ms: u64) {
        self.due_in_ms = self.due_in_ms.map(|due| due.saturating_sub(ms));
    }

    pub fn save_if_due(&mut self, services: &Services) {
        if self.due_in_ms.take_if(|due| *due == 0).is_some() {
            services.store.save_settings(self.settings.clone());
        }
    }
}
