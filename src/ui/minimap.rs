//! The whole board in small, beside one that does not fit.

use super::Layout;
use super::action::Action;
use super::camera::{Camera, Grid};
use super::draw::{Button, CONTROL, GAP, Item, Pixel, Rect, Svg, Ui};
use crate::board::{Size, Tile};
use crate::words::Msg;

/// The card, the map on it, and the row for its buttons.
fn places(layout: &Layout, size: Size) -> (Rect, Grid, Rect) {
    let (gap, column) = (layout.px(GAP), { layout.stage }.cut_right(layout.px(Layout::MINIMAP - GAP)));
    let mut card = { column }.cut_bottom(column.width + layout.px(CONTROL));
    let whole = card;
    let buttons = card.cut_bottom(layout.px(CONTROL + GAP / 2)).pad(gap / 2, 0).cut_top(layout.px(CONTROL));
    (whole, Grid::fitted(size, card.inset(gap)), buttons)
}

pub fn draw(ui: &mut Ui, layout: &Layout, grid: Grid, tiles: &[Tile]) {
    if grid.visible == grid.bounds {
        return;
    }
    let (card, map, buttons) = places(layout, grid.size);
    ui.card(card);
    ui.push(Item::Board { grid: map, tiles: tiles.to_vec(), theme: ui.theme });
    let corner = |x, y| map.pixel(grid.point(Pixel { x, y }));
    let (from, to) =
        (corner(grid.visible.x, grid.visible.y), corner(grid.visible.right() - 1, grid.visible.bottom() - 1));
    let view = Rect::new(from.x, from.y, to.x - from.x + 1, to.y - from.y + 1).inset(-ui.px(2));
    for (rect, colour) in [(view.inset(-1), ui.theme.surface), (view, ui.theme.text)] {
        ui.push(Item::Box { rect, radius: ui.px(2), thickness: Some(ui.px(2)), colour });
    }
    ui.hotspot(map.bounds.inset(-ui.px(GAP / 2)), Action::Minimap, None);
    let controls = vec![
        Button::icon(Svg::IconMinus, Msg::ZoomOut, Action::Zoom(-1)),
        Button::icon(Svg::IconFit, Msg::ZoomFit, Action::Fit),
        Button::icon(Svg::IconPlus, Msg::ZoomIn, Action::Zoom(1)),
    ];
    ui.buttons_across(buttons, controls);
}

/// Looks at the place that lies under `at` on the map.
pub fn drag(camera: &mut Camera, layout: &Layout, at: Pixel) {
    let (_, map, _) = places(layout, camera.grid(layout).size);
    camera.look_at(map.place_under((f64::from(at.x) + 0.5, f64::from(at.y) + 0.5)));
}
