//! `tanks verify`: plays a recording's inputs again, and checks the result that it claims.

use anyhow::Context;
use shared::cli::VerifyArgs;
use tanks_rules::Content;

pub fn run(args: &VerifyArgs) -> anyhow::Result<()> {
    let content = Content::load(args.content.as_deref())?;
    let summary = tanks_rules::verify(&super::read_recording(&args.file)?, &content)
        .with_context(|| format!("{} does not verify", args.file.display()))?;
    shared::cli::print_json(&summary)
}
