//! A player with human-like timing, who clears a board near their last move.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::board::{Cell, Level, Tile};
use crate::coach::knowledge::Knowledge;
use crate::coach::{Technique, prover};
use crate::game::Phase;
use crate::generate::{Mode, Recipe};
use crate::replay::{Event, Input, MouseButton, Options, Point, Replay, TimedGame};
use crate::solver::{Deducer, Status, solve};
use crate::work::CancelToken;

/// These spreads are of logarithms: from move to move, from game to game, and of a person's knack for a technique.
const MOVE_SPREAD: f64 = 0.45;
const GAME_SPREAD: f64 = 0.12;
const KNACK_SPREAD: f64 = 0.05;
/// Once in so many moves the player is distracted for a few seconds.
const LAPSES: u32 = 300;
/// The player takes a pattern this near to the last move before a single number that is further away.
const NEAR_CELLS: u16 = 3;
const STEP_MS: u64 = 20;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fault {
    /// The thinking for this technique takes twice as long.
    Slow(Technique),
    Detours,
    WastedClicks,
}

pub struct Player {
    pub fault: Option<Fault>,
    /// How often each technique has come up.
    pub deductions: [usize; Technique::ALL.len()],
    uses_flags: bool,
    /// The typical thinking for each technique, and the hand's time for a click beside the last.
    thinking_ms: [f64; Technique::ALL.len()],
    hand_ms: f64,
    dice: Xoshiro256PlusPlus,
}

fn noise(dice: &mut Xoshiro256PlusPlus, spread: f64) -> f64 {
    let normal = (0..12).map(|_| dice.random::<f64>()).sum::<f64>() - 6.0;
    libm::exp(spread * normal)
}

impl Player {
    /// Even seeds give players who flag.
    pub fn new(seed: u64, fault: Option<Fault>) -> Self {
        let mut dice = Xoshiro256PlusPlus::seed_from_u64(seed);
        let (single_ms, hand_ms) = (dice.random_range(300.0..900.0), dice.random_range(110.0..190.0));
        let thinking_ms = Technique::ALL.map(|technique| {
            (single_ms + hand_ms) * technique.usual_times() * noise(&mut dice, KNACK_SPREAD) - hand_ms
        });
        Self { fault, deductions: Default::default(), uses_flags: seed.is_multiple_of(2), thinking_ms, hand_ms, dice }
    }

    /// Wins a no-guess Expert board.
    pub fn play(&mut self) -> Replay {
        let start = Cell::new(self.dice.random_range(2..28), self.dice.random_range(2..14));
        let (spec, seed) = (Level::Expert.spec(), self.dice.random());
        let recipe = Recipe::new(spec, Mode::NoGuess, seed);
        let field = recipe.deal(start, &CancelToken::default()).unwrap();
        let replay = Replay::new(recipe, Some(field.into()), Options::default());
        let form = noise(&mut self.dice, GAME_SPREAD);
        let mut game =
            GameUnderWay { timed: replay.play_to(0), replay, at: start, mines: Vec::new(), form, player: self };
        game.click(MouseButton::Left, start);
        while game.timed.game().phase() == Phase::Playing {
            game.deduce();
        }
        game.replay
    }
}

struct GameUnderWay<'p> {
    player: &'p mut Player,
    replay: Replay,
    timed: TimedGame,
    at: Cell,
    /// The mines that the player has worked out by patterns, and remembers.
    mines: Vec<Cell>,
    form: f64,
}

impl GameUnderWay<'_> {
    fn input(&mut self, after_ms: u64, input: Input) {
        self.replay.clock_ms += after_ms;
        let event = Event { ms: self.replay.clock_ms, input };
        self.replay.events.push(event);
        self.timed.apply(event);
    }

    fn wait(&mut self, typical_ms: f64) {
        let dice = &mut self.player.dice;
        let lapse_ms = if dice.random_ratio(1, LAPSES) { dice.random_range(2000..6000) } else { 0 };
        let ms = (typical_ms * self.form * noise(dice, MOVE_SPREAD)) as u64;
        self.input(ms + lapse_ms, Input::Move(Point::centre_of(self.at)));
    }

    fn move_to(&mut self, cell: Cell) {
        let (from, to) = (Point::centre_of(self.at), Point::centre_of(cell));
        let ms = self.player.hand_ms * 0.6 * f64::from(1 + self.at.distance(cell)).log2();
        let steps = (ms * noise(&mut self.player.dice, 0.2)) as i32 / STEP_MS as i32;
        for step in 1..=steps {
            let along = |from: i32, to: i32| from + (to - from) * step / steps;
            self.input(STEP_MS, Input::Move(Point { x: along(from.x, to.x), y: along(from.y, to.y) }));
        }
        self.at = cell;
    }

    fn press(&mut self, button: MouseButton) {
        self.input(0, Input::Down(button, Point::centre_of(self.at)));
        self.input((self.player.hand_ms * 0.4) as u64, Input::Up(button, Point::centre_of(self.at)));
    }

    /// Every player makes a detour or wastes a click now and then.
    fn click(&mut self, button: MouseButton, cell: Cell) {
        let chance = |fault| if self.player.fault == Some(fault) { 0.6 } else { 0.04 };
        let (detours, wastes) = (chance(Fault::Detours), chance(Fault::WastedClicks));
        if self.player.dice.random_bool(detours) {
            self.move_to(Cell::new((cell.column + 4).min(29), cell.row.abs_diff(4)));
        }
        self.move_to(cell);
        self.press(button);
        while self.timed.game().phase() == Phase::Playing && self.player.dice.random_bool(wastes) {
            self.wait(90.0);
            // This chord is on a flag, or on a number whose flags are not all there.
            self.press(MouseButton::Middle);
        }
    }

    /// Picks the next technique and its safe cells. With them come the number, if it is single, or else the mines.
    fn next_deduction(&self) -> (Technique, Vec<Cell>, Vec<Cell>) {
        let position = self.timed.game().position();
        let mut board = Deducer::of(&position);
        self.mines.iter().for_each(|&mine| board.decide(board.site(mine), true));
        while board.advance_by_one_number() {}
        let is_plain = |cell: &Cell| board.status(board.site(*cell)) == Status::Safe;
        let solution = solve(&position).unwrap();
        let nearness = |cell: &&Cell| cell.distance(self.at) + if is_plain(cell) { 0 } else { NEAR_CELLS };
        let cell = *solution.safe().iter().min_by_key(nearness).unwrap();
        let is_mine = |cell: &Cell| board.status(board.site(*cell)) == Status::Mine;
        if is_plain(&cell) {
            let around = |number| position.size().neighbours(number);
            let is_full =
                |&number: &Cell| position.tile(number).number() == Some(around(number).filter(is_mine).count() as u8);
            let number = around(cell).filter(is_full).max_by_key(|&number| around(number).filter(is_plain).count());
            let cells = number.map_or(vec![cell], |number| around(number).filter(is_plain).collect());
            return (Technique::Single, cells, number.into_iter().collect());
        }
        let goals: Vec<Cell> =
            solution.safe().iter().copied().filter(|safe| safe.distance(cell) <= 2 && !is_plain(safe)).collect();
        let mut knowledge = Knowledge::new(&position);
        knowledge.board = board;
        let proof =
            prover::prove_from(knowledge, &position, &solution, &goals, self.at, &CancelToken::default()).unwrap();
        let mines = proof.steps.iter().flat_map(|step| step.mines.clone()).collect();
        (Technique::of(&proof, &position), proof.steps.last().unwrap().safe.clone(), mines)
    }

    fn deduce(&mut self) {
        let (technique, safe, others) = self.next_deduction();
        self.player.deductions[technique as usize] += 1;
        if self.timed.game().last_changes().len() > 8 {
            self.wait(self.player.thinking_ms[0] * 0.6);
        }
        if safe[0].distance(self.at) > 5 {
            self.wait(self.player.thinking_ms[0] * 0.8);
        }
        let times = if self.player.fault == Some(Fault::Slow(technique)) { 2.0 } else { 1.0 };
        self.wait(times * self.player.thinking_ms[technique as usize]);

        let field = self.replay.field.clone().unwrap();
        let to_flag: Vec<Cell> = match others[..] {
            [number] if technique == Technique::Single => field.size().neighbours(number).collect(),
            _ => others.clone(),
        };
        let is_covered = |game: &Self, cell: Cell| game.timed.game().tile(cell) == Tile::COVERED;
        let to_flag: Vec<Cell> =
            to_flag.into_iter().filter(|&cell| field.is_mine(cell) && is_covered(self, cell)).collect();
        let flags = self.player.uses_flags && to_flag.len() <= safe.len();
        for &mine in to_flag.iter().filter(|_| flags) {
            self.click(MouseButton::Right, mine);
            self.wait(40.0);
        }
        match others[..] {
            [number] if flags && technique == Technique::Single => self.click(MouseButton::Left, number),
            _ if technique != Technique::Single => self.mines.extend(others),
            _ => {}
        }
        for cell in safe {
            if is_covered(self, cell) {
                self.click(MouseButton::Left, cell);
                self.wait(40.0);
            }
        }
    }
}
