//! `tanks simulate`: an autopilot plays with no display.

use std::fs::File;
use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, ensure};
use serde::Serialize;
use shared::cli::SimulateArgs;
use tanks_rules::{Battle, Content, Event, Pilot, Recorder, Summary, Tank, TankId};

use super::{MatchArgs, NetArgs, in_mission, network};

#[derive(Clone, Debug, clap::Args)]
#[group(skip)]
pub struct Args {
    #[command(flatten)]
    runs: SimulateArgs,
    #[command(flatten)]
    battle: MatchArgs,
    #[command(flatten)]
    net: NetArgs,
    /// Write a line of JSON here for each tick, with every tank
    #[arg(long, value_name = "FILE", conflicts_with_all = ["host", "join"])]
    trace: Option<PathBuf>,
}

#[derive(Serialize)]
struct TraceLine<'a> {
    tick: u32,
    tanks: Vec<TracedTank<'a>>,
    fired: Vec<TankId>,
    hit: Vec<TankId>,
}

#[derive(Serialize)]
struct TracedTank<'a> {
    id: TankId,
    model: &'a str,
    position: [f32; 3],
    radius: f32,
    hull_degrees: f32,
    turret_degrees: f32,
    health: u32,
    airborne: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    light: bool,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let runs = args.runs.runs;
    ensure!(args.trace.is_none() || runs == 1, "--trace holds one run, and --runs asks for {runs}");
    ensure!(args.trace.is_none() || args.trace != args.runs.record, "--trace and --record name the same file");
    ensure!(!args.net.is_given() || runs == 1, "the network plays one match, and --runs asks for {runs}");
    let content = Content::load(args.runs.content.as_deref())?;
    args.runs.print_runs(|seed| play(args, &content, seed))
}

fn play(args: &Args, content: &Arc<Content>, seed: u64) -> anyhow::Result<Summary> {
    let setup = in_mission(content, args.battle.mission.as_deref(), args.battle.setup(seed))?;
    let mut battle = Battle::new(content, &setup)?;
    let players = args.battle.players.map_or(2, usize::from);
    if let Some(mut lobby) = args.net.open(players, setup.seats().remove(0), setup.clone(), content)? {
        let game = network::fly(&mut lobby, players, args.runs.pilot)?;
        if let Some(path) = &args.runs.record {
            game.recording().write(path).with_context(|| cannot_write(path))?;
        }
        return Ok(game.battle().summary());
    }
    let mut pilots = Pilot::party(args.runs.pilot, &setup);
    let mut recorder = args.runs.record.as_ref().map(|path| (path, Recorder::new(&battle, args.runs.pilot)));
    let mut trace = match &args.trace {
        Some(path) => Some((path, BufWriter::new(File::create(path).with_context(|| cannot_write(path))?))),
        None => None,
    };

    while battle.outcome().is_none() {
        let inputs: Vec<_> = pilots.iter_mut().map(|pilot| pilot.input(&battle)).collect();
        match &mut recorder {
            Some((_, recorder)) => recorder.step(&mut battle, &inputs),
            None => battle.step(&inputs),
        }
        if let Some((path, file)) = &mut trace {
            write_trace(file, &battle).with_context(|| cannot_write(path))?;
        }
    }
    if let Some((path, recorder)) = recorder {
        recorder.finish(&battle).write(path).with_context(|| cannot_write(path))?;
    }
    Ok(battle.summary())
}

fn cannot_write(path: &Path) -> String {
    format!("cannot write {}", path.display())
}

fn write_trace(file: &mut impl Write, battle: &Battle) -> std::io::Result<()> {
    let mut line = TraceLine {
        tick: battle.tick(),
        tanks: battle.present().map(traced).collect(),
        fired: Vec::new(),
        hit: Vec::new(),
    };
    for &event in battle.events() {
        match event {
            Event::Fired { tank, .. } => line.fired.push(tank),
            Event::Hit { tank, .. } => line.hit.push(tank),
            _ => {}
        }
    }
    serde_json::to_writer(&mut *file, &line)?;
    writeln!(file)?;
    if battle.outcome().is_some() { file.flush() } else { Ok(()) }
}

fn traced(tank: &Tank) -> TracedTank<'_> {
    TracedTank {
        id: tank.id,
        model: &tank.model.id,
        position: tank.pose.position.into(),
        radius: tank.model.radius,
        hull_degrees: tank.pose.heading.to_degrees(),
        turret_degrees: tank.pose.turret.to_degrees(),
        health: tank.health,
        airborne: tank.airborne,
        light: tank.model.light,
    }
}
