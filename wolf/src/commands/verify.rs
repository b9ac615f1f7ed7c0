//! `wolf verify`: flies a recording again, and prints the line that `simulate` would.

use anyhow::Context;
use shared::cli::VerifyArgs;
use wolf_rules::{Content, Recording};

pub fn verify(args: &VerifyArgs) -> anyhow::Result<()> {
    let content = Content::load(args.content.as_deref())?;
    let name = args.file.display();
    let recording = Recording::read(&args.file).with_context(|| format!("cannot read {name}"))?;
    let flight = recording.verify(&content).with_context(|| format!("{name} does not verify"))?;
    shared::cli::print_json(&flight.report())
}
