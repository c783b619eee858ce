//! Everything that has no button on the game's screen.

use super::screen::{Effect, KeyPress, Own, Screen, ScreenKind, ScreenUi};
use crate::game::Phase;
use crate::ui::action::Action;
use crate::ui::board::BoardView;
use crate::ui::context::Context;
use crate::ui::kit::{Align, CARD_RADIUS, Control, GAP, ICON, Role, Style};
use crate::ui::paint::{Colour, Rect, Svg};
use crate::words::Msg;

const VEIL: Colour = Colour([20, 40, 90, 40]);
const WIDTH: i32 = 284;
const ENTRY: i32 = 40;

type Entry = (&'static str, Svg, Msg, Action);

const GROUPS: [&[Entry]; 4] = [
    &[
        ("restart", Svg::IconPlus, Msg::NewGame, Action::NewGame),
        ("play-again", Svg::IconAgain, Msg::PlayAgain, Action::PlayAgain),
    ],
    &[
        ("undo", Svg::IconUndo, Msg::Undo, Action::Undo),
        ("odds", Svg::IconOdds, Msg::ShowOdds, Action::Odds),
        ("pencil-mode", Svg::IconPencil, Msg::PencilMarks, Action::PencilMode),
        ("autoplay", Svg::IconEngine, Msg::Autoplay, Action::Autoplay),
        ("analyse", Svg::IconAnalyse, Msg::AnalysisBoard, Action::Analyse),
    ],
    &[
        ("watch", Svg::IconWatch, Msg::Watch, Action::Watch),
        ("details", Svg::IconHistory, Msg::Details, Action::Details),
        ("share", Svg::IconShare, Msg::ShareOpen, Action::Share),
        ("open-file", Svg::IconOpen, Msg::OpenFile, Action::OpenFile),
    ],
    &[
        ("fullscreen", Svg::IconFullscreen, Msg::Fullscreen, Action::Fullscreen),
        ("settings", Svg::IconSettings, Msg::Settings, Action::Settings),
        ("help", Svg::IconHelp, Msg::Help, Action::Help),
    ],
];

pub struct MenuScreen {
    shows_odds: bool,
}

/// Whether the action would do anything to the game as it is.
fn is_possible(action: Action, context: &Context) -> bool {
    let (session, timed) = (&context.session, context.session.live().timed());
    let phase = timed.game().phase();
    let is_in_sight = !timed.is_paused() || session.is_paused_by_hiding();
    match action {
        Action::Undo => is_in_sight && timed.can_undo(),
        Action::Odds => is_in_sight && phase == Phase::Playing,
        Action::PencilMode => is_in_sight && phase == Phase::Playing && timed.game().has_opened(),
        Action::Autoplay => is_in_sight && phase != Phase::Won,
        Action::Watch | Action::Details => phase != Phase::Playing,
        Action::PlayAgain => timed.has_started(),
        _ => true,
    }
}

impl MenuScreen {
    pub fn new(game: &BoardView) -> Self {
        Self { shows_odds: game.shows_odds() }
    }

    fn draw_entry(&self, ui: &mut ScreenUi<Action>, row: Rect, &(id, icon, label, action): &Entry, context: &Context) {
        let (theme, words, gap) = (ui.theme, ui.words, ui.px(GAP));
        let label = words.get(match action {
            Action::Odds if self.shows_odds => Msg::HideOdds,
            Action::Fullscreen if context.settings().fullscreen => Msg::LeaveFullscreen,
            _ => label,
        });
        let enabled = is_possible(action, context) || (action == Action::Odds && self.shows_odds);
        let timed = context.session.live().timed();
        let is_help = matches!(action, Action::Undo | Action::Odds | Action::Autoplay) && timed.has_started();
        let costs_record = is_help && context.session.can_set_record() && timed.game().phase() == Phase::Playing;
        let control = Control::new(id, Role::Button, label.clone(), row, Own(action));
        ui.filled_control(Control { enabled, ..control }, theme.surface);
        if enabled && costs_record && ui.interaction.pointer.is_some_and(|at| row.contains(at)) {
            ui.tooltip_beside(&words.get(Msg::HelpCostsRecord), row.pad(-gap, 0));
        }
        let faint = theme.muted.mix(theme.surface, 0.5);
        let (ink, muted) = if enabled { (theme.text, theme.muted) } else { (faint, faint) };
        let mut inside = row.pad(gap + gap / 2, 0);
        ui.art(icon, inside.cut_left(ui.px(ICON)), ui.px(ICON), muted);
        inside.cut_left(gap + gap / 2);
        if let Some(key) = context.bindings.label(action, words) {
            let width = ui.width(&key, Style::Small).min(inside.width / 3);
            ui.text(&key, inside.cut_right(width), Align::Right, Style::Small, muted);
        }
        ui.text(&label, inside, Align::Left, Style::Body, ink);
    }
}

impl Screen for MenuScreen {
    /// The action is for the game, so the menu closes first.
    type Command = Action;
    const KIND: ScreenKind = ScreenKind::Menu;

    fn draw(&self, ui: &mut ScreenUi<Action>, context: &Context) {
        let (window, gap) = (ui.layout.window, ui.px(GAP));
        ui.fill(window, VEIL);
        ui.scene.title = ui.words.get(Msg::Menu);
        ui.control(Control::new("close", Role::Area, ui.words.get(Msg::Close), window, Action::CloseScreen));
        let entries = |ui: &mut ScreenUi<Action>, room: &mut Rect, groups: &[&[Entry]]| {
            for (index, group) in groups.iter().enumerate() {
                if index > 0 {
                    let strip = room.cut_top(gap + ui.px(1));
                    ui.fill(strip.centred(strip.width - 2 * gap, ui.px(1)), ui.theme.line);
                }
                group.iter().for_each(|entry| self.draw_entry(ui, room.cut_top(ui.px(ENTRY)), entry, context));
            }
        };
        let (width, top) = (ui.px(WIDTH), ui.layout.panel.bottom() - gap / 2);
        let mut height_of = |groups| ui.height_of(width, |ui, room| entries(ui, room, groups)) + 2 * gap;
        // A low window gets two columns, and not smaller rows.
        let columns: Vec<&[&[Entry]]> = GROUPS
            .chunks(if top + height_of(&GROUPS) <= window.bottom() { GROUPS.len() } else { GROUPS.len() / 2 })
            .collect();
        let height = columns.iter().map(|&groups| height_of(groups)).max().unwrap_or(0);
        let card =
            Rect::new(window.right() - width * columns.len() as i32 - gap, top, width * columns.len() as i32, height);
        ui.raised(card, CARD_RADIUS, ui.theme.surface);
        ui.outline_by(card, CARD_RADIUS, 1, ui.theme.line);
        for (mut room, groups) in card.inset(gap).columns(columns.len(), gap).zip(columns) {
            entries(ui, &mut room, groups);
        }
    }

    fn command(&mut self, action: Action, _: &Context) -> Vec<Effect> {
        vec![Effect::Close, Effect::Act(action)]
    }

    fn command_for_key(&self, press: KeyPress) -> Option<Action> {
        // The undo key has guards of its own on the game's screen, which it must not get round here.
        let is_entry = |action| action != Action::Undo && GROUPS.concat().iter().any(|entry| entry.3 == action);
        press.action.filter(|&action| !press.is_repeat && is_entry(action))
    }
}
