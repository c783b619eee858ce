//! Gives each look a tile: the choice that costs least by its shape, by the other looks and by the rules.

use std::ops::Range;

use super::looks::Look;
use super::rules;
use super::series::best;
use crate::board::{Size, Tile};
use crate::work::CancelToken;

/// What a shape costs that is wholly unlike its tile.
const SHAPE: f32 = 45.0;
/// Flags, covers and blanks can be any picture, so every mark is this much like them.
const ANY_PICTURE: f32 = 0.87;
/// What is taken off the likeness to a tile that few marks are.
const RARE: f32 = 0.03;
/// The share of a cell's height that a digit or a flag takes.
const HEIGHTS: Range<f32> = 0.2..0.86;
/// A few games flag a cell by its colour alone.
const FLAG_WITHOUT_MARK: f32 = 3.5;
/// The first look of a tile costs this much, and each further one its difference from an earlier one, up to a limit.
const FIRST_LOOK: f32 = 2.4;
const FURTHER_LOOK: f32 = 2.0;
const MAX_DIFFERENCE: f32 = 2.5;
/// Looks that differ by more are not one picture, however it was scaled.
const DIFFERENT: f32 = 1.8;
/// The cost of a digit on the background of a covered cell, and twice that of a flag on a blank's.
const WRONG_BACKGROUND: f32 = 2.0;
/// Backgrounds that differ by less are the same.
const SAME_BACKGROUND: f32 = 0.7;
/// No game makes its covered cells differ so little from its open ones.
const FLAT: f32 = 0.5;
/// A look is in doubt if another tile for it costs less than this much more.
const DOUBT: f32 = 1.5;
/// No shape that costs this much more than a look's best is tried.
const HOPELESS: f32 = 10.0;
const LIKELY: f32 = 2.5;
/// Bounds on the rounds of the search, and on the second choices that are put to the solver.
const ROUNDS: usize = 6;
const REPAIRS: usize = 12;

/// The cells of a look err together, so many of them are little more proof than a few.
fn weight(look: &Look) -> f32 {
    (look.cells.len() as f32).powf(0.25)
}

/// The tiles that a look could be, each with the cost of its shape. The cheapest comes first.
fn choices(look: &Look) -> Vec<(Tile, f32)> {
    let (Some(likenesses), Some(mark)) = (look.likenesses, &look.sprite.mark) else {
        return vec![(Tile::COVERED, 0.0), (Tile::open(0), 0.0), (Tile::FLAG, FLAG_WITHOUT_MARK)];
    };
    let likeness = |tile: Tile| {
        let of_shape = if HEIGHTS.contains(&mark.shape.height) { likenesses[tile.index()] } else { 0.0 };
        match tile {
            Tile::FLAG => of_shape.max(ANY_PICTURE),
            _ if tile == Tile::COVERED || tile == Tile::open(0) => of_shape.max(ANY_PICTURE - RARE),
            Tile::MINE | Tile::QUESTION => of_shape - RARE,
            _ => of_shape,
        }
    };
    let mut choices: Vec<_> = Tile::all().map(|tile| (tile, SHAPE * (1.0 - likeness(tile)))).collect();
    choices.sort_by(|a, b| a.1.total_cmp(&b.1));
    let least = choices[0].1;
    choices
        .into_iter()
        .filter(|choice| choice.1 < least + HOPELESS)
        .map(|(tile, cost)| (tile, weight(look) * (cost - least)))
        .collect()
}

/// A tile for every cell, and how far it can be trusted.
pub struct Labelled {
    pub tiles: Vec<Tile>,
    pub looks: Vec<u16>,
    pub unsure: Vec<bool>,
    /// The cells that break the rules.
    pub broken: Vec<usize>,
    /// The cells whose marks are like no model and like no other cell.
    pub strange: Vec<usize>,
    /// The mean likeness of the numbers to their models.
    pub clarity: f32,
    /// The cells of each look whose tile a commoner and quite different look has too. A board has few such looks.
    pub variants: Vec<Vec<usize>>,
    /// Whether the covered cells look like the open ones, as on a spreadsheet.
    pub is_flat: bool,
}

struct Search<'a> {
    size: Size,
    looks: &'a [Look<'a>],
    look_of_cell: Vec<usize>,
    choices: Vec<Vec<(Tile, f32)>>,
    /// For each look, the commoner ones with their differences from it, the nearest first.
    earlier: Vec<Vec<(usize, f32)>>,
    /// For each look with a mark, the look that is its background alone.
    backgrounds: Vec<Option<usize>>,
    labels: Vec<Tile>,
    cost: f32,
}

impl<'a> Search<'a> {
    fn new(size: Size, looks: &'a [Look]) -> Self {
        let mut look_of_cell = vec![0; size.area()];
        for (index, look) in looks.iter().enumerate() {
            look.cells.iter().for_each(|&cell| look_of_cell[cell] = index);
        }
        let earlier = |(index, look): (usize, &Look)| {
            let mut others: Vec<_> =
                looks[..index].iter().map(|other| look.sprite.difference(other.sprite)).enumerate().collect();
            others.sort_by(|a, b| a.1.total_cmp(&b.1));
            others
        };
        let background = |look: &Look| {
            look.likenesses?;
            let difference = |other: usize| look.sprite.background.difference(&looks[other].sprite.background);
            let plain = (0..looks.len()).filter(|&other| looks[other].likenesses.is_none());
            best(plain, |&other| -difference(other)).filter(|&other| difference(other) < SAME_BACKGROUND)
        };
        Self {
            size,
            looks,
            look_of_cell,
            earlier: looks.iter().enumerate().map(earlier).collect(),
            backgrounds: looks.iter().map(background).collect(),
            choices: looks.iter().map(choices).collect(),
            labels: Vec::new(),
            cost: f32::MAX,
        }
    }

    /// The search starts from the likeliest shapes: once with every plain look covered, and once with those blank
    /// that lie under a digit, other than the 1 that a flag can pass for. One start alone can end with the two swapped.
    fn starts(&self) -> [Vec<Tile>; 2] {
        let covered: Vec<Tile> = self.choices.iter().map(|choices| choices[0].0).collect();
        let mut blank = covered.clone();
        // A tiny opening may have no other digit.
        let least = if covered.iter().any(|tile| tile.number() > Some(1)) { 2 } else { 1 };
        for (tile, background) in covered.iter().zip(&self.backgrounds) {
            if let Some(plain) = background.filter(|_| tile.number() >= Some(least)) {
                blank[plain] = Tile::open(0);
            }
        }
        [covered, blank]
    }

    fn tiles(&self, labels: &[Tile]) -> Vec<Tile> {
        self.look_of_cell.iter().map(|&look| labels[look]).collect()
    }

    /// The nearest commoner look with the same tile.
    fn relative(&self, labels: &[Tile], look: usize) -> Option<(usize, f32)> {
        self.earlier[look].iter().copied().find(|&(other, _)| labels[other] == labels[look])
    }

    fn cost_of(&self, labels: &[Tile]) -> f32 {
        let mut cost = 0.0;
        for (look, &tile) in labels.iter().enumerate() {
            let Some(choice) = self.choices[look].iter().find(|choice| choice.0 == tile) else { return f32::MAX };
            cost += choice.1;
            cost += self.relative(labels, look).map_or(FIRST_LOOK, |(_, by)| FURTHER_LOOK * by.min(MAX_DIFFERENCE));
            cost += weight(&self.looks[look])
                * match self.backgrounds[look].map(|plain| labels[plain]) {
                    Some(Tile::COVERED) if tile.number().is_some() => WRONG_BACKGROUND,
                    Some(plain) if plain.number().is_some() && tile == Tile::FLAG => WRONG_BACKGROUND / 2.0,
                    _ => 0.0,
                };
        }
        cost + rules::costs(self.size, &self.tiles(labels)).iter().sum::<f32>()
    }

    fn with(&self, looks: &[usize], tile: Tile) -> Vec<Tile> {
        let mut labels = self.labels.clone();
        looks.iter().for_each(|&look| labels[look] = tile);
        labels
    }

    /// The sets of looks that may have to change together: each look alone, with those that are near it, and with
    /// the plain ones that it touches, as on a chequer.
    fn teams(&self) -> Vec<Vec<usize>> {
        let count = self.looks.len();
        let mut touching = vec![vec![false; count]; count];
        for (cell, &look) in self.look_of_cell.iter().enumerate() {
            for near in self.size.neighbours(self.size.cell(cell)) {
                let other = self.look_of_cell[self.size.index(near)];
                touching[look][other] = self.looks[look].likenesses.is_none() && self.looks[other].likenesses.is_none();
            }
        }
        let mut teams: Vec<Vec<usize>> = (0..count).map(|look| vec![look]).collect();
        let is_near = |a: usize, b: usize| self.looks[a].sprite.difference(self.looks[b].sprite) < 1.0;
        for is_linked in [&is_near as &dyn Fn(usize, usize) -> bool, &|a, b| touching[a][b]] {
            let mut left: Vec<usize> = (0..count).rev().collect();
            while let Some(first) = left.pop() {
                let (mut team, mut next) = (vec![first], 0);
                while let Some(&look) = team.get(next) {
                    team.extend(left.extract_if(.., |other| is_linked(look, *other)));
                    next += 1;
                }
                if team.len() > 1 {
                    teams.insert(0, team);
                }
            }
        }
        teams
    }

    /// Makes the change that saves most for each team in turn, until none saves anything. It tries the shapes
    /// that cost up to `dearest`.
    fn descend(&mut self, teams: &[Vec<usize>], dearest: f32, cancel: &CancelToken) {
        for _ in 0..ROUNDS {
            let before = self.cost;
            for team in teams.iter().take_while(|_| !cancel.is_cancelled()) {
                let limit = dearest * weight(&self.looks[team[0]]);
                for (tile, _) in self.choices[team[0]].clone().into_iter().filter(|choice| choice.1 <= limit) {
                    let labels = self.with(team, tile);
                    let cost = if labels == self.labels { self.cost } else { self.cost_of(&labels) };
                    if cost < self.cost {
                        (self.labels, self.cost) = (labels, cost);
                    }
                }
            }
            if self.cost == before {
                break;
            }
        }
    }

    /// Every other reading that differs in one team, with its cost. The cheapest comes first.
    fn rivals(&self, teams: &[Vec<usize>]) -> Vec<(f32, Vec<Tile>)> {
        let changes =
            teams.iter().flat_map(|team| self.choices[team[0]].iter().map(|choice| self.with(team, choice.0)));
        let mut rivals: Vec<_> =
            changes.filter(|labels| *labels != self.labels).map(|labels| (self.cost_of(&labels), labels)).collect();
        rivals.sort_by(|a, b| a.0.total_cmp(&b.0));
        rivals
    }

    /// Looks that got the same tile and are nearly alike share a value, so that one correction mends them all.
    fn shared_looks(&self) -> Vec<u16> {
        let mut values: Vec<u16> = Vec::new();
        for look in 0..self.looks.len() {
            let twin = self.relative(&self.labels, look).filter(|&(_, difference)| difference < 1.0);
            values.push(twin.map_or(look as u16, |(other, _)| values[other]));
        }
        self.look_of_cell.iter().map(|&look| values[look]).collect()
    }

    fn strange_cells(&self) -> Vec<usize> {
        let is_strange = |&look: &usize| {
            let is_unlike =
                self.looks[look].likenesses.is_some_and(|like| like[self.labels[look].index()] < ANY_PICTURE);
            let is_alone = self.earlier[look].first().is_none_or(|&(_, difference)| difference > 1.0);
            (is_unlike || self.is_odd_cover(look)) && is_alone && self.looks[look].cells.len() == 1
        };
        (0..self.looks.len()).filter(is_strange).map(|look| self.looks[look].cells[0]).collect()
    }

    /// Whether a look that passes for covered is so unlike the usual cover that it may be something else.
    fn is_odd_cover(&self, look: usize) -> bool {
        let Some(usual) = self.labels.iter().position(|&tile| tile == Tile::COVERED) else { return false };
        let (sprite, usual) = (self.looks[look].sprite, self.looks[usual].sprite);
        let is_under_number = |(other, tile): (&Look, &Tile)| {
            tile.number().is_some()
                && other.sprite.background.difference(&sprite.background)
                    < usual.difference(sprite).min(SAME_BACKGROUND)
        };
        match self.labels[look] {
            Tile::COVERED if sprite.mark.is_none() => self.looks.iter().zip(&self.labels).any(is_under_number),
            Tile::COVERED => usual.mark.is_none() || usual.difference(sprite) > DIFFERENT,
            tile => tile == Tile::MINE,
        }
    }

    fn clarity(&self) -> f32 {
        let numbers = self.look_of_cell.iter().filter(|&&look| self.labels[look].number() > Some(0));
        let each: Vec<f32> =
            numbers.filter_map(|&look| Some(self.looks[look].likenesses?[self.labels[look].index()])).collect();
        each.iter().sum::<f32>() / each.len().max(1) as f32
    }

    fn variants(&self) -> Vec<Vec<usize>> {
        let is_variant = |&look: &usize| self.relative(&self.labels, look).is_some_and(|(_, by)| by > DIFFERENT);
        (0..self.looks.len()).filter(is_variant).map(|look| self.looks[look].cells.clone()).collect()
    }

    fn is_flat(&self) -> bool {
        let commonest =
            |is_wanted: fn(&Tile) -> bool| self.labels.iter().position(is_wanted).map(|look| self.looks[look].sprite);
        match (commonest(|&tile| tile == Tile::COVERED), commonest(|tile| tile.number() > Some(0))) {
            (Some(cover), Some(number)) => {
                cover.mark.is_none() && cover.background.difference(&number.background) < FLAT
            }
            _ => false,
        }
    }
}

pub fn label(size: Size, looks: &[Look], cancel: &CancelToken) -> Labelled {
    let mut search = Search::new(size, looks);
    let teams = search.teams();
    let ends = search.starts().map(|labels| {
        (search.cost, search.labels) = (search.cost_of(&labels), labels);
        // Likely shapes go first, or one wrong look could be excused by giving up on all the right ones.
        for dearest in [LIKELY, HOPELESS] {
            search.descend(&teams, dearest, cancel);
        }
        (search.labels.clone(), search.cost)
    });
    (search.labels, search.cost) = best(ends, |(_, cost)| -cost).expect("there are two");

    // The solver sees clashes that the quick costs do not.
    let mut rivals = search.rivals(&teams);
    let mut clash = rules::clash(size, &search.tiles(&search.labels), cancel);
    let fits = |search: &Search, labels: &[Tile]| rules::clash(size, &search.tiles(labels), cancel).is_none();
    let mut is_doubted = vec![false; looks.len()];
    let mut doubt = |a: &[Tile], b: &[Tile]| {
        (0..looks.len()).for_each(|look| is_doubted[look] |= a[look].plain() != b[look].plain());
    };
    if clash.is_some()
        && let Some((cost, labels)) = rivals
            .iter()
            .take(REPAIRS)
            .find(|(cost, labels)| *cost < search.cost + 3.0 * DOUBT && fits(&search, labels))
    {
        doubt(labels, &search.labels);
        (search.labels, search.cost, clash) = (labels.clone(), *cost, None);
        rivals = search.rivals(&teams);
    }
    for (_, labels) in rivals.iter().take_while(|(cost, _)| *cost < search.cost + DOUBT) {
        if clash.is_some() || fits(&search, labels) {
            doubt(labels, &search.labels);
        }
    }

    (0..looks.len()).for_each(|look| is_doubted[look] |= search.is_odd_cover(look));

    let tiles: Vec<Tile> = search.tiles(&search.labels).into_iter().map(Tile::plain).collect();
    let (mut broken, strange) = (rules::broken(size, &tiles), search.strange_cells());
    broken.extend(clash.filter(|_| broken.is_empty()));
    let mut unsure: Vec<bool> = search.look_of_cell.iter().map(|&look| is_doubted[look]).collect();
    strange.iter().for_each(|&cell| unsure[cell] = true);
    for &cell in &broken {
        unsure[cell] = true;
        size.neighbours(size.cell(cell)).for_each(|near| unsure[size.index(near)] = true);
    }
    Labelled {
        looks: search.shared_looks(),
        is_flat: search.is_flat(),
        clarity: search.clarity(),
        variants: search.variants(),
        tiles,
        unsure,
        broken,
        strange,
    }
}
