//! A reviewed game as a person reads it.

use super::Line;
use crate::board::Measures;
use crate::coach::{Kind, Verdict};
use crate::text::printable;
use crate::words::{percent, ratio, seconds};

pub const HEADING: &str = "\
board      result      seconds      3BV  3BV/s   IOE  ZiNi  op/is  left+right+chord  needless  forced  file (player)\n";

pub fn row(line: &Line) -> String {
    let Line { width, height, mines, result, bbbv, solved_bbbv, openings, islands, zini, left, right, chord, .. } =
        line;
    let measures = Measures { bbbv: *bbbv, solved_bbbv: *solved_bbbv, openings: *openings };
    let needless = line.guesses.iter().filter(|guess| guess.verdict.kind == Kind::NeedlessGuess).count();
    let forced =
        line.guesses.iter().filter(|guess| guess.verdict.kind == Kind::ForcedGuess && guess.verdict.exact).count();
    let player = if line.player.is_empty() { String::new() } else { format!(" ({})", line.player) };
    let findings = line.findings.iter().map(|finding| finding.text.clone());
    let cut_short = line.guesses_cut_short.then(|| "too many guesses to judge them all".into());
    let notes = line.verdict.iter().map(loss).chain(findings).chain(cut_short);
    let notes: String = notes.map(|note| format!("\n{:11}{note}", "")).collect();
    format!(
        "{:<10} {result:<10} {:>8} {:>8} {:>6} {:>5} {zini:>5} {:>6} {:>17} {needless:>9} {forced:>7}  {}{player}{notes}",
        format!("{width}x{height}/{mines}"),
        seconds(line.time_ms),
        format!("{solved_bbbv}/{bbbv}"),
        ratio(measures.speed(line.time_ms)),
        ratio(measures.efficiency(left + right + chord)),
        format!("{openings}/{islands}"),
        format!("{left}+{right}+{chord}"),
        printable(&line.file),
    )
}

/// How the game was lost, claiming no more than was proven.
fn loss(verdict: &Verdict) -> String {
    let cell = verdict.cell;
    let chance = percent(verdict.probability);
    if verdict.exact {
        let kind = match verdict.kind {
            Kind::ProvenMine => "proven mine",
            Kind::NeedlessGuess => "needless guess",
            Kind::ForcedGuess => "forced guess",
        };
        format!("lost by a {kind} at {cell}, {chance}%")
    } else if verdict.kind == Kind::NeedlessGuess {
        format!("lost at {cell}, about {chance}%, while another cell was safe")
    } else {
        format!("lost at {cell}, about {chance}%; whether any cell was safe is unknown")
    }
}

#[cfg(test)]
mod tests {
    use super::super::Guess;
    use super::*;
    use crate::board::Cell;
    use crate::solver::STEPS;
    use crate::work::{Budget, CancelToken};

    #[test]
    fn only_a_proven_forced_guess_is_called_or_counted_as_one() {
        let position = "3x1x1\nH1H".parse().unwrap();
        let told = |exact: bool| {
            let cancel = CancelToken::default();
            let mut verdict = Verdict::of(&position, &[Cell::new(0, 0)], &mut Budget::new(STEPS, &cancel)).unwrap();
            verdict.exact = exact;
            let guesses = vec![Guess::new(verdict.clone(), false, 0)];
            row(&Line { file: "game".into(), verdict: Some(verdict), guesses, ..Line::default() })
        };
        assert!(told(true).ends_with("1  game\n           lost by a forced guess at column 0, row 0, 50%"));
        assert!(told(false).contains("0  game\n"));
        assert!(told(false).ends_with("lost at column 0, row 0, about 50%; whether any cell was safe is unknown"));
    }
}
