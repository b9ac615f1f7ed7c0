//! Loads the content. It stands above the rest because a mission is checked on its own ground.

use std::path::Path;
use std::sync::Arc;

use shared::content::{Checker, Files, Mistakes};

use crate::content::Content;
use crate::mode::survey;

impl Content {
    /// The built-in content, with the files under `<folder>/tanks/rules/` laid over it.
    pub fn load(folder: Option<&Path>) -> Result<Arc<Self>, Mistakes> {
        let files = Self::files(folder)?;
        let content = Self::read(&files)?;
        // Laying out the ground takes time, and a test has surveyed the built-in missions.
        content.survey(&files, |path| files.overrides().any(|own| own == path)).or(content.clone())
    }

    /// The mistakes that show on the ground of the missions whose files are `chosen`.
    pub(crate) fn survey(self: &Arc<Self>, files: &Files, chosen: impl Fn(&str) -> bool) -> Mistakes {
        let mut mistakes = Mistakes::default();
        for mission in &self.missions {
            let path = format!("missions/{}.toml", mission.id);
            if chosen(&path) {
                survey(self, mission, &mut Checker { files, path: &path, mistakes: &mut mistakes });
            }
        }
        mistakes
    }
}
