//! `tanks check`: names each mistake in a content folder.

use std::path::PathBuf;

use anyhow::ensure;
use tanks_rules::Content;

#[derive(Clone, Debug, clap::Args)]
#[group(skip)]
pub struct Args {
    /// The folder that you would give to --content
    #[arg(value_name = "DIR")]
    folder: PathBuf,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let content = Content::load(Some(&args.folder))?;
    crate::resources::ui_parts(Some(&args.folder))?;
    let folder = args.folder.display();
    ensure!(args.folder.join("tanks").is_dir(), "{folder} changes nothing: the game's files go under its tanks/rules/");
    let (arenas, models, shells) = (content.arenas.len(), content.models.len(), content.shells.len());
    shared::cli::print_line(format_args!("{folder}: no mistakes; {arenas} arenas, {models} models, {shells} shells"))
}
