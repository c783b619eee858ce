//! What the history has asked the store, and what has come back. Only the tab that is shown is asked for.

use super::command::Tab;
use crate::coach::Summed;
use crate::play::{Overview, Page, Query, Records, Statistics, Today};
use crate::store::GameKey;
use crate::ui::context::Context;
use crate::work::Job;

#[derive(Default)]
pub struct Answers {
    /// The last page stays until the next has come, so that the list does not blink.
    pub page: Option<Page>,
    next_page: Job<Page>,
    /// The page was asked for with this query, first row and number of rows.
    asked: Option<(Query, usize, usize)>,
    pub overview: Job<Overview>,
    pub today: Job<Today>,
    pub statistics: Job<Statistics>,
    pub records: Job<Records>,

    /// It too stays while a newer one is fetched, which studied games call for.
    pub slowness: Option<Summed<GameKey>>,
    next_slowness: Job<Summed<GameKey>>,
    pub is_slowness_fresh: bool,
}

impl Answers {
    pub fn is_loading(&self) -> bool {
        !self.next_page.is_idle()
            || self.overview.is_working()
            || self.statistics.is_working()
            || self.records.is_working()
            || self.next_slowness.is_working()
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
            self.next_page = library.page(query.clone(), first, rows);
        }
        if let Some(page) = self.next_page.take() {
            self.page = page.ok();
        }
        if let Some(slowness) = self.next_slowness.take() {
            self.slowness = slowness.ok();
        }
        if self.next_page.is_idle()
            && let Some(Page { category, .. }) = self.page
        {
            match tab {
                Tab::Overview if self.overview.is_idle() => self.overview = library.overview(category),
                Tab::Games if self.today.is_idle() => self.today = library.today(category),
                Tab::Progress if self.statistics.is_idle() => self.statistics = library.statistics(category),
                Tab::Records if self.records.is_idle() => self.records = library.records(category),
                Tab::Slowness if self.next_slowness.is_idle() && !self.is_slowness_fresh => {
                    (self.next_slowness, self.is_slowness_fresh) = (library.slowness(category), true);
                }
                _ => {}
            }
        }
    }
}
