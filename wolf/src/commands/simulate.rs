//! `wolf simulate`: an autopilot flies, and each flight is a line of JSON.

use std::ops::RangeInclusive;
use std::sync::Arc;

use anyhow::Context;
use jiff::civil::Date;
use shared::cli::SimulateArgs;
use wolf_rules::{Autopilot, Content, Flight, Loadout, Report, Setup};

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
    /// Fly with no upgrades, or with all that the shop sells
    #[arg(long, default_value = "none")]
    upgrades: Upgrades,
    /// Fly over this biome alone
    #[arg(long, value_name = "NAME")]
    biome: Option<String>,
    /// For tuning: launch from ground level over flat ground, with no objects or wind
    #[arg(long)]
    bare: bool,
    /// Fly the daily challenge of this date, with its seed and loadout
    #[arg(long, value_name = "YYYY-MM-DD", conflicts_with_all = ["seed", "runs", "launcher", "upgrades"])]
    daily: Option<Date>,
}

fn number_within(text: &str, range: RangeInclusive<f64>) -> Result<f64, String> {
    let number = text.parse().ok().filter(|number| range.contains(number));
    number.ok_or_else(|| format!("it must be a number from {} to {}", range.start(), range.end()))
}

impl Simulate {
    pub fn run(self) -> anyhow::Result<()> {
        let content = Content::load(self.common.content.as_deref())?;
        self.common.print_runs(|seed| self.fly(&content, seed))
    }

    fn setup(&self, content: &Content, seed: u64) -> Setup {
        let setup = match (self.daily, self.upgrades) {
            (Some(date), _) => Setup::daily(content, date),
            (None, Upgrades::None) => Setup::new(seed, Loadout::plain(&self.launcher)),
            (None, Upgrades::Max) => Setup::new(seed, Loadout::maxed(content, &self.launcher)),
        };
        Setup {
            biome: self.biome.clone(),
            bare: self.bare,
            fixed_power: self.power.map(|power| (power * 1000.0).round() as u16),
            fixed_angle: self.angle.map(|degrees| (degrees * 10.0).round() as i16),
            ..setup
        }
    }

    fn fly(&self, content: &Arc<Content>, seed: u64) -> anyhow::Result<Report> {
        let mut flight = Flight::new(Arc::clone(content), self.setup(content, seed))?;
        let pilot = Autopilot::new(self.common.pilot);
        if let Some(path) = &self.common.record {
            let recording = pilot.record(&mut flight, self.common.pilot);
            recording.write(path).with_context(|| format!("cannot write {}", path.display()))?;
        } else {
            pilot.fly(&mut flight);
        }
        Ok(flight.report())
    }
}
