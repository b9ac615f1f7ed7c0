//! The commands that open the window.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use anyhow::Context;
use shared::cli::{FrameTimer, WindowArgs};
use wolf_rules::Recording;

use crate::app::App;
use crate::resources::Resources;
use crate::screens::{self, Plan, Round, Screen, Title};
use crate::window;

#[derive(Debug, clap::Args)]
pub struct Play {
    #[command(flatten)]
    window: WindowArgs,
    /// Fly over this world, for practice
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// The leaderboard's address, in place of the one in the settings
    #[arg(long, value_name = "URL")]
    server: Option<wolf_online::Server>,
}

impl Play {
    pub fn run(self) -> anyhow::Result<()> {
        let resources = Resources::load(self.window.content.as_deref())?;
        window::run(resources, &self.window, None, |app| {
            app.admit_player(&self.window, self.seed, self.server)?;
            Ok(Screen::Title(Title::new(app)))
        })
    }
}

#[derive(Debug, clap::Args)]
pub struct Replay {
    /// The recording
    file: PathBuf,
    /// Open it paused, this far in
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    at: Option<f32>,
    #[command(flatten)]
    window: WindowArgs,
}

fn seconds(text: &str) -> Result<f32, &'static str> {
    text.parse().ok().filter(|seconds| *seconds >= 0.0).ok_or("it must be a number, 0 or more")
}

impl Replay {
    pub fn run(self) -> anyhow::Result<()> {
        let recording = Recording::read(&self.file).with_context(|| format!("cannot read {}", self.file.display()))?;
        let resources = Resources::load(self.window.content.as_deref())?;
        window::run(resources, &self.window, None, |app| {
            app.ui.mixer.music("play");
            Ok(Screen::Replay(screens::Replay::new(app, &recording, self.at)?))
        })
    }
}

#[derive(Debug, clap::Args)]
pub struct Bench {
    /// How many frames to time
    #[arg(long, value_name = "N", default_value = "1200")]
    frames: NonZeroUsize,
    /// The seed of the first flight
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    #[command(flatten)]
    window: WindowArgs,
}

impl Bench {
    pub fn run(self) -> anyhow::Result<()> {
        let resources = Resources::load(self.window.content.as_deref())?;
        let start = |app: &mut App| Ok(Screen::Round(Round::new(app, Plan::Bench(self.seed))));
        window::run(resources, &self.window, Some(FrameTimer::new(self.frames)), start)
    }
}
