//! A game as a desktop program, which may have been started from a terminal or by a double-click.

use std::io::{self, IsTerminal};
use std::process::ExitCode;

use crate::content::Files;
use crate::crash;
use crate::platform::host::{dialog, system};
use crate::words::Words;

/// The whole of a game's `main`. A failure goes to standard error, and into a dialog if nobody reads that.
pub fn run(program: &'static str, title: &str, work: impl FnOnce() -> anyhow::Result<()>) -> ExitCode {
    let has_output = system::attach_console();
    crash::watch(program);
    let Err(error) = crash::catch(work) else { return ExitCode::SUCCESS };

    let mut words = Words::new(&Files::empty(program)).expect("the common messages are tested");
    words.language = crash::language().unwrap_or(words.language);
    let error = match crash::take_report(&words) {
        Some(report) => anyhow::anyhow!("{error:#}\n{report}"),
        None => error,
    };
    let message = format!("{}\n\n{error:#}", words.get("game-failed"));
    let status = crate::cli::exit(program, Err(error));
    // A desktop's launcher gives a program no arguments, and a log that nobody reads.
    let is_launched = cfg!(unix) && std::env::args_os().len() == 1 && !io::stderr().is_terminal();
    if status != ExitCode::SUCCESS && (!has_output || is_launched) {
        dialog::show_failure(title, &message);
    }
    status
}
