//! The whole board in small, beside one that does not fit.

use super::camera::Camera;
use super::cells::draw_layer;
use crate::board::{Size, Tile};
use crate::ui::action::Action;
use crate::ui::kit::{Button, CONTROL, Control, GAP, Layout, Role, Ui};
use crate::ui::paint::{Grid, Item, Layer, Pixel, Rect, Sprite, Svg};
use crate::words::Msg;

struct Places {
    card: Rect,
    map: Grid,
    buttons: Rect,
}

fn places(layout: &Layout, size: Size) -> Places {
    let gap = layout.px(GAP);
    let mut stage = layout.stage;
    let column = stage.cut_right(layout.px(Camera::MINIMAP - 2 * GAP));
    let card = column.foot(column.width + layout.px(CONTROL));
    let mut room = card;
    let buttons = room.cut_bottom(layout.px(CONTROL + GAP / 2)).pad(gap / 2, 0).top(layout.px(CONTROL));
    Places { card, map: Grid::fitted(size, room.inset(gap)), buttons }
}

pub fn card(layout: &Layout, size: Size) -> Rect {
    places(layout, size).card
}

pub fn draw(ui: &mut Ui<Action>, layout: &Layout, grid: Grid, tiles: &[Tile]) {
    if grid.visible == grid.bounds {
        return;
    }
    let Places { card, map, buttons } = places(layout, grid.size);
    let words = ui.words;
    ui.card(card);
    draw_layer(ui, map, Sprite::of_tiles(tiles), ui.theme, Layer::Whole);
    let corner = |x, y| map.pixel(grid.point(Pixel { x, y }));
    let from = corner(grid.visible.x, grid.visible.y);
    let to = corner(grid.visible.right() - 1, grid.visible.bottom() - 1);
    let view = Rect::new(from.x, from.y, to.x - from.x + 1, to.y - from.y + 1).inset(-ui.px(2));
    for (rect, colour) in [(view.inset(-1), ui.theme.surface), (view, ui.theme.text)] {
        ui.push(Item::Box { rect, radius: ui.px(2), thickness: Some(ui.px(2)), colour });
    }
    let area = map.bounds.inset(-ui.px(GAP / 2));
    ui.control(Control::passive("minimap", Role::Map, words.get(Msg::Minimap), area));
    let zooms = vec![
        Button::icon("zoom-out", Svg::IconMinus, words.get(Msg::ZoomOut), Action::Zoom(-1)),
        Button::icon("zoom-fit", Svg::IconFit, words.get(Msg::ZoomFit), Action::Fit),
        Button::icon("zoom-in", Svg::IconPlus, words.get(Msg::ZoomIn), Action::Zoom(1)),
    ];
    ui.button_columns(buttons, 0, zooms);
}

/// Looks at the place that lies under `at` on the map.
pub fn drag(camera: &mut Camera, layout: &Layout, at: Pixel) {
    let map = places(layout, camera.grid(layout).size).map;
    camera.look_at(map.place_under((f64::from(at.x) + 0.5, f64::from(at.y) + 0.5)));
}
