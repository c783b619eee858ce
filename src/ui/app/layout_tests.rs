//! Every screen in every language and at three sizes: nothing overlaps, leaves the window or is cut short.

use std::path::Path;

use super::App;
use super::tests::app;
use crate::board::{Cell, Diagram, Level, Minefield};
use crate::coach::Technique;
use crate::formats::document::{Document, Screenshot};
use crate::formats::samples;
use crate::generate::Mode;
use crate::language::{Language, Translation};
use crate::play::Start;
use crate::replay::Input;
use crate::store::Settings;
use crate::ui::action::Action;
use crate::ui::kit::{Control, Role, Window};
use crate::ui::paint::{Item, Picture, Rect};
use crate::ui::screens::{Effect, ScreenEvent, WelcomeScreen};
use crate::ui::{Key, UiEvent};
use crate::work::CancelToken;

const SIZES: [(i32, i32); 3] = [(600, 420), (960, 680), (1920, 1080)];

struct Tour {
    app: App,
    name: String,
    now_ms: u64,
    faults: Vec<String>,
    /// Each press draws the screen anew, so one language and size have to do.
    tries_tab: bool,
}

impl Tour {
    fn new(language: Language, (width, height): (i32, i32)) -> Self {
        let mut app = app(Settings { language, ..Settings::default() });
        app.handle(UiEvent::Resized(Window { width, height, density: 1.0 }));
        let mut tour = Self {
            app,
            name: format!("{language:?} {width}x{height}"),
            now_ms: 0,
            faults: Vec::new(),
            tries_tab: (language, width) == (Language::Chosen(&Translation::ALL[0]), 960),
        };
        assert_eq!(tour.app.notice(), None, "{}", tour.name);
        tour.check("the start");
        tour
    }

    fn act(&mut self, action: Action) {
        self.app.act(action);
        self.check(&format!("{action:?}"));
    }

    fn press(&mut self, id: &str) {
        let message = self.app.top_scene().into_message(id);
        let message = message.unwrap_or_else(|| panic!("{}: no `{id}` on {:?}", self.name, self.app.screen()));
        let effects = self.app.stack.send(message, &self.app.context);
        self.app.carry_out(effects);
        self.check(id);
    }

    fn can_press(&self, id: &str) -> bool {
        self.app.top_scene().usable_by_id(id).is_some()
    }

    fn input(&mut self, input: Input) {
        self.app.tell_top(ScreenEvent::Input(input));
        self.app.update(self.now_ms);
    }

    /// Opens the cells of the game on the screen that are mines, or those that are not.
    fn open_all(&mut self, mines: bool) {
        let field = self.app.shown_game().timed.game().field().unwrap().clone();
        for cell in field.size().cells().filter(|&cell| field.is_mine(cell) == mines) {
            self.input(Input::OpenKey(cell));
        }
        self.check(if mines { "a loss" } else { "a win" });
    }

    fn start(&mut self, action: Action) {
        self.act(action);
        self.input(Input::OpenKey(Cell::new(4, 4)));
        self.check("the first click");
    }

    fn read_hint(&mut self) {
        while self.can_press("hint") {
            self.press("hint");
        }
    }

    fn texts(&self) -> Vec<(String, Rect)> {
        let items = self.app.top_scene().items;
        let mut is_on_board = false;
        let mut texts = Vec::new();
        for item in items {
            match item {
                Item::Clip(clip) => is_on_board = clip.is_some(),
                // A dialog hides what its own screen drew before it.
                Item::Fill(rect, _) if rect == self.app.layout().window => texts.clear(),
                Item::Picture(at, Picture::Text { text, font, .. }) if !is_on_board && !text.is_empty() => {
                    let line = Rect::new(at.x, at.y, self.app.fonts().width(&text, font), font.line_height());
                    texts.push((text, line.centred(line.width, font.size)));
                }
                _ => {}
            }
        }
        texts
    }

    /// The controls that have no label, or that Tab never comes to.
    fn out_of_reach(&mut self) -> Vec<String> {
        let (scene, before) = (self.app.top_scene(), self.app.stack.interaction.clone());
        let tab = [Key::bare("Tab")];
        let mut press_tab = || {
            // Its effects are dropped, so that the tour goes on as if nothing had been pressed.
            let effects = self.app.keyboard.press(&tab, None, false, &mut self.app.stack, &self.app.context);
            let is_on_board = effects.iter().any(|effect| matches!(effect, Effect::Act(Action::Cursor { .. })));
            self.app.stack.interaction.focus.take_if(|_| is_on_board);
            self.app.stack.interaction.focus.clone()
        };
        let reached: Vec<_> = (0..=scene.focusable().count()).filter_map(|_| press_tab()).collect();
        self.app.stack.interaction = before;
        let fault = |control: &Control<_>| match control.role {
            Role::Area | Role::Map => None,
            _ if control.label.trim().is_empty() => Some(format!("`{}` has no label", control.id)),
            _ if scene.usable_by_id(&control.id).is_some() && !reached.contains(&control.id) => {
                Some(format!("Tab misses `{}`", control.id))
            }
            _ => None,
        };
        scene.controls.iter().filter_map(fault).collect()
    }

    fn check(&mut self, after: &str) {
        self.now_ms += 40_000;
        self.app.set_time(self.now_ms, crate::testing::now());
        self.app.update(self.now_ms);
        let window = self.app.layout().window;
        let holds = |outer: Rect, inner: Rect| outer.intersection(inner) == inner;
        let mut faults = Vec::new();

        let controls = self.app.controls();
        for (index, control) in controls.iter().enumerate() {
            if control.rect.is_empty() || !holds(window, control.rect) {
                faults.push(format!("`{}` is not all in the window", control.id));
            }
            for earlier in controls[..index].iter().filter(|earlier| earlier.rect.overlaps(control.rect)) {
                if !matches!(earlier.role, Role::Card | Role::Area) || !holds(earlier.rect, control.rect) {
                    faults.push(format!("`{}` overlaps `{}`", control.id, earlier.id));
                }
            }
        }

        // A screen that waits for a key would take Tab for it.
        if self.tries_tab && after != "key-flag" {
            faults.extend(self.out_of_reach());
        }

        let texts = self.texts();
        for (index, (text, rect)) in texts.iter().enumerate() {
            if !holds(window, *rect) || text.ends_with('…') {
                faults.push(format!("{text:?} is cut"));
            }
            if let Some((other, _)) = texts[..index].iter().find(|(_, other)| other.overlaps(*rect)) {
                faults.push(format!("{text:?} overlaps {other:?}"));
            }
        }
        self.faults.extend(faults.iter().map(|fault| format!("{}, after {after}: {fault}", self.name)));
    }

    fn games(&mut self) {
        for _ in 0..3 {
            self.start(Action::NewGame);
            self.open_all(false);
        }
        for id in ["menu", "details", "expert-stats", "close"] {
            self.press(id);
        }
        self.start(Action::Level(Level::Expert));
        for action in [Action::Pause, Action::Pause, Action::FlagMode, Action::FlagMode, Action::Odds, Action::Odds] {
            self.act(action);
        }
        self.read_hint();
        self.open_all(true);
        self.read_hint();
        self.start(Action::NewGame);
        self.act(Action::SwitchMode);
        self.act(Action::NewGame);
        self.press("back-to-game");
        self.open_all(false);
    }

    fn speed_players_settings(&mut self) {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join("games.evfs"), samples::bundle()).unwrap();
        for name in 0..7 {
            std::fs::write(folder.path().join(format!("{name}.avf")), "no replay").unwrap();
        }
        self.app.handle(UiEvent::Dropped(folder.path().into()));
        self.check("an import");
        for id in ["bad-files", "page-down", "close"] {
            self.press(id);
        }
        self.press("mine");
        if self.can_press("name-1") {
            self.press("name-1");
            self.press("mine");
        }
        self.press("dismiss");
        self.app.change_settings(|settings| (settings.live_counters, settings.cell_size) = (true, Some(16)));
        self.start(Action::Level(Level::Intermediate));
        self.open_all(true);
        self.press("history");
        self.press("all-games");
        for board in 0.. {
            if self.can_press("filter-player") {
                break;
            }
            self.press("choose-board");
            self.press(&format!("choice-{board}"));
        }
        for id in ["filter-player", "choice-1", "filter-source", "choice-3", "tab-records", "close", "close"] {
            self.press(id);
        }
        self.app.change_settings(|settings| (settings.live_counters, settings.cell_size) = (false, None));
    }

    /// The imported games are on this board too, but with a safe start.
    fn games_beside_imports(&mut self) {
        let settings = self.app.settings().clone();
        self.app.change_settings(|settings| settings.mode = Mode::Classic);
        self.app.play(Start::Size("4x2/2".parse().unwrap()));
        self.input(Input::OpenKey(Cell::new(0, 0)));
        self.open_all(false);
        for id in ["history", "other-start", "other-start", "close"] {
            self.press(id);
        }
        self.app.change_settings(|changed| *changed = settings);
    }

    fn fair_games(&mut self) {
        self.app.change_settings(|settings| settings.mode = Mode::Fair);
        self.app.play(Start::Layout(Minefield::read(&b"*...\n....\n..**"[..]).unwrap()));
        self.input(Input::OpenKey(Cell::new(0, 0)));
        self.check("a rescue");
        self.act(Action::Hint);
        self.open_all(false);
        for id in ["menu", "details", "close", "menu", "watch", "next-mark", "close"] {
            self.press(id);
        }
        self.app.change_settings(|settings| settings.strict = true);
        self.start(Action::Level(Level::Expert));
        self.input(Input::OpenKey(Cell::new(29, 15)));
        self.check("a needless guess");
        self.app.change_settings(|settings| (settings.mode, settings.strict) = (Mode::NoGuess, false));
    }

    fn analysis(&mut self) {
        for id in
            "menu pencil-mode pencil-mode menu analyse size width-more clear-expert use-game hint".split_whitespace()
        {
            self.press(id);
        }
        for text in [
            "4x2x2\n121H\nHHHH",
            "3x2x1\n1HH\nHHH",
            "4x2x7\n121H\nFHHH",
            "4x2x?\n13HH\nHHHH",
            "4x2x2\n121H\nHFHH",
            "1HHHHHHHH\n",
        ] {
            let rest = if text.contains('x') { String::new() } else { "HHHHHHHHH\n".repeat(8) };
            self.app.handle(UiEvent::Pasted(format!("{text}{rest}")));
            self.check(text);
            self.read_hint();
        }
        let diagram = Diagram { unsure: [Cell::new(0, 0)].into(), ..Diagram::read(&b"4x2x2\n121H\nHHHH"[..]).unwrap() };
        let screenshot = Screenshot { board: image::RgbaImage::new(80, 40), looks: vec![0, 1, 0, 2, 2, 2, 2, 2] };
        self.app.show(Document::Diagram(diagram, Some(screenshot)));
        self.check("a picture");
        self.press("confirm");
        self.press("brush-3");
        self.input(Input::OpenKey(Cell::new(0, 0)));
        for id in ["brush-1", "set-alike", "undo", "hide-picture", "play-on"] {
            self.press(id);
        }
    }

    fn huge_board(&mut self) {
        self.app.play(Start::Size("300x200/7000".parse().unwrap()));
        self.input(Input::OpenKey(Cell::new(4, 4)));
        self.open_all(true);
    }

    fn other_screens(&mut self) {
        for id in "menu watch next-mark analysis part-time part-pace zini-path odds part-findings finding-1 analysis share close close \
            history all-games sort-time filter-bounds last-7 tab-progress tab-records tab-slowness tab-games clear-history keep close close"
                .split_whitespace()
        {
            self.press(id);
        }
        for id in "history all-games expert-stats tab-progress tab-records tab-games close close choose-board intermediate more-options mode-classic mode-fair strict more-options more-options strict mode-no-guess \
                   logic-easy logic-evil logic-hard logic-medium more-options close daily play-small".split_whitespace() { self.press(id); }
        self.start(Action::Dismiss);
        self.open_all(false);
        for id in "copy-result daily copy-small previous-month day-9 play-big".split_whitespace() {
            self.press(id);
        }
        self.input(Input::OpenKey(self.app.shown_game().timed.safe_start().unwrap()));
        self.open_all(true);
        for id in
            "daily previous-month day-9 close menu share close menu help help-touch help-reader close menu settings"
                .split_whitespace()
        {
            self.press(id);
        }
        for id in [
            "group-controls",
            "group-helpers",
            "group-window",
            "group-speed",
            "group-language",
            "group-controls",
            "change-keys",
        ] {
            self.press(id);
        }
    }

    fn keys(&mut self) {
        for id in ["keys-games", "keys-coach", "keys-view", "keys-reading", "keys-screens", "keys-moves", "key-flag"] {
            self.press(id);
        }
        self.app.handle(UiEvent::Key { readings: vec![Key::bare("H")], typed: None, repeat: false });
        self.check("a key was taken");
        for id in ["reset-keys", "close", "close"] {
            self.press(id);
        }
    }

    fn lesson(&mut self) {
        self.app.open(WelcomeScreen);
        self.check("the welcome");
        self.press("tutorial");
        let moves = [
            Input::OpenKey(Cell::new(3, 3)),
            Input::LetGo,
            Input::OpenKey(Cell::new(4, 2)),
            Input::FlagKey(Cell::new(1, 0)),
            Input::OpenKey(Cell::new(2, 1)),
            Input::OpenKey(Cell::new(2, 2)),
        ];
        for input in moves {
            self.input(input);
            self.check("a task of the lesson");
            self.press("next");
        }
        self.read_hint();
        self.open_all(false);
        self.press("next");
    }

    fn practice(&mut self) {
        for id in ["practice", "tab-progress", "tab-course", "mistakes", "hint", "next-drill", "close"] {
            self.press(id);
        }
        for technique in Technique::ALL {
            self.press(&format!("technique-{}", technique.name()));
            while self.can_press("next") {
                self.press("next");
            }
            self.press("start");
            self.open_all(true);
            self.read_hint();
            self.press("close");
            self.press(&format!("technique-{}", technique.name()));
            self.press("start");
            while technique != Technique::Endgame && !self.can_press("five-more") {
                let position = self.app.shown_game().timed.game().position();
                self.input(Input::OpenKey(crate::solver::solve(&position).unwrap().safe()[0]));
                self.check("a right answer");
                self.press("next-drill");
            }
            self.press("close");
        }
        for id in ["sprint", "start"] {
            self.press(id);
        }
        self.check("the end of a sprint");
        self.press("close");
        for id in ["autoplay", "faster", "another", "close", "close"] {
            self.press(id);
        }
    }

    fn hard_hints(&mut self) {
        for position in std::fs::read_dir("tests/positions").unwrap() {
            let bytes = std::fs::read(position.unwrap().path()).unwrap();
            self.app.show(Document::read(&bytes, Path::new(""), false, 1, &CancelToken::default()).unwrap());
            self.check("a position");
            self.read_hint();
        }
    }
}

#[test]
fn nothing_overlaps_or_leaves_the_window_or_is_cut() {
    let mut faults = Vec::new();
    for language in Translation::ALL.iter().map(Language::Chosen) {
        for size in SIZES {
            let mut tour = Tour::new(language, size);
            tour.games();
            tour.other_screens();
            tour.keys();
            tour.practice();
            tour.speed_players_settings();
            tour.games_beside_imports();
            tour.fair_games();
            tour.start(Action::Level(Level::Beginner));
            tour.analysis();
            tour.huge_board();
            tour.lesson();
            tour.hard_hints();
            faults.append(&mut tour.faults);
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}
