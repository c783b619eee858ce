//! The screens. Each reads the session and returns effects; none knows another, or the app that stacks them.

mod any_screen;
mod autoplay;
mod bad_files;
mod daily;
mod game;
mod help;
mod history;
mod keys;
mod new_game;
mod practice;
mod screen;
mod settings;
mod share;
mod slowness;
mod tutorial;
mod viewer;
mod watch;

pub use any_screen::{AnyCommand, AnyScreen, boxed};
pub use autoplay::AutoplayScreen;
pub use bad_files::BadFilesScreen;
pub use daily::DailyScreen;
pub use game::GameScreen;
pub use help::HelpScreen;
pub use history::HistoryScreen;
pub use keys::KeysScreen;
pub use new_game::NewGameScreen;
pub use practice::{DrillScreen, PracticeScreen};
pub use screen::{Effect, KeyPress, Message, ScreenEvent, ScreenKind, ShownGame};
pub use settings::SettingsScreen;
pub use share::ShareScreen;
pub use tutorial::TutorialScreen;
pub use viewer::ViewerScreen;
pub use watch::Watch;
