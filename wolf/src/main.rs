//! Toss the Wolf.

mod app;
mod commands;
mod controls;
mod game;
mod hud;
mod motion;
mod online;
mod render;
mod resources;
mod save;
mod scene;
mod screens;
#[cfg(test)]
mod tests;
mod theme;
mod window;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

/// Fire a wolf as far as you can, keep him flying, and spend what he earns. With no command, it plays.
#[derive(Parser)]
#[command(version, propagate_version = true, args_conflicts_with_subcommands = true)]
struct CommandLine {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    play: commands::Play,
}

#[derive(Subcommand)]
enum Command {
    /// Let an autopilot fly with no window, and print a line of JSON for each run
    Simulate(commands::Simulate),
    /// Watch a recording
    Replay(shared::cli::ReplayArgs),
    /// Fly a recording again with no window, and fail unless it reaches what it claims
    Verify(shared::cli::VerifyArgs),
    /// Time the drawing while the autopilot plays
    Bench(commands::Bench),
    /// Name each mistake in a content folder
    Check(commands::Check),
    /// Print a leaderboard
    Scores(online::Scores),
    /// Post a recording to a leaderboard
    Submit(online::Submit),
    /// Let an autopilot fly and shop from an empty save to the ending
    Career(commands::Career),
}

fn main() -> ExitCode {
    let line = CommandLine::parse();
    let result = match line.command {
        None => line.play.run(),
        Some(Command::Simulate(command)) => command.run(),
        Some(Command::Replay(args)) => commands::replay(&args),
        Some(Command::Verify(args)) => commands::verify(&args),
        Some(Command::Bench(command)) => command.run(),
        Some(Command::Check(command)) => command.run(),
        Some(Command::Scores(command)) => command.run(),
        Some(Command::Submit(command)) => command.run(),
        Some(Command::Career(command)) => command.run(),
    };
    shared::cli::exit("wolf", result)
}
