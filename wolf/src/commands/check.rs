//! `wolf check`: loads a content folder as the game does, and names each mistake in it.

use std::path::{Path, PathBuf};

use anyhow::{bail, ensure};
use shared::cli::SavelessArgs;
use shared::content::{Files, Mistakes};

use crate::render::Art;
use crate::resources::{self, Resources};

/// The folder of a rules file, and a drawing that it must have; `*` is its name.
const NEEDED_ART: [(&str, &str); 6] = [
    ("objects", "objects/*"),
    ("launchers", "ui/launcher-*"),
    ("upgrades", "ui/upgrade-*"),
    ("gear", "ui/gear-*"),
    ("rides", "ui/ride-*"),
    ("houses", "houses/*-base"),
];

#[derive(Debug, clap::Args)]
pub struct Check {
    /// The content folder: the one that holds `wolf`
    dir: PathBuf,
    #[command(flatten)]
    _ignored: SavelessArgs,
}

impl Check {
    pub fn run(self) -> anyhow::Result<()> {
        let (dir, name) = (self.dir.as_path(), self.dir.display());
        ensure!(dir.is_dir(), "{name} is not a folder");
        ensure!(
            dir.join("wolf").is_dir(),
            "{name} changes nothing: name the folder that holds wolf/rules, wolf/art and so on"
        );

        let loaded = Resources::load(Some(dir));
        let references = resources::languages(Some(dir)).and_then(|files| shared::words::check_references(&files));
        let mut mistakes: Vec<_> = [loaded.err(), references.err(), check_drawings(dir).err()]
            .into_iter()
            .flatten()
            .flat_map(|found| found.0)
            .collect();
        mistakes.sort();
        mistakes.dedup();
        match mistakes.len() {
            0 => shared::cli::print_line(format_args!("{name} has no mistakes.")),
            1 => bail!("{name} has 1 mistake:\n{}", Mistakes(mistakes)),
            count => bail!("{name} has {count} mistakes:\n{}", Mistakes(mistakes)),
        }
    }
}

/// The game would show a stand-in. This goes by the files, so that it works while the rules or the art are broken.
fn check_drawings(dir: &Path) -> Result<(), Mistakes> {
    let own = |folder| Files::empty(folder).overridden_by(Some(dir));
    let (rules, drawings, built_in) = (own("wolf/rules")?, own("wolf/art")?, Art::load(None)?);
    let mut mistakes = Mistakes::default();
    for (folder, pattern) in NEEDED_ART {
        for (id, path) in rules.list(folder, "toml") {
            let sprite = pattern.replace('*', id);
            if built_in.sprite(&sprite).is_none() && drawings.bytes(&format!("{sprite}.svg")).is_none() {
                mistakes.0.push(rules.mistake_on_line(
                    path,
                    1,
                    format!("it has no drawing: add wolf/art/{sprite}.svg"),
                ));
            }
        }
    }
    mistakes.or(())
}
