//! Tanks: a 3D tank battle against the clock.

#![cfg_attr(not(test), windows_subsystem = "windows")]

mod app;
mod commands;
mod controls;
mod game;
mod hud;
mod landscape;
mod models;
mod mouse;
mod party;
mod render;
mod resources;
mod save;
mod scene;
mod screens;
#[cfg(test)]
mod tests;
mod theme;
mod watch;
mod window;

use std::process::ExitCode;

use clap::Parser;

use commands::play::{self, BenchArgs, PlayArgs};

#[derive(Parser)]
#[command(version, about, propagate_version = true, args_conflicts_with_subcommands = true)]
struct CommandLine {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    play: PlayArgs,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Let an autopilot play with no window, and print a line of JSON for each run
    Simulate(commands::simulate::Args),
    /// Watch a recording
    Replay(shared::cli::ReplayArgs),
    /// Run a recording again, and fail if it does not reach the result that it claims
    Verify(shared::cli::VerifyArgs),
    /// Time frames while the expert plays in a 1280x720 window
    Bench(BenchArgs),
    /// Check a content folder, and name the file, line and cause of each mistake
    Check(commands::check::Args),
}

fn main() -> ExitCode {
    shared::program::run("tanks", window::TITLE, run)
}

fn run() -> anyhow::Result<()> {
    let line = CommandLine::parse();
    match line.command {
        None => play::run(&line.play),
        Some(Command::Simulate(args)) => commands::simulate::run(&args),
        Some(Command::Replay(args)) => play::replay(&args),
        Some(Command::Verify(args)) => commands::verify::run(&args),
        Some(Command::Bench(args)) => play::bench(args),
        Some(Command::Check(args)) => commands::check::run(&args),
    }
}
