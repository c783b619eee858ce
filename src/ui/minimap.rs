//! The whole board in small, beside one that does not fit.

use super::Layout;
use super::action::Action;
use super::camera::{Camera, Grid};
use super::draw::{CONTROL, Control, GAP, Item, Pixel, Rect, Sketch, Svg};
use super::words::Msg;
use crate::board::{Size, Tile};

/// The card, the map on it, and the row for its buttons.
fn places(layout: &Layout, size: Size) -> (Rect, Grid, Rect) {
    let (gap, column) = (layout.px(GAP), { layout.stage }.cut_right(layout.px(Layout::MINIMAP - GAP)));
    let mut card = { column }.cut_bottom(column.width + layout.px(CONTROL));
    let whole = card;
    let buttons = card.cut_bottom(layout.px(CONTROL + GAP / 2)).pad(gap / 2, 0).cut_top(layout.px(CONTROL));
    (whole, Grid::fitted(size, card.inset(gap)), buttons)
}

pub fn draw(sketch: &mut Sketch, layout: &Layout, grid: Grid, tiles: &[Tile]) {
    if grid.visible == grid.bounds {
        return;
    }
    let (card, map, buttons) = places(layout, grid.size);
    sketch.card(card);
    sketch.push(Item::Board { grid: map, tiles: tiles.to_vec(), theme: sketch.theme });
    let corner = |x, y| map.pixel(grid.point(Pixel { x, y }));
    let (from, to) =
        (corner(grid.visible.x, grid.visible.y), corner(grid.visible.right() - 1, grid.visible.bottom() - 1));
    let view = Rect::new(from.x, from.y, to.x - from.x + 1, to.y - from.y + 1).inset(-sketch.px(2));
    for (rect, colour) in [(view.inset(-1), sketch.theme.surface), (view, sketch.theme.text)] {
        sketch.push(Item::Box { rect, radius: sketch.px(2), thickness: Some(sketch.px(2)), colour });
    }
    sketch.hotspot(map.bounds.inset(-sketch.px(GAP / 2)), Action::Minimap, None);
    let controls = vec![
        Control::icon(Svg::IconMinus, Msg::ZoomOut, Action::Zoom(-1)),
        Control::icon(Svg::IconFit, Msg::ZoomFit, Action::Fit),
        Control::icon(Svg::IconPlus, Msg::ZoomIn, Action::Zoom(1)),
    ];
    sketch.buttons_across(buttons, controls);
}

/// Looks at the place that lies under `at` on the map.
pub fn drag(camera: &mut Camera, layout: &Layout, at: Pixel) {
    let (_, map, _) = places(layout, camera.grid(layout).size);
    camera.look_at(map.place_under((f64::from(at.x) + 0.5, f64::from(at.y) + 0.5)));
}
