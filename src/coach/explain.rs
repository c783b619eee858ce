//! Breaking a proof's steps into statements that a learner can check one by one.

use std::collections::BTreeSet;

use super::Technique;
use super::cases::{ArgumentLine, Inference};
use super::count::Sum;
use super::pair::{Pair, Pattern};
use super::proof::{Proof, ProofStep, Reason};
use super::statement::{CellRole, Claim, Label, Need, PairClaim, Statement};
use super::trio::{Member, Shape, Trio};
use crate::board::{Cell, Position};
use crate::language::Msg;

type Cells = Vec<(Cell, CellRole)>;

const PAIR: [Label; 2] = [Label::First, Label::Second];
const CIRCLED: CellRole = CellRole::Number(Label::First);

/// The statements of each step of `proof`.
pub fn explain(proof: &Proof, position: &Position) -> Vec<Vec<Statement>> {
    let mut teller = Teller { position, known_mines: BTreeSet::new(), statements: Vec::new() };
    let mut steps = Vec::new();
    for step in &proof.steps {
        teller.step(step);
        teller.known_mines.extend(&step.mines);
        steps.push(std::mem::take(&mut teller.statements));
    }
    steps
}

fn as_role(cells: &[Cell], role: CellRole) -> Cells {
    cells.iter().map(|&cell| (cell, role)).collect()
}

fn as_pair(numbers: &[Cell]) -> Cells {
    numbers.iter().zip(PAIR).map(|(&cell, label)| (cell, CellRole::Number(label))).collect()
}

fn as_proven(cells: &[Cell], mine: bool) -> Cells {
    as_role(cells, CellRole::Proven { mine })
}

fn grouped_cells(sum: &Sum) -> Cells {
    let labelled = sum.groups.iter().zip(Label::of_groups(sum.groups.len()));
    labelled.flat_map(|(group, label)| as_role(&group.cells, CellRole::Grouped(label))).collect()
}

struct Teller<'a> {
    position: &'a Position,
    known_mines: BTreeSet<Cell>,
    statements: Vec<Statement>,
}

impl Teller<'_> {
    fn say<const N: usize>(&mut self, claim: Claim, cells: [Cells; N]) {
        self.statements.push(Statement { claim, cells: cells.concat() });
    }

    fn shown(&self, number: Cell) -> u8 {
        self.position.tile(number).number().unwrap_or_default()
    }

    fn need(&self, number: Cell, needed: usize) -> Need {
        Need { shown: self.shown(number), needed: needed as u8 }
    }

    /// The known mines that these numbers touch.
    fn counted(&self, numbers: &[Cell]) -> Cells {
        let around = numbers.iter().flat_map(|&number| self.position.size().neighbours(number));
        let mines: BTreeSet<Cell> = around.filter(|cell| self.known_mines.contains(cell)).collect();
        mines.into_iter().map(|cell| (cell, CellRole::Counted)).collect()
    }

    fn step(&mut self, step: &ProofStep) {
        let numbers = as_role(&step.numbers, CIRCLED);
        let counted = self.counted(&step.numbers);
        let proven = [as_proven(&step.mines, true), as_proven(&step.safe, false)].concat();
        match &step.reason {
            Reason::Satisfied => {
                let claim = Claim::Number(Msg::StepSatisfied, self.shown(step.numbers[0]), step.safe.len());
                self.say(claim, [counted, numbers, proven]);
            }
            Reason::Cornered => {
                let need = self.need(step.numbers[0], step.mines.len());
                let message = if need.needed == need.shown { Msg::StepCornered } else { Msg::StepCorneredReduced };
                self.say(Claim::Need(message, need, Label::First), [counted, numbers, proven]);
            }
            Reason::Pair { pair, pattern } => self.pair(step, pair, pattern.as_ref(), proven),
            Reason::Trio(trio) => self.trio(trio, step),
            Reason::Count(sum) => {
                self.mines_left(sum.left);
                self.groups(sum, Vec::new());
                self.say(Claim::Count(sum.clone()), [grouped_cells(sum), proven]);
            }
            Reason::Cases(lines) => {
                if step.uses_mine_count {
                    self.mines_left((self.position.mines() - self.known_mines.len()) as i64);
                }
                for line in lines {
                    self.argument_line(line, &numbers);
                }
                let message = if step.safe.is_empty() { Msg::StepSoMine } else { Msg::StepSoSafe };
                self.say(Claim::Plain(message), [numbers, proven]);
            }
        }
    }

    fn pair(&mut self, step: &ProofStep, pair: &Pair, pattern: Option<&Pattern>, proven: Cells) {
        // Of two equal numbers the lessons start with the one whose cells are all shared, and so does this.
        let is_subset = pair.needs[0] == pair.needs[1];
        let order = if is_subset { [1, 0] } else { [0, 1] };
        let numbers = order.map(|index| pair.numbers[index]);
        let needs = order.map(|index| self.need(pair.numbers[index], pair.needs[index].into()));
        for ((number, need), label) in numbers.into_iter().zip(needs).zip(PAIR) {
            self.reduce(number, need.needed.into(), label);
        }
        let row = pattern.map_or(&[][..], |pattern| &pattern.numbers[2..]);
        if Technique::of_step(step, self.position) == Technique::Hole {
            self.say(Claim::Plain(Msg::PatternHole), [as_pair(&numbers)]);
        } else if let Some(Pattern { name, numbers: all }) = pattern {
            let counted = self.counted(all);
            let message = if counted.is_empty() { Msg::Pattern } else { Msg::PatternReduced };
            self.say(Claim::Pattern(message, name), [counted, as_role(row, CIRCLED), as_pair(&numbers)]);
        }

        let claim = PairClaim { needs, safe: step.safe.len(), mines: usize::from(needs[1].needed - needs[0].needed) };
        let shared_role = if is_subset { CellRole::Grouped(Label::First) } else { CellRole::Shared };
        let shown = [as_pair(&numbers), as_role(&pair.shared, shared_role)].concat();
        if claim.mines == 0 {
            self.say(Claim::Pair(Msg::StepInside, claim), [shown, proven]);
        } else if claim.safe == 0 {
            self.say(Claim::Pair(Msg::StepOverflow, claim), [shown, proven]);
        } else {
            let mines = as_proven(&step.mines, true);
            self.say(Claim::Pair(Msg::StepOverflow, PairClaim { safe: 0, ..claim }), [shown.clone(), mines]);
            self.say(Claim::Pair(Msg::StepFills, claim), [shown, proven]);
        }
        if let (Some(Pattern { numbers: all, .. }), [_, ..], [wall, _]) = (pattern, row, &pair.shared[..]) {
            let (faced, facing) = if all.len() == 3 { (1, [all[0], all[2]]) } else { (2, [all[1], all[2]]) };
            let across = |cell: Cell| {
                if all[0].row == all[1].row {
                    Cell::new(cell.column, wall.row)
                } else {
                    Cell::new(wall.column, cell.row)
                }
            };
            let claim = Claim::Number(Msg::PatternBothEnds, faced, facing.len());
            self.say(
                claim,
                [as_role(all, CIRCLED), as_proven(&step.safe, false), as_proven(&facing.map(across), true)],
            );
        }
    }

    /// Says what is left of a number that touches known mines.
    fn reduce(&mut self, number: Cell, needed: usize, label: Label) {
        let need = self.need(number, needed);
        if need.needed < need.shown {
            let marked = vec![(number, CellRole::Number(label))];
            self.say(Claim::Need(Msg::StepReduction, need, label), [self.counted(&[number]), marked]);
        }
    }

    fn trio(&mut self, Trio { shape, outer, middle }: &Trio, step: &ProofStep) {
        let split = |member: &Member| member.cells.iter().partition::<Vec<Cell>, _>(|cell| middle.cells.contains(cell));
        let [(first_shared, first_beyond), (last_shared, last_beyond)] = outer.each_ref().map(split);
        let is_own = |cell: &Cell| !first_shared.contains(cell) && !last_shared.contains(cell);
        let own: Vec<Cell> = middle.cells.iter().copied().filter(is_own).collect();
        let mut beyond = [first_beyond, last_beyond].concat();
        beyond.sort_unstable();
        beyond.dedup();
        let marked = |member: &Member, label| vec![(member.number, CellRole::Number(label))];
        let shown = self.shown(middle.number);

        let mut groups = Vec::new();
        for ((member, shared), label) in outer.iter().zip([&first_shared, &last_shared]).zip(PAIR) {
            let (message, speaker, needed, cells) = match (shape, label) {
                (Shape::IsFilled, _) => {
                    self.reduce(member.number, member.need, label);
                    // It has too few other cells, so it puts at least so many mines into the shared ones.
                    (Msg::TrioPutsIn, member, member.need + shared.len() - member.cells.len(), shared)
                }
                (Shape::Chain, Label::Second) => (Msg::TrioPassesOn, middle, member.need, shared),
                _ => (Msg::GroupOfOne, member, member.need, &member.cells),
            };
            let claim = Claim::Need(message, self.need(speaker.number, needed), label);
            groups.extend(as_role(cells, CellRole::Grouped(label)));
            self.say(claim, [self.counted(&[speaker.number]), groups.clone(), marked(speaker, label)]);
        }

        let finds_mine = step.safe.is_empty();
        if *shape == Shape::Chain {
            let [_, last] = outer;
            self.reduce(last.number, last.need, Label::First);
            let claim = Claim::Number(Msg::TrioEndsChain, self.shown(last.number), beyond.len());
            let striped = as_role(&last_shared, CellRole::Grouped(Label::Second));
            return self.say(claim, [striped, marked(last, Label::First), as_proven(&beyond, false)]);
        }
        self.reduce(middle.number, middle.need, Label::First);
        groups.retain(|(cell, _)| middle.cells.contains(cell));
        let is_filled = *shape == Shape::IsFilled;
        let so_far =
            [groups, as_pair(&outer.each_ref().map(|member| member.number)), as_proven(&own, !is_filled)].concat();
        if is_filled {
            self.say(Claim::Number(Msg::TrioIsFilled, shown, own.len()), [so_far.clone()]);
        } else if !own.is_empty() {
            self.say(Claim::NeedsMore { shown, given: middle.need - own.len(), mines: own.len() }, [so_far.clone()]);
        }
        if finds_mine == is_filled {
            let claim = if is_filled {
                Claim::Plain(Msg::TrioOuterMines)
            } else {
                Claim::Number(Msg::TrioTakesAll, shown, beyond.len())
            };
            self.say(claim, [so_far, as_proven(&beyond, is_filled)]);
        }
    }

    fn mines_left(&mut self, left: i64) {
        self.say(Claim::MinesLeft(left), [self.known_mines.iter().map(|&cell| (cell, CellRole::Counted)).collect()]);
    }

    /// Says what each group holds. Those that were told stay in sight.
    fn groups(&mut self, sum: &Sum, supposed: Cells) {
        let mut cells = Vec::new();
        for (group, label) in sum.groups.iter().zip(Label::of_groups(sum.groups.len())) {
            let claim = match (&group.numbers[..], sum.elsewhere) {
                (&[number], _) => Claim::Need(Msg::GroupOfOne, self.need(number, group.mines as usize), label),
                (_, None) => Claim::Group(Msg::GroupAtLeast, label, group.mines),
                (_, Some(_)) => Claim::Group(Msg::GroupAtMost, label, group.mines),
            };
            cells.extend(as_role(&group.cells, CellRole::Grouped(label)));
            let numbers =
                as_role(&group.numbers, if label == Label::Second { CellRole::Number(label) } else { CIRCLED });
            self.say(claim, [supposed.clone(), self.counted(&group.numbers), cells.clone(), numbers]);
        }
    }

    fn argument_line(&mut self, line: &ArgumentLine, all_numbers: &Cells) {
        let old = line.supposed.len() - line.new;
        let role = |(index, &(cell, mine)): (usize, &(Cell, bool))| {
            let (is_assumed, is_new) = (line.assumed.contains(&cell), index >= old);
            (cell, if is_assumed { CellRole::Assumed { mine, is_new } } else { CellRole::Follows { mine, is_new } })
        };
        let supposed: Cells = line.supposed.iter().enumerate().map(role).collect();
        let new_mines = line.supposed[old..].iter().filter(|&&(_, mine)| mine).count();
        let new_safe = line.new - new_mines;
        match line.inference {
            Inference::Suppose => {
                let message = if new_mines > 0 { Msg::SupposeMine } else { Msg::SupposeSafe };
                self.say(Claim::Plain(message), [all_numbers.clone(), supposed]);
            }
            Inference::Case { ref path } => self.say(Claim::Case(path.clone()), [all_numbers.clone(), supposed]),
            Inference::EitherWay => self.say(Claim::Plain(Msg::EitherWay), [supposed]),
            Inference::AndSoOn => self.say(Claim::Plain(Msg::AndSoOn), [all_numbers.clone(), supposed]),
            Inference::Forces { number } => {
                let claim = match new_mines {
                    0 => Claim::Number(Msg::ForcesSafe, self.shown(number), new_safe),
                    _ => Claim::Need(Msg::ForcesMines, self.need(number, new_mines), Label::First),
                };
                self.say(claim, [self.counted(&[number]), supposed, vec![(number, CIRCLED)]]);
            }
            Inference::Pair(Pair { numbers, needs, ref shared }) => {
                let needs = [0, 1].map(|index| self.need(numbers[index], needs[index].into()));
                let message = if new_mines == 0 { Msg::SupposedInside } else { Msg::SupposedOverflow };
                let claim = Claim::Pair(message, PairClaim { needs, safe: new_safe, mines: new_mines });
                if needs.iter().any(|need| need.needed < need.shown) {
                    let earlier = supposed[..old].to_vec();
                    self.say(Claim::SupposedNeeds(needs), [self.counted(&numbers), earlier, as_pair(&numbers)]);
                }
                self.say(claim, [as_role(shared, CellRole::Shared), supposed, as_pair(&numbers)]);
            }
            Inference::Broken { number, excess } => {
                let (message, shown) = (if excess > 0 { Msg::TooMany } else { Msg::TooFew }, self.shown(number));
                let claim = Claim::Number(message, shown, shown.saturating_add_signed(excess).into());
                self.say(claim, [self.counted(&[number]), supposed, vec![(number, CellRole::Broken)]]);
            }
            Inference::Total(ref sum) => {
                self.groups(sum, supposed.clone());
                self.say(Claim::CountFails(sum.clone()), [grouped_cells(sum), supposed]);
            }
        }
    }
}
