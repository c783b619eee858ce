//! Drawing the analysis board: its tools above, the picture beside it, and its answer below.

use super::AnalysisScreen;
use super::command::{Command, Figure};
use crate::board::{Diagram, Level, Size, Tile};
use crate::coach::Total;
use crate::ui::action::Action;
use crate::ui::board::{Highlight, Odds, counters, draw_cell, draw_emblem, plate};
use crate::ui::context::Context;
use crate::ui::kit::{
    Align, Button, CONTROL, Caret, Control, DialogWidth, GAP, Layout, Look, PLATE, Role, Speech, Style,
};
use crate::ui::paint::{Font, Grid, Item, Picture, Pixel, Rect, Svg};
use crate::ui::screens::screen::{Message, Own, ScreenUi};
use crate::words::{Msg, say};

type AnalysisUi<'a> = ScreenUi<'a, Command>;
type AnalysisButton = Button<Message<Command>>;

/// These sizes are in the interface's units.
const TOOLS: i32 = 48;
const FIELD: i32 = 64;

/// Keys and a screen reader are led to so many safe cells.
const MOST_TOLD: usize = 200;

fn under_tools(mut layout: Layout) -> Layout {
    layout.stage.cut_top(layout.px(TOOLS + GAP));
    layout
}

fn beside_picture<const PERCENT: i32>(layout: Layout) -> Layout {
    let mut layout = under_tools(layout);
    layout.stage.cut_left(layout.stage.width * PERCENT / 100 + layout.px(GAP + PLATE));
    layout
}

/// Where there is a picture, this is the size of its board. A wide board needs more room than its picture does.
pub fn room_for_board(pictured: Option<Size>) -> fn(Layout) -> Layout {
    match pictured {
        None => under_tools,
        Some(size) if 2 * size.width() > 3 * size.height() => beside_picture::<40>,
        Some(_) => beside_picture::<48>,
    }
}

impl AnalysisScreen {
    pub(super) fn draw_page(&self, ui: &mut AnalysisUi, context: &Context) {
        let mut highlights =
            if self.is_answerable() || self.answer.is_clash() { self.answer.highlights() } else { Vec::new() };
        highlights.extend(self.diagram().unsure.iter().map(|&cell| (cell, Highlight::Unsure)));
        // The ticks belong to the odds, and are no marks that a listener could go to.
        if let Some(assessment) = self.answer.assessment().filter(|_| self.view.known_odds().is_some()) {
            let name = if ui.is_spoken { Highlight::SAFE.name(ui.words) } else { String::new() };
            ui.scene.marks.extend(assessment.solution.safe().iter().take(MOST_TOLD).map(|&cell| (cell, name.clone())));
        }
        self.draw_header(ui, context);
        self.draw_tools(ui);
        self.view.draw(ui, &self.timed, Default::default(), &highlights);
        self.draw_picture(ui);
        self.draw_footer(ui, context);
        if self.resizing.is_some() {
            ui.dialog(Msg::AnalysisSize, DialogWidth::Medium, Own(Command::SwitchSizes), |ui, room| {
                self.draw_sizes(ui, room)
            });
        }
    }

    fn draw_header(&self, ui: &mut AnalysisUi, context: &Context) {
        let (words, session) = (ui.words, &context.session);
        let mut room = ui.page_header(&words.get(Msg::AnalysisTitle), Action::CloseScreen);
        let undo =
            Button::stacked("undo", Svg::IconUndo, words.get(Msg::Undo), Action::Undo).enabled(self.editor.can_undo());
        // Analysing a game under way is help, and the button says so beforehand.
        let costs_record = session.can_set_record() && session.live().timed().final_measures().is_none();
        let game = Button::stacked("use-game", Svg::IconFlag, words.get(Msg::AnalysisMyGame), Own(Command::UseGame))
            .with_tooltip(words.get(if costs_record { Msg::HelpCostsRecord } else { Msg::AnalysisAboutMyGame }));
        ui.buttons_left(&mut room, vec![undo, game.enabled(session.live().game().has_opened())]);
        let can_play = self.sure_assessment().is_some_and(|assessment| assessment.total == Total::Fits);
        let buttons = vec![
            Button::stacked("size", Svg::IconFit, words.get(Msg::AnalysisBoardButton), Own(Command::SwitchSizes))
                .with_tooltip(words.get(Msg::AnalysisSize)),
            Button::stacked("play-on", Svg::IconPlay, words.get(Msg::Play), Own(Command::PlayOn))
                .with_tooltip(words.get(Msg::PlayOn))
                .enabled(can_play),
            Button::stacked("copy", Svg::IconCopy, words.get(Msg::Copy), Action::Copy),
            Button::stacked("paste", Svg::IconPaste, words.get(Msg::Paste), Action::Paste),
        ];
        ui.buttons_right(&mut room, buttons);
    }

    fn draw_tools(&self, ui: &mut AnalysisUi) {
        let (theme, words, gap) = (ui.theme, ui.words, ui.px(GAP / 2));
        let mut row = Rect { y: ui.layout.stage.y - ui.px(PLATE), height: ui.px(TOOLS), ..ui.layout.footer };
        let brushes: Vec<Tile> = [Tile::COVERED, Tile::FLAG].into_iter().chain((0..=8).map(Tile::open)).collect();
        let side = row.height - 2 * gap;
        let palette = row.cut_left(side * brushes.len() as i32 + 2 * gap);
        ui.card(palette);
        for (place, tile) in palette.inset(gap).columns(brushes.len(), 0).zip(brushes) {
            let (id, label) = match tile.number() {
                Some(number) => (number.to_string(), say!(words, AnalysisBrush, number = number)),
                None if tile == Tile::FLAG => ("flag".into(), words.get(Msg::AnalysisFlag)),
                None => ("covered".into(), words.get(Msg::AnalysisCovered)),
            };
            let brush = Control::new(format!("brush-{id}"), Role::Button, label, place, Own(Command::Choose(tile)));
            ui.filled_control(Control { is_on: Some(tile == self.brush), ..brush }, theme.surface);
            let cell = place.inset(gap);
            draw_cell(ui, cell, tile.into());
            if tile == Tile::open(0) {
                ui.lettering("0", cell, Align::Centre, Font { size: cell.height * 2 / 3, bold: true }, theme.muted);
            }
            if tile == self.brush {
                ui.outline_by(place.inset(gap / 4), GAP, 2, theme.accent);
            }
        }
        let total = row.cut_right(ui.px(2 * CONTROL + FIELD) + 2 * gap);
        ui.card(total);
        self.draw_stepper(ui, total.inset(gap), Figure::Mines, Msg::AnalysisTotal);
        row.cut_right(3 * gap);
        if self.view.tutor.is_about_counter() {
            counters::draw_mines_left(ui, &mut row, self.timed.game().mines_left(), true);
        } else {
            ui.text(&words.get(Msg::AnalysisTotal), row, Align::Right, Style::Body, theme.muted);
        }
    }

    fn draw_stepper(&self, ui: &mut AnalysisUi, mut room: Rect, figure: Figure, label: Msg) {
        let (words, value, id) = (ui.words, self.figure(figure), figure.id());
        let step = |suffix, icon, told, to: Option<usize>| {
            let told = words.with(told, vec![("name", words.get(label).into())]);
            let set = Own(Command::Set(figure, to.unwrap_or(0)));
            Button::icon(format!("{id}-{suffix}"), icon, told, set).enabled(to.is_some())
        };
        let less = step("less", Svg::IconMinus, Msg::AnalysisLess, value.and_then(|value| value.checked_sub(1)));
        let more = step("more", Svg::IconPlus, Msg::AnalysisMore, Some(value.map_or(1, |value| value + 1)));
        let (start, end) = (room.cut_left(ui.px(CONTROL)), room.cut_right(ui.px(CONTROL)));
        ui.button(start, less);
        let field = Control::new(id, Role::Field, words.get(label), room, Own(Command::Select(figure)));
        let caret = if self.typing == Some(figure) { Caret::End } else { Caret::All };
        ui.field(field, &value.map_or("?".into(), |value| value.to_string()), caret);
        ui.button(end, more);
    }

    fn draw_sizes(&self, ui: &mut AnalysisUi, room: &mut Rect) {
        let (words, gap) = (ui.words, ui.px(GAP));
        let sides = [(Figure::Width, Msg::CustomWidth), (Figure::Height, Msg::CustomHeight)];
        for (mut place, (figure, label)) in ui.button_row(room).columns(2, 4 * gap).zip(sides) {
            let stepper = place.cut_right(ui.px(2 * CONTROL + FIELD));
            ui.text(&words.get(label), place, Align::Left, Style::Body, ui.theme.text);
            self.draw_stepper(ui, stepper, figure, label);
        }
        ui.divider(room);
        ui.heading(&words.get(Msg::AnalysisStartOver), room);
        let levels = Level::ALL.map(|level| {
            let (id, spec) = (format!("clear-{level:?}").to_lowercase(), level.spec());
            Button::labelled(id, words.level(level), Own(Command::Clear(spec.size(), Some(spec.mines()))))
        });
        let Diagram { size, mines, .. } = *self.diagram();
        let same = Button::labelled("clear", words.get(Msg::AnalysisSameSize), Own(Command::Clear(size, mines)));
        ui.button_columns(ui.button_row(room), gap, levels.into_iter().chain([same]).collect());
    }

    /// The cell that the player points at is marked in the picture too, so that the two are easy to compare.
    fn draw_picture(&self, ui: &mut AnalysisUi) {
        let Some(source) = self.editor.source() else { return };
        let (size, board) = (self.diagram().size, plate(ui, self.view.grid(ui.layout)));
        let mut room = under_tools(ui.layout).stage;
        room = room.cut_left(board.x - room.x - ui.px(GAP + PLATE));
        let grid = Grid::fitted(size, room.centred(room.width, room.height.min(board.height - 2 * ui.px(PLATE))));
        let place = Rect { x: room.right() - grid.bounds.width, ..grid.bounds };
        ui.card(place.inset(-ui.px(PLATE)));
        let photo = Picture::Photo { photo: source.photo.clone(), width: place.width, height: place.height };
        ui.push(Item::Picture(Pixel { x: place.x, y: place.y }, photo));
        let grid = Grid { bounds: place, visible: place, ..grid };
        for cell in self.diagram().unsure.iter().copied().chain(self.target()) {
            let colour = if self.target() == Some(cell) { ui.theme.accent } else { ui.theme.marks.broken };
            ui.outline_by(grid.rect(cell).inset(-ui.px(2)), 3, 2, colour);
        }
    }

    fn draw_footer(&self, ui: &mut AnalysisUi, context: &Context) {
        let words = ui.words;
        if let Some(notice) = context.notices.shown() {
            return notice.draw(ui);
        } else if let Some((speech, buttons)) = self.view.coaching(words, self.timed.game()) {
            return ui.footer(speech, buttons);
        }
        let (speech, emblem, next) = self.answer_and_next_step(context);
        let alike = self.editor.alike_to_offer();
        let lesser = match self.editor.source() {
            Some(_) if alike > 0 => {
                Some(Button::labelled("set-alike", say!(words, AnalysisAlike, count = alike), Own(Command::SetAlike)))
            }
            Some(_) if self.is_answerable() => Some(
                Button::labelled("hide-picture", words.get(Msg::AnalysisHidePicture), Own(Command::HidePicture))
                    .with_look(Look::Quiet),
            ),
            _ => None,
        };
        ui.control(Control::passive("answer", Role::Card, speech.label(), ui.layout.footer));
        let mut room = ui.bottom_bar(lesser.into_iter().chain(next).collect());
        if let Some(emblem) = emblem {
            draw_emblem(ui, &mut room, emblem);
        }
        ui.speak(&speech, room);
    }

    fn answer_and_next_step(&self, context: &Context) -> (Speech, Option<Highlight>, Vec<AnalysisButton>) {
        let (words, diagram) = (&context.appearance.words, self.diagram());
        if !diagram.unsure.is_empty() {
            let confirm =
                Button::labelled("confirm", words.get(Msg::AnalysisConfirm), Own(Command::Confirm)).main(true);
            return (Speech::headed(&say!(words, AnalysisUnsure, count = diagram.unsure.len())), None, vec![confirm]);
        } else if !diagram.has_numbers() {
            let open = Button::labelled("open-file", words.get(Msg::OpenFile), Action::OpenFile);
            let paste = Button::labelled("paste-first", words.get(Msg::Paste), Action::Paste).with_icon(Svg::IconPaste);
            return (Speech::headed(&words.get(Msg::AnalysisEmpty)), None, vec![open, paste.main(true)]);
        }
        let fitting = self.answer.assessment().filter(|assessment| !matches!(assessment.total, Total::Unfit(_)));
        let has_safe_cell = fitting.is_some_and(|assessment| !assessment.solution.safe().is_empty());
        let fits_level =
            |level: &Level| diagram.mines.is_none() && !self.answer.is_clash() && level.spec().size() == diagram.size;
        let usual_total = Level::ALL.into_iter().find(fits_level).map(|level| level.spec().mines()).map(|mines| {
            let label = say!(words, AnalysisUsualTotal, count = mines);
            Button::labelled("usual-total", label, Own(Command::Set(Figure::Mines, mines))).main(!has_safe_cell)
        });
        let why = has_safe_cell.then(|| {
            Button::labelled("hint", words.get(Msg::ShowWhy), Action::Hint).with_icon(Svg::IconHint).main(true)
        });
        let is_good_news = has_safe_cell && fitting.is_some_and(|assessment| assessment.wrong_flags().is_empty());
        let speech = self.answer.speech(self.view.known_odds().and_then(Odds::untouched_chance), words);
        (speech, is_good_news.then_some(Highlight::SAFE), usual_total.into_iter().chain(why).collect())
    }
}
