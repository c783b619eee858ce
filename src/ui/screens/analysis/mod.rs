//! The analysis board: any position, edited by hand and answered as it changes.

mod answer;
mod command;
mod drawing;
mod editor;

use super::screen::{Effect, KeyPress, Screen, ScreenEvent, ScreenKind, ScreenUi, ShownGame};
use crate::board::{Cell, Diagram, Size, Tile};
use crate::coach::Assessment;
use crate::formats::document::{Document, Screenshot};
use crate::generate::Mode;
use crate::language::{Phrase, phrase};
use crate::play::door::Subject;
use crate::replay::{Input, MouseButton, TimedGame};
use crate::ui::action::Action;
use crate::ui::board::{Advice, BoardView, Odds, Purpose, Tutor};
use crate::ui::context::Context;
use crate::ui::event::Request;
use crate::ui::notice::Notice;
use crate::words::Msg;
use crate::work::Job;
use answer::Answer;
use command::{Command, Figure};
use editor::Editor;

pub struct AnalysisScreen {
    editor: Editor,
    /// The position that the board last had. It takes the place of an empty board, or else undo leads to it.
    stored: Job<Option<Diagram>>,
    is_placeholder: bool,
    /// The position is that of a game, which can be had again. It replaces the stored one only once it is edited.
    is_of_game: bool,
    /// The answer and the picture of the board are of this position.
    shown: Option<Diagram>,
    timed: TimedGame,
    view: BoardView,
    answer: Answer,
    brush: Tile,
    /// A button is held, and sets each cell that it meets to this tile.
    stroke: Option<Tile>,
    pointed_at: Option<Cell>,
    /// The next digit goes after those in this field, and does not replace them.
    typing: Option<Figure>,
    /// While the size can be changed, this is the position before that, so that shrinking and growing loses nothing.
    resizing: Option<Diagram>,
    game_to_play: Job<Result<Document, Phrase>>,
}

impl AnalysisScreen {
    pub fn new(diagram: Option<Diagram>, screenshot: Option<Screenshot>, context: &Context) -> Self {
        let (is_placeholder, board) = (diagram.is_none(), context.settings().board);
        let diagram = diagram.unwrap_or(Diagram::covered(board.size(), Some(board.mines())));
        let timed = TimedGame::showing(&diagram);
        Self {
            editor: Editor::new(diagram, screenshot),
            stored: context.session.library().diagram(),
            is_placeholder,
            is_of_game: false,
            shown: None,
            view: BoardView::new(Purpose::Editing, &timed, |layout| layout),
            timed,
            answer: Answer::default(),
            brush: Tile::open(1),
            stroke: None,
            pointed_at: None,
            typing: None,
            resizing: None,
            game_to_play: Job::default(),
        }
    }

    pub fn of_game(diagram: Option<Diagram>, context: &Context) -> Self {
        Self { is_of_game: diagram.is_some(), ..Self::new(diagram, None, context) }
    }

    fn diagram(&self) -> &Diagram {
        self.editor.diagram()
    }

    /// A reading with doubtful cells gets no answer that could be taken for sure.
    fn is_answerable(&self) -> bool {
        self.diagram().unsure.is_empty() && self.diagram().has_numbers()
    }

    fn sure_assessment(&self) -> Option<&Assessment> {
        self.answer.assessment().filter(|_| self.is_answerable())
    }

    /// The cell that a key is meant for.
    fn target(&self) -> Option<Cell> {
        self.view.cursor().or(self.pointed_at).filter(|&cell| self.diagram().size.contains(cell))
    }

    fn figure(&self, figure: Figure) -> Option<usize> {
        match figure {
            Figure::Width => Some(self.diagram().size.width()),
            Figure::Height => Some(self.diagram().size.height()),
            Figure::Mines => self.diagram().mines,
        }
    }

    fn set_figure(&mut self, figure: Figure, value: Option<usize>) {
        let (size, side) = (self.diagram().size, value.unwrap_or(1).clamp(1, Size::MAX_SIDE));
        let size = match figure {
            Figure::Width => Size::new(side, size.height()),
            Figure::Height => Size::new(size.width(), side),
            Figure::Mines => return self.editor.set_total(value),
        };
        if let (Some(whole), Ok(size)) = (&self.resizing, size) {
            self.editor.replace(whole.resized(size));
        }
    }

    /// A change that is a step of undo by itself.
    fn step(&mut self) -> &mut Editor {
        self.typing = None;
        self.editor.begin_step();
        &mut self.editor
    }

    /// Sets a cell, or covers it where it shows that tile already. Returns what it shows now.
    fn switch(&mut self, cell: Cell, tile: Tile) -> Tile {
        let is_same = self.diagram().tile(cell) == tile && !self.diagram().unsure.contains(&cell);
        let tile = if is_same { Tile::COVERED } else { tile };
        self.step().set(cell, tile);
        tile
    }

    fn input(&mut self, input: Input) {
        let cell = input.point().and_then(|point| point.cell(self.diagram().size));
        match (input, cell) {
            (Input::Down(MouseButton::Left, _), Some(cell)) => self.stroke = Some(self.switch(cell, self.brush)),
            (Input::OpenKey(_), Some(cell)) => _ = self.switch(cell, self.brush),
            (Input::Down(MouseButton::Right, _) | Input::FlagKey(_), Some(cell)) => _ = self.switch(cell, Tile::FLAG),
            (Input::Move(_), Some(cell))
                if let Some(tile) = self.stroke
                    && self.diagram().tile(cell) != tile =>
            {
                self.editor.set(cell, tile)
            }
            (Input::Up(..) | Input::LetGo, _) => self.stroke = None,
            _ => {}
        }
        if matches!(input, Input::Move(_)) {
            self.pointed_at = cell;
        }
    }

    fn show_why(&mut self, context: &Context) {
        if !self.view.tutor.is_idle() {
            return self.view.tutor.next();
        }
        let Some(assessment) = self.sure_assessment().cloned() else { return };
        let near = self.target();
        // The last slide of a game's hint says what to click, which here would change the position.
        self.view.tutor = Tutor::ask(&context.jobs, Purpose::Watching, move |cancel| {
            let proof = assessment.proof(near, cancel)?;
            Some((assessment.position, Advice::safe_cell(proof)))
        });
        // The first slide only says that there is a safe cell.
        self.view.tutor.next();
    }

    fn take_in_stored(&mut self) {
        match self.stored.take().and_then(Result::ok).flatten() {
            Some(stored) if self.is_placeholder && !self.editor.can_undo() => self.editor.replace(stored),
            Some(stored) if stored != *self.diagram() => self.editor.came_after(stored),
            _ => {}
        }
    }

    /// Shows, answers and stores the position, if it has changed.
    fn follow_editor(&mut self, context: &Context) -> Option<Effect> {
        self.view.narrow = drawing::room_for_board(self.editor.source().map(|_| self.diagram().size));
        if self.shown.as_ref() == Some(self.diagram()) {
            return None;
        }
        let (diagram, size_before) = (self.diagram().clone(), self.timed.game().size());
        self.timed = TimedGame::showing(&diagram);
        if diagram.size != size_before {
            self.view = self.view.for_next_game(&self.timed);
        }
        (self.view.tutor, self.game_to_play) = (Tutor::default(), Job::default());
        self.view.show_odds(None);
        diagram.unsure.first().into_iter().for_each(|&cell| self.view.keep_in_sight(context.layout(), cell));
        self.answer = Answer::ask(diagram.clone(), &context.jobs);
        self.shown = Some(diagram.clone());
        // An empty board must not replace the stored position while that is still on its way.
        let is_kept = !self.is_placeholder || self.editor.can_undo() || self.stored.is_idle();
        (is_kept && !std::mem::take(&mut self.is_of_game)).then(|| Effect::play(diagram))
    }

    fn update(&mut self, context: &Context) -> Vec<Effect> {
        self.take_in_stored();
        let mut effects = Vec::from_iter(self.follow_editor(context));
        if self.is_answerable() {
            self.answer.rank_guesses(&context.jobs);
        }
        // A proof has marks of its own.
        let wanted = self.sure_assessment().filter(|_| self.view.tutor.is_idle());
        if wanted.is_some() != self.view.known_odds().is_some() {
            self.view.show_odds(wanted.map(|wanted| Odds::of(&wanted.position, wanted.solution.clone())));
        }
        self.view.update(context);
        match self.game_to_play.take() {
            Some(Ok(Ok(game))) => effects.push(Effect::Show(Box::new(game))),
            Some(Ok(Err(cause))) => effects.push(Effect::Notify(Notice::Error(phrase!(CannotPlayOn).because(cause)))),
            _ => {}
        }
        effects
    }
}

impl Screen for AnalysisScreen {
    type Command = Command;
    const KIND: ScreenKind = ScreenKind::Analysis;

    fn draw(&self, ui: &mut ScreenUi<Command>, context: &Context) {
        self.draw_page(ui, context);
    }

    fn command(&mut self, command: Command, context: &Context) -> Vec<Effect> {
        match command {
            Command::Choose(tile) => self.brush = tile,
            Command::Type(tile) => {
                self.brush = tile;
                self.target().into_iter().for_each(|cell| self.step().set(cell, tile));
            }
            Command::SetAlike => self.editor.set_alike(),
            Command::Confirm => self.step().confirm(),
            Command::HidePicture => {
                let diagram = self.diagram().clone();
                self.step().replace(diagram);
            }
            Command::Set(figure, value) => {
                self.step();
                self.set_figure(figure, Some(value));
            }
            Command::Select(figure) => {
                self.typing = None;
                return vec![Effect::Focus(figure.id())];
            }
            Command::Digit(figure, digit) => {
                let typed = if self.typing == Some(figure) {
                    self.figure(figure)
                } else {
                    self.step();
                    None
                };
                let value = match digit {
                    Some(digit) => Some(10 * typed.unwrap_or(0) + digit),
                    None => typed.filter(|&typed| typed >= 10).map(|typed| typed / 10),
                };
                self.set_figure(figure, value);
                self.typing = value.filter(|&value| value > 0).map(|_| figure);
            }
            Command::LeaveField => return vec![Effect::Unfocus],
            Command::SwitchSizes => {
                self.resizing = if self.resizing.is_some() { None } else { Some(self.diagram().clone()) };
                return vec![Effect::Unfocus];
            }
            Command::Clear(size, mines) => {
                self.step().replace(Diagram::covered(size, mines));
                self.resizing = None;
                return vec![Effect::Unfocus];
            }
            Command::UseGame => self.step().replace(context.session.door().diagram(Subject::InHand)),
            Command::PlayOn => {
                let (diagram, seed) = (self.diagram().clone(), context.session.seed() ^ context.now_ms);
                self.game_to_play = context.jobs.spawn(move |cancel| Document::of_position(&diagram, seed, cancel));
            }
        }
        Vec::new()
    }

    fn event(&mut self, event: ScreenEvent, context: &Context) -> Vec<Effect> {
        match event {
            ScreenEvent::Input(input) => {
                let pointed_before = self.pointed_at;
                self.input(input);
                // Whoever points at a cell means the next digit for that, and not for the total.
                if self.pointed_at.is_some() && self.pointed_at != pointed_before && self.resizing.is_none() {
                    self.typing = None;
                    return vec![Effect::Unfocus];
                }
            }
            ScreenEvent::Action(Action::Undo) => {
                self.typing = None;
                self.editor.undo();
            }
            ScreenEvent::Action(Action::Hint) => self.show_why(context),
            ScreenEvent::Action(Action::HintBack) => self.view.tutor.back(),
            ScreenEvent::Action(Action::Copy) => {
                return vec![
                    Effect::Request(Request::Copy(self.diagram().text())),
                    Effect::Notify(Notice::Passing(Msg::PositionCopied)),
                ];
            }
            ScreenEvent::FocusMoved => self.typing = None,
            ScreenEvent::Update => return self.update(context),
            _ => {}
        }
        Vec::new()
    }

    fn command_for_key(&self, KeyPress { key, action, focus, .. }: KeyPress) -> Option<Command> {
        let field = Figure::ALL.into_iter().find(|figure| focus == Some(figure.id()));
        let digit = key.character().and_then(|typed| typed.to_digit(10));
        let rubs_out = matches!(key.name_if_bare(), "Backspace" | "Delete");
        match (field, digit) {
            (Some(figure), _) if digit.is_some() || rubs_out => {
                Some(Command::Digit(figure, digit.map(|digit| digit as usize)))
            }
            _ if self.resizing.is_some() => {
                (action == Some(Action::Back) || (field.is_some() && key.is_return())).then_some(Command::SwitchSizes)
            }
            (Some(_), _) if key.is_return() || action == Some(Action::Back) => Some(Command::LeaveField),
            (_, Some(digit @ 0..=8)) => Some(Command::Type(Tile::open(digit as u8))),
            _ if rubs_out => Some(Command::Type(Tile::COVERED)),
            _ if action == Some(Action::Flag) && self.view.cursor().is_none() => Some(Command::Type(Tile::FLAG)),
            _ => None,
        }
    }

    fn shown_game(&self, _: &Context) -> Option<ShownGame<'_>> {
        let has_total = self.diagram().mines.is_some();
        Some(ShownGame { has_total, ..ShownGame::new(&self.timed, &self.view, Mode::Classic, 0) })
    }

    fn board_view(&mut self) -> Option<&mut BoardView> {
        self.resizing.is_none().then_some(&mut self.view)
    }
}
