//! Short messages that slide in at an edge of the screen.

use std::fmt::Display;
use std::io::{ErrorKind, Write};

use epaint::emath::{Align2, TSTransform, easing};
use epaint::{Stroke, vec2};

use crate::store::{Cause, StoreError};
use crate::ui::{Font, Ui};
use crate::words::Words;

const SLIDE_SECONDS: f32 = 0.25;
const NEWS_SECONDS: f32 = 4.0;
const WARNING_SECONDS: f32 = 10.0;
const MOST_SHOWN: usize = 4;
/// Of the text. In a corner, it leaves the middle of the screen to a title.
const WIDEST: f32 = 420.0;
const PADDING: f32 = 14.0;
const MARGIN: f32 = 8.0;
const LINE: f32 = 23.0;

struct Notice {
    headline: String,
    detail: String,
    warning: bool,
    /// Seconds in view.
    age: f32,
}

/// A few show at once, in a stack.
pub struct Notices {
    /// Where the stack begins: at the top or the bottom of the screen.
    pub corner: Align2,
    /// While this is set, news that is in view goes and the rest waits. Warnings still show.
    pub hushed: bool,
    list: Vec<Notice>,
}

impl Default for Notices {
    fn default() -> Self {
        Self { corner: Align2::CENTER_TOP, hushed: false, list: Vec::new() }
    }
}

impl Notices {
    /// Shows a piece of news. `detail` may be empty.
    pub fn notify(&mut self, headline: String, detail: String) {
        self.push(Notice { headline, detail, warning: false, age: 0.0 });
    }

    /// Shows a failure for longer, and prints it on standard error.
    pub fn warn(&mut self, headline: String, detail: impl Display) {
        let _ = writeln!(std::io::stderr(), "{headline}: {detail}");
        self.push(Notice { headline, detail: detail.to_string(), warning: true, age: 0.0 });
    }

    /// Tells the player why [`crate::store::Store::open`] did not use a file, and what it uses instead.
    pub fn warn_unreadable(&mut self, words: &Words, error: &StoreError) {
        let fallback = if error.recovered { "file-recovered" } else { "file-afresh" };
        let (id, outcome) = match &error.cause {
            // A file that the game makes as it starts.
            Cause::Io(cause) if matches!(cause.kind(), ErrorKind::StorageFull | ErrorKind::ReadOnlyFilesystem) => {
                return self.warn_unsaved(words, error);
            }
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
        self.list.iter().map(|notice| notice.headline.as_str())
    }

    fn push(&mut self, notice: Notice) {
        if self.list.iter().all(|other| (&other.headline, &other.detail) != (&notice.headline, &notice.detail)) {
            self.list.push(notice);
        }
    }

    pub(crate) fn paint(&mut self, ui: &mut Ui) {
        (ui.canvas.transform, ui.canvas.opacity) = (TSTransform::IDENTITY, 1.0);
        let mut taken = 0.0;
        let is_due = |notice: &&mut Notice| !self.hushed || notice.warning || notice.age > 0.0;
        for notice in self.list.iter_mut().filter(is_due).take(MOST_SHOWN) {
            if self.hushed && !notice.warning {
                notice.age = notice.age.max(NEWS_SECONDS - SLIDE_SECONDS);
            }
            taken += notice.paint(ui, self.corner, taken);
            notice.age += ui.frame_seconds;
            if notice.age.min(notice.left()) < 1.0 {
                ui.keep_awake();
            }
        }
        self.list.retain(|notice| notice.left() > 0.0);
    }
}

impl Notice {
    /// Seconds.
    fn left(&self) -> f32 {
        (if self.warning { WARNING_SECONDS } else { NEWS_SECONDS }) - self.age
    }

    /// Paints it beyond the room that others have `taken`, and gives the room that it takes.
    fn paint(&self, ui: &mut Ui, corner: Align2, taken: f32) -> f32 {
        let (theme, canvas) = (ui.theme, &mut ui.canvas);
        let headline = theme.body(17.0).left().wrapped();
        let detail = headline.font(Font::Regular);
        let [first, second] = [canvas.measure(&self.headline, headline).x, canvas.measure(&self.detail, detail).x];
        // Words do not fill a line to its end.
        let height =
            |width: f32| LINE * if width > WIDEST { (width / WIDEST * 1.15).ceil().min(8.0) } else { width.min(1.0) };
        let is_one_line = first + PADDING + second < WIDEST;
        let text = match is_one_line {
            true => vec2(first + second.min(PADDING) + second + 2.0, LINE),
            false => vec2(first.max(second).min(WIDEST) + 2.0, height(first) + height(second)),
        };
        let size = text + vec2(2.0 * PADDING, 10.0);

        let arrived = easing::cubic_out((self.age.min(self.left()) / SLIDE_SECONDS).clamp(0.0, 1.0));
        let pitch = size.y + MARGIN + theme.outline_width;
        let inward = -corner.to_sign().y * (taken - pitch * (1.0 - arrived));
        let rect = corner.align_size_within_rect(size, canvas.screen().shrink(MARGIN)).translate(vec2(0.0, inward));
        let edge = if self.warning { theme.warning } else { theme.outline };
        canvas.opacity = arrived;
        theme.plate(canvas, rect, theme.panel.to_opaque(), Stroke::new(theme.outline_width.clamp(2.0, 3.0), edge));
        let inside = rect.shrink2(vec2(PADDING, 5.0));
        let (before, after) = match is_one_line {
            true => (inside, inside.with_min_x(inside.max.x - second - 2.0)),
            false => inside.split_top_bottom_at_y(inside.min.y + height(first)),
        };
        canvas.text(before, &self.headline, headline);
        if !self.detail.is_empty() {
            canvas.text(after, &self.detail, detail);
        }
        canvas.opacity = 1.0;
        pitch * arrived
    }
}
