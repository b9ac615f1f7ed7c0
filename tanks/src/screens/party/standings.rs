//! The results of a deathmatch or a fight for the flags.

use std::path::PathBuf;

use shared::ui::{Color32, Emphasis, Rect, Stroke, TextStyle, columns, rows, vec2};
use shared::words::Words;
use tanks_rules::{Battle, Team, Versus};

use crate::app::App;
use crate::controls::RESTART;
use crate::hud::party::{chip, colour, name, side_name};
use crate::hud::{band, icons};
use crate::screens::{Next, watch_button};
use crate::theme::{AMBER, CREAM, FAINT, THEME, figure};

const FIGURE_WIDTH: f32 = 124.0;

pub struct Standings {
    verdict: (String, Color32),
    /// Each team's captures, where there are flags.
    score: Option<String>,
    headings: Vec<&'static str>,
    /// The best first.
    rows: Vec<Row>,
    recording: Option<PathBuf>,
}

struct Row {
    name: String,
    colour: Color32,
    has_won: bool,
    figures: Vec<String>,
}

/// Who won, in their colour.
pub fn verdict(words: &Words, battle: &Battle) -> (String, Color32) {
    battle.winner().map_or((words.get("draw"), CREAM), |team| {
        let (name, colour) = side_name(words, battle, team);
        (words.with(&format!("wins-{}", battle.setup().mode.id()), &[("name", name.into())]), colour)
    })
}

impl Standings {
    pub fn new(app: &App, battle: &Battle, versus: &Versus) -> Box<Self> {
        let has_flags = !versus.flags().is_empty();
        let skipped = if has_flags { 0 } else { 2 };
        let ranking = versus.ranking();
        let rows = ranking.iter().map(|standing| {
            let counts =
                [standing.captures, standing.returns, standing.kills, standing.deaths].map(|count| count.to_string());
            let accuracy = format!("{}%", battle.tanks()[standing.tank].score.accuracy_percent());
            Row {
                name: name(&app.words, battle.setup(), standing.tank),
                colour: colour(battle, standing.tank),
                has_won: Some(standing.team) == battle.winner(),
                figures: counts.into_iter().chain([accuracy]).skip(skipped).collect(),
            }
        });
        let [winners, losers] = if battle.winner() == Some(Team(1)) { [1, 0] } else { [0, 1] }.map(Team);
        Box::new(Self {
            verdict: verdict(&app.words, battle),
            score: has_flags.then(|| format!("{} : {}", versus.score(winners), versus.score(losers))),
            headings: ["stat-captures", "stat-returns", "stat-frags", "stat-deaths", "stat-accuracy"][skipped..].into(),
            rows: rows.collect(),
            recording: app.last_kept.clone(),
        })
    }

    pub fn show(&self, app: &mut App) -> Next {
        let panel = Rect::from_center_size(app.ui.menu_area().center() + vec2(0.0, 18.0), vec2(1040.0, 560.0));
        let inside = app.ui.titled_panel(panel, &app.words.get("results"));
        let (canvas, (verdict, colour)) = (&mut app.ui.canvas, &self.verdict);
        let headline = self.score.as_ref().map_or(verdict.clone(), |score| format!("{verdict}  {score}"));
        canvas.text(band(inside, -6.0, 70.0), &headline, figure(52.0, *colour));

        let count = self.headings.len();
        let cells = |row: Rect| columns(row.with_min_x(row.max.x - FIGURE_WIDTH * count as f32), count, 6.0);
        for (cell, heading) in cells(band(inside, 76.0, 26.0)).zip(&self.headings) {
            canvas.text(cell, &app.words.get(heading), TextStyle::new(16.0, FAINT));
        }
        for (place, row) in rows(band(inside, 106.0, 292.0), self.rows.len(), 8.0).zip(&self.rows) {
            THEME.plate(
                canvas,
                place,
                THEME.well,
                if row.has_won { Stroke::new(2.0, row.colour) } else { Stroke::NONE },
            );
            chip(canvas, place.left_center() + vec2(30.0, 0.0), row.colour);
            let label =
                place.with_min_x(place.min.x + 54.0).with_max_x(place.max.x - FIGURE_WIDTH * count as f32 - 36.0);
            let written = canvas.text(label, &row.name, TextStyle::new(24.0, CREAM).left());
            if row.has_won {
                icons::star(canvas, written.right_center() + vec2(22.0, 0.0), 12.0, 5, AMBER);
            }
            for (cell, text) in cells(place).zip(&row.figures) {
                canvas.text(cell, text, figure(30.0, CREAM));
            }
        }

        let places: Vec<_> = columns(inside.with_min_y(inside.max.y - 58.0), 3, 16.0).collect();
        let again = app.ui.button_with(places[0], &app.words.get("play-again"), Emphasis::Primary);
        let watch = watch_button(app, places[1], "watch", self.recording.as_ref());
        if app.ui.button(places[2], &app.words.get("lobby")) || app.ui.back() {
            Next::Title
        } else if again || app.ui.shortcut(app.input.binding(&RESTART)) {
            Next::Play
        } else {
            watch
        }
    }
}
