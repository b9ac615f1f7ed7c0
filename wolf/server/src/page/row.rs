//! One flight's row: its words, its links and its plot.

use std::sync::Arc;

use askama::Template;
use shared::words::Words;

use super::plot::{Fate, Plot, Point};
use super::scale::Scale;
use super::site::Site;
use super::{art, text};

#[derive(Template)]
#[template(path = "row.html")]
pub struct Row<'a> {
    pub site: &'a Site<'a>,
    pub id: i64,
    /// A beaten flight has none.
    pub rank: Option<u64>,
    pub name: String,
    pub distance: String,
    /// Whether the visitor looked for this player.
    pub found: bool,
    pub has_recording: bool,
    pub plot: Option<Arc<Plot>>,
    pub scale: Scale,
}

impl Row<'_> {
    /// Tells a link from those of other rows, for someone who hears it alone.
    fn label(&self, action: &str) -> String {
        format!("{}: {}, {}", self.site.words.get(action), self.name, self.distance)
    }

    fn facts(&self, plot: &Plot) -> Vec<String> {
        let words = self.site.words;
        let mut facts =
            vec![words.name("launcher", &plot.launcher), shared::format::clock(plot.seconds), height(words, plot)];
        facts.extend(plot.stopped_by().map(|wall| about_house(words, "page-held", &wall.house)));
        facts.extend(plot.under_earlier_rules.then(|| words.get("page-earlier-rules")));
        facts
    }

    /// What the plot shows, for someone who cannot see it.
    fn description(&self, plot: &Plot) -> String {
        let words = self.site.words;
        let houses = plot.walls.iter().filter_map(|wall| match wall.fate {
            Fate::Broken => Some(about_house(words, "page-broken", &wall.house)),
            Fate::Held => Some(about_house(words, "page-held", &wall.house)),
            Fate::Unreached => None,
        });
        [self.label("page-plot"), height(words, plot)].into_iter().chain(houses).collect::<Vec<_>>().join(". ")
    }

    /// The style that puts a picture at a point of the plot.
    fn place(&self, point: &Point) -> String {
        format!("left:{:.1}%;bottom:{:.1}%", self.scale.across.percent(point.x), self.scale.up.percent(point.y))
    }
}

fn height(words: &Words, plot: &Plot) -> String {
    words.with("page-height", &[("height", text::whole_metres(words, plot.height).into())])
}

fn about_house(words: &Words, message: &str, house: &str) -> String {
    words.with(message, &[("house", words.name("house", house).into())])
}
