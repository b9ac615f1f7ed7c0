//! The command line.

mod career;
mod check;
mod leaderboard;
mod play;
mod simulate;
mod verify;

use clap::{Parser, Subcommand};
use shared::cli::ReplayArgs;

/// Fire a wolf as far as you can, keep him flying, and spend what he earns. With no command, it plays.
#[derive(Parser)]
#[command(version, propagate_version = true, args_conflicts_with_subcommands = true)]
struct CommandLine {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    play: play::Play,
}

#[derive(Subcommand)]
enum Command {
    /// Let an autopilot fly with no window, and print a line of JSON for each run
    Simulate(simulate::Simulate),
    /// Watch a recording
    Replay(ReplayArgs),
    /// Fly a recording again with no window, and fail unless it reaches what it claims
    Verify(shared::cli::VerifyArgs),
    /// Time the drawing while the autopilot plays
    Bench(play::Bench),
    /// Name each mistake in a content folder
    Check(check::Check),
    /// Print a leaderboard
    Scores(leaderboard::Scores),
    /// Post a recording to a leaderboard
    Submit(leaderboard::Submit),
    /// Let an autopilot fly and shop from an empty save to the ending
    Career(career::Career),
}

pub fn run() -> anyhow::Result<()> {
    let line = CommandLine::parse();
    match line.command {
        None => line.play.run(),
        Some(Command::Simulate(command)) => command.run(),
        Some(Command::Replay(args)) => play::replay(&args),
        Some(Command::Verify(args)) => verify::verify(&args),
        Some(Command::Bench(command)) => command.run(),
        Some(Command::Check(command)) => command.run(),
        Some(Command::Scores(command)) => command.run(),
        Some(Command::Submit(command)) => command.run(),
        Some(Command::Career(command)) => command.run(),
    }
}
