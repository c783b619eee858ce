//! Progress on standard error, where that is a terminal.

use std::io::{self, IsTerminal};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

pub fn bar(doing: &'static str, count: Option<u64>) -> ProgressBar {
    if !io::stderr().is_terminal() {
        return ProgressBar::hidden();
    }
    let (bar, template) = match count {
        Some(count) => (ProgressBar::new(count), "{spinner} {msg} {wide_bar} {pos}/{len} {elapsed}"),
        None => (ProgressBar::no_length(), "{spinner} {msg} {pos} {elapsed}"),
    };
    let style = ProgressStyle::with_template(template).expect("the template is valid");
    let bar = bar.with_style(style).with_message(doing).with_finish(ProgressFinish::AndClear);
    bar.enable_steady_tick(Duration::from_millis(200));
    bar
}

/// Prints one finished item without tearing the bar.
pub fn print<T>(bar: &ProgressBar, print: impl FnOnce() -> T) -> T {
    bar.inc(1);
    if io::stdout().is_terminal() { bar.suspend(print) } else { print() }
}
