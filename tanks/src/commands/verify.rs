//! `tanks verify`: plays a recording's inputs again, and checks the result that it claims.

use anyhow::Context;
use shared::cli::VerifyArgs;
use tanks_rules::Content;

pub fn run(args: &VerifyArgs) -> anyhow::Result<()> {
    let content = Content::load(args.content.as_deref())?;
    let battle = super::read_recording(&args.file)?
        .verify(&content)
        .with_context(|| format!("{} does not verify", args.file.display()))?;
    shared::cli::print_json(&battle.summary())
}
