//! Filling in one language's messages.

use std::cell::RefCell;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};

use super::Translation;

include!(concat!(env!("OUT_DIR"), "/msg.rs"));

pub struct Messages {
    own: Bundle,
    /// English stands in for a message that the language lacks, or that asks for a value that there is not.
    english: Bundle,
    /// A message's `.neutral` wording, where it has one, takes the place of the one that says "you".
    pub is_neutral: bool,
}

/// A whole language would take a megabyte, so each message is parsed when it is first needed.
struct Bundle {
    source: &'static str,
    parsed: RefCell<FluentBundle<FluentResource>>,
}

impl Bundle {
    fn new(translation: &Translation) -> Self {
        let mut parsed = FluentBundle::new(vec![translation.tag.parse().expect("the build parsed the tag")]);
        parsed.set_use_isolating(false);
        Self { source: translation.source, parsed: parsed.into() }
    }

    fn fill_in(&self, message: Msg, is_neutral: bool, values: &FluentArgs) -> Option<String> {
        let mut parsed = self.parsed.borrow_mut();
        if !parsed.has_message(message.id()) {
            let rest = &self.source[self.source.find(&format!("\0{} =", message.id()))?..];
            let entry = rest.split('\0').nth(1)?.into();
            parsed.add_resource_overriding(FluentResource::try_new(entry).expect("the build parsed it"));
        }
        let message = parsed.get_message(message.id())?;
        let pattern = match message.get_attribute("neutral") {
            Some(neutral) if is_neutral => neutral.value(),
            _ => message.value()?,
        };
        let mut errors = Vec::new();
        let text = parsed.format_pattern(pattern, Some(values), &mut errors);
        errors.is_empty().then(|| text.into_owned())
    }
}

impl Messages {
    pub fn new(translation: &Translation) -> Self {
        Self { own: Bundle::new(translation), english: Bundle::new(Translation::english()), is_neutral: false }
    }

    pub fn with(&self, message: Msg, values: Vec<(&str, FluentValue)>) -> String {
        let values = FluentArgs::from_iter(values);
        let text =
            [&self.own, &self.english].into_iter().find_map(|bundle| bundle.fill_in(message, self.is_neutral, &values));
        debug_assert!(text.is_some(), "{message:?} lacks a value");
        text.unwrap_or_else(|| message.id().into())
    }
}

#[cfg(test)]
mod tests {
    use std::collections::{BTreeMap, BTreeSet};

    use super::*;

    #[test]
    fn a_message_that_is_missing_or_broken_falls_back_to_english() {
        let source = "\0title = Mijnenveger\n\0close = { $nothing }";
        let messages = Messages::new(&Translation { tag: "nl", name: "Nederlands", source });
        let texts = [Msg::Title, Msg::Cancel, Msg::Close].map(|message| messages.with(message, Vec::new()));
        assert_eq!(texts, ["Mijnenveger", "Cancel", "Close"]);
    }

    #[test]
    fn a_neutral_wording_is_used_only_when_asked_for_and_in_its_own_language() {
        let source = "\0title = Jouw spel\n    .neutral = Het spel\n\0verdict-forced = Gokken!";
        let mut messages = Messages::new(&Translation { tag: "nl", name: "Nederlands", source });
        let texts = |messages: &Messages| [Msg::Title, Msg::VerdictForced].map(|text| messages.with(text, Vec::new()));
        assert_eq!(texts(&messages), ["Jouw spel", "Gokken!"]);
        messages.is_neutral = true;
        assert_eq!(texts(&messages), ["Het spel", "Gokken!"]);
    }

    /// The names of the values that each message asks for.
    fn values_by_message(translation: &Translation) -> BTreeMap<&str, BTreeSet<&str>> {
        let entries = translation.source.split('\0').filter_map(|entry| entry.split_once(" ="));
        let names = |text: &'static str| text.split('$').skip(1).filter_map(|rest| rest.split([' ', '}']).next());
        entries.map(|(id, text)| (id, names(text).collect())).collect()
    }

    #[test]
    fn no_translation_asks_for_a_value_that_english_does_not() {
        let english = values_by_message(Translation::english());
        for translation in Translation::ALL {
            for (id, values) in values_by_message(translation).iter().filter(|(_, values)| !values.is_empty()) {
                assert!(values.is_subset(&english[id]), "{translation:?} {id}: {values:?}");
            }
        }
    }
}
