//! `tanks verify`: plays a recording's inputs again, and checks the result that it claims.

use std::path::PathBuf;

use anyhow::Context;
use tanks_rules::Content;

#[derive(Clone, Debug, clap::Args)]
#[group(skip)]
pub struct Args {
    /// The recording
    file: PathBuf,
    /// The content folder that it was recorded with
    #[arg(long, value_name = "DIR")]
    content: Option<PathBuf>,
    /// Accepted so that one set of flags suits every command; nothing is saved
    #[arg(long, value_name = "DIR")]
    data_dir: Option<PathBuf>,
    #[command(flatten)]
    _ignored: shared::cli::IgnoredArgs,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let content = Content::load(args.content.as_deref())?;
    let summary = tanks_rules::verify(&super::read_recording(&args.file)?, &content)
        .with_context(|| format!("{} does not verify", args.file.display()))?;
    shared::cli::print_json(&summary)
}
