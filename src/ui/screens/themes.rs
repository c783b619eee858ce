//! The four themes, each as a small board to choose.

use super::screen::{Message, ScreenUi};
use crate::store::ThemeName;
use crate::ui::board::draw_sketch;
use crate::ui::kit::{Align, Control, GAP, Role, Style};
use crate::ui::paint::{Rect, Theme};
use crate::words::Msg;

const THEMES: [(&str, Msg, ThemeName); 4] = [
    ("theme-light", Msg::ThemeLight, ThemeName::Light),
    ("theme-dark", Msg::ThemeDark, ThemeName::Dark),
    ("theme-classic", Msg::ThemeClassic, ThemeName::Classic),
    ("theme-high-contrast", Msg::ThemeHighContrast, ThemeName::HighContrast),
];

pub fn draw<C>(ui: &mut ScreenUi<C>, room: Rect, chosen: ThemeName) {
    let (own_theme, gap) = (ui.theme, ui.px(GAP));
    for (place, (id, label, name)) in room.columns(THEMES.len(), gap).zip(THEMES) {
        let label = ui.words.get(label);
        let choose = Message::setting(move |settings| settings.theme = name);
        ui.tile(Control::new(id, Role::Button, label.clone(), place, choose), name == chosen);
        let mut inside = place.inset(gap);
        ui.text(&label, inside.cut_bottom(ui.line_height(Style::Strong)), Align::Centre, Style::Strong, own_theme.text);
        inside.cut_bottom(gap / 2);
        ui.theme = Theme::named(name);
        ui.rounded_by(inside, GAP, ui.theme.background);
        draw_sketch(ui, inside.inset(gap / 2), "12FHH 013FH 0012H");
        ui.theme = own_theme;
    }
}
