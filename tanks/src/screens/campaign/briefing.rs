//! A mission's briefing: its story, objectives and stars, beside its ground from above.

use std::sync::Arc;

use shared::ui::{Emphasis, Font, Rect, TextStyle, band, columns, pos2, rows, vec2};
use tanks_rules::{Battle, Mission, SetupError};

use super::chart::{self, Chart};
use super::{facts, record, star_list, title};
use crate::app::App;
use crate::hud::icons;
use crate::hud::mission::{emblems, said};
use crate::render::Frame;
use crate::screens::{Garage, Next, Screen, scores};
use crate::theme::{BLUE, CREAM, FAINT, THEME};

const MOST_OBJECTIVES: usize = 4;
const ROW_HEIGHT: f32 = 30.0;

pub struct Briefing {
    mission: Arc<Mission>,
    chart: Chart,
}

impl Briefing {
    /// Of the mission that is played next.
    pub fn new(app: &App) -> Result<Box<Self>, SetupError> {
        let mission = app.content.mission(app.mission.as_deref().unwrap_or_default())?.clone();
        Ok(Box::new(Self { mission, chart: Chart::new(Battle::new(&app.content, &app.next_setup())?) }))
    }

    fn window(app: &App) -> Rect {
        let area = app.ui.menu_area();
        Rect::from_min_max(area.min + vec2(590.0, 24.0), area.max - vec2(24.0, 24.0))
    }

    pub fn draw(&mut self, app: &App) -> Frame<'_> {
        self.chart.draw(app, Self::window(app))
    }

    pub fn show(&mut self, app: &mut App) -> Next {
        app.mixer.music("menu");
        let (area, mission) = (app.ui.menu_area(), &self.mission);
        self.chart.show(app, mission, Self::window(app));
        let panel = Rect::from_min_max(area.min + vec2(24.0, 50.0), pos2(area.min.x + 570.0, area.max.y - 24.0));
        let inside = app.ui.titled_panel(panel, &title(&app.words, mission));
        let mut line = facts(app, mission);
        if app.is_practice(&app.next_setup()) {
            line = format!("{line} · {}", app.words.get("practice"));
        }
        app.ui.canvas.text(band(inside, -12.0, 26.0), &line, TextStyle::new(17.0, FAINT));

        let (body, footer) = inside.with_min_y(inside.min.y + 22.0).split_top_bottom_at_y(inside.max.y - 116.0);
        let stars = body.with_min_y(body.max.y - 108.0).with_max_y(body.max.y - 10.0);
        let list = self.objectives(app, body.with_max_y(stars.min.y - 8.0));
        let prose = TextStyle::new(24.0, CREAM).font(Font::Regular).left().wrapped();
        let story = body.with_max_y(list.min.y - 12.0).shrink2(vec2(4.0, 0.0));
        app.ui.canvas.text(story, said(&app.words, &mission.briefing), prose);
        THEME.plate(&mut app.ui.canvas, stars, THEME.well, Default::default());
        let earned = record(app, mission).stars;
        star_list(&mut app.ui.canvas, &app.words, stars.shrink2(vec2(12.0, 6.0)), mission, earned);

        let (start, back) = band(footer, 56.0, 60.0).split_left_right_at_fraction(0.62);
        let starts =
            app.ui.button_with(start.with_max_x(start.max.x - 12.0), &app.words.get("start"), Emphasis::Primary);
        let leaves = app.ui.button(back, &app.way_out("campaign-map"));
        let choices: Vec<_> = columns(band(footer, 0.0, 44.0), 2, 12.0).collect();
        let ids = scores::difficulties(&app.content);
        scores::choose(&mut app.ui, &app.words, choices[0], ["", "difficulty"], &ids, &mut app.setup.difficulty);
        let (garage, face) = app.ui.blank_button(choices[1], Emphasis::Plain);
        icons::tank(&mut app.ui.canvas, face.left_center() + vec2(32.0, 0.0), 16.0, BLUE);
        let name = face.with_min_x(face.min.x + 56.0).shrink2(vec2(8.0, 0.0));
        app.ui.canvas.text(name, &app.words.name("model", &app.setup.tank), THEME.body(20.0));
        if garage.pressed {
            return Next::Open(Screen::Garage(Garage::new(app)));
        }
        if leaves || app.ui.back() {
            return Next::Campaign;
        }
        if starts { Next::Play } else { Next::Stay }
    }

    /// Numbered as on the chart. Gives the part of `area` that they take, at its bottom.
    fn objectives(&self, app: &mut App, area: Rect) -> Rect {
        let mission = &self.mission;
        let shown: Vec<_> = chart::opening(mission, false).take(MOST_OBJECTIVES).collect();
        let has_more =
            mission.objectives.iter().filter(|objective| !mission.is_optional(objective)).count() > shown.len();
        let count = shown.len() + usize::from(has_more);
        let (canvas, area) = (&mut app.ui.canvas, area.with_min_y(area.max.y - ROW_HEIGHT * count as f32 - 10.0));
        THEME.plate(canvas, area, THEME.well, Default::default());
        for (row, number) in rows(area.shrink2(vec2(12.0, 5.0)), count, 0.0).zip(1..) {
            let (icon, line) = (row.left_center() + vec2(13.0, 0.0), row.with_min_x(row.min.x + 36.0));
            if let Some(objective) = shown.get(number as usize - 1) {
                chart::pin(canvas, icon, &objective.goal, Some(number));
                canvas.text(line, said(&app.words, &objective.text), TextStyle::new(17.0, CREAM).left());
            } else {
                emblems::radio(canvas, icon + vec2(0.0, 1.0), 11.0, 2, FAINT);
                canvas.text(
                    line,
                    &app.words.get("more-orders"),
                    TextStyle::new(17.0, FAINT).font(Font::Regular).left(),
                );
            }
        }
        area
    }
}
