//! The steps by which a move is chosen. The first that applies decides.

use super::coin_toss::FreeRisks;
use super::endgame::Endgame;
use super::lookahead::weigh_guesses;
use super::prospect::Prospect;
use super::shortlist::shortlist;
use super::{Candidate, Ground, Ranking, Scores, Style, merit};
use crate::solver::Site;
use crate::work::{Budget, CancelToken};

pub struct Question<'a> {
    pub prospect: &'a Prospect,
    pub style: &'a Style,
    /// These undecided cells are scored however poor they are.
    pub wanted: Vec<Site>,
    pub cancel: &'a CancelToken,
}

impl Question<'_> {
    pub fn answer(&self) -> Ranking {
        if let Some(ranking) = self.safe_cell() {
            return ranking;
        }
        let budget = &mut Budget::new(self.style.steps, self.cancel);
        let tosses = if self.style.sees_tosses { FreeRisks::of(self.prospect, budget).ok() } else { None };
        let mut risks = tosses.unwrap_or_default();
        if let Some(ranking) = self.exact_endgame(&risks) {
            return ranking;
        }
        let put_off = self.put_off_tosses(&mut risks);
        self.island(budget)
            .or_else(|| self.narrow_endgame(&risks))
            .unwrap_or_else(|| self.look_ahead(&risks, &put_off, budget))
    }

    fn safe_cell(&self) -> Option<Ranking> {
        let &safe = self.prospect.board.safe.first()?;
        let scores = Endgame::search_whole(self.prospect, self.style.exact, &self.wanted, self.cancel);
        let win = scores.map(|scores| scores[0].1);
        Some(Ranking { win, ..self.ranked(vec![(safe, win.unwrap_or(1.0))], Ground::Safe) })
    }

    fn exact_endgame(&self, risks: &FreeRisks) -> Option<Ranking> {
        let scores_all = self.prospect.board.undecided() <= self.style.all_moves;
        let wanted = if scores_all { &self.prospect.board.undecided_sites().collect() } else { &self.wanted };
        let scores = Endgame::search_whole(self.prospect, self.style.exact, wanted, self.cancel)?;
        Some(Ranking { win: Some(scores[0].1), ..self.explained(scores, risks) })
    }

    /// To leave a coin toss for later is no mistake that an estimate could show. So where another cell is wanted, the
    /// unavoidable tosses are taken out of the running, and returned.
    fn put_off_tosses(&self, risks: &mut FreeRisks) -> Vec<Site> {
        let wants_other = self.wanted.iter().any(|site| !risks.unavoidable.contains(site));
        if wants_other { std::mem::take(&mut risks.unavoidable) } else { Vec::new() }
    }

    fn island(&self, budget: &mut Budget) -> Option<Ranking> {
        // An island's scores are of the island alone, and cannot be set beside that of a cell elsewhere.
        let island = Endgame::island(self.prospect, budget).filter(|island| island.holds(&self.wanted))?;
        let scores = island.search(self.prospect, self.style.exact, &self.wanted, self.cancel)?;
        Some(self.ranked(scores, Ground::Unavoidable))
    }

    fn narrow_endgame(&self, risks: &FreeRisks) -> Option<Ranking> {
        // An unavoidable toss comes first, and the shortlist then holds nothing else.
        if !risks.unavoidable.is_empty() {
            return None;
        }
        let scores = Endgame::search_whole(self.prospect, self.style.narrow, &self.wanted, self.cancel)?;
        Some(self.explained(scores, risks))
    }

    /// Scores the most promising cells as Hill does, and the best of those again by the weights.
    fn look_ahead(&self, risks: &FreeRisks, put_off: &[Site], budget: &mut Budget) -> Ranking {
        let mut sites = shortlist(self.prospect, risks, self.style.shortlist);
        sites.retain(|site| !put_off.contains(site));
        if sites.is_empty() {
            sites.extend(&self.wanted);
        }
        let margin = if self.style.uses_weights { merit::MARGIN } else { 0.0 };
        let guesses = weigh_guesses(self.prospect, risks, &sites, &self.wanted, margin, budget);
        if guesses.is_empty() {
            self.ranked(vec![(sites[0], 1.0 - self.prospect.chance(sites[0]))], Ground::Rough)
        } else if self.style.uses_weights {
            self.explained(merit::rescore(self.prospect, &guesses), risks)
        } else {
            self.explained(guesses.iter().map(|guess| (guess.site, guess.score())).collect(), risks)
        }
    }

    fn explained(&self, scores: Scores, risks: &FreeRisks) -> Ranking {
        let (best, _) = scores[0];
        let ground = if risks.unavoidable.contains(&best) {
            Ground::Unavoidable
        } else if risks.share(best) > self.prospect.chance(best) / 4.0 {
            Ground::FreeRisk
        } else {
            Ground::Telling
        };
        self.ranked(scores, ground)
    }

    fn ranked(&self, scores: Scores, ground: Ground) -> Ranking {
        let prospect = self.prospect;
        let candidate =
            |(site, score)| Candidate { cell: prospect.board.cell(site), probability: prospect.chance(site), score };
        Ranking { candidates: scores.into_iter().map(candidate).collect(), win: None, ground }
    }
}
