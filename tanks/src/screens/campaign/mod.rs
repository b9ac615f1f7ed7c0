//! The campaign's screens: its map, a mission's briefing and results, and the ending.

mod board;
mod briefing;
mod chart;
mod debrief;
mod ending;
mod extras;
mod map;

use shared::ui::{Canvas, Font, Rect, TextStyle, rows, vec2};
use shared::words::Words;
use tanks_rules::{Mission, MissionRecord};

use super::Next;
use crate::app::App;
use crate::hud::mission::{emblems, said, stars};
use crate::models::board::SITES;
use crate::theme::{CREAM, FAINT};
pub use briefing::Briefing;
pub use debrief::{Debrief, why_lost};
pub use ending::Ending;
pub use extras::Extras;
pub use map::Map;

/// A mission's place on the map, which its name begins with, as in `07_canyon`. A mod's others have none.
fn site(mission: &Mission) -> Option<usize> {
    let number: usize = mission.id.split_once('_')?.0.parse().ok()?;
    number.checked_sub(1).filter(|&site| site < SITES)
}

pub fn title(words: &Words, mission: &Mission) -> String {
    let name = said(words, &mission.name);
    site(mission).map_or_else(|| name.into(), |site| format!("{}. {name}", site + 1))
}

/// The player's best at it.
fn record(app: &App, mission: &Mission) -> MissionRecord {
    app.store.get().records.mission(&mission.id)
}

/// The message `id`, about a time that a mission took.
fn timed(words: &Words, id: &str, ticks: u32) -> String {
    words.with(id, &[("time", stars::time(ticks).into())])
}

/// Its region, its time limit and its best time.
fn facts(app: &App, mission: &Mission) -> String {
    let limit = app.words.with("time-limit", &[("time", shared::format::clock(mission.seconds).into())]);
    let mut facts = vec![app.words.name("arena", &mission.arena), limit];
    facts.extend(record(app, mission).ticks.map(|ticks| timed(&app.words, "best-time", ticks)));
    facts.join(" · ")
}

/// What each star takes, with those that have been earned lit.
fn star_list(canvas: &mut Canvas, words: &Words, area: Rect, mission: &Mission, earned: [bool; 3]) {
    for ((row, condition), earned) in rows(area, 3, 0.0).zip(stars::conditions(words, mission)).zip(earned) {
        emblems::star(canvas, row.left_center() + vec2(13.0, 0.0), 10.0, earned);
        let style = TextStyle::new(17.0, if earned { CREAM } else { FAINT.lerp_to_gamma(CREAM, 0.5) });
        canvas.text(row.with_min_x(row.min.x + 36.0), &condition, style.font(Font::Regular).left());
    }
}

/// The stars that have been earned, of all that there are.
pub fn star_count(app: &App) -> String {
    let earned: u32 = app.content.missions.iter().map(|mission| record(app, mission).star_count()).sum();
    format!("{earned} / {}", 3 * app.content.missions.len())
}

fn brief(app: &mut App, mission: &Mission) -> Next {
    app.mission = Some(mission.id.clone());
    Next::Briefing
}
