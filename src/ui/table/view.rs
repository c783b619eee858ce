//! The playing screen.

use super::{Table, board, result};
use crate::game::Phase;
use crate::generate::Mode;
use crate::replay::Dealing;
use crate::ui::action::Action;
use crate::ui::draw::{Control, Sketch};
use crate::ui::words::Msg;
use crate::ui::{footer, panel};

impl Table {
    pub fn draw(&self, sketch: &mut Sketch) {
        let (grid, game) = (self.grid(&sketch.look.layout), self.round.game());
        board::draw(sketch, grid, board::tiles(self.round.play()), |sketch| board::draw_overlay(sketch, grid, game));
        if let Some(measures) = self.round.play().final_measures() {
            result::draw(sketch, grid, &self.round, measures);
        }
        panel::draw(sketch, &self.round);
        self.draw_footer(sketch);
    }

    fn draw_footer(&self, sketch: &mut Sketch) {
        let (game, words) = (self.round.game(), sketch.words);
        if let Some(dealing) = self.round.dealing() {
            return draw_dealing(sketch, dealing);
        }
        let no_guess = self.round.recipe().mode == Mode::NoGuess;
        let tip = match game.phase() {
            Phase::Playing if game.field().is_none() && no_guess => Msg::TipNoGuess,
            Phase::Playing if game.field().is_none() => Msg::TipFirstClick,
            Phase::Playing if !game.has_opened() => Msg::TipFixedBoard,
            Phase::Playing => Msg::TipPlaying,
            Phase::Lost => Msg::TipLost,
            Phase::Won => Msg::TipWon,
        };
        let mut buttons = Vec::new();
        if game.phase() != Phase::Playing {
            buttons.push(Control::label(words.get(Msg::NewGame), Action::NewGame).accented(true));
        }
        footer::draw(sketch, &words.get(tip), sketch.theme.muted, buttons);
    }
}

fn draw_dealing(sketch: &mut Sketch, dealing: Dealing) {
    let (theme, words) = (sketch.theme, sketch.words);
    let cancel = Control::label(words.get(Msg::Cancel), Action::Back);
    match dealing {
        Dealing::Busy { progress } => {
            footer::draw(sketch, &words.get(Msg::DealBusy), theme.text, vec![cancel]);
            let mut bar = { sketch.look.layout.footer }.cut_top(sketch.px(3));
            sketch.fill(bar.cut_left((bar.width as f32 * progress) as i32), theme.accent);
        }
        Dealing::Failed => {
            let classic = Control::label(words.get(Msg::DealClassic), Action::SwitchMode).accented(true);
            footer::draw(sketch, &words.get(Msg::DealFailed), theme.danger, vec![classic, cancel]);
        }
    }
}
