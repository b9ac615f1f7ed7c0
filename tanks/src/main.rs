//! Tanks: a 3D tank battle against the clock.

mod app;
mod commands;
mod controls;
mod hud;
mod landscape;
mod models;
mod mouse;
mod render;
mod resources;
mod save;
mod scene;
mod screens;
mod session;
mod theme;
mod window;

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Context;
use clap::Parser;
use shared::TICKS_PER_SECOND;
use shared::cli::{FrameTimer, WindowArgs};
use tanks_rules::Playback;

use commands::MatchArgs;
use screens::Screens;
use session::Session;

#[derive(Parser)]
#[command(version, about, propagate_version = true, args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    play: PlayArgs,
}

#[derive(Default, clap::Args)]
struct PlayArgs {
    /// Lays out the arena and its enemies; a match with a chosen seed is practice
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    battle: MatchArgs,
    #[command(flatten)]
    window: WindowArgs,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Let an autopilot play with no window, and print a line of JSON for each run
    Simulate(commands::simulate::Args),
    /// Watch a recording
    Replay {
        /// The recording
        file: PathBuf,
        /// Open it paused at this moment
        #[arg(long, value_name = "SECONDS", value_parser = moment, allow_negative_numbers = true)]
        at: Option<f32>,
        /// Play on from the moment of --at, instead of waiting there
        #[arg(long)]
        playing: bool,
        #[command(flatten)]
        window: WindowArgs,
    },
    /// Run a recording again, and fail if it does not reach the result that it claims
    Verify(shared::cli::VerifyArgs),
    /// Time frames while the expert plays in a 1280x720 window
    Bench {
        /// How many frames to time
        #[arg(long, value_name = "N", default_value = "1800")]
        frames: NonZeroUsize,
        #[command(flatten)]
        play: PlayArgs,
    },
    /// Check a content folder, and name the file, line and cause of each mistake
    Check(commands::check::Args),
}

fn moment(text: &str) -> Result<f32, &'static str> {
    text.parse().ok().filter(|seconds| (0.0..f32::INFINITY).contains(seconds)).ok_or("it must be a number from 0 up")
}

fn main() -> ExitCode {
    shared::cli::exit("tanks", run(Cli::parse()))
}

fn run(cli: Cli) -> anyhow::Result<()> {
    match cli.command {
        None => app::run(&cli.play.window, Screens::title(Session::open(&cli.play)?)?, None),
        Some(Command::Simulate(args)) => commands::simulate::run(&args),
        Some(Command::Verify(args)) => commands::verify::run(&args),
        Some(Command::Check(args)) => commands::check::run(&args),
        Some(Command::Bench { frames, mut play }) => {
            play.seed.get_or_insert(1);
            app::run(&play.window, Screens::bench(Session::open(&play)?)?, Some(FrameTimer::new(frames)))
        }
        Some(Command::Replay { file, at, playing, window }) => {
            let play = PlayArgs { window, ..PlayArgs::default() };
            let session = Session::open(&play)?;
            let playback = Playback::new(&session.content, commands::read_recording(&file)?)
                .with_context(|| format!("cannot play {}", file.display()))?;
            let tick = (at.unwrap_or(0.0) * TICKS_PER_SECOND as f32).round() as u32;
            app::run(&play.window, Screens::replay(session, playback, tick, at.is_some() && !playing), None)
        }
    }
}
