//! How a game ended: in the bar, and after a win beside the board too. Nothing here covers a cell.

use super::outcome::{Outcome, ranking};
use super::{CopyResult, GameButton, GameUi};
use crate::ui::action::Action;
use crate::ui::board::{BoardView, Finish, Lesson, draw_emblem, draw_medal, plate};
use crate::ui::context::Context;
use crate::ui::kit::{Align, BAR, Button, GAP, Style};
use crate::ui::paint::{Colour, EndingTheme, Rect, Svg};
use crate::ui::screens::screen::Own;
use crate::words::{MINUTE_MS, Msg, say, stopwatch};

/// These sizes are in the interface's units.
const NARROWEST_SIDE: i32 = 150;
const WIDEST_SIDE: i32 = 300;
const MEDAL: i32 = 112;

/// The rooms to the left and the right of a won board, where they can hold its time and its medal.
fn sides(ui: &GameUi, view: &BoardView, context: &Context) -> Option<[Rect; 2]> {
    let board = plate(ui, view.grid(ui.layout));
    let (width, height) = (board.x.min(ui.px(WIDEST_SIDE)), ui.px(MEDAL + 2 * BAR));
    let is_free = is_festive(ui, view) && !context.settings().live_counters && board.height >= height * 2 / 3;
    let side = |x| Rect { x, width, ..board }.centred(width - ui.px(3 * GAP), height.min(board.height));
    (is_free && width >= ui.px(NARROWEST_SIDE)).then(|| [side(board.x - width), side(board.right())])
}

fn is_festive(ui: &GameUi, view: &BoardView) -> bool {
    view.finish != Finish::Bare && EndingTheme::of(ui.theme, true).is_some()
}

/// `clear` is what else the confetti must keep off.
pub fn celebrate(ui: &mut GameUi, outcome: &Outcome, view: &BoardView, clear: Option<Rect>, context: &Context) {
    let mut clear = Vec::from_iter(clear);
    if let Some([left, right]) = sides(ui, view, context) {
        clear.push(draw_time(ui, left, outcome));
        clear.extend(draw_reward(ui, right, outcome));
    }
    if is_festive(ui, view) {
        view.draw_confetti(ui, context.session.live().game(), &clear);
    }
}

/// Returns the room that it took.
fn draw_time(ui: &mut GameUi, side: Rect, outcome: &Outcome) -> Rect {
    let lines = [Style::Figure, Style::Huge, Style::Body];
    let place = side.centred(side.width, lines.iter().map(|&style| ui.line_height(style)).sum());
    let mut room = place;
    ui.centred_line(&outcome.title, &mut room, Style::Figure, Colour::GOLD);
    ui.centred_line(&stopwatch(outcome.time_ms), &mut room, Style::Huge, Colour::WHITE);
    if outcome.time_ms < MINUTE_MS {
        ui.centred_line(&ui.words.get(Msg::ResultSeconds), &mut room, Style::Body, EndingTheme::PALE);
    }
    // The bar's card tells all this.
    ui.tell_instead(|_| String::new(), place);
    place
}

/// Draws a daily board's streak, or else the win's rank. Returns the room that it took.
fn draw_reward(ui: &mut GameUi, side: Rect, outcome: &Outcome) -> Option<Rect> {
    let (words, size) = (ui.words, ui.px(MEDAL));
    let place = side.centred(side.width, size + ui.px(BAR + GAP));
    let mut room = place;
    let medal = room.cut_top(size).centred(size, size);
    if let Some((_, streak @ 1..)) = outcome.daily {
        ui.art(Svg::Flame, medal, size, Colour::GOLD);
        ui.text(&say!(words, DailyStreak, count = streak), room, Align::Centre, Style::Title, Colour::WHITE);
        return Some(place);
    }
    let rank = outcome.rank.as_ref()?;
    if outcome.has_medal() {
        ui.art(Svg::MedalTails, Rect { y: medal.y + size / 2, ..medal }, size, Colour::DEEP_GOLD);
        draw_medal(ui, medal, (rank.wins > 1).then_some(rank.place));
    } else {
        let line = room.top(ui.px(GAP)).union(medal.foot(size / 4));
        let style = if rank.place == rank.wins { Style::Figure } else { Style::Huge };
        ui.text(&words.ordinal(rank.place), line, Align::Centre, style, Colour::WHITE);
    }
    let caption = if rank.wins > 1 { say!(words, RankOf, count = rank.wins) } else { words.get(Msg::RankFirst) };
    ui.text(&caption, room.foot(ui.line_height(Style::Body)), Align::Centre, Style::Body, EndingTheme::PALE);
    Some(place)
}

/// Returns the button for what the game suggests next, and whether that comes before a new game.
fn offer(ui: &GameUi, outcome: &Outcome, lesson: Option<&Lesson>) -> (GameButton, bool) {
    let words = ui.words;
    match (outcome.daily, outcome.next_level) {
        _ if !outcome.is_won && lesson.is_none_or(Lesson::has_next) => {
            (Button::labelled("hint", words.get(Msg::ShowWhy), Action::Hint).with_icon(Svg::IconHint), true)
        }
        _ if !outcome.is_won => (Button::labelled("autoplay", words.get(Msg::Autoplay), Action::Autoplay), false),
        (Some((daily, _)), _) => {
            let label = words.get(if outcome.is_copied { Msg::Copied } else { Msg::CopyResult });
            let copy = Button::labelled("copy-result", label, Own(CopyResult(daily)));
            (copy.with_icon(Svg::IconCopy), true)
        }
        (None, Some(level)) => {
            let label = say!(words, NextLevel, level = words.level(level));
            (Button::labelled("next-level", label, Action::Level(level)), false)
        }
        (None, None) => (Button::labelled("watch", words.get(Msg::Watch), Action::Watch), false),
    }
}

/// "New game" is always at the right end. The way `back` to a game that waits takes the place of the lesser button.
fn buttons(ui: &GameUi, outcome: &Outcome, lesson: Option<&Lesson>, back: Option<GameButton>) -> Vec<GameButton> {
    let words = ui.words;
    let mut buttons = Vec::from_iter(back);
    if outcome.is_won && buttons.is_empty() && !ui.layout.is_compact {
        let lesser = match outcome.rank {
            Some(_) => Button::labelled("best-times", words.get(Msg::BestTimes), Action::History),
            None => Button::labelled("details", words.get(Msg::Details), Action::Details),
        };
        buttons.push(lesser);
    }
    let (offer, is_main) = offer(ui, outcome, lesson);
    buttons.push(offer.main(is_main));
    if !outcome.is_won {
        let undo = Button::labelled("undo", words.get(Msg::Undo), Action::Undo);
        buttons.push(if ui.layout.is_compact { undo } else { undo.with_icon(Svg::IconUndo) });
    }
    buttons.push(Button::labelled("new-game", words.get(Msg::NewGame), Action::NewGame).main(!is_main));
    buttons
}

pub fn draw_bar(ui: &mut GameUi, outcome: &Outcome, view: &BoardView, back: Option<GameButton>, context: &Context) {
    let (words, gap, lesson) = (ui.words, ui.px(GAP), view.tutor.lesson());
    let mut room = ui.bottom_bar(buttons(ui, outcome, lesson, back));
    if !outcome.is_won {
        if let Some(emblem) = lesson.and_then(Lesson::emblem) {
            draw_emblem(ui, &mut room, emblem);
        }
    } else if sides(ui, view, context).is_none() {
        if let Some(rank) = outcome.rank.as_ref().filter(|_| outcome.has_medal()) {
            let side = ui.px(BAR);
            draw_medal(ui, room.cut_left(side).centred(side, side), (rank.wins > 1).then_some(rank.place));
            room.cut_left(gap);
        }
        let time = words.duration(outcome.time_ms);
        let style = if ui.layout.is_compact { Style::Title } else { Style::Figure };
        let title = match &outcome.rank {
            Some(rank) if !outcome.has_medal() => ranking(rank, words),
            _ => outcome.title.clone(),
        };
        let width = ui.width(&time, style).max(ui.width(&title, Style::Small));
        let mut place =
            room.cut_left(width).centred(width, ui.line_height(Style::Small) + ui.font(style).size + gap / 2);
        ui.caption(&title, place.cut_top(ui.line_height(Style::Small)), Align::Left);
        ui.text(&time, place, Align::Left, style, ui.theme.text);
        let rule = room.cut_left(3 * gap);
        ui.fill(rule.centred(ui.px(1), rule.height - 3 * gap), ui.theme.line);
    }
    ui.speak(&outcome.speech, room);
}
