//! `wolf verify`: flies a recording again, and prints the line that `simulate` would.

use std::path::PathBuf;

use anyhow::Context;
use shared::cli::IgnoredArgs;
use wolf_rules::{Content, Recording};

#[derive(Debug, clap::Args)]
pub struct Verify {
    /// The recording
    file: PathBuf,
    /// The content folder that it was flown with
    #[arg(long, value_name = "DIR")]
    content: Option<PathBuf>,
    /// Accepted so that one set of flags suits every command; nothing is saved
    #[arg(long, value_name = "DIR")]
    data_dir: Option<PathBuf>,
    #[command(flatten)]
    _ignored: IgnoredArgs,
}

impl Verify {
    pub fn run(self) -> anyhow::Result<()> {
        let content = Content::load(self.content.as_deref())?;
        let name = self.file.display();
        let recording = Recording::read(&self.file).with_context(|| format!("cannot read {name}"))?;
        let verified = wolf_rules::verify(&recording, &content).with_context(|| format!("{name} does not verify"))?;
        shared::cli::print_json(&verified.report)
    }
}
