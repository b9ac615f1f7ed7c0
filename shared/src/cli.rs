//! The parts of the command line that both games have.

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::mpsc;

use anyhow::{Context, ensure};
use serde::Serialize;

use crate::options::{Language, Quality};
use crate::recording::Pilot;

/// The flags of every command that opens a window.
#[derive(Clone, Debug, Default, clap::Args)]
pub struct WindowArgs {
    /// Keep saves and settings here, instead of in your data folder
    #[arg(long, value_name = "DIR")]
    pub data_dir: Option<PathBuf>,
    /// Files that override the built-in ones of the same path
    #[arg(long, value_name = "DIR")]
    pub content: Option<PathBuf>,
    /// The language, for this run
    #[arg(long)]
    pub lang: Option<Language>,
    /// How much to draw, for this run
    #[arg(long)]
    pub quality: Option<Quality>,
    /// Play no sound
    #[arg(long)]
    pub mute: bool,
}

impl WindowArgs {
    /// The folder that holds this game's saves.
    pub fn data_dir(&self, game: &str) -> anyhow::Result<PathBuf> {
        self.data_dir.clone().map_or_else(|| crate::store::data_dir(game).context("name a folder with --data-dir"), Ok)
    }
}

/// Flags that a command with no window accepts and ignores, so that a script can give every command the same ones.
#[derive(Clone, Debug, Default, clap::Args)]
#[command(about = None, long_about = None)]
pub struct IgnoredArgs {
    #[arg(long, hide = true)]
    lang: Option<Language>,
    #[arg(long, hide = true)]
    quality: Option<Quality>,
    #[arg(long, hide = true)]
    mute: bool,
}

/// [`IgnoredArgs`], and `--data-dir` too, for a command that reads and writes no save.
#[derive(Clone, Debug, Default, clap::Args)]
#[command(about = None, long_about = None)]
pub struct SavelessArgs {
    /// Accepted so that one set of flags suits every command; nothing is saved
    #[arg(long, value_name = "DIR")]
    data_dir: Option<PathBuf>,
    #[command(flatten)]
    _ignored: IgnoredArgs,
}

/// The arguments of `verify`.
#[derive(Clone, Debug, clap::Args)]
pub struct VerifyArgs {
    /// The recording
    pub file: PathBuf,
    /// The content folder that it was recorded with
    #[arg(long, value_name = "DIR")]
    pub content: Option<PathBuf>,
    #[command(flatten)]
    _ignored: SavelessArgs,
}

/// The arguments of `replay`.
#[derive(Clone, Debug, clap::Args)]
pub struct ReplayArgs {
    /// The recording
    pub file: PathBuf,
    /// Open it paused, this far in
    #[arg(long, value_name = "SECONDS", value_parser = tick_at, allow_negative_numbers = true)]
    pub at: Option<u32>,
    /// Play on from the moment of --at, instead of waiting there
    #[arg(long)]
    playing: bool,
    /// The window to watch it in.
    #[command(flatten)]
    pub window: WindowArgs,
}

impl ReplayArgs {
    /// Whether the replay opens standing still.
    pub fn paused(&self) -> bool {
        self.at.is_some() && !self.playing
    }
}

fn tick_at(seconds: &str) -> Result<u32, &'static str> {
    let seconds = seconds.parse().ok().filter(|seconds| (0.0..f32::INFINITY).contains(seconds));
    seconds
        .map(|seconds| (seconds * crate::TICKS_PER_SECOND as f32).round() as u32)
        .ok_or("it must be a number from 0 up")
}

/// The flags of `simulate`.
#[derive(Clone, Debug, clap::Args)]
pub struct SimulateArgs {
    /// The seed of the first run
    #[arg(long, value_name = "N", default_value_t = 1)]
    pub seed: u64,
    /// How many seeds to run, in a row
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u64).range(1..))]
    pub runs: u64,
    /// How many threads to run them on; the lines keep their order
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u16).range(1..=256))]
    pub jobs: u16,
    /// Who plays
    #[arg(long, default_value = "expert")]
    pub pilot: Pilot,
    /// Write the run's recording here
    #[arg(long, value_name = "FILE")]
    pub record: Option<PathBuf>,
    /// Files that override the built-in ones of the same path
    #[arg(long, value_name = "DIR")]
    pub content: Option<PathBuf>,
    #[command(flatten)]
    _ignored: SavelessArgs,
}

impl SimulateArgs {
    /// Calls `run` with each seed, and prints what it returns as lines of JSON in the order of the seeds.
    pub fn print_runs<T: Serialize + Send>(&self, run: impl Fn(u64) -> anyhow::Result<T> + Sync) -> anyhow::Result<()> {
        /// How far a thread may run ahead of the printing.
        const LOOKAHEAD: usize = 64;
        ensure!(self.record.is_none() || self.runs == 1, "--record holds one run, and --runs asks for {}", self.runs);
        let last = self.seed.checked_add(self.runs - 1).context("--seed and --runs go past the largest seed")?;
        let mut seeds = self.seed..=last;
        let jobs = usize::from(self.jobs);
        if jobs == 1 {
            return seeds.try_for_each(|seed| print_json(&run(seed)?));
        }
        std::thread::scope(|scope| {
            let start = |job| {
                let (results, receiver) = mpsc::sync_channel(LOOKAHEAD);
                let (mut own_seeds, run) = (seeds.clone().skip(job).step_by(jobs), &run);
                scope.spawn(move || own_seeds.all(|seed| results.send(run(seed)).is_ok()));
                receiver
            };
            let receivers: Vec<_> = (0..jobs).map(start).collect();
            seeds.clone().zip(receivers.iter().cycle()).try_for_each(|(_, results)| print_json(&results.recv()??))
        })
    }
}

/// Prints a value as one line of JSON.
pub fn print_json(value: &impl Serialize) -> anyhow::Result<()> {
    print_line(serde_json::to_string(value)?)
}

/// Prints a line. Where `println!` would panic on a closed pipe, this returns an error that [`exit`] keeps quiet.
pub fn print_line(line: impl std::fmt::Display) -> anyhow::Result<()> {
    Ok(writeln!(io::stdout(), "{line}")?)
}

/// Ends `main`: a failure is one message on standard error.
pub fn exit(program: &str, result: anyhow::Result<()>) -> ExitCode {
    let Err(error) = result else { return ExitCode::SUCCESS };
    // Only the bare error of `print_line`: a broken socket, with its context, is a real failure.
    let outermost = error.chain().next().and_then(|cause| cause.downcast_ref::<io::Error>());
    if outermost.is_some_and(|cause| cause.kind() == io::ErrorKind::BrokenPipe) {
        return ExitCode::SUCCESS;
    }
    // With standard error gone too, the exit status is all that is left to say it.
    let _ = writeln!(io::stderr(), "{program}: {error:#}");
    ExitCode::FAILURE
}
