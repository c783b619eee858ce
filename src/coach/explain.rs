//! Breaking a proof's steps into statements that a learner can check one by one.

use std::collections::BTreeSet;

use super::Technique;
use super::cases::{ArgumentLine, Inference};
use super::count::Sum;
use super::pattern::Pattern;
use super::proof::{Proof, ProofStep, Reason};
use super::statement::{CellRole, Claim, Label, Need, PairClaim, Statement, SumClaim};
use super::trio::{Member, Shape, Trio};
use crate::board::{Cell, Position};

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

fn sum_claim(sum: &Sum) -> SumClaim {
    let terms = sum.groups.iter().map(|group| group.mines).collect();
    SumClaim { terms, elsewhere: sum.elsewhere, supposed: sum.supposed, left: sum.left }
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
        let proven = [
            as_role(&step.mines, CellRole::Proven { mine: true }),
            as_role(&step.safe, CellRole::Proven { mine: false }),
        ]
        .concat();
        match &step.reason {
            Reason::Satisfied => {
                let claim = Claim::Satisfied { shown: self.shown(step.numbers[0]), safe: step.safe.len() };
                self.say(claim, [counted, numbers, proven]);
            }
            Reason::Cornered => {
                self.say(Claim::Cornered(self.need(step.numbers[0], step.mines.len())), [counted, numbers, proven])
            }
            Reason::Pair { needs, shared, pattern } => self.pair(step, *needs, shared, pattern.as_ref(), proven),
            Reason::Trio(trio) => self.trio(trio, step),
            Reason::Count(sum) => {
                self.mines_left(sum.left);
                self.groups(sum, Vec::new());
                self.say(Claim::Count(sum_claim(sum)), [grouped_cells(sum), proven]);
            }
            Reason::Cases(lines) => {
                if step.uses_mine_count {
                    self.mines_left((self.position.mines() - self.known_mines.len()) as i64);
                }
                for line in lines {
                    self.argument_line(line, &numbers);
                }
                self.say(Claim::Refuted { mine: step.safe.is_empty() }, [numbers, proven]);
            }
        }
    }

    fn pair(&mut self, step: &ProofStep, needs: [u8; 2], shared: &[Cell], pattern: Option<&Pattern>, proven: Cells) {
        // Of two equal numbers the lessons start with the one whose cells are all shared, and so does this.
        let is_subset = needs[0] == needs[1];
        let order = if is_subset { [1, 0] } else { [0, 1] };
        let numbers = order.map(|index| step.numbers[index]);
        let needs = order.map(|index| self.need(step.numbers[index], needs[index].into()));
        for ((number, need), label) in numbers.into_iter().zip(needs).zip(PAIR) {
            self.reduce(number, need.needed.into(), label);
        }
        let row = pattern.map_or(&[][..], |pattern| &pattern.numbers[2..]);
        if Technique::of_step(step, self.position) == Technique::Hole {
            self.say(Claim::Hole, [as_pair(&numbers)]);
        } else if let Some(Pattern { name, numbers: all }) = pattern {
            let counted = self.counted(all);
            let claim = Claim::Pattern { name, is_reduced: !counted.is_empty() };
            self.say(claim, [counted, as_role(row, CIRCLED), as_pair(&numbers)]);
        }

        let claim = PairClaim { needs, safe: step.safe.len(), mines: usize::from(needs[1].needed - needs[0].needed) };
        let shared_role = if is_subset { CellRole::Grouped(Label::First) } else { CellRole::Shared };
        let shown = [as_pair(&numbers), as_role(shared, shared_role)].concat();
        let mines = as_role(&step.mines, CellRole::Proven { mine: true });
        if claim.safe > 0 && claim.mines > 0 {
            self.say(Claim::Pair(PairClaim { safe: 0, ..claim }), [shown.clone(), mines]);
            self.say(Claim::PairFills(claim), [shown, proven]);
        } else {
            self.say(Claim::Pair(claim), [shown, proven]);
        }
        if let (Some(Pattern { numbers: all, .. }), [_, ..], [wall, _]) = (pattern, row, shared) {
            let (faced, facing) = if all.len() == 3 { (1, [all[0], all[2]]) } else { (2, [all[1], all[2]]) };
            let across = |cell: Cell| {
                if all[0].row == all[1].row {
                    Cell::new(cell.column, wall.row)
                } else {
                    Cell::new(wall.column, cell.row)
                }
            };
            let safe = as_role(&step.safe, CellRole::Proven { mine: false });
            let mines = as_role(&facing.map(across), CellRole::Proven { mine: true });
            self.say(Claim::BothEnds { faced }, [as_role(all, CIRCLED), safe, mines]);
        }
    }

    /// Says what is left of a number that touches known mines.
    fn reduce(&mut self, number: Cell, needed: usize, label: Label) {
        let need = self.need(number, needed);
        if need.needed < need.shown {
            let marked = vec![(number, CellRole::Number(label))];
            self.say(Claim::Reduction { label, need }, [self.counted(&[number]), marked]);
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
        let proven = |cells: &[Cell], mine| as_role(cells, CellRole::Proven { mine });
        let shown = self.shown(middle.number);

        let mut groups = Vec::new();
        for ((member, shared), label) in outer.iter().zip([&first_shared, &last_shared]).zip(PAIR) {
            let (claim, cells, member) = match (shape, label) {
                (Shape::IsFilled, _) => {
                    self.reduce(member.number, member.need, label);
                    let mines = member.need + shared.len() - member.cells.len();
                    (Claim::PutsIn { label, shown: self.shown(member.number), mines }, shared, member)
                }
                (Shape::Chain, Label::Second) => {
                    (Claim::PassesOn(self.need(middle.number, member.need)), shared, middle)
                }
                _ => (Claim::GroupOfOne { label, need: self.need(member.number, member.need) }, &member.cells, member),
            };
            groups.extend(as_role(cells, CellRole::Grouped(label)));
            self.say(claim, [self.counted(&[member.number]), groups.clone(), marked(member, label)]);
        }

        let finds_mine = step.safe.is_empty();
        if *shape == Shape::Chain {
            let [_, last] = outer;
            self.reduce(last.number, last.need, Label::First);
            let claim = Claim::EndsChain { shown: self.shown(last.number), safe: beyond.len() };
            let striped = as_role(&last_shared, CellRole::Grouped(Label::Second));
            return self.say(claim, [striped, marked(last, Label::First), proven(&beyond, false)]);
        }
        self.reduce(middle.number, middle.need, Label::First);
        groups.retain(|(cell, _)| middle.cells.contains(cell));
        let is_filled = *shape == Shape::IsFilled;
        let so_far =
            [groups, as_pair(&outer.each_ref().map(|member| member.number)), proven(&own, !is_filled)].concat();
        if is_filled {
            self.say(Claim::IsFilled { shown, safe: own.len() }, [so_far.clone()]);
        } else if !own.is_empty() {
            self.say(Claim::NeedsMore { shown, given: middle.need - own.len(), mines: own.len() }, [so_far.clone()]);
        }
        if finds_mine == is_filled {
            let claim = if is_filled { Claim::OuterMines } else { Claim::TakesAll { shown } };
            self.say(claim, [so_far, proven(&beyond, is_filled)]);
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
                (&[number], _) => Claim::GroupOfOne { label, need: self.need(number, group.mines as usize) },
                (_, None) => Claim::GroupAtLeast { label, mines: group.mines },
                (_, Some(_)) => Claim::GroupAtMost { label, mines: group.mines },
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
            let role = if line.assumed.contains(&cell) {
                CellRole::Assumed { mine, is_new: index >= old }
            } else {
                CellRole::Follows { mine, is_new: index >= old }
            };
            (cell, role)
        };
        let supposed: Cells = line.supposed.iter().enumerate().map(role).collect();
        let new_mines = line.supposed[old..].iter().filter(|&&(_, mine)| mine).count();
        let new_safe = line.new - new_mines;
        match line.inference {
            Inference::Suppose => self.say(Claim::Suppose { mine: new_mines > 0 }, [all_numbers.clone(), supposed]),
            Inference::Case { ref path } => {
                self.say(Claim::Case { path: path.clone() }, [all_numbers.clone(), supposed])
            }
            Inference::EitherWay => self.say(Claim::EitherWay, [supposed]),
            Inference::AndSoOn => self.say(Claim::AndSoOn, [all_numbers.clone(), supposed]),
            Inference::Forces { number } => {
                let claim = match new_mines {
                    0 => Claim::ForcesSafe { shown: self.shown(number), safe: new_safe },
                    _ => Claim::ForcesMines(self.need(number, new_mines)),
                };
                self.say(claim, [self.counted(&[number]), supposed, vec![(number, CIRCLED)]]);
            }
            Inference::Pair { numbers, needs, ref shared } => {
                let needs = [0, 1].map(|index| self.need(numbers[index], needs[index].into()));
                let claim = PairClaim { needs, safe: new_safe, mines: new_mines };
                if needs.iter().any(|need| need.needed < need.shown) {
                    let earlier = supposed[..old].to_vec();
                    self.say(Claim::SupposedNeeds(needs), [self.counted(&numbers), earlier, as_pair(&numbers)]);
                }
                self.say(Claim::SupposedPair(claim), [as_role(shared, CellRole::Shared), supposed, as_pair(&numbers)]);
            }
            Inference::TooMany { number, excess } => {
                let claim = Claim::TooMany { shown: self.shown(number), count: self.shown(number) + excess };
                self.say(claim, [self.counted(&[number]), supposed, vec![(number, CellRole::Broken)]]);
            }
            Inference::TooFew { number, lacking } => {
                let claim = Claim::TooFew { shown: self.shown(number), count: self.shown(number) - lacking };
                self.say(claim, [self.counted(&[number]), supposed, vec![(number, CellRole::Broken)]]);
            }
            Inference::Total(ref sum) => {
                self.groups(sum, supposed.clone());
                self.say(Claim::CountFails(sum_claim(sum)), [grouped_cells(sum), supposed]);
            }
        }
    }
}
