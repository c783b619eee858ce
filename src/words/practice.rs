//! The techniques' names and explanations, what a player loses time to, and when a drill comes back.

use super::{Msg, Words, say};
use crate::coach::{Cause, Finding, Looking, PaceChange, Technique, WasteKind, Weakness};
use crate::play::practice::{Progress, Schedule};

/// Its name, its lesson, and the lesson in one sentence.
fn messages(technique: Technique) -> [Msg; 3] {
    match technique {
        Technique::Single => [Msg::TechniqueSingle, Msg::ExplainSingle, Msg::SummarySingle],
        Technique::OneOne => [Msg::TechniqueOneOne, Msg::ExplainOneOne, Msg::SummaryOneOne],
        Technique::OneTwo => [Msg::TechniqueOneTwo, Msg::ExplainOneTwo, Msg::SummaryOneTwo],
        Technique::OneTwoOne => [Msg::TechniqueOneTwoOne, Msg::ExplainOneTwoOne, Msg::SummaryOneTwoOne],
        Technique::OneTwoTwoOne => [Msg::TechniqueOneTwoTwoOne, Msg::ExplainOneTwoTwoOne, Msg::SummaryOneTwoTwoOne],
        Technique::Reduction => [Msg::TechniqueReduction, Msg::ExplainReduction, Msg::SummaryReduction],
        Technique::Hole => [Msg::TechniqueHole, Msg::ExplainHole, Msg::SummaryHole],
        Technique::Corner => [Msg::TechniqueCorner, Msg::ExplainCorner, Msg::SummaryCorner],
        Technique::Chain => [Msg::TechniqueChain, Msg::ExplainChain, Msg::SummaryChain],
        Technique::Counting => [Msg::TechniqueCounting, Msg::ExplainCounting, Msg::SummaryCounting],
        Technique::Endgame => [Msg::TechniqueEndgame, Msg::ExplainEndgame, Msg::SummaryEndgame],
    }
}

impl Words {
    pub fn technique(&self, technique: Technique) -> String {
        self.get(messages(technique)[0])
    }

    /// Each of its lines speaks of one of the course's pictures.
    pub fn explanation(&self, technique: Technique) -> String {
        self.get(messages(technique)[1])
    }

    pub fn summary(&self, technique: Technique) -> String {
        self.get(messages(technique)[2])
    }

    pub fn train_next(&self, technique: Technique) -> String {
        say!(self, TrainNext, technique = self.technique(technique))
    }

    pub fn why_train(&self, progress: &Progress) -> String {
        match progress.weakness {
            Some(weakness) => self.weakness(weakness),
            None if progress.to_train().is_known() => self.get(Msg::TrainWeakest),
            None => self.get(Msg::TrainNew),
        }
    }

    pub fn weakness(&self, Weakness { attempts, times, is_missed, .. }: Weakness) -> String {
        match attempts.typical_ms().zip(times).filter(|_| !is_missed) {
            Some((ms, times)) => {
                let expected = self.rough_seconds((ms as f64 / times) as u64);
                say!(self, TrainSlow, time = self.rough_seconds(ms), expected = expected)
            }
            None => say!(self, TrainMissed, missed = attempts.missed, count = attempts.count),
        }
    }

    /// One sentence, with the seconds at stake.
    pub fn finding(&self, finding: &Finding) -> String {
        let message = match finding.cause {
            Cause::Pauses(Technique::Single) => Msg::FindingSingle,
            Cause::Pauses(_) => Msg::FindingPatterns,
            Cause::Weakness(_) => Msg::FindingWeakness,
            Cause::Guesses => Msg::FindingGuess,
            Cause::Looking(Looking::Reading) => Msg::FindingReading,
            Cause::Looking(Looking::Travelling) => Msg::FindingTravelling,
            Cause::Detours => Msg::FindingDetours,
            Cause::Waste(WasteKind::Click) => Msg::FindingClicks,
            Cause::Waste(WasteKind::Flag) => Msg::FindingFlags,
        };
        let mut values = vec![("count", finding.count.into()), ("time", self.rough_seconds(finding.ms).into())];
        if let Cause::Pauses(technique) | Cause::Weakness(technique) = finding.cause {
            values.push(("technique", self.technique(technique).into()));
        }
        self.with(message, values)
    }

    pub fn gain(&self, technique: Technique, change: PaceChange) -> String {
        let [before, now] = [change.before_ms, change.now_ms].map(|ms| self.rough_seconds(ms));
        say!(self, TrainGain, technique = self.technique(technique), before = before, now = now)
    }

    pub fn technique_used(&self, technique: Technique) -> String {
        say!(self, TechniqueUsed, technique = self.technique(technique))
    }

    pub fn drill_offer(&self, technique: Technique) -> String {
        say!(self, DrillOffer, technique = self.technique(technique))
    }

    pub fn schedule(&self, schedule: &Schedule) -> String {
        match (schedule.due_count(), schedule.next_in_ms.map(|ms| ms.unsigned_abs().div_ceil(60_000))) {
            (0, None) => self.get(Msg::MistakesNone),
            (0, Some(minutes @ ..90)) => say!(self, MistakesInMinutes, count = minutes),
            (0, Some(minutes @ ..2160)) => say!(self, MistakesInHours, count = minutes.div_ceil(60)),
            (0, Some(minutes)) => say!(self, MistakesInDays, count = minutes.div_ceil(24 * 60)),
            (count, _) => say!(self, MistakesDue, count = count),
        }
    }
}
