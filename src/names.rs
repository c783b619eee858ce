//! Choices are spelled the same on the command line, in the settings file and in the database.

use clap::ValueEnum;

pub fn name(choice: &impl ValueEnum) -> String {
    choice.to_possible_value().map(|value| value.get_name().into()).unwrap_or_default()
}

pub fn names<T: ValueEnum>() -> String {
    T::value_variants().iter().map(|choice| format!("\"{}\"", name(choice))).collect::<Vec<_>>().join(", ")
}
