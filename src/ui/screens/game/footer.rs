//! The bar under the game: a notice, the coach, or else a tip; and the game's buttons.

use super::command::{Command, GameButton, GameUi};
use super::outcome::ResultText;
use super::{placement, result, tips};
use crate::game::Phase;
use crate::replay::Dealing;
use crate::ui::action::Action;
use crate::ui::board::BoardView;
use crate::ui::context::Context;
use crate::ui::kit::{Button, GAP, Style};
use crate::ui::notice::cancel_import_button;
use crate::ui::paint::{Rect, Svg};
use crate::ui::screens::screen::Message::Own;
use crate::words::{Msg, say};

/// `gist` is a result that found no place for its card.
pub fn draw(ui: &mut GameUi, view: &BoardView, context: &Context, gist: Option<&ResultText>) {
    let live = context.session.live();
    let (theme, words) = (ui.theme, ui.words);
    if let Some(dealing) = live.dealing() {
        return draw_dealing(ui, dealing);
    }
    let is_over = live.game().phase() != Phase::Playing;
    // A warning stays until it is dismissed, so it can wait for the coach to finish.
    let notice = context.notice.filter(|notice| !notice.is_lasting() || view.tutor.is_idle());
    let coaching = if live.timed().is_paused() { None } else { view.coaching(words, live.game()) };
    let is_reading = notice.is_none() && coaching.is_some() && !(is_over && view.tutor.is_at_start());
    let (mut text, colour, own_buttons) = match (notice, coaching) {
        (Some(notice), _) => (notice.text(words), notice.colour(theme), notice.buttons(words)),
        (None, Some((text, buttons))) => (text, theme.text, buttons),
        (None, None) if let Some(tally) = context.session.import_under_way() => {
            let buttons = [cancel_import_button(words)].into_iter().chain(game_buttons(view, context));
            (words.import_progress(tally), theme.muted, buttons.collect())
        }
        (None, None) => (tips::tip(context, view), theme.muted, game_buttons(view, context)),
    };

    let mut buttons = Vec::new();
    // It goes furthest from where "New game" has just been clicked.
    if context.session.can_go_back() && !is_reading {
        buttons.push(Button::labelled("back-to-game", words.get(Msg::BackToGame), Action::GoBack));
    }
    if is_over && view.is_lifted && !is_reading {
        buttons.push(Button::labelled("show-result", words.get(Msg::ShowResult), Own(Command::ShowResult)));
    } else if live.game().phase() == Phase::Lost && !is_reading && notice.is_none() {
        buttons.push(Button::icon("watch", Svg::IconWatch, words.get(Msg::Watch), Action::Watch));
    }
    buttons.extend(own_buttons);
    if is_over {
        buttons.push(Button::labelled("new-game", words.get(Msg::NewGame), Action::NewGame).accented(!is_reading));
    }
    if is_reading && draw_beside_board(ui, view, &text) {
        text.clear();
    }

    let mut room = ui.bottom_bar(ui.layout.footer);
    ui.buttons_right(&mut room, buttons);
    if let Some(outcome) = gist {
        result::draw_gist(ui, &mut room, outcome);
    }
    ui.message(&text, room.pad(ui.px(GAP), 0), Style::Body, colour);
}

/// In a wide window the coach speaks from beside the board, nearer to the cells. Says whether it does.
fn draw_beside_board(ui: &mut GameUi, view: &BoardView, text: &str) -> bool {
    let Some(side) = placement::sides(ui, view.grid(ui.layout).visible).next() else { return false };
    let margin = ui.px(GAP + GAP / 2);
    let write = |ui: &mut GameUi, room: &mut Rect| ui.paragraph(text, room, Style::Body, ui.theme.text);
    // Its foot stays put, just above the buttons that turn its pages.
    let card = side.foot(ui.height_of(side.width - 2 * margin, write) + 2 * margin);
    ui.card(card);
    write(ui, &mut card.inset(margin));
    true
}

fn game_buttons(view: &BoardView, context: &Context) -> Vec<GameButton> {
    let words = &context.appearance.words;
    let timed = context.session.live().timed();
    let at_stake = |warning, plain| words.get(if context.session.can_set_record() { warning } else { plain });
    match timed.game().phase() {
        Phase::Playing if timed.is_paused() => {
            vec![Button::labelled("pause", words.get(Msg::Unpause), Action::Pause).accented(true)]
        }
        Phase::Playing => vec![
            Button::labelled("hint", at_stake(Msg::HintNoRecord, Msg::Hint), Action::Hint)
                .with_tooltip(at_stake(Msg::HintWarning, Msg::Hint)),
            view.flag_mode_button(words),
            Button::icon("odds", Svg::IconOdds, at_stake(Msg::OddsWarning, Msg::Odds), Action::Odds)
                .accented(view.shows_odds()),
            Button::icon("undo", Svg::IconUndo, at_stake(Msg::UndoWarning, Msg::Undo), Action::Undo)
                .enabled(timed.can_undo()),
            Button::icon("pause", Svg::IconPause, words.get(Msg::Pause), Action::Pause),
        ],
        Phase::Lost => vec![Button::labelled("try-again", words.get(Msg::TryAgain), Action::Undo)],
        Phase::Won => {
            let again = if timed.notes().practice { Msg::PractiseAgain } else { Msg::PlayAgain };
            vec![
                Button::icon("share", Svg::IconShare, words.get(Msg::Share), Action::Share),
                Button::icon("play-again", Svg::IconAgain, words.get(again), Action::PlayAgain),
                Button::icon("watch", Svg::IconWatch, words.get(Msg::Watch), Action::Watch),
            ]
        }
    }
}

fn draw_dealing(ui: &mut GameUi, dealing: Dealing) {
    let (theme, words) = (ui.theme, ui.words);
    let cancel = Button::labelled("cancel", words.get(Msg::Cancel), Action::Back);
    match dealing {
        Dealing::Busy { progress } => {
            ui.footer(&words.get(Msg::DealBusy), theme.text, vec![cancel]);
            let mut bar = ui.layout.footer.top(ui.px(3));
            ui.fill(bar.cut_left((bar.width as f32 * progress) as i32), theme.accent);
        }
        Dealing::Failed(cause) => {
            let way_out = match cause.and_then(|cause| cause.nearest_grade()) {
                Some(grade) => {
                    let label = say!(words, DealGrade, grade = words.grade(grade));
                    Button::labelled("play-nearest", label, Own(Command::ChooseGrade(grade)))
                }
                None => Button::labelled("play-classic", words.get(Msg::DealClassic), Action::SwitchMode),
            };
            ui.footer(&words.deal_failure(cause), theme.danger, vec![way_out.accented(true), cancel]);
        }
    }
}
