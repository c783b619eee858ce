//! The line under the board. A tip on how to play retires once the player has done the thing.

use crate::game::{Game, Move, Phase};
use crate::generate::Mode;
use crate::replay::{BoardChange, BoardSource};
use crate::store::Learned;
use crate::ui::board::{BoardView, Odds, Tool};
use crate::ui::context::Context;
use crate::words::{Device, Msg, Words, percent, say};

/// The tip is empty where there is nothing to say.
pub fn tip(context: &Context, view: &BoardView) -> String {
    let words = &context.appearance.words;
    let live = context.session.live();

    let is_practice = live.timed().notes().practice;
    let message = match live.game().phase() {
        Phase::Lost | Phase::Won => None,
        Phase::Playing if live.timed().is_paused() => is_practice.then_some(Msg::TipPractice),
        Phase::Playing if live.timed().recent_rescue(live.replay().clock_ms).is_some() => Some(Msg::TipRescued),
        Phase::Playing if let Some(odds) = view.known_odds() => return about_odds(odds, live.game(), words),
        Phase::Playing if view.shows_odds() && !live.game().has_opened() => Some(Msg::TipOddsWaiting),
        Phase::Playing if view.shows_odds() => Some(Msg::TipOdds),
        Phase::Playing if view.tool == Tool::Flag => Some(Msg::TipFlagMode),
        Phase::Playing if view.tool == Tool::Pencil => Some(Msg::TipPencil),
        Phase::Playing if live.replay().is_of_position() => Some(Msg::TipPosition),
        Phase::Playing if is_practice && context.session.has_waiting_game() => Some(Msg::TipPracticeWaiting),
        Phase::Playing if is_practice => Some(Msg::TipPractice),
        Phase::Playing => how_to_play(context),
    };
    message.map(|message| words.get(message)).unwrap_or_default()
}

fn about_odds(odds: &Odds, game: &Game, words: &Words) -> String {
    let (legend, rest) = if odds.has_figures() {
        (Msg::TipOdds, Msg::TipOddsUntouched)
    } else {
        (Msg::TipOddsCertain, Msg::TipOddsRest)
    };
    match odds.untouched_chance().map(percent) {
        _ if !odds.is_exact() => words.get(Msg::TipOddsEstimated),
        Some(percent) if !game.has_opened() => say!(words, TipOddsEven, percent = percent),
        Some(percent) => words.join([words.get(legend), words.with(rest, vec![("percent", percent.into())])]),
        None => words.get(legend),
    }
}

fn how_to_play(context: &Context) -> Option<Msg> {
    let live = context.session.live();
    let learned = context.settings().learned;
    if live.game().has_opened() {
        if live.game().mines_left() == 0 {
            return Some(Msg::TipAllFlagged);
        }
        let chords_plainly =
            context.settings().options.left_click_chords || context.appearance.words.device == Device::Keys;
        return match (learned.flagging, learned.chording, chords_plainly) {
            (false, ..) => Some(Msg::TipFlag),
            (true, false, true) => Some(Msg::TipChord),
            (true, false, false) => Some(Msg::TipMiddleChord),
            (true, true, _) => None,
        };
    }
    match live.recipe().mode {
        _ if matches!(live.replay().source, BoardSource::Daily(_)) && context.session.can_set_record() => {
            Some(Msg::TipDaily)
        }
        _ if live.timed().safe_start().is_some() => Some(Msg::TipStartCell),
        _ if live.timed().is_dealt() => Some(Msg::TipFixedBoard),
        _ if live.recipe().is_strict => Some(Msg::TipStrict),
        Mode::Fair => Some(Msg::TipFair),
        _ if learned.opening => None,
        Mode::Classic => Some(Msg::TipFirstClick),
        Mode::NoGuess | Mode::Graded(_) => Some(Msg::TipNoGuess),
    }
}

/// What the player has learned, once `game` has had this change.
pub fn learn(mut learned: Learned, change: BoardChange, game: &Game) -> Learned {
    match (change, game.last_move()) {
        (BoardChange::TookBack(_), _) | (_, None) => {}
        (_, Some(Move::Open(_))) => learned.opening = true,
        (_, Some(Move::Chord(_))) => learned.chording = true,
        (_, Some(Move::Mark { .. } | Move::FlagAround(_))) => learned.flagging = true,
    }
    learned
}
