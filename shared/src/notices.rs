//! Short messages that slide in at the top of the screen.

use std::collections::VecDeque;
use std::fmt::Display;
use std::io::Write;

use epaint::emath::{TSTransform, easing};
use epaint::{Rect, Stroke, pos2, vec2};

use crate::store::{Cause, StoreError};
use crate::ui::{Font, Ui};
use crate::words::Words;

const SLIDE_SECONDS: f32 = 0.25;
const NEWS_SECONDS: f32 = 3.5;
const WARNING_SECONDS: f32 = 10.0;
const WIDEST: f32 = 860.0;
const PADDING: f32 = 22.0;

#[derive(PartialEq)]
struct Notice {
    headline: String,
    detail: String,
    warning: bool,
}

/// They show one at a time.
#[derive(Default)]
pub struct Notices {
    waiting: VecDeque<Notice>,
    shown_seconds: f32,
}

impl Notices {
    /// Shows a piece of news. `detail` may be empty.
    pub fn notify(&mut self, headline: String, detail: String) {
        self.push(Notice { headline, detail, warning: false });
    }

    /// Shows a failure for longer, and prints it on standard error.
    pub fn warn(&mut self, headline: String, detail: impl Display) {
        let _ = writeln!(std::io::stderr(), "{headline}: {detail}");
        self.push(Notice { headline, detail: detail.to_string(), warning: true });
    }

    /// Tells the player why [`crate::store::Store::open`] did not use a file, and what it uses instead.
    pub fn warn_unreadable(&mut self, words: &Words, error: &StoreError) {
        let fallback = if error.recovered { "file-recovered" } else { "file-afresh" };
        let (id, outcome) = match error.cause {
            Cause::Missing => ("file-missing", fallback),
            Cause::OddFields(_) => ("file-odd", "file-original-kept"),
            Cause::Newer(_) => ("file-newer", fallback),
            _ => ("file-unreadable", fallback),
        };
        self.warn(words.get(id), format!("{error}. {}", words.get(outcome)));
    }

    /// Tells the player that something could not be saved.
    pub fn warn_unsaved(&mut self, words: &Words, error: impl Display) {
        self.warn(words.get("save-failed"), error);
    }

    /// The headlines that are showing or waiting to.
    pub fn headlines(&self) -> impl Iterator<Item = &str> {
        self.waiting.iter().map(|notice| notice.headline.as_str())
    }

    fn push(&mut self, notice: Notice) {
        if !self.waiting.contains(&notice) {
            self.waiting.push_back(notice);
        }
    }

    pub(crate) fn paint(&mut self, ui: &mut Ui) {
        let Some(notice) = self.waiting.front() else { return };
        let (theme, canvas) = (ui.theme, &mut ui.canvas);
        let lifetime = if notice.warning { WARNING_SECONDS } else { NEWS_SECONDS };
        let (age, left) = (self.shown_seconds, lifetime - self.shown_seconds);

        let headline = theme.body(22.0);
        let detail = theme.body(17.0).font(Font::Regular).wrapped();
        let detail_size = canvas.measure(&notice.detail, detail);
        let width = (canvas.measure(&notice.headline, headline).x.max(detail_size.x) + 2.0).min(WIDEST);
        let detail_height = (detail_size.x / WIDEST * 1.1).ceil().min(4.0) * detail_size.y;
        let size = vec2(width + 2.0 * PADDING, 50.0 + detail_height);
        let arrived = easing::cubic_out((age.min(left) / SLIDE_SECONDS).clamp(0.0, 1.0));
        let top = (size.y + 26.0) * arrived - size.y - 10.0;
        let rect = Rect::from_min_size(pos2(canvas.screen().center().x - size.x / 2.0, top), size);

        (canvas.transform, canvas.opacity) = (TSTransform::IDENTITY, 1.0);
        let edge = if notice.warning { theme.warning } else { theme.outline };
        theme.plate(canvas, rect, theme.panel.to_opaque(), Stroke::new(theme.outline_width.max(2.0), edge));
        let (upper, lower) = rect.shrink2(vec2(PADDING, 9.0)).split_top_bottom_at_y(top + 41.0);
        canvas.text(upper, &notice.headline, headline);
        if !notice.detail.is_empty() {
            canvas.text(lower, &notice.detail, detail);
        }

        self.shown_seconds += ui.frame_seconds;
        if left <= 0.0 {
            self.waiting.pop_front();
            self.shown_seconds = 0.0;
        }
        if age.min(left) < 1.0 {
            ui.keep_awake();
        }
    }
}
