//! What the board says about its position. It is worked out anew, in the background, after each change.

use std::time::Duration;

use crate::advise::{Ranking, Style, advise};
use crate::board::{Cell, Diagram};
use crate::coach::{Assessment, CellRole, Clash, Total};
use crate::ui::board::Highlight;
use crate::ui::kit::Speech;
use crate::words::{Msg, Words, percent, say};
use crate::work::{Job, JobRunner};

/// An ordinary position is answered within this time, so the odds do not blink at each change.
const QUICK_ANSWER: Duration = Duration::from_millis(3);
const RANKED_GUESSES: usize = 3;

#[derive(Default)]
pub struct Answer {
    assessment: Job<Result<Assessment, Clash>>,
    /// The best guesses take much longer than the odds, which do not wait for them.
    ranking: Job<Option<Ranking>>,
}

impl Answer {
    pub fn ask(diagram: Diagram, jobs: &JobRunner) -> Self {
        let assessment = jobs.spawn(move |cancel| Assessment::of(&diagram, cancel));
        assessment.wait(QUICK_ANSWER);
        Self { assessment, ranking: Job::default() }
    }

    pub fn assessment(&self) -> Option<&Assessment> {
        self.assessment.get()?.as_ref().ok()
    }

    pub fn is_clash(&self) -> bool {
        self.assessment.get().is_some_and(Result::is_err)
    }

    pub fn rank_guesses(&mut self, jobs: &JobRunner) {
        if let Some(assessment) = self.assessment()
            && self.ranking.is_idle()
            && assessment.total == Total::Fits
            && assessment.needs_guess()
        {
            let position = assessment.position.clone();
            self.ranking = jobs.spawn(move |cancel| advise(&position, &Style::DEEP, &[], cancel).ok().flatten());
        }
    }

    fn ranking(&self) -> Option<&Ranking> {
        self.ranking.get()?.as_ref()
    }

    pub fn highlights(&self) -> Vec<(Cell, Highlight)> {
        match (self.assessment.get(), self.ranking()) {
            (Some(Err(Clash(cells))), _) => {
                cells.iter().map(|&cell| (cell, Highlight::Role(CellRole::Broken))).collect()
            }
            (_, Some(ranking)) => {
                let guesses = (1..=RANKED_GUESSES).zip(&ranking.candidates);
                guesses
                    .map(|(place, guess)| (guess.cell, Highlight::Ranked { place, chance: guess.probability }))
                    .collect()
            }
            (Some(Ok(assessment)), _) => {
                assessment.wrong_flags().into_iter().map(|cell| (cell, Highlight::WrongFlag)).collect()
            }
            (None, _) => Vec::new(),
        }
    }

    /// `elsewhere` is the chance of a mine in the cells beside no number.
    pub fn speech(&self, elsewhere: Option<f64>, words: &Words) -> Speech {
        let assessment = match self.assessment.get() {
            None => return words.get(Msg::Thinking).into(),
            Some(Err(Clash(cells))) => return Speech::headed(&say!(words, AnalysisClash, count = cells.len())),
            Some(Ok(assessment)) => assessment,
        };
        let (solution, wrong_flags) = (&assessment.solution, assessment.wrong_flags().len());
        let heading = match &assessment.total {
            Total::Unfit(totals) if totals.start() == totals.end() => {
                return Speech::headed(&say!(words, AnalysisOnlyTotal, count = *totals.start()));
            }
            Total::Unfit(totals) => {
                return Speech::headed(&say!(words, AnalysisUnfit, least = *totals.start(), most = *totals.end()));
            }
            _ if wrong_flags > 0 => say!(words, AnalysisWrongFlags, count = wrong_flags),
            _ if !solution.safe().is_empty() => say!(words, AnalysisSafe, count = solution.safe().len()),
            _ if !assessment.needs_guess() => return Speech::headed(&words.get(Msg::AnalysisSolved)),
            _ if !solution.is_exact() => words.get(Msg::AnalysisTangled),
            Total::Unknown => words.get(Msg::AnalysisNoneYet),
            Total::Fits => words.get(Msg::AnalysisGuess),
        };
        let elsewhere = elsewhere.map(|chance| say!(words, AnalysisElsewhere, percent = percent(chance)));
        let mut chances = assessment.position.size().cells().filter_map(|cell| solution.probability(cell));
        let has_tints = chances.any(|chance| chance > 0.0 && chance < 1.0);
        let point = match self.ranking() {
            _ if assessment.total == Total::Unknown => words.get(Msg::AnalysisAskTotal),
            _ if !solution.is_exact() => words.get(Msg::AnalysisEstimates),
            Some(Ranking { win: Some(win), .. }) => say!(words, AnalysisRankedWin, percent = percent(*win)),
            Some(_) => words.get(Msg::AnalysisRanked),
            None if has_tints => words.get(Msg::AnalysisTints),
            None => String::new(),
        };
        Speech { heading, body: words.join([point].into_iter().chain(elsewhere)), ..Speech::default() }
    }
}
