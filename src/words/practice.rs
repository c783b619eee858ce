//! The techniques' names and explanations, and when a drill comes back.

use super::{Msg, Words, say};
use crate::coach::Technique;
use crate::play::practice::Schedule;

fn name_and_explanation(technique: Technique) -> (Msg, Msg) {
    match technique {
        Technique::Single => (Msg::TechniqueSingle, Msg::ExplainSingle),
        Technique::OneOne => (Msg::TechniqueOneOne, Msg::ExplainOneOne),
        Technique::OneTwo => (Msg::TechniqueOneTwo, Msg::ExplainOneTwo),
        Technique::OneTwoOne => (Msg::TechniqueOneTwoOne, Msg::ExplainOneTwoOne),
        Technique::OneTwoTwoOne => (Msg::TechniqueOneTwoTwoOne, Msg::ExplainOneTwoTwoOne),
        Technique::Reduction => (Msg::TechniqueReduction, Msg::ExplainReduction),
        Technique::Hole => (Msg::TechniqueHole, Msg::ExplainHole),
        Technique::Corner => (Msg::TechniqueCorner, Msg::ExplainCorner),
        Technique::Chain => (Msg::TechniqueChain, Msg::ExplainChain),
        Technique::Counting => (Msg::TechniqueCounting, Msg::ExplainCounting),
        Technique::Endgame => (Msg::TechniqueEndgame, Msg::ExplainEndgame),
    }
}

impl Words {
    pub fn technique(&self, technique: Technique) -> String {
        self.get(name_and_explanation(technique).0)
    }

    /// Each of its lines speaks of one of the course's pictures.
    pub fn explanation(&self, technique: Technique) -> String {
        self.get(name_and_explanation(technique).1)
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
