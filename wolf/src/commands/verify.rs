//! `wolf verify`: flies a recording again, and prints the line that `simulate` would.

use shared::cli::VerifyArgs;
use wolf_rules::{Content, Recording};

pub fn verify(args: &VerifyArgs) -> anyhow::Result<()> {
    let content = Content::load(args.content.as_deref())?;
    shared::cli::print_json(&Recording::verify_file(&args.file, &content)?.report())
}
