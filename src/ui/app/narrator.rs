//! Works out what to tell a screen reader, by comparing each frame with the last.
//!
//! No screen has to announce anything. Whatever text is new is spoken, and so is the place of each of the coach's marks.

use super::stack::Stack;
use crate::board::{Cell, Minefield, Spec};
use crate::game::{Game, Phase};
use crate::generate::Mode;
use crate::ui::action::Action;
use crate::ui::board::{Purpose, Tool};
use crate::ui::context::Context;
use crate::ui::kit::{Control, Role, Scene};
use crate::ui::narration::{DescribedControl, Narration, SpokenBoard, Spot};
use crate::ui::paint::Rect;
use crate::ui::screens::{ScreenKind, ShownGame};
use crate::words::{Msg, Words, percent, say};

/// News that follows other news this soon would cut it off, so the two are spoken together.
const SAME_BREATH_MS: u64 = 700;

/// How far the game on the screen had got.
#[derive(Clone, Copy, PartialEq)]
struct GameState {
    /// This tells one board from the next, and is never read through.
    dealt: Option<*const Minefield>,
    spec: Spec,
    mode: Mode,
    tool: Tool,
    moves: usize,
    remaining: usize,
}

#[derive(Default)]
pub struct Narrator {
    pub narration: Option<Narration>,
    screen: Option<(usize, ScreenKind, String)>,
    texts: Vec<String>,
    marks: Vec<(Cell, String)>,
    game: Option<GameState>,
    /// Answers to keys wait here for the next frame.
    answers: Vec<String>,
    repeats_focus: bool,
    reads_everything: bool,
    has_told_of_jumping: bool,
    /// The news was last spoken then, and the player has done nothing since.
    spoken_at_ms: Option<u64>,
}

/// Splits the scene's texts into those that describe a control, and those that stand by themselves.
fn sort_texts(scene: &Scene<()>, words: &Words) -> (Vec<DescribedControl>, Vec<(String, Rect)>) {
    let controls = scene.controls.iter().filter(|control| !matches!(control.role, Role::Area | Role::Map));
    let mut described: Vec<(Control<()>, Vec<String>)> =
        controls.map(|control| (control.clone(), Vec::from_iter(control.tooltip.clone()))).collect();
    let mut texts = Vec::new();
    for (text, rect) in &scene.texts {
        let is_card = |control: &Control<()>| control.role == Role::Card;
        let on_control =
            described.iter().rposition(|(control, _)| !is_card(control) && control.rect.contains(rect.centre()));
        // A weekday's letter or a day's number is in many a label by chance.
        let is_in = |label: &str, part: &str| label == part || (part.len() > 2 && label.contains(part));
        let is_on_card = || {
            described.iter().any(|(card, _)| {
                is_card(card) && text.split(" · ").all(|part| card.label.split(" · ").any(|label| is_in(label, part)))
            })
        };
        match on_control {
            Some(index) => described[index].1.push(text.clone()),
            None if *text == scene.title || is_on_card() => {}
            None => texts.push((text.clone(), *rect)),
        }
    }
    let described = described.into_iter().map(|(mut control, more)| {
        if control.role == Role::Slider {
            control.label = say!(words, SpokenTimeline, time = control.label);
        }
        let more = words.spoken(more.into_iter().filter(|text| !control.label.contains(text)));
        (control, more)
    });
    (described.collect(), texts)
}

fn in_full(control: &Control<()>, more: &str, words: &Words) -> String {
    let state = match (control.role, control.is_on) {
        (_, Some(true)) => Some(Msg::SpokenOn),
        (Role::Switch, _) => Some(Msg::SpokenOff),
        _ => None,
    };
    let name =
        [control.label.clone()].into_iter().chain(control.value.clone()).chain(state.map(|state| words.get(state)));
    words.spoken([words.list(name), more.into()])
}

fn board_label(game: &Game, words: &Words) -> String {
    say!(words, SpokenBoard, width = game.size().width(), height = game.size().height())
}

fn board_of(shown: &ShownGame, marks: &[(Cell, String)], context: &Context) -> SpokenBoard {
    let (words, game, cell) = (&context.appearance.words, shown.timed.game(), shown.view.keys_cell());
    let note = shown.timed.pencil_mark(cell);
    let note = note.map(|mine| words.get(if mine { Msg::ActionPencilMine } else { Msg::ActionPencilSafe }));
    let chance = shown.view.known_odds().and_then(|odds| odds.chance(cell));
    let chance = chance.map(|chance| say!(words, SpokenChance, percent = percent(chance)));
    let mark = marks.iter().rfind(|(marked, _)| *marked == cell).map(|(_, name)| name.clone());
    let state = [words.tile(game.tile(cell))].into_iter().chain(mark).chain(note).chain(chance);
    let grid = shown.view.grid(context.layout());
    SpokenBoard {
        label: board_label(game, words),
        rect: grid.visible,
        cell_label: if shown.timed.is_paused() {
            words.get(Msg::Paused)
        } else {
            words.list(state.chain([words.place(cell)]))
        },
        cell_rect: grid.rect(cell),
    }
}

/// What the focused thing says of itself.
fn focused(narration: &Narration) -> (&Spot, Option<&String>, Option<&String>) {
    let mut controls = narration.controls.iter().map(|(control, _)| control);
    let control = controls.find(|control| narration.focus == Spot::Control(control.id.clone()));
    let cell = narration.board.as_ref().filter(|_| narration.focus == Spot::Cell).map(|board| &board.cell_label);
    let label = control.map(|control| &control.label).or(cell);
    (&narration.focus, label, control.and_then(|control| control.value.as_ref()))
}

impl Narrator {
    pub fn say(&mut self, text: String) {
        self.answers.push(text);
    }

    /// Says `text` even if it is on the screen already.
    pub fn say_again(&mut self, text: &str) {
        self.texts.retain(|known| known != text);
    }

    /// Says what the top bar shows, such as a sprint's time and score.
    pub fn read_top_bar(&mut self, panel: Rect, words: &Words) {
        let Some(Narration { controls, texts, .. }) = &self.narration else { return };
        let cards =
            controls.iter().filter(|(card, _)| card.role == Role::Card).map(|(card, _)| (&card.label, card.rect));
        let all = cards.chain(texts.iter().map(|(text, rect)| (text, *rect)));
        self.say(words.spoken(all.filter(|(_, rect)| panel.contains(rect.centre())).map(|(text, _)| text.clone())));
    }

    pub fn read_everything(&mut self) {
        self.reads_everything = true;
    }

    /// A key for the board always gets an answer, even where it has changed nothing.
    pub fn note_input(&mut self, action: Option<Action>) {
        self.spoken_at_ms = None;
        self.repeats_focus |= matches!(
            action,
            Some(
                Action::Open
                    | Action::Flag
                    | Action::NextMark
                    | Action::NextWork { .. }
                    | Action::Cursor { .. }
                    | Action::NewGame
            )
        );
    }

    fn news_of_game(&mut self, shown: Option<&ShownGame>, is_watched: bool, words: &Words) -> Vec<String> {
        let state = shown.map(|shown| GameState {
            dealt: shown.timed.dealt().map(std::ptr::from_ref),
            spec: shown.timed.game().spec(),
            mode: shown.mode,
            tool: shown.view.tool,
            moves: shown.timed.game().move_count(),
            remaining: shown.timed.game().remaining(),
        });
        let (Some(before), Some(now), Some(shown)) = (std::mem::replace(&mut self.game, state), state, shown) else {
            return Vec::new();
        };
        let game = shown.timed.game();
        let what = match game.phase() {
            _ if now == before || (is_watched && shown.is_moving) => return Vec::new(),
            _ if now.mode != before.mode || (now.spec != before.spec && shown.view.purpose == Purpose::Playing) => {
                Some(words.category(now.spec, words.mode(now.mode)))
            }
            _ if before.dealt.is_some() && now.dealt != before.dealt => Some(board_label(game, words)),
            _ if now.tool != before.tool => (now.tool == Tool::Open).then(|| words.get(Msg::SpokenToolOff)),
            Phase::Lost => Some(words.get(Msg::SpokenBoom)),
            _ if now.moves + 1 == before.moves => Some(words.get(Msg::SpokenUndone)),
            _ if now.moves == before.moves + 1 && now.remaining < before.remaining => {
                Some(say!(words, SpokenOpened, count = before.remaining - now.remaining))
            }
            _ => None,
        };
        let watched_move = game.last_move().filter(|_| is_watched);
        let place = watched_move.map(|played| say!(words, SpokenMovedAt, place = words.place(played.cell())));
        what.into_iter().chain(place).collect()
    }

    fn news_of_marks(
        &mut self,
        marks: &[(Cell, String)],
        is_wanted: bool,
        has_board: bool,
        context: &Context,
    ) -> Vec<String> {
        let is_known = std::mem::replace(&mut self.marks, marks.into()) == marks;
        if (is_known && !is_wanted) || marks.is_empty() {
            return Vec::new();
        }
        let words = &context.appearance.words;
        let key = context.bindings.label(Action::NextMark, words);
        let key = key.filter(|_| has_board && !std::mem::replace(&mut self.has_told_of_jumping, true));
        [words.legend(marks)].into_iter().chain(key.map(|key| say!(words, SpokenJump, key = key))).collect()
    }

    pub fn follow(&mut self, scene: &Scene<()>, stack: &Stack, context: &Context) {
        let (words, kind, shown) = (&context.appearance.words, stack.kind(), stack.top().shown_game(context));
        let title = if scene.title.is_empty() { words.get(Msg::Title) } else { scene.title.clone() };
        let (controls, texts) = sort_texts(scene, words);
        let is_first = self.screen.is_none();
        let screen = Some((stack.depth(), kind, title.clone()));
        let is_new_screen = std::mem::replace(&mut self.screen, screen.clone()) != screen;
        let is_all_wanted = std::mem::take(&mut self.reads_everything);
        if is_new_screen {
            self.game = None;
        }

        // The clocks and counters of a page's top bar would never stop talking.
        let is_calm = |rect: Rect| is_all_wanted || !kind.is_page() || !context.layout().panel.contains(rect.centre());
        let is_told = |card: &&Control<()>| card.role == Role::Card && (is_all_wanted || !card.is_ticking);
        let cards = controls.iter().map(|(card, _)| card).filter(is_told);
        let all = cards.map(|card| (&card.label, card.rect)).chain(texts.iter().map(|(text, rect)| (text, *rect)));
        // A weekday's letter or a day's number means nothing by itself.
        let all: Vec<_> =
            all.filter(|&(text, rect)| is_calm(rect) && (text.len() > 2 && text.chars().count() > 1)).collect();
        let before = std::mem::replace(&mut self.texts, all.iter().map(|&(text, _)| text.clone()).collect());
        let is_replay_running = kind == ScreenKind::Viewer && shown.as_ref().is_some_and(|shown| shown.is_moving);
        // Two steps of a proof may have the same sentence, about other cells.
        let has_new_marks = !scene.marks.is_empty() && scene.marks != self.marks;
        let is_news = |&&(text, rect): &&(&String, Rect)| {
            let is_fresh = !before.contains(text) || (has_new_marks && context.layout().footer.contains(rect.centre()));
            is_new_screen || is_all_wanted || (is_fresh && !is_replay_running)
        };
        let new_texts: Vec<String> = all.iter().filter(is_news).map(|&(text, _)| text.clone()).collect();
        let gone: Vec<String> = before.iter().filter(|text| !self.texts.contains(text)).cloned().collect();

        let mut news = std::mem::take(&mut self.answers);
        news.extend((is_new_screen || is_all_wanted).then(|| title.clone()));
        let is_watched = matches!(kind, ScreenKind::Viewer | ScreenKind::Autoplay);
        news.extend(self.news_of_game(shown.as_ref(), is_watched, words));
        let has_new_text = !new_texts.is_empty();
        news.extend(new_texts);
        let pressable = controls.iter().filter(|(control, _)| is_all_wanted && control.role != Role::Card);
        news.extend(pressable.map(|(control, more)| in_full(control, more, words)));
        news.extend(self.news_of_marks(&scene.marks, has_new_text, shown.is_some(), context));
        if is_first {
            news.extend(context.bindings.label(Action::Help, words).map(|key| say!(words, SpokenKeys, key = key)));
        }

        let focus =
            match stack.interaction.focus.as_ref().filter(|&id| scene.focusable().any(|control| control.id == *id)) {
                Some(id) => Spot::Control(id.clone()),
                None if shown.is_some() => Spot::Cell,
                None => Spot::Screen,
            };
        let board = shown.map(|shown| board_of(&shown, &scene.marks, context));
        let narration = Narration {
            title,
            window: context.layout().window,
            controls,
            texts,
            board,
            focus,
            news: words.spoken(news),
            turn: 0,
        };
        self.take_turn(narration, gone, is_replay_running, context);
    }

    /// Keeps `narration`, in a new turn if there is anything to speak. Texts that are `gone` are not said again.
    fn take_turn(&mut self, mut narration: Narration, gone: Vec<String>, is_hushed: bool, context: &Context) {
        if let Some(last) = self.narration.take() {
            let has_changed = narration.focus != last.focus || (focused(&narration) != focused(&last) && !is_hushed);
            let is_due = std::mem::take(&mut self.repeats_focus) || has_changed || !narration.news.is_empty();
            narration.turn = last.turn + u64::from(is_due);
            if !is_due {
                narration.news = last.news;
            } else if self.spoken_at_ms.is_some_and(|ms| context.now_ms < ms + SAME_BREATH_MS) {
                let words = &context.appearance.words;
                let still_true = gone.into_iter().fold(last.news, |news, text| news.replace(&words.spoken([text]), ""));
                narration.news = words.spoken([still_true, narration.news]);
            } else {
                self.spoken_at_ms = Some(context.now_ms);
            }
        }
        self.narration = Some(narration);
    }
}
