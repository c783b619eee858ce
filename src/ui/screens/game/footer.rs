//! What lies under the game: a notice, the coach or the result in the bar, or else a tip and the buttons of play.

use super::outcome::Outcome;
use super::{GameButton, GameUi, result, tips};
use crate::game::Phase;
use crate::replay::{BoardSource, Dealing};
use crate::ui::action::Action;
use crate::ui::board::{BoardView, Tool};
use crate::ui::context::Context;
use crate::ui::kit::{Align, BUTTON, Button, Control, GAP, Look, Role, Speech, Style};
use crate::ui::notice::{Notice, cancel_import_button};
use crate::ui::paint::Svg;
use crate::ui::screens::screen::Message;
use crate::words::{Msg, say};

/// The width of Pause, Hint and Flag mode, in the interface's units.
const PLAY_BUTTON: i32 = 128;

/// `is_first_help` says that the hint on show has just cost the game its record.
pub fn draw(ui: &mut GameUi, view: &BoardView, outcome: Option<&Outcome>, is_first_help: bool, context: &Context) {
    let (words, live) = (ui.words, context.session.live());
    if let Some(dealing) = live.dealing() {
        return draw_dealing(ui, dealing);
    }
    // A warning stays until it is dismissed, so it can wait for the coach to finish.
    let can_wait = |notice: &Notice| notice.is_lasting() && !(notice.is_answer() && outcome.is_some());
    let notice = context.notices.shown().filter(|notice| !can_wait(notice) || view.tutor.is_idle());
    let coaching = if live.timed().is_paused() { None } else { view.coaching(words, live.game()) };
    if let Some(outcome) = outcome {
        ui.control(Control::passive("result", Role::Card, outcome.label(words), ui.layout.footer));
    }
    let (speech, mut buttons) = match (notice, outcome, coaching) {
        // A notice takes the place of the result's sentence too, until it is put away.
        (Some(notice), ..) => {
            (notice.speech(ui), back_button(context).into_iter().chain(notice.buttons(words)).collect())
        }
        (None, Some(outcome), _) => return result::draw_bar(ui, outcome, view, back_button(context), context),
        (None, None, Some((speech, buttons))) if is_first_help => {
            (Speech { heading: speech.body, body: words.get(cost_of_hint(context)), ..Speech::default() }, buttons)
        }
        (None, None, Some(coaching)) => coaching,
        (None, None, None) => return draw_play(ui, view, context),
    };
    if live.game().phase() != Phase::Playing {
        buttons.push(Button::labelled("new-game", words.get(Msg::NewGame), Action::NewGame));
    }
    ui.footer(speech, buttons);
}

fn cost_of_hint(context: &Context) -> Msg {
    match context.session.live().replay().source {
        BoardSource::Daily(_) => Msg::HintCostsStreak,
        _ => Msg::HintCostsRecord,
    }
}

fn back_button(context: &Context) -> Option<GameButton> {
    let label = || context.appearance.words.get(Msg::BackToGame);
    context.session.can_go_back().then(|| Button::labelled("back-to-game", label(), Action::GoBack))
}

/// The buttons stay where they are, whether or not there is a tip above them.
fn draw_play(ui: &mut GameUi, view: &BoardView, context: &Context) {
    let (words, session, gap) = (ui.words, &context.session, ui.px(GAP));
    let mut room = ui.layout.footer;
    let row = room.cut_bottom(ui.px(BUTTON));
    let import = session.import_under_way();
    let tip = import.map_or_else(|| tips::tip(context, view), |tally| words.import_progress(tally));
    ui.text(&tip, room.top(room.height - gap), Align::Centre, Style::Body, ui.theme.muted);

    let is_paused = session.live().timed().is_paused() && !session.is_paused_by_hiding();
    let button = |id, icon, label, action| {
        GameButton::labelled(id, words.get(label), action).with_icon(icon).with_look(Look::Raised)
    };
    let buttons = if is_paused {
        vec![
            button("pause", Svg::IconPlay, Msg::Unpause, Action::Pause).main(true),
            button("play-again", Svg::IconAgain, Msg::StartOver, Action::PlayAgain),
        ]
    } else if view.tool == Tool::Pencil {
        let has_marks = session.live().timed().pencil_marks().next().is_some();
        vec![
            button("erase-pencil", Svg::IconTrash, Msg::PencilErase, Action::ErasePencil).enabled(has_marks),
            button("pencil-mode", Svg::IconPencil, Msg::PencilDone, Action::PencilMode).main(true),
        ]
    } else {
        let hint = button("hint", Svg::IconHint, Msg::Hint, Action::Hint);
        vec![
            button("pause", Svg::IconPause, Msg::Pause, Action::Pause),
            if session.can_set_record() { hint.with_tooltip(words.get(cost_of_hint(context))) } else { hint },
            view.flag_mode_button(words).with_look(Look::Raised).chosen(view.tool == Tool::Flag),
        ]
    };
    let middle = row.centred(3 * ui.px(PLAY_BUTTON) + 2 * gap, row.height);
    ui.button_columns(middle, gap, buttons);
    let is_of_position = session.live().replay().is_of_position();
    let mut analyse = is_of_position.then(|| Button::labelled("analyse", words.get(Msg::Analyse), Action::Analyse));
    // The way back goes furthest from where "New game" has just been clicked.
    let first = back_button(context).or_else(|| analyse.take());
    ui.buttons_left(&mut row.clone(), Vec::from_iter(first.map(|button| button.with_look(Look::Raised))));
    let offers_new_game = is_paused || (session.live().is_running() && !session.can_go_back());
    let new_game = offers_new_game.then(|| Button::labelled("new-game", words.get(Msg::NewGame), Action::NewGame));
    let last = import.map(|_| cancel_import_button(words)).or(new_game).or(analyse);
    ui.buttons_right(&mut row.clone(), Vec::from_iter(last.map(|button| button.with_look(Look::Raised))));
}

fn draw_dealing(ui: &mut GameUi, dealing: Dealing) {
    let (theme, words) = (ui.theme, ui.words);
    let cancel = Button::labelled("cancel", words.get(Msg::Cancel), Action::Back);
    match dealing {
        Dealing::Busy { progress } => {
            ui.footer(words.get(Msg::DealBusy), vec![cancel]);
            let mut bar = ui.layout.footer.pad(ui.px(2 * GAP), ui.px(GAP / 2)).foot(ui.px(3));
            ui.fill(bar.cut_left((bar.width as f32 * progress) as i32), theme.accent);
        }
        Dealing::Failed(cause) => {
            let way_out = match cause.and_then(|cause| cause.nearest_grade()) {
                Some(grade) => {
                    let label = say!(words, DealGrade, grade = words.grade(grade));
                    let choose = Message::setting(move |settings| settings.logic = Some(grade));
                    Button::labelled("play-nearest", label, choose)
                }
                None => Button::labelled("play-classic", words.get(Msg::DealClassic), Action::SwitchMode),
            };
            ui.footer(Speech::from(words.deal_failure(cause)).coloured(theme.danger), vec![way_out.main(true), cancel]);
        }
    }
}
