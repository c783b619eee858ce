//! The bar under the game: a notice, the coach, or else a tip and the game's buttons.

use crate::game::Phase;
use crate::generate::Mode;
use crate::replay::{Dealing, LiveGame};
use crate::ui::action::Action;
use crate::ui::board::BoardView;
use crate::ui::context::Context;
use crate::ui::kit::{Button, Ui};
use crate::ui::paint::Svg;
use crate::words::{Msg, Words};

pub fn draw<M: From<Action>>(ui: &mut Ui<M>, view: &BoardView, context: &Context) {
    let live = context.session.live();
    let words = ui.words;
    // A warning stays until it is dismissed, so it can wait for the coach to finish.
    let notice = context.notice.filter(|notice| !notice.is_warning() || view.tutor.is_idle());
    let coaching = view.coaching(words, live.game()).filter(|_| !live.timed().is_paused());
    if let Some(dealing) = live.dealing() {
        draw_dealing(ui, dealing);
    } else if let Some(notice) = notice {
        notice.draw_beside(ui, back_button(context));
    } else if let Some((text, mut buttons)) = coaching {
        if view.tutor.lesson().is_some_and(|lesson| lesson.verdict.is_some() && lesson.is_at_start()) {
            buttons.push(watch_button(words));
            buttons.extend(back_button(context));
        }
        ui.footer(&text, ui.theme.text, buttons);
    } else {
        let mut buttons = buttons(live, view, words);
        // It goes furthest from where "New game" has just been clicked.
        buttons.splice(..0, back_button(context));
        ui.footer(&words.get(tip(context, view)), ui.theme.muted, buttons);
    }
}

fn back_button<M: From<Action>>(context: &Context) -> Option<Button<M>> {
    let label = context.appearance.words.get(Msg::BackToGame);
    context.session.can_go_back().then(|| Button::labelled("back-to-game", label, Action::GoBack))
}

fn tip(context: &Context, view: &BoardView) -> Msg {
    let live = context.session.live();
    let is_practice = live.timed().notes().practice;
    match live.game().phase() {
        Phase::Playing if live.timed().is_paused() => Msg::TipPaused,
        Phase::Playing if view.odds_are_estimates() => Msg::TipOddsEstimated,
        Phase::Playing if view.shows_odds() => Msg::TipOdds,
        Phase::Playing if is_practice && context.session.has_waiting_game() => Msg::TipPracticeWaiting,
        Phase::Playing if is_practice => Msg::TipPractice,
        Phase::Playing if live.game().has_opened() && context.settings().options.left_click_chords => Msg::TipPlaying,
        Phase::Playing if live.game().has_opened() => Msg::TipPlayingNoClickChords,
        Phase::Playing if live.timed().safe_start().is_some() => Msg::TipStartCell,
        Phase::Playing if live.game().field().is_some() => Msg::TipFixedBoard,
        Phase::Playing if live.recipe().mode == Mode::NoGuess => Msg::TipNoGuess,
        Phase::Playing => Msg::TipFirstClick,
        Phase::Lost => Msg::TipLost,
        Phase::Won => Msg::TipWon,
    }
}

fn watch_button<M: From<Action>>(words: &Words) -> Button<M> {
    Button::icon("watch", Svg::IconWatch, words.get(Msg::Watch), Action::Watch)
}

fn buttons<M: From<Action>>(live: &LiveGame, view: &BoardView, words: &Words) -> Vec<Button<M>> {
    let again = if live.timed().notes().practice { Msg::PractiseAgain } else { Msg::PlayAgain };
    match live.game().phase() {
        Phase::Playing if live.timed().is_paused() => {
            vec![Button::labelled("pause", words.get(Msg::Unpause), Action::Pause).accented(true)]
        }
        Phase::Playing => vec![
            Button::icon("hint", Svg::IconHint, words.get(Msg::Hint), Action::Hint),
            Button::icon("odds", Svg::IconOdds, words.get(Msg::Odds), Action::Odds).accented(view.shows_odds()),
            Button::icon("undo", Svg::IconUndo, words.get(Msg::Undo), Action::Undo).enabled(live.timed().can_undo()),
            Button::icon("pause", Svg::IconPause, words.get(Msg::Pause), Action::Pause),
        ],
        Phase::Lost | Phase::Won => vec![
            Button::icon("share", Svg::IconShare, words.get(Msg::Share), Action::Share),
            Button::icon("play-again", Svg::IconAgain, words.get(again), Action::PlayAgain),
            watch_button(words),
            Button::labelled("new-game", words.get(Msg::NewGame), Action::NewGame).accented(true),
        ],
    }
}

fn draw_dealing<M: From<Action>>(ui: &mut Ui<M>, dealing: Dealing) {
    let (theme, words) = (ui.theme, ui.words);
    let cancel = Button::labelled("cancel", words.get(Msg::Cancel), Action::Back);
    match dealing {
        Dealing::Busy { progress } => {
            ui.footer(&words.get(Msg::DealBusy), theme.text, vec![cancel]);
            let mut bar = ui.layout.footer.top(ui.px(3));
            ui.fill(bar.cut_left((bar.width as f32 * progress) as i32), theme.accent);
        }
        Dealing::Failed(cause) => {
            let classic =
                Button::labelled("play-classic", words.get(Msg::DealClassic), Action::SwitchMode).accented(true);
            ui.footer(&words.deal_failure(cause), theme.danger, vec![classic, cancel]);
        }
    }
}
