//! Which parts of the window differ between two frames.

use super::{Grid, Item, Picture, Rect, Sprite};

/// An item of the new frame is looked for this far ahead in the old one.
const LOOK_AHEAD: usize = 48;
/// More parts than this are joined, since each is drawn and sent apart.
const MOST_PARTS: usize = 12;

/// An item, and the part of the window that it may touch.
#[derive(Clone, PartialEq)]
pub struct Placed {
    pub item: Item,
    pub bounds: Rect,
}

/// `size_of` gives a picture's width and height.
pub fn place<E>(
    items: Vec<Item>,
    window: Rect,
    mut size_of: impl FnMut(&Picture) -> Result<(i32, i32), E>,
) -> Result<Vec<Placed>, E> {
    let mut clip = window;
    let mut placed = Vec::with_capacity(items.len());
    for item in items {
        let whole = match item {
            Item::Fill(rect, _) | Item::Box { rect, .. } => rect,
            Item::Picture(at, ref picture) => {
                size_of(picture).map(|(width, height)| Rect::new(at.x, at.y, width, height))?
            }
            Item::Board(ref board) => board.grid.visible,
            Item::Clip(rect) => {
                clip = rect.map_or(window, |rect| rect.intersection(window));
                continue;
            }
        };
        placed.push(Placed { item, bounds: whole.intersection(clip) });
    }
    Ok(placed)
}

/// Says whether the two are the same, or the same board with other cells on it.
fn is_match(old: &Placed, new: &Placed) -> bool {
    old.bounds == new.bounds
        && match (&old.item, &new.item) {
            (Item::Board(old), Item::Board(new)) => {
                (old.grid, old.theme, old.layer) == (new.grid, new.theme, new.layer)
            }
            (old, new) => old == new,
        }
}

/// Gives, for each row that shows, the cells from the first that differs to the last.
fn changed_cells(grid: Grid, old: &[Sprite], new: &[Sprite]) -> impl Iterator<Item = Rect> {
    let (columns, rows) = grid.spans();
    rows.filter_map(move |row| {
        let first = row * grid.size.width();
        let span = first + columns.start..first + columns.end;
        if old[span.clone()] == new[span.clone()] {
            return None;
        }
        let mut changed = span.filter(|&index| old[index] != new[index]).map(|index| grid.rect(grid.size.cell(index)));
        let left = changed.next()?;
        Some(left.union(changed.next_back().unwrap_or(left)))
    })
}

fn add(parts: &mut Vec<Rect>, mut part: Rect) {
    if part.is_empty() {
        return;
    }
    let area = |rect: Rect| i64::from(rect.width) * i64::from(rect.height);
    loop {
        // Joining two costs the pixels between them.
        let waste = |other: Rect| area(part.union(other)) - area(part) - area(other);
        match (0..parts.len()).min_by_key(|&index| waste(parts[index])) {
            Some(index) if waste(parts[index]) <= 0 || parts.len() >= MOST_PARTS => {
                part = part.union(parts.swap_remove(index))
            }
            _ => return parts.push(part),
        }
    }
}

/// Outside these parts both frames draw the same things in the same order.
pub fn between(old: &[Placed], new: &[Placed]) -> Vec<Rect> {
    let mut parts = Vec::new();
    let mut rest = old;
    for placed in new {
        let Some(skipped) = rest.iter().take(LOOK_AHEAD).position(|earlier| is_match(earlier, placed)) else {
            add(&mut parts, placed.bounds);
            continue;
        };
        rest[..skipped].iter().for_each(|gone| add(&mut parts, gone.bounds));
        if let (Item::Board(before), Item::Board(now)) = (&rest[skipped].item, &placed.item) {
            changed_cells(now.grid, &before.sprites, &now.sprites)
                .for_each(|cells| add(&mut parts, cells.intersection(placed.bounds)));
        }
        rest = &rest[skipped + 1..];
    }
    rest.iter().for_each(|gone| add(&mut parts, gone.bounds));
    parts
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::{Cell, Size, Tile};
    use crate::store::ThemeName;
    use crate::ui::paint::{Board, Colour, Layer, Theme};

    #[test]
    fn a_click_damages_its_cell_and_what_was_added() {
        let window = Rect::new(0, 0, 3840, 2160);
        let grid = Grid::fitted(Size::new(30, 16).unwrap(), window);
        let frame = |open: Option<usize>, extra: Option<Item>| {
            let sprites =
                (0..480).map(|index| if Some(index) == open { Tile::open(1) } else { Tile::COVERED }.into()).collect();
            let board =
                Item::Board(Board { grid, sprites, theme: Theme::named(ThemeName::Light), layer: Layer::Whole });
            let items = [Item::Fill(window, Colour::WHITE)].into_iter().chain(extra).chain([board]).collect();
            place::<()>(items, window, |_| Ok((0, 0))).unwrap()
        };
        let lamp = Rect::new(3000, 5, 9, 9);
        assert_eq!(between(&frame(None, None), &frame(None, None)), []);
        let after = frame(Some(31), Some(Item::Fill(lamp, Colour::GOLD)));
        assert_eq!(between(&frame(None, None), &after), [lamp, grid.rect(Cell::new(1, 1))]);
    }
}
