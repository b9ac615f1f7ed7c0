//! Notices when a file of a `--content` folder is saved, and shows what is wrong with it.

use std::path::{Path, PathBuf};
use std::time::SystemTime;

use shared::ui::{Align2, Canvas, Font, Rect, Stroke, TextStyle, vec2};
use shared::words::Words;

use crate::hud::band;
use crate::theme::{CREAM, RED, THEME};

const POLL_SECONDS: f32 = 0.25;
const MOST_SHOWN: usize = 4;
const LONGEST_SHOWN: usize = 240;
const WIDTH: f32 = 1000.0;
const ROW_HEIGHT: f32 = 44.0;

pub struct Watch {
    pub folder: PathBuf,
    /// One to a line, for as long as the files have them.
    pub mistakes: Option<String>,
    files: Vec<(PathBuf, Option<SystemTime>, u64)>,
    since_look: f32,
}

impl Watch {
    pub fn new(folder: &Path) -> Self {
        let mut watch = Self { folder: folder.into(), mistakes: None, files: Vec::new(), since_look: 0.0 };
        watch.has_changed(POLL_SECONDS);
        watch
    }

    /// Call in each frame.
    pub fn has_changed(&mut self, seconds: f32) -> bool {
        self.since_look += seconds;
        if self.since_look < POLL_SECONDS {
            return false;
        }
        self.since_look = 0.0;
        // An editor's own hidden and backup files change with every key.
        let is_content = |entry: &walkdir::DirEntry| {
            let is_hidden = entry.file_name().as_encoded_bytes().starts_with(b".");
            !is_hidden && entry.path().extension().is_some_and(|extension| extension == "toml" || extension == "ftl")
        };
        let walk = walkdir::WalkDir::new(self.folder.join("tanks")).follow_links(true).sort_by_file_name();
        let files = walk.into_iter().flatten().filter(is_content).filter_map(|entry| {
            let facts = entry.metadata().ok()?;
            Some((entry.into_path(), facts.modified().ok(), facts.len()))
        });
        let files = files.collect();
        std::mem::replace(&mut self.files, files) != self.files
    }

    pub fn show_mistakes(&self, canvas: &mut Canvas, words: &Words) {
        let Some(mistakes) = &self.mistakes else { return };
        let count = mistakes.lines().count();
        let size = vec2(WIDTH, 50.0 + ROW_HEIGHT * count.min(MOST_SHOWN) as f32);
        let area = Align2::CENTER_TOP.align_size_within_rect(size, canvas.screen().shrink(10.0));
        THEME.plate(canvas, area, THEME.well, Stroke::new(3.0, RED));
        let inside = area.shrink2(vec2(20.0, 8.0));
        let headline = words.with("content-mistakes", &[("count", count.into())]);
        canvas.text(band(inside, 0.0, 32.0), &headline, TextStyle::new(20.0, RED.lerp_to_gamma(CREAM, 0.3)).left());
        for (row, line) in (0_u8..).zip(mistakes.lines().take(MOST_SHOWN)) {
            let folder = self.folder.to_string_lossy();
            let line = line.strip_prefix(&*folder).map_or(line, |rest| rest.trim_start_matches(['/', '\\']));
            let place: Rect = band(inside, 34.0 + ROW_HEIGHT * f32::from(row), ROW_HEIGHT);
            let style = TextStyle::new(16.0, CREAM).font(Font::Regular).left().wrapped();
            canvas.text(place, &line.chars().take(LONGEST_SHOWN).collect::<String>(), style);
        }
    }
}
