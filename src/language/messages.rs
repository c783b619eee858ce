//! Filling in one language's messages.

use std::cell::OnceCell;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};

use super::Translation;

include!(concat!(env!("OUT_DIR"), "/msg.rs"));

type Bundle = FluentBundle<FluentResource>;

pub struct Messages {
    own: Bundle,
    /// English stands in for a message that the language lacks, or that asks for a value that there is not.
    english: OnceCell<Bundle>,
}

fn bundle(translation: &Translation) -> Bundle {
    let mut bundle = FluentBundle::new(vec![translation.tag.parse().expect("the build parsed the tag")]);
    bundle.set_use_isolating(false);
    bundle.add_resource_overriding(FluentResource::try_new(translation.source.into()).expect("the build parsed it"));
    bundle
}

fn fill_in(bundle: &Bundle, message: Msg, values: &FluentArgs) -> Option<String> {
    let mut errors = Vec::new();
    let text = bundle.format_pattern(bundle.get_message(message.id())?.value()?, Some(values), &mut errors);
    errors.is_empty().then(|| text.into_owned())
}

impl Messages {
    pub fn new(translation: &Translation) -> Self {
        Self { own: bundle(translation), english: OnceCell::new() }
    }

    pub fn with(&self, message: Msg, values: Vec<(&str, FluentValue)>) -> String {
        let values = FluentArgs::from_iter(values);
        let in_english = || fill_in(self.english.get_or_init(|| bundle(Translation::english())), message, &values);
        let text = fill_in(&self.own, message, &values).or_else(in_english);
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
        let source = "title = Mijnenveger\nclose = { $nothing }";
        let messages = Messages::new(&Translation { tag: "nl", name: "Nederlands", source });
        let texts = [Msg::Title, Msg::Cancel, Msg::Close].map(|message| messages.with(message, Vec::new()));
        assert_eq!(texts, ["Mijnenveger", "Cancel", "Close"]);
    }

    /// The names of the values that each message asks for.
    fn values_by_message(translation: &Translation) -> BTreeMap<&str, BTreeSet<&str>> {
        let mut values = BTreeMap::<&str, BTreeSet<&str>>::new();
        let mut id = "";
        for line in translation.source.lines() {
            if !line.starts_with(' ')
                && let Some((name, _)) = line.split_once(" =")
            {
                id = name;
            }
            let names = line.split('$').skip(1).filter_map(|rest| rest.split([' ', '}']).next());
            values.entry(id).or_default().extend(names);
        }
        values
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
