//! The commands that open the window.

use anyhow::Context;
use shared::cli::{ReplayArgs, WindowArgs};
use shared::window::Timing;
use wolf_rules::Recording;

use crate::app::App;
use crate::game::Game;
use crate::resources::Resources;
use crate::screens::{Plan, Replay, Round, Screen, Title};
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
        open(&self.window, None, |app| {
            app.admit_player(&self.window, self.seed, self.server)?;
            Ok(Title::enter(app))
        })
    }
}

pub fn replay(args: &ReplayArgs) -> anyhow::Result<()> {
    let recording = Recording::read(&args.file).with_context(|| format!("cannot read {}", args.file.display()))?;
    open(&args.window, None, |app| {
        app.mixer.music("play");
        Ok(Replay::enter(app, &recording, args.at, args.paused())?)
    })
}

#[derive(Debug, clap::Args)]
pub struct Bench {
    #[command(flatten)]
    timing: Timing,
    /// The seed of the first flight
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// Fly over this biome alone
    #[arg(long, value_name = "NAME")]
    biome: Option<String>,
    /// Skip from one frenzy to the next
    #[arg(long)]
    frenzy: bool,
    #[command(flatten)]
    window: WindowArgs,
}

impl Bench {
    pub fn run(self) -> anyhow::Result<()> {
        let Self { timing, seed, biome, frenzy, window } = self;
        open(&window, Some(timing), |app| {
            biome.iter().try_for_each(|id| app.content.biome_index(id).map(drop))?;
            Ok(Round::enter(app, Plan::Bench { seed, biome, frenzy }))
        })
    }
}

fn open(
    args: &WindowArgs,
    bench: Option<Timing>,
    first: impl FnOnce(&mut App) -> anyhow::Result<Screen>,
) -> anyhow::Result<()> {
    let resources = Resources::load(args.content.as_deref())?;
    let shaders = resources.shaders.clone();
    let mut app = App::new(resources, args)?;
    let first = first(&mut app)?;
    window::run(Game::new(app, first), &shaders, args, bench)
}
