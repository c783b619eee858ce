//! A minute of drills without a pause, for a best score.

use super::card::Card;
use super::dealer::Dealer;
use super::exercise::Exercise;
use crate::coach::Technique;
use crate::play::practice::Progress;
use crate::store::Sprint;
use crate::ui::action::Action;
use crate::ui::board::{BoardView, counters, plate};
use crate::ui::context::Context;
use crate::ui::kit::{Align, Button, CARD_RADIUS, Control, GAP, Role, Speech, Style};
use crate::ui::paint::Rect;
use crate::ui::screens::screen::{Effect, KeyPress, Own, Screen, ScreenEvent, ScreenKind, ScreenUi, ShownGame};
use crate::words::{MINUTE_MS, Msg, Words, clock, say};
use crate::work::Job;

/// Without it, clicking at random would score.
const MISS_COSTS_MS: u64 = 3000;
/// A click or a key that was meant for the last drill must not start the next sprint.
const SETTLE_MS: u64 = 600;

/// An answer colours the rim of the next board for so long.
const FLASH_MS: u64 = 450;

pub struct Start;

struct Run {
    sprint: Sprint,
    left_ms: u64,
    /// It ended so long ago.
    over_ms: u64,
    score: usize,
    /// Whether the last answer was right.
    was_right: Option<bool>,
    exercise: Option<Exercise>,
}

pub struct SprintScreen {
    /// Without one, the sprint mixes the player's weakest techniques.
    technique: Option<Technique>,
    progress: Job<Progress>,
    /// These two are filled in once the progress has come. The best score is the one before the run.
    techniques: Vec<Technique>,
    best: usize,
    dealer: Dealer,
    run: Option<Run>,
}

impl Run {
    /// Whether the last answer was right, for a moment after it.
    fn flash(&self) -> Option<bool> {
        let is_fresh = |exercise: &Exercise| exercise.is_right().is_some() || exercise.elapsed_ms < FLASH_MS;
        self.was_right.filter(|_| self.exercise.as_ref().is_some_and(is_fresh))
    }

    /// The clock waits while the next drill is being dealt.
    fn unanswered(&mut self) -> Option<&mut Exercise> {
        self.exercise.as_mut().filter(|exercise| self.left_ms > 0 && exercise.is_right().is_none())
    }
}

impl SprintScreen {
    pub fn new(technique: Option<Technique>, context: &Context) -> Self {
        let (progress, dealer) = (context.session.library().progress(), Dealer::new(context));
        Self { technique, progress, techniques: Vec::new(), best: 0, dealer, run: None }
    }

    fn running(&self) -> Option<&Run> {
        self.run.as_ref().filter(|run| run.left_ms > 0)
    }

    fn update(&mut self, context: &Context) {
        if let Some(progress) = self.progress.take() {
            let progress = progress.ok();
            self.best =
                progress.as_ref().and_then(|progress| progress.best_sprints.get(&self.technique).copied()).unwrap_or(0);
            let weakest = progress.map_or(vec![Technique::Single], |progress| progress.to_sprint());
            self.techniques = self.technique.map_or(weakest, |technique| vec![technique]);
        }
        if let Some(run) = self.run.as_mut().filter(|run| run.left_ms > 0)
            && run.unanswered().is_none()
            && let Some(drill) = self.dealer.take()
        {
            run.exercise = Exercise::new(drill, run.exercise.take(), context);
        }
        if !self.techniques.is_empty() {
            self.dealer.prepare(&self.techniques, context);
        }
        if let Some(exercise) = self.run.as_mut().and_then(Run::unanswered) {
            exercise.view.update(context);
        }
    }

    fn names(&self, words: &Words) -> String {
        self.techniques.iter().map(|&technique| words.technique(technique)).collect::<Vec<_>>().join(" · ")
    }

    fn draw_card(&self, ui: &mut ScreenUi<Start>, technique: Technique) {
        let (words, best) = (ui.words, self.best);
        let best_line = (best > 0).then(|| say!(words, SprintBest, count = best));
        let start = |label| Button::labelled("start", words.get(label), Own(Start)).main(true);
        let Some(Run { score, over_ms, .. }) = self.run else {
            let rules = say!(words, SprintRules, seconds = MISS_COSTS_MS / 1000);
            let (title, note) = (self.names(words), words.join([rules].into_iter().chain(best_line)));
            return Card { technique, title, note, is_reward: false }.draw(ui, vec![start(Msg::TrainStart)]);
        };
        let note = match best {
            _ if score <= best => best_line.unwrap_or_else(|| words.get(Msg::SprintNothing)),
            0 => words.get(Msg::SprintFirst),
            _ => say!(words, SprintRecord, count = best),
        };
        let buttons = [start(Msg::SprintAgain), Button::labelled("done", words.get(Msg::Close), Action::CloseScreen)];
        let card = Card { technique, title: say!(words, SprintResult, count = score), note, is_reward: score > best };
        card.draw(ui, buttons.map(|button| button.enabled(over_ms >= SETTLE_MS)).into());
    }

    fn draw_run(&self, ui: &mut ScreenUi<Start>, run: &Run) {
        let (theme, words, panel) = (ui.theme, ui.words, ui.layout.panel);
        if let Some(exercise) = &run.exercise {
            exercise.view.draw(ui, exercise.live.timed(), Default::default(), &[]);
            if let Some(was_right) = run.flash() {
                let rim = plate(ui, exercise.view.grid(ui.layout)).inset(-ui.px(2));
                ui.outline_by(rim, CARD_RADIUS, 6, if was_right { theme.success() } else { theme.danger });
            }
        }
        let left = clock(run.left_ms.next_multiple_of(1000));
        let mut bar = ui.page_header("", Action::CloseScreen);
        ui.scene.title = words.get(Msg::Sprint);
        let middle = panel.centred(panel.width / 3, bar.height);
        ui.text(&left, middle, Align::Centre, Style::Figure, theme.text);
        let score = say!(words, SprintScore, count = run.score);
        ui.control(Control::passive("score", Role::Card, format!("{left} · {score}"), middle));
        let place = bar.cut_right(ui.width(&score, Style::Title) + ui.px(2 * GAP));
        ui.text(&score, place, Align::Centre, Style::Title, theme.text);
        if let Some(exercise) = run.exercise.as_ref().filter(|_| self.techniques.contains(&Technique::Counting)) {
            counters::draw_mines_left(ui, &mut bar, exercise.live.game().mines_left(), false);
        }
        let track = panel.foot(ui.px(GAP / 2));
        ui.fill(Rect { width: (track.width as u64 * run.left_ms / MINUTE_MS) as i32, ..track }, theme.accent);

        let (heading, colour) = match run.flash().or(run.was_right.filter(|&was_right| !was_right)) {
            None => (words.get(Msg::DrillTask), theme.text),
            Some(true) => (words.get(Msg::DrillRight), theme.success()),
            Some(false) => (say!(words, SprintMiss, seconds = MISS_COSTS_MS / 1000), theme.danger),
        };
        let speech = Speech { heading, body: self.names(words), ..Speech::default() };
        ui.control(Control::passive("task", Role::Card, speech.label(), ui.layout.footer));
        ui.footer(speech.coloured(colour), Vec::new());
    }
}

impl Screen for SprintScreen {
    type Command = Start;
    const KIND: ScreenKind = ScreenKind::Practice;

    fn draw(&self, ui: &mut ScreenUi<Start>, _: &Context) {
        if let Some(run) = self.running() {
            return self.draw_run(ui, run);
        }
        ui.page_header(&ui.words.get(Msg::Sprint), Action::CloseScreen);
        if let Some(&technique) = self.techniques.first() {
            self.draw_card(ui, technique);
        }
    }

    fn command(&mut self, Start: Start, _: &Context) -> Vec<Effect> {
        self.best = self.best.max(self.run.as_ref().map_or(0, |run| run.score));
        let sprint = Sprint { id: rand::random(), is_mixed: self.technique.is_none() };
        self.run = Some(Run { sprint, left_ms: MINUTE_MS, over_ms: 0, score: 0, was_right: None, exercise: None });
        Vec::new()
    }

    fn event(&mut self, event: ScreenEvent, context: &Context) -> Vec<Effect> {
        match (event, &mut self.run) {
            (ScreenEvent::Update, _) => self.update(context),
            (ScreenEvent::TimePassed { ms }, Some(run)) if run.left_ms == 0 => run.over_ms += ms,
            (ScreenEvent::TimePassed { ms }, Some(run)) => {
                if let Some(exercise) = run.unanswered() {
                    exercise.elapsed_ms += ms;
                    (run.over_ms, run.left_ms) = (ms.saturating_sub(run.left_ms), run.left_ms.saturating_sub(ms));
                }
            }
            (ScreenEvent::Input(input), Some(run)) => {
                let sprint = run.sprint;
                let Some(exercise) = run.unanswered() else { return Vec::new() };
                exercise.input(input, context);
                let Some(is_right) = exercise.is_right() else { return Vec::new() };
                let answer = exercise.answer(is_right, Some(sprint));
                run.was_right = Some(is_right);
                run.score += usize::from(is_right);
                run.left_ms = run.left_ms.saturating_sub(if is_right { 0 } else { MISS_COSTS_MS });
                return vec![answer];
            }
            _ => {}
        }
        Vec::new()
    }

    fn command_for_key(&self, press: KeyPress) -> Option<Start> {
        let is_ready = self.run.as_ref().map_or(!self.techniques.is_empty(), |run| run.over_ms >= SETTLE_MS);
        (is_ready && press.key.is_return() && press.focus.is_none()).then_some(Start)
    }

    fn changes_in_ms(&self) -> Option<u64> {
        match self.run.as_ref()? {
            Run { left_ms: 0, over_ms, .. } => SETTLE_MS.checked_sub(*over_ms).filter(|&ms| ms > 0),
            run => {
                let flash_ms = run.exercise.as_ref().and_then(|exercise| FLASH_MS.checked_sub(exercise.elapsed_ms));
                flash_ms.filter(|&ms| ms > 0).into_iter().chain([(run.left_ms - 1) % 1000 + 1]).min()
            }
        }
    }

    fn shown_game(&self, _: &Context) -> Option<ShownGame<'_>> {
        self.running()?.exercise.as_ref().map(|exercise| ShownGame::of_live(&exercise.live, &exercise.view))
    }

    fn board_view(&mut self) -> Option<&mut BoardView> {
        Some(&mut self.run.as_mut().filter(|run| run.left_ms > 0)?.exercise.as_mut()?.view)
    }
}
