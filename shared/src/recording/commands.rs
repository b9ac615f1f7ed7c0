//! A recording that a command was given. Its errors name the file.

use std::path::Path;
use std::sync::Arc;

use anyhow::Context;

use super::{Game, Recording};

impl<G: Game> Recording<G> {
    /// [`Recording::read`], for a command.
    pub fn open(path: &Path) -> anyhow::Result<Self> {
        Self::read(path).with_context(|| format!("cannot read {}", path.display()))
    }

    /// Opens a file, and [verifies](Recording::verify) it.
    pub fn verify_file(path: &Path, content: &Arc<G::Content>) -> anyhow::Result<G::Round> {
        Self::open(path)?.verify(content).with_context(|| format!("{} does not verify", path.display()))
    }
}
