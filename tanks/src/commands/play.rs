//! The commands that open the window.

use anyhow::{Context, ensure};
use shared::cli::{ReplayArgs, WindowArgs};
use shared::window::Timing;
use tanks_rules::{Playback, Recording};

use super::{MatchArgs, NetArgs, in_mission};
use crate::app::App;
use crate::game::Game;
use crate::screens::{Replay, Round, Screen};
use crate::window;

#[derive(Default, clap::Args)]
pub struct PlayArgs {
    /// Lays out the arena and its enemies; a match with a chosen seed is practice
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    #[command(flatten)]
    pub battle: MatchArgs,
    #[command(flatten)]
    pub network: NetArgs,
    #[command(flatten)]
    pub window: WindowArgs,
}

#[derive(clap::Args)]
pub struct BenchArgs {
    #[command(flatten)]
    timing: Timing,
    #[command(flatten)]
    play: PlayArgs,
}

pub fn run(args: &PlayArgs) -> anyhow::Result<()> {
    let fits = args.battle.players.is_none_or(|players| players <= 2) || args.network.is_given();
    ensure!(fits, "two can play at one screen; more need --host");
    window::run(Game::begin(App::new(args)?)?, &args.window, None)
}

pub fn replay(args: &ReplayArgs) -> anyhow::Result<()> {
    let app = App::new(&PlayArgs { window: args.window.clone(), ..PlayArgs::default() })?;
    let playback = Playback::new(&app.content, Recording::open(&args.file)?)
        .with_context(|| format!("cannot play {}", args.file.display()))?;
    let replay = Replay::new(playback, args.at.unwrap_or(0), args.paused());
    window::run(Game::new(app, Screen::Replay(replay)), &args.window, None)
}

pub fn bench(BenchArgs { timing, mut play }: BenchArgs) -> anyhow::Result<()> {
    ensure!(!play.network.is_given(), "bench plays no network game");
    let seed = *play.seed.get_or_insert(1);
    let mut app = App::new(&play)?;
    app.watch = None;
    app.repeated = Some(in_mission(&app.content, app.mission.take().as_deref(), play.battle.setup(seed))?);
    let round = Round::bench(&mut app)?;
    window::run(Game::new(app, Screen::Round(round)), &play.window, Some(timing))
}
