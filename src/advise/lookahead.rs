//! Weighing guesses by what each number that they may show would leave.

use super::coin_toss::FreeRisks;
use super::features::{FEATURES, features, least_risks};
use super::prospect::{Prospect, View};
use crate::solver::Site;
use crate::work::{Budget, Exhausted};

/// Numbers that are this unlikely together are taken to be as good as the others.
const NEGLIGIBLE: f64 = 0.002;
/// A cell that can show only one number is never better now than later.
const TELLS_NOTHING: f64 = 0.9;

pub struct WeighedGuess {
    pub site: Site,
    pub safety: f64,
    pub view: View,
    /// A sequel is the position after a number that the cell may show. These are means over the sequels, which are
    /// too large to keep.
    pub features: [(&'static str, f64); FEATURES],
    pub bits_left: f64,
    tells_nothing: bool,
    /// The cell's safety, times the mean value of its sequels.
    pub value: f64,
    /// This factor makes up for the part of the risk that is free.
    bonus: f64,
}

impl WeighedGuess {
    /// Returns `None` where the score cannot reach `floor`.
    fn weigh(
        prospect: &Prospect,
        site: Site,
        free_risk: f64,
        floor: f64,
        needs_features: bool,
        budget: &mut Budget,
    ) -> Result<Option<Self>, Exhausted> {
        let (safety, view) = (1.0 - prospect.chance(site), prospect.view_from(site));
        let bonus = 1.0 + free_risk / safety;
        let mut numbers: Vec<usize> = (0..=view.cells).collect();
        numbers.sort_by(|&a, &b| (a as f64 - view.mines).abs().total_cmp(&(b as f64 - view.mines).abs()));
        let (mut sequels, mut unseen, mut sum) = (Vec::new(), safety, 0.0);
        for number in numbers {
            if bonus * (sum + unseen) < floor {
                return Ok(None);
            } else if unseen < NEGLIGIBLE * safety {
                break;
            }
            let Some((sequel, chance)) = prospect.showing(site, number, budget)? else { continue };
            unseen -= chance;
            sum += chance * value(&sequel);
            sequels.push((sequel, chance));
        }
        let seen: f64 = sequels.iter().map(|(_, chance)| chance).sum();
        let (mut means, mut bits_left) = ([("", 0.0); FEATURES], 0.0);
        for (sequel, chance) in if needs_features { &sequels[..] } else { &[] } {
            bits_left += chance / seen * sequel.layout_bits;
            for (mean, (name, feature)) in means.iter_mut().zip(features(sequel)) {
                *mean = (name, mean.1 + chance / seen * f64::from(feature));
            }
        }
        let value = safety * sum / seen;
        Ok(Some(Self {
            site,
            safety,
            view,
            features: means,
            bits_left,
            tells_nothing: sequels.len() == 1,
            value,
            bonus,
        }))
    }

    /// This is David Hill's two-move score.
    pub fn score(&self) -> f64 {
        self.bonus * self.value
    }
}

/// Blends the two safest cells that tell something, as Hill does, with a trifle for having a safe one.
fn value(prospect: &Prospect) -> f64 {
    if prospect.board.undecided() == 0 {
        return 1.0;
    }
    let [first, second] = least_risks(prospect);
    (1.0 - (4.0 * first + second) / 5.0) * if first == 0.0 { 1.0 } else { 0.999 }
}

/// Weighs guesses until the steps run out. Returns all of `wanted` and those of `sites` within `margin` of the best,
/// the best first. Without a margin there is nothing to score again, so the features are left out.
pub fn weigh_guesses(
    prospect: &Prospect,
    risks: &FreeRisks,
    sites: &[Site],
    wanted: &[Site],
    margin: f64,
    budget: &mut Budget,
) -> Vec<WeighedGuess> {
    let (mut guesses, mut best) = (Vec::new(), 0.0);
    // A wanted cell is never scored without a rival.
    let (first, others) = sites.split_at(sites.len().min(1));
    let others = others.iter().filter(|site| !wanted.contains(site));
    for &site in first.iter().chain(wanted.iter().filter(|site| !first.contains(site))).chain(others) {
        let floor = if wanted.contains(&site) { 0.0 } else { best * (1.0 - margin) };
        // Unavoidable guesses have only each other for rivals.
        let is_unavoidable = risks.unavoidable.contains(&site);
        let free_risk = if is_unavoidable { 0.0 } else { risks.share(site) };
        let Ok(guess) = WeighedGuess::weigh(prospect, site, free_risk, floor, margin > 0.0, budget) else { break };
        let Some(mut guess) = guess else { continue };
        if guess.tells_nothing && !is_unavoidable && !wanted.contains(&site) {
            guess.bonus *= TELLS_NOTHING;
        }
        best = best.max(guess.score());
        guesses.push(guess);
    }
    guesses.sort_by(|a, b| b.score().total_cmp(&a.score()));
    guesses.retain(|guess| wanted.contains(&guess.site) || guess.score() >= best * (1.0 - margin));
    guesses
}
