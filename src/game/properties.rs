use std::collections::BTreeSet;

use proptest::prelude::*;

use super::*;
use crate::testing::{minefields, seeded};

/// The rules again, as slowly and plainly as they can be put.
#[derive(Default)]
struct Model {
    open: BTreeSet<Cell>,
    flags: BTreeSet<Cell>,
}

impl Model {
    fn open(&mut self, field: &Minefield, cell: Cell) {
        if !self.flags.contains(&cell) && self.open.insert(cell) && field.number(cell) == Some(0) {
            around(field, cell).into_iter().for_each(|near| self.open(field, near));
        }
    }

    fn phase(&self, field: &Minefield) -> Phase {
        if self.open.iter().any(|&cell| field.is_mine(cell)) {
            Phase::Lost
        } else if self.open.len() == field.spec().safe_cells() {
            Phase::Won
        } else {
            Phase::Playing
        }
    }

    fn play(&mut self, field: &Minefield, played: Move) {
        match played {
            _ if self.phase(field) != Phase::Playing => {}
            Move::Open(cell) => self.open(field, cell),
            Move::Chord(cell) if self.open.contains(&cell) => {
                let flags = around(field, cell).iter().filter(|near| self.flags.contains(near)).count();
                if [Some(0), Some(flags as u8)].contains(&field.number(cell)) {
                    around(field, cell).into_iter().for_each(|near| self.open(field, near));
                }
            }
            Move::Mark { cell, .. } if !self.open.contains(&cell) && !self.flags.remove(&cell) => {
                self.flags.insert(cell);
            }
            _ => {}
        }
    }

    fn symbol(&self, field: &Minefield, cell: Cell) -> char {
        let mines = around(field, cell).into_iter().filter(|&near| field.is_mine(near)).count();
        match (self.phase(field), self.open.contains(&cell), self.flags.contains(&cell), field.is_mine(cell)) {
            (_, true, _, true) => 'X',
            (_, true, _, false) => char::from(b'0' + mines as u8),
            (Phase::Lost, _, true, true) => 'M',
            (Phase::Lost, _, true, false) => '!',
            (Phase::Lost, _, false, true) => '*',
            (Phase::Won, ..) | (_, _, true, _) => 'F',
            _ => 'H',
        }
    }
}

fn around(field: &Minefield, cell: Cell) -> Vec<Cell> {
    field.size().cells().filter(|other| other.distance(cell) == 1).collect()
}

fn games() -> impl Strategy<Value = (Minefield, Vec<Move>)> {
    (minefields(8, 8), prop::collection::vec((0..10, 0..64usize), 0..80)).prop_map(|(field, picks)| {
        let moves = picks.iter().map(|&(kind, index)| {
            let cell = field.size().cell(index % field.size().area());
            // Most moves must be sound, or hardly a game would get past its third.
            match (kind, field.is_mine(cell)) {
                (0, _) | (1..=4, false) => Move::Open(cell),
                (5, _) | (_, true) => Move::Mark { cell, question: false },
                _ => Move::Chord(cell),
            }
        });
        let moves = moves.collect();
        (field, moves)
    })
}

fn start(field: &Minefield) -> Game {
    let mut game = Game::undealt(field.spec());
    game.lay(Arc::new(field.clone()));
    game
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn the_rules_agree_with_a_plain_model((field, moves) in games()) {
        let (mut game, mut model) = (start(&field), Model::default());
        for played in moves {
            let before = game.tiles().to_vec();
            let changed = game.play(played);
            model.play(&field, played);
            prop_assert_eq!(changed, before != game.tiles());
            prop_assert_eq!(game.phase(), model.phase(&field));
            for cell in field.size().cells() {
                prop_assert_eq!(game.tile(cell).symbol(), model.symbol(&field, cell));
            }
            let opened = model.open.iter().filter(|&&cell| !field.is_mine(cell)).count();
            prop_assert_eq!(game.remaining(), field.spec().safe_cells() - opened);
            let unflagged = field.spec().mines() as i64 - model.flags.len() as i64;
            prop_assert_eq!(game.mines_left(), if game.phase() == Phase::Won { 0 } else { unflagged });
        }
    }

    #[test]
    fn taking_moves_back_retraces_the_game((field, moves) in games()) {
        let seen = |game: &Game| (game.tiles().to_vec(), game.phase(), game.remaining(), game.mines_left());
        let (mut game, mut trail) = (start(&field), Vec::new());
        for played in moves {
            let before = seen(&game);
            if game.play(played) {
                trail.push(before);
            }
        }
        while let Some(before) = trail.pop() {
            game.take_back();
            prop_assert_eq!(seen(&game), before);
        }
        prop_assert!(game.is_untouched());
    }

    #[test]
    fn bbbv_clicks_clear_the_board(field in minefields(10, 10)) {
        let mut game = start(&field);
        let zeros = field.size().cells().filter(|&cell| field.number(cell) == Some(0));
        let safe = field.size().cells().filter(|&cell| !field.is_mine(cell));
        let clicks = zeros.chain(safe).filter(|&cell| game.play(Move::Open(cell))).count();
        let measures = game.measures().unwrap();
        prop_assert_eq!((game.phase(), measures.bbbv, measures.solved_bbbv), (Phase::Won, clicks, clicks));
    }
}
