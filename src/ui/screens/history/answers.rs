//! What the history has asked the store, and what has come back. Only the tab that is shown is asked for.

use super::command::Tab;
use crate::coach::{Analysis, Summed};
use crate::play::{Category, Page, Query, Recording, Today};
use crate::store::GameKey;
use crate::ui::context::Context;
use crate::work::Awaited;

#[derive(Default)]
pub struct Answers {
    /// The last one stays until the next has come, so that the list does not blink.
    pub page: Option<Page>,
    next_page: Awaited<Option<Page>>,
    /// What the page was asked for with: the query, its first row and how many.
    asked: Option<(Query, usize, usize)>,
    today: Awaited<Option<Today>>,
    statistics: Awaited<Option<Category>>,
    recent: Awaited<Option<Vec<Recording>>>,
    slowness: Awaited<Summed<GameKey>>,
    asked_tabs: Vec<Tab>,
}

impl Answers {
    pub fn is_loading(&self) -> bool {
        self.next_page.is_working()
            || self.statistics.is_working()
            || self.recent.is_working()
            || self.slowness.is_working()
    }

    pub fn today(&self) -> Option<&Today> {
        self.today.get()?.as_ref()
    }

    pub fn statistics(&self) -> Option<&Category> {
        self.statistics.get()?.as_ref()
    }

    pub fn slowness(&self) -> Option<&Summed<GameKey>> {
        self.slowness.get()
    }

    /// The games have changed, or another category is wanted.
    pub fn forget(&mut self) {
        *self = Self { page: self.page.take(), ..Self::default() };
    }

    /// Asks for what is missing, and takes in what has come.
    pub fn update(&mut self, query: &Query, first: usize, rows: usize, tab: Tab, context: &Context) {
        let library = context.session.library();
        let wanted = Some((query.clone(), first, rows));
        if self.asked != wanted {
            self.asked = wanted;
            self.next_page = library.page(query.clone(), first, rows).into();
        }
        if let Some(page) = self.next_page.take() {
            self.page = page;
        }
        // The records are a part of the statistics.
        let tab = if tab == Tab::Records { Tab::Progress } else { tab };
        if let Some(page) =
            self.page.as_ref().filter(|_| !self.next_page.is_working() && !self.asked_tabs.contains(&tab))
        {
            self.asked_tabs.push(tab);
            match tab {
                Tab::Games => self.today = library.today(page.category).into(),
                Tab::Progress | Tab::Records => self.statistics = library.statistics(page.category).into(),
                Tab::Slowness => self.recent = library.recent_recordings(page.category).into(),
            }
        }
        if let Some(Some(games)) = self.recent.take() {
            let job = context.jobs.spawn(move |cancel| {
                Summed::of(
                    games.iter().filter_map(|game| Some((game.summary?.key, Analysis::of(&game.replay, cancel)))),
                )
            });
            self.slowness = job.into();
        }
        self.today.collect();
        self.statistics.collect();
        self.slowness.collect();
    }
}
