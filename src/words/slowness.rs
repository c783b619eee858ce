//! What made a game slow.

use super::{MINUTE_MS, Msg, Words, clock, say};
use crate::coach::{Cause, Finding, Looking, Technique, WasteKind};

impl Words {
    /// Seconds to one decimal, with their unit, or from a minute on as the clock shows them.
    pub fn rough_seconds(&self, ms: u64) -> String {
        if ms < MINUTE_MS { say!(self, Seconds, seconds = format!("{:.1}", ms as f64 / 1000.0)) } else { clock(ms) }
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
}
