//! `tanks verify`: plays a recording's inputs again, and checks the result that it claims.

use shared::cli::VerifyArgs;
use tanks_rules::{Content, Recording};

pub fn run(args: &VerifyArgs) -> anyhow::Result<()> {
    let content = Content::load(args.content.as_deref())?;
    shared::cli::print_json(&Recording::verify_file(&args.file, &content)?.summary())
}
