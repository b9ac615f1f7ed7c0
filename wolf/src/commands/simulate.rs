//! `wolf simulate`: an autopilot flies, and each flight is a line of JSON.

use std::fs::File;
use std::io::{BufWriter, Write};
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Context, ensure};
use jiff::civil::Date;
use shared::cli::SimulateArgs;
use wolf_rules::{Autopilot, Content, Flight, Loadout, Phase, Pilot, Recorder, Report, Setup, metres};

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
enum Upgrades {
    None,
    Max,
}

#[derive(Debug, clap::Args)]
// A throw that is being tuned should fly untouched.
#[command(mut_arg("pilot", |pilot| pilot.default_value("idle")))]
pub struct Simulate {
    #[command(flatten)]
    common: SimulateArgs,
    /// cannon, slingshot, geyser, rocket or gravity
    #[arg(long, value_name = "NAME", default_value = "cannon")]
    launcher: String,
    /// Launch at this angle, from 0 to 90, or as near as the launcher turns
    #[arg(long, value_name = "DEGREES", allow_negative_numbers = true)]
    #[arg(value_parser = |text: &str| number_within(text, 0.0..=90.0))]
    angle: Option<f64>,
    /// Launch with this power
    #[arg(long, value_name = "0..1", allow_negative_numbers = true)]
    #[arg(value_parser = |text: &str| number_within(text, 0.0..=1.0))]
    power: Option<f64>,
    /// Fly with no upgrades, or with every upgrade and every ride
    #[arg(long, default_value = "none")]
    upgrades: Upgrades,
    /// Leave out this upgrade, with --upgrades max
    #[arg(long, value_name = "UPGRADE", value_delimiter = ',')]
    without: Vec<String>,
    /// Wear these, at most one for each slot
    #[arg(long, value_name = "ITEM,ITEM", value_delimiter = ',')]
    gear: Vec<String>,
    /// For balance: nothing stands between the lands
    #[arg(long)]
    no_houses: bool,
    /// The idle pilot steers toward this angle all the way, from -90 to 90
    #[arg(long, value_name = "DEGREES", allow_negative_numbers = true)]
    #[arg(value_parser = |text: &str| number_within(text, -90.0..=90.0))]
    hold: Option<f64>,
    /// Write a line of JSON here for each tick
    #[arg(long, value_name = "FILE")]
    trace: Option<PathBuf>,
    /// Fly over this biome alone
    #[arg(long, value_name = "NAME")]
    biome: Option<String>,
    /// For tuning: launch from ground level over flat ground, with no objects or wind
    #[arg(long)]
    bare: bool,
    /// Fly the daily challenge of this date, with its seed and loadout
    #[arg(long, value_name = "YYYY-MM-DD", conflicts_with_all = ["seed", "runs", "launcher", "upgrades", "gear"])]
    daily: Option<Date>,
}

/// Metres, and metres a second.
#[derive(serde::Serialize)]
struct TraceLine<'a> {
    tick: u32,
    distance_m: f64,
    height_m: f64,
    speed: f64,
    met: Vec<&'a str>,
}

fn write_trace(file: &mut impl Write, flight: &Flight) -> std::io::Result<()> {
    let [height_m, speed] = [flight.altitude(), flight.speed()].map(metres);
    let line = TraceLine {
        tick: flight.tick(),
        distance_m: flight.distance_m(),
        height_m,
        speed,
        met: flight.met().collect(),
    };
    serde_json::to_writer(&mut *file, &line)?;
    writeln!(file)?;
    if flight.phase() == Phase::Over { file.flush() } else { Ok(()) }
}

fn number_within(text: &str, range: RangeInclusive<f64>) -> Result<f64, String> {
    let number = text.parse().ok().filter(|number| range.contains(number));
    number.ok_or_else(|| format!("it must be a number from {} to {}", range.start(), range.end()))
}

impl Simulate {
    pub fn run(self) -> anyhow::Result<()> {
        let SimulateArgs { runs, record, pilot, .. } = &self.common;
        ensure!(self.trace.is_none() || *runs == 1, "--trace holds one run, and --runs asks for {runs}");
        ensure!(self.trace.is_none() || self.trace != *record, "--trace and --record name the same file");
        ensure!(
            self.hold.is_none() || *pilot == Pilot::Idle,
            "--hold is for --pilot idle: the others steer for themselves"
        );
        ensure!(self.without.is_empty() || self.upgrades == Upgrades::Max, "--without needs --upgrades max");
        let content = Content::load(self.common.content.as_deref())?;
        self.without.iter().try_for_each(|id| content.upgrade_index(id).map(drop))?;
        self.common.print_runs(|seed| self.fly(&content, seed))
    }

    fn setup(&self, content: &Content, seed: u64) -> Setup {
        let mut setup = match (self.daily, self.upgrades) {
            (Some(date), _) => Setup::daily(content, date),
            (None, Upgrades::None) => Setup::new(seed, Loadout::plain(&self.launcher)),
            (None, Upgrades::Max) => Setup::new(seed, Loadout::maxed(content, &self.launcher)),
        };
        setup.loadout.upgrades.retain(|id, _| !self.without.contains(id));
        setup.loadout.gear.extend(self.gear.iter().cloned());
        Setup {
            no_houses: self.no_houses,
            biome: self.biome.clone(),
            bare: self.bare,
            fixed_power: self.power.map(|power| (power * 1000.0).round() as u16),
            fixed_angle: self.angle.map(tenths),
            ..setup
        }
    }

    fn fly(&self, content: &Arc<Content>, seed: u64) -> anyhow::Result<Report> {
        let mut flight = Flight::new(Arc::clone(content), self.setup(content, seed))?;
        let mut pilot =
            self.hold.map_or_else(|| Autopilot::new(self.common.pilot), |degrees| Autopilot::parked(tenths(degrees)));
        let mut recorder = self.common.record.as_ref().map(|path| (path, Recorder::new(&flight, self.common.pilot)));
        let cannot_write = |path: &PathBuf| format!("cannot write {}", path.display());
        let create =
            |path| File::create(path).map(|file| (path, BufWriter::new(file))).with_context(|| cannot_write(path));
        let mut trace = self.trace.as_ref().map(create).transpose()?;
        while flight.phase() != Phase::Over {
            let input = pilot.input(&flight);
            match &mut recorder {
                Some((_, recorder)) => recorder.step(&mut flight, input),
                None => flight.step(input),
            }
            if let Some((path, file)) = &mut trace {
                write_trace(file, &flight).with_context(|| cannot_write(path))?;
            }
        }
        if let Some((path, recorder)) = recorder {
            recorder.finish(&flight).write(path).with_context(|| cannot_write(path))?;
        }
        Ok(flight.report())
    }
}

fn tenths(degrees: f64) -> i16 {
    (degrees * 10.0).round() as i16
}
