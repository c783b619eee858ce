//! A random minefield that fits a position, so that the position can be played.

use super::Dice;
use crate::board::{Minefield, Position, Tile};
use crate::language::{Phrase, phrase};
use crate::solver::{Deducer, STEPS, Site, Status};
use crate::work::{Budget, CancelToken};

/// Cells this far apart in the solver's list seldom depend on each other, so many are decided at once.
const SPACING: usize = 24;
const PRECISION: usize = 1 << 30;

/// Where the flags are all the mines and fit the numbers, they are the layout.
pub fn fitting(position: &Position, seed: u64, cancel: &CancelToken) -> Result<Minefield, Phrase> {
    let size = position.size();
    let fits = |field: &Minefield| {
        let agrees = |cell| position.tile(cell).number().is_none_or(|number| field.number(cell) == Some(number));
        field.spec().mines() == position.mines() && size.cells().all(agrees)
    };
    let flags: Vec<bool> = position.tiles().iter().map(|&tile| tile == Tile::FLAG).collect();
    if let Some(field) = Minefield::new(size, &flags).ok().filter(fits) {
        return Ok(field);
    }

    let mut dice = Dice::new(seed);
    let mut budget = Budget::new(STEPS, cancel);
    let mut deducer = Deducer::of(position);
    deducer.settle();
    let mut analysis = deducer.analyse(position.mines(), &mut budget)?;
    let mut spacing = SPACING;
    while !analysis.chances.is_empty() {
        if !analysis.exact || budget.spend(size.area()).is_err() {
            return Err(phrase!(PositionTangled));
        }
        let mut trial = deducer.clone();
        for &(site, chance) in analysis.chances.iter().step_by(spacing) {
            trial.decide(site, (dice.below(PRECISION) as f64 + 0.5) < chance * PRECISION as f64);
            trial.settle();
        }
        match trial.analyse(position.mines(), &mut budget) {
            Ok(next) => {
                deducer = trial;
                analysis = next;
                spacing = (spacing / 2).max(SPACING);
            }
            // One cell at a time always fits.
            Err(_) => spacing *= 4,
        }
    }
    let mut free: Vec<Site> = deducer.undecided_sites().collect();
    while deducer.mines() < position.mines() {
        deducer.decide(free.swap_remove(dice.below(free.len())), true);
    }
    let mines: Vec<bool> = deducer.rows().flatten().map(|&status| status == Status::Mine).collect();
    Minefield::new(size, &mines).map_err(|_| phrase!(PositionFull))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::solver::properties::positions;
    use crate::testing::seeded;

    proptest! {
        #![proptest_config(seeded(500))]

        #[test]
        fn the_layout_fits_the_numbers_and_the_total((_, position) in positions(), seed: u64) {
            let field = fitting(&position, seed, &CancelToken::default()).unwrap();
            prop_assert_eq!(field.spec().mines(), position.mines());
            for cell in field.size().cells() {
                prop_assert!(position.tile(cell).number().is_none_or(|number| field.number(cell) == Some(number)));
            }
        }
    }
}
