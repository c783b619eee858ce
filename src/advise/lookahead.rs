//! Weighing guesses by what each number that they may show would leave.

use super::coin_toss::FreeRisks;
use super::features::least_risks;
use super::merit::TRAINED;
use super::prospect::Prospect;
use super::shortlist::{Length, shortlist};
use super::style::{Scoring, Style};
use crate::solver::Site;
use crate::work::{Budget, Exhausted};

/// Numbers that are this unlikely together are taken to be as good as the others.
const NEGLIGIBLE: f64 = 0.002;
/// The weights score the guesses within this share of the best by Hill's score.
const TRAINED_MARGIN: f64 = 0.05;
/// A deeper look passes over rarer numbers, and over positions with more safe cells.
const RARE: f64 = 0.03;
const MOST_LEADS: usize = 2;
const LATER_SHORTLIST: Length = Length { frontier: 3, beyond: 1 };
/// The weights have foreseen a part of what a deeper look finds.
const DEEP_TRUST: f64 = 0.4;
/// A cell that can show only one number is never better now than later.
const TELLS_NOTHING: f64 = 0.9;

pub struct Outcome {
    pub prospect: Prospect,
    pub chance: f64,
    pub value: f64,
}

pub struct Move {
    pub site: Site,
    safety: f64,
    /// Makes up for the part of its risk that is free.
    bonus: f64,
    pub outcomes: Vec<Outcome>,
}

impl Move {
    /// Its safety, times the mean value of what it leaves.
    pub fn value(&self) -> f64 {
        let sum = |term: fn(&Outcome) -> f64| self.outcomes.iter().map(term).sum::<f64>();
        self.safety * sum(|outcome| outcome.chance * outcome.value) / sum(|outcome| outcome.chance)
    }

    pub fn score(&self) -> f64 {
        self.bonus * self.value()
    }
}

pub struct Lookahead<'a, 'c> {
    pub style: &'a Style<'a>,
    pub budget: &'a mut Budget<'c>,
}

/// Hill's blend of the two safest cells that tell something, with a trifle for having a safe one.
fn value(prospect: &Prospect) -> f64 {
    if prospect.board.undecided() == 0 {
        return 1.0;
    }
    let [first, second] = least_risks(prospect);
    (1.0 - (4.0 * first + second) / 5.0) * if first == 0.0 { 1.0 } else { 0.999 }
}

impl Lookahead<'_, '_> {
    /// `None` where it cannot reach `floor`.
    fn weigh(&mut self, prospect: &Prospect, site: Site, bonus: f64, floor: f64) -> Result<Option<Move>, Exhausted> {
        let (safety, view) = (1.0 - prospect.chance(site), prospect.view_from(site));
        let mut numbers: Vec<usize> = (0..=view.cells).collect();
        numbers.sort_by(|&a, &b| (a as f64 - view.mines).abs().total_cmp(&(b as f64 - view.mines).abs()));
        let (mut outcomes, mut unseen, mut sum) = (Vec::new(), safety, 0.0);
        for number in numbers {
            if bonus * (sum + unseen) < floor {
                return Ok(None);
            } else if unseen < NEGLIGIBLE * safety {
                break;
            }
            let Some((prospect, chance)) = prospect.showing(site, number, self.budget)? else { continue };
            let value = value(&prospect);
            (unseen, sum) = (unseen - chance, sum + chance * value);
            outcomes.push(Outcome { prospect, chance, value });
        }
        Ok(Some(Move { site, safety, bonus, outcomes }))
    }

    /// Those of `sites` within `margin` of the best, and all of `wanted`; the best first. It stops where the steps run out.
    pub fn rank(
        &mut self,
        prospect: &Prospect,
        risks: &FreeRisks,
        sites: &[Site],
        wanted: &[Site],
        margin: f64,
    ) -> Vec<Move> {
        let (mut guesses, mut best) = (Vec::new(), 0.0);
        // A wanted cell is never scored without a rival.
        let (first, others) = sites.split_at(sites.len().min(1));
        let others = others.iter().filter(|site| !wanted.contains(site));
        for &site in first.iter().chain(wanted.iter().filter(|site| !first.contains(site))).chain(others) {
            let floor = if wanted.contains(&site) { 0.0 } else { best * (1.0 - margin) };
            // Unavoidable guesses have only each other for rivals.
            let is_unavoidable = risks.unavoidable.contains(&site);
            let free_risk = if is_unavoidable { 0.0 } else { risks.share(site) };
            let Ok(guess) = self.weigh(prospect, site, 1.0 + free_risk / (1.0 - prospect.chance(site)), floor) else {
                break;
            };
            let Some(mut guess) = guess else { continue };
            if guess.outcomes.len() == 1 && !is_unavoidable && !wanted.contains(&site) {
                guess.bonus *= TELLS_NOTHING;
            }
            best = best.max(guess.score());
            guesses.push(guess);
        }
        guesses.sort_by(|a, b| b.score().total_cmp(&a.score()));
        guesses.retain(|guess| wanted.contains(&guess.site) || guess.score() >= best * (1.0 - margin));
        guesses
    }

    /// The move that is likely to be made, where it matters: the best guess, or one of a few safe cells.
    fn next_move(&mut self, prospect: &Prospect) -> Result<Option<Move>, Exhausted> {
        let leads = prospect.board.safe.iter().map(|&site| (site, prospect.view_from(site)));
        let leads: Vec<_> = leads.filter(|(_, view)| !view.seems_to_tell_nothing()).collect();
        match leads.iter().min_by_key(|(_, view)| view.free_cells) {
            Some(_) if leads.len() > MOST_LEADS => Ok(None),
            Some(&(site, _)) => self.weigh(prospect, site, 1.0, 0.0),
            None => {
                let risks = FreeRisks::default();
                let sites = shortlist(prospect, &risks, LATER_SHORTLIST);
                self.rank(prospect, &risks, &sites, &[], 0.0).into_iter().next().map(Some).ok_or(Exhausted)
            }
        }
    }

    /// Values the outcomes of a move anew, by the moves after it. Play gets to the move with the chance `reach`.
    fn deepen(&mut self, played: &mut Move, reach: f64, least: f64) -> Result<(), Exhausted> {
        for Outcome { prospect, chance, value } in &mut played.outcomes {
            if reach * *chance >= least
                && prospect.board.undecided() > 0
                && let Some(mut next) = self.next_move(prospect)?
            {
                self.deepen(&mut next, reach * *chance, self.style.least_chance)?;
                *value = next.value();
            }
        }
        Ok(())
    }

    /// Of the best of `sites`, and of all of `wanted`; the best first. Empty where the steps do not last for one.
    pub fn scores(
        &mut self,
        prospect: &Prospect,
        risks: &FreeRisks,
        sites: &[Site],
        wanted: &[Site],
    ) -> Vec<(Site, f64)> {
        let weights = match self.style.scoring {
            Scoring::Hill => None,
            Scoring::Trained => Some(&*TRAINED),
            Scoring::Other(weights) => Some(weights),
        };
        let guesses = self.rank(prospect, risks, sites, wanted, weights.map_or(0.0, |_| TRAINED_MARGIN));
        let mut scored: Vec<(f64, Move)> = guesses.into_iter().map(|guess| (guess.score(), guess)).collect();
        if let (Some(weights), [(top, first), others @ ..]) = (weights, &mut scored[..]) {
            // The weights know nothing of guesses that are far behind.
            let near = others.iter_mut().take_while(|(score, _)| *score >= *top * (1.0 - TRAINED_MARGIN));
            let mut usual = None;
            for (score, guess) in near {
                let usual = *usual.get_or_insert_with(|| weights.merit(prospect, first, first));
                *score = *top * libm::exp(weights.merit(prospect, first, guess) - usual);
            }
        }
        scored.sort_by(|a, b| b.0.total_cmp(&a.0));
        // Where the steps run out, the first look stands.
        let _ = self.look_deeper(&mut scored);
        scored.into_iter().map(|(score, guess)| (guess.site, score)).collect()
    }

    /// At the finalists of `scored`, which has the best first.
    fn look_deeper(&mut self, scored: &mut [(f64, Move)]) -> Result<(), Exhausted> {
        let Style { finalists, margin, .. } = *self.style;
        let count = scored.iter().take(finalists).filter(|(score, _)| *score >= scored[0].0 * (1.0 - margin)).count();
        if count < 2 {
            return Ok(());
        }
        let mut gains = Vec::new();
        for (_, guess) in &mut scored[..count] {
            let before = guess.value();
            self.deepen(guess, 1.0, RARE)?;
            gains.push(guess.value() / before);
        }
        let least = gains.iter().copied().fold(f64::MAX, f64::min);
        for ((score, _), gain) in scored.iter_mut().zip(gains) {
            *score *= 1.0 + DEEP_TRUST * (gain / least - 1.0);
        }
        scored.sort_by(|a, b| b.0.total_cmp(&a.0));
        Ok(())
    }
}
