//! `wolf career`: an autopilot plays and shops from an empty save, and each career is a line of JSON.

use anyhow::ensure;
use shared::cli::SimulateArgs;
use wolf_rules::{Content, play_career};

#[derive(Debug, clap::Args)]
#[command(mut_arg("record", |record| record.hide(true)))]
pub struct Career {
    #[command(flatten)]
    common: SimulateArgs,
}

impl Career {
    pub fn run(self) -> anyhow::Result<()> {
        ensure!(self.common.record.is_none(), "--record holds one flight, and a career is many; use `wolf simulate`");
        let content = Content::load(self.common.content.as_deref())?;
        self.common.print_runs(|seed| Ok(play_career(&content, seed, self.common.pilot)?))
    }
}
