//! Prints the name and record in a Toss the Wolf save: the file given, or else the player's own.

use std::path::PathBuf;
use std::process::ExitCode;

use shared::save::{self, Save};
use shared::store::{self, Stored};

fn describe() -> Result<String, Box<dyn std::error::Error>> {
    let path = match std::env::args_os().nth(1) {
        Some(path) => PathBuf::from(path),
        None => store::data_dir("wolf")?.join(<Save>::FILE),
    };
    let save = save::read(&path)?;
    let name = if save.username.is_empty() { "(no name yet)" } else { &save.username };
    Ok(format!("{name}: {}", shared::format::distance(save.personal_best)))
}

fn main() -> ExitCode {
    match describe() {
        Ok(line) => println!("{line}"),
        Err(error) => {
            eprintln!("read_save: {error}");
            return ExitCode::FAILURE;
        }
    }
    ExitCode::SUCCESS
}
