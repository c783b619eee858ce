//! The whole board in small, beside one that does not fit.

use super::camera::Camera;
use super::cells::draw_layer;
use crate::board::{Size, Tile};
use crate::ui::action::Action;
use crate::ui::kit::{Button, CONTROL, Control, GAP, Layout, Role, Ui};
use crate::ui::paint::{Grid, Item, Layer, Pixel, Rect, Sprite, Svg};
use crate::words::Msg;

pub struct Minimap {
    pub card: Rect,
    pub map: Grid,
    buttons: Rect,
}

impl Minimap {
    pub fn new(layout: &Layout, size: Size) -> Self {
        let gap = layout.px(GAP);
        let mut stage = layout.stage;
        let column = stage.cut_right(layout.px(Camera::MINIMAP - 2 * GAP));
        let card = column.foot(column.width + layout.px(CONTROL));
        let mut room = card;
        let buttons = room.cut_bottom(layout.px(CONTROL + GAP / 2)).pad(gap / 2, 0).top(layout.px(CONTROL));
        Self { card, map: Grid::fitted(size, room.inset(gap)), buttons }
    }

    /// `grid` is where the board itself lies.
    pub fn draw(self, ui: &mut Ui<Action>, grid: Grid, tiles: &[Tile]) {
        let Self { card, map, buttons } = self;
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
}
