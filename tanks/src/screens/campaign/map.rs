//! The campaign's map: a marker for each mission on the board, and a card for the one that has the focus.

use std::sync::Arc;

use shared::ui::{Canvas, Color32, Emphasis, Font, Pos2, Rect, Shape, TextStyle, band, pos2, vec2};
use tanks_rules::{Mission, MissionRecord, Vec2, Vec3, lift};

use super::board::Board;
use super::{Extras, brief, facts, record, site, star_count, star_list, title};
use crate::app::App;
use crate::hud::icons;
use crate::hud::mission::emblems;
use crate::models::board::{FRONT, HALF_WIDTH, REGIONS, SITES, SITES_IN_REGION, road};
use crate::render::Frame;
use crate::render::frame::{DrawList, turns};
use crate::scene::view::View;
use crate::screens::{Next, Screen};
use crate::theme::{AMBER, CREAM, FAINT, INK, RED, THEME, figure, shout};

const MARKER_RADIUS: f32 = 18.0;
const BOSS_RADIUS: f32 = 25.0;
const SOCKET: Color32 = Color32::from_rgb(84, 104, 132);
const BOSS: Color32 = Color32::from_rgb(196, 48, 44);

pub struct Map {
    board: Board,
    /// Those that are on the board, each with its site.
    missions: Vec<(Arc<Mission>, usize)>,
    /// A mod's others.
    extras: Vec<Arc<Mission>>,
    /// Into `missions`: the one that had the focus last.
    chosen: usize,
    /// The site that the tank drives to.
    parked: usize,
    is_fresh: bool,
}

impl Map {
    pub fn new(app: &App) -> Box<Self> {
        let (mut missions, mut extras) = (Vec::<(Arc<Mission>, usize)>::new(), Vec::new());
        for mission in app.content.missions.iter().cloned() {
            match site(&mission).filter(|&site| missions.iter().all(|&(_, taken)| taken != site)) {
                Some(site) => missions.push((mission, site)),
                None => extras.push(mission),
            }
        }
        let is_won = |index: usize| record(app, &missions[index].0).is_won();
        let ahead = (0..missions.len()).find(|&index| !is_won(index)).unwrap_or(missions.len().saturating_sub(1));
        let played = missions.iter().position(|(mission, _)| Some(&mission.id) == app.mission.as_ref());
        // After a win that has opened the next mission, the tank drives on to it.
        let chosen = played.filter(|played| played + 1 != ahead).unwrap_or(ahead);
        let site_of = |index: usize| missions.get(index).map_or(0, |&(_, site)| site);
        let (board, parked) = (Board::new(app, site_of(played.unwrap_or(chosen))), site_of(chosen));
        Box::new(Self { board, missions, extras, chosen, parked, is_fresh: true })
    }

    fn view(app: &App) -> View {
        Board::view(app, Vec2::new(0.0, 10.0), Vec3::new(0.0, 440.0, 350.0), 0.1385)
    }

    pub fn draw(&self, app: &App) -> Frame<'_> {
        self.board.draw(app, DrawList::new(Self::view(app), 0.0))
    }

    pub fn show(&mut self, app: &mut App, seconds: f32) -> Next {
        app.mixer.music("menu");
        if std::mem::take(&mut self.is_fresh) {
            app.ui.restore_focus(self.chosen);
        }
        self.follow_road(app);
        let (area, screen, view) = (app.ui.menu_area(), app.ui.screen(), Self::view(app));
        let place = |point| Board::place(screen, &view, point);
        let mut next = Next::Stay;
        for (index, (mission, site)) in self.missions.iter().enumerate() {
            let (centre, is_open) = (place(lift(road(*site as f32), 1.5)), app.is_open(&mission.id));
            let response = app.ui.interact(Rect::from_center_size(centre + vec2(0.0, 6.0), vec2(64.0, 62.0)));
            if response.focused {
                (self.chosen, self.parked) = (index, if is_open { *site } else { self.parked });
            }
            if response.pressed {
                app.mixer.play(if is_open { "ui_press" } else { "ui_deny" });
                next = if is_open { brief(app, mission) } else { next };
            }
            let record = record(app, mission);
            app.ui.canvas.scaled(centre, 1.0 + 0.22 * response.glow, |canvas| {
                marker(canvas, centre, (mission, *site), is_open.then_some(record), response.glow);
            });
        }
        if self.board.drive_to(self.parked, seconds.min(0.1)) {
            app.ui.keep_awake();
        }
        for (region, id) in REGIONS.into_iter().enumerate() {
            let x = HALF_WIDTH * ((2 * region + 1) as f32 / REGIONS.len() as f32 - 1.0);
            self.region_label(app, region, id, place(Vec3::new(x, -6.0, FRONT)));
        }
        self.heading(app, area);
        let footer = Rect::from_min_max(pos2(area.min.x + 24.0, area.max.y - 112.0), area.max - vec2(24.0, 12.0));
        let (buttons, card) = footer.split_left_right_at_x(footer.min.x + 236.0);
        self.card(app, card);
        let buttons = buttons.with_max_x(buttons.max.x - 16.0);
        if !self.extras.is_empty() && app.ui.button(band(buttons, 0.0, 46.0), &app.words.get("more-missions")) {
            next = Next::Open(Screen::Extras(Extras::new(self.extras.clone())));
        }
        let leaves = app.ui.button_with(band(buttons, 54.0, 46.0), &app.words.get("main-menu"), Emphasis::Plain);
        if leaves || app.ui.back() { Next::Title } else { next }
    }

    /// Left and right go back and on along the road, whose bends would hide a site from its neighbour.
    fn follow_road(&self, app: &mut App) {
        let from = app.ui.focus();
        let step = if from < self.missions.len() { app.ui.take_sideways() } else { 0 };
        if let Some(to) = from.checked_add_signed(step as isize).filter(|&to| to != from && to < self.missions.len()) {
            app.ui.restore_focus(to);
            app.mixer.play("ui_move");
        }
    }

    fn heading(&self, app: &mut App, area: Rect) {
        let strip = band(area.shrink2(vec2(28.0, 0.0)), 8.0, 48.0);
        let name = app.ui.canvas.text(strip, &app.words.get("campaign"), shout(38.0, CREAM).left());
        let count = star_count(app);
        let count = app.ui.canvas.text(strip, &count, shout(30.0, AMBER).right());
        emblems::star(&mut app.ui.canvas, count.left_center() - vec2(26.0, 0.0), 16.0, true);
        if app.practice {
            let note = strip.with_min_x(name.max.x + 24.0).translate(vec2(0.0, -6.0));
            app.ui.canvas.text(note, &app.words.get("mission-practice"), TextStyle::new(18.0, FAINT).left());
        }
    }

    fn region_label(&self, app: &mut App, region: usize, id: &str, centre: Pos2) {
        let own = self.missions.iter().filter(|(_, site)| site / SITES_IN_REGION == region);
        let earned: u32 = own.clone().map(|(mission, _)| record(app, mission).star_count()).sum();
        let (canvas, label) = (&mut app.ui.canvas, Rect::from_center_size(centre, vec2(228.0, 32.0)));
        THEME.plate(canvas, label, THEME.well, THEME.line());
        let (name, count) = label.shrink2(vec2(14.0, 0.0)).split_left_right_at_fraction(0.62);
        canvas.text(name, &app.words.name("arena", id), figure(20.0, CREAM).left());
        let count = canvas.text(count, &format!("{earned}/{}", 3 * own.count()), TextStyle::new(16.0, FAINT).right());
        emblems::star(canvas, count.left_center() - vec2(14.0, 0.0), 8.0, earned > 0);
    }

    fn card(&self, app: &mut App, area: Rect) {
        let Some((mission, _)) = self.missions.get(self.chosen) else { return };
        THEME.plate(&mut app.ui.canvas, area, THEME.panel, THEME.line());
        let (left, right) = area.shrink2(vec2(24.0, 8.0)).split_left_right_at_fraction(0.5);
        let left = left.with_max_x(left.max.x - 16.0);
        let name = app.ui.canvas.text(band(left, 2.0, 46.0), &title(&app.words, mission), figure(32.0, CREAM).left());
        if mission.boss && name.max.x + 40.0 < right.min.x {
            emblems::skull(&mut app.ui.canvas, name.right_center() + vec2(24.0, 0.0), 13.0, RED, THEME.panel);
        }
        let (line, colour) = if app.is_open(&mission.id) {
            (facts(app, mission), FAINT)
        } else {
            (app.words.get("mission-locked"), AMBER)
        };
        app.ui.canvas.text(band(left, 50.0, 28.0), &line, TextStyle::new(18.0, colour).font(Font::Regular).left());
        let earned = record(app, mission).stars;
        star_list(&mut app.ui.canvas, &app.words, right, mission, earned);
    }
}

/// A locked mission has no `record`. A boss has a spiked marker, and the last has more spikes.
fn marker(
    canvas: &mut Canvas,
    centre: Pos2,
    (mission, site): (&Mission, usize),
    record: Option<MissionRecord>,
    glow: f32,
) {
    let fill = match record {
        None if mission.boss => BOSS.lerp_to_gamma(THEME.well, 0.5),
        None => THEME.well,
        Some(_) if mission.boss => BOSS,
        Some(record) if record.is_won() => THEME.button,
        Some(_) => THEME.primary,
    };
    let rim = if record.is_some() { CREAM } else { FAINT.lerp_to_gamma(INK, 0.3) }.lerp_to_gamma(AMBER, glow);
    let radius = if mission.boss { BOSS_RADIUS - 4.0 } else { MARKER_RADIUS - 3.0 * f32::from(record.is_none()) };
    canvas.add(Shape::circle_filled(centre + vec2(1.5, 3.5), radius + 3.0, INK.gamma_multiply(0.45)));
    if mission.boss {
        for (x, y) in turns(if site + 1 == SITES { 12 } else { 8 }).skip(1) {
            icons::arrow(canvas, centre + vec2(x, y) * BOSS_RADIUS, vec2(x, y), 7.0, rim);
        }
    }
    for (outset, colour) in [(3.5 + glow, INK), (2.0 + glow, rim), (-0.5, fill)] {
        canvas.add(Shape::circle_filled(centre, radius + outset, colour));
    }
    match record {
        _ if mission.boss => emblems::skull(canvas, centre, 13.0, if record.is_some() { CREAM } else { FAINT }, fill),
        None => emblems::lock(canvas, centre, 8.0, FAINT),
        Some(_) => _ = canvas.text_at(centre, &(site + 1).to_string(), figure(20.0, CREAM).shadowed(INK)),
    }
    if let Some(record) = record {
        let strip = Rect::from_center_size(centre + vec2(0.0, radius + 8.0), vec2(52.0, 19.0));
        canvas.fill(strip, 9.5, INK);
        for (earned, x) in record.stars.into_iter().zip([-15.0, 0.0, 15.0]) {
            icons::star(canvas, strip.center() + vec2(x, 0.5), 7.5, 5, if earned { AMBER } else { SOCKET });
        }
    }
}
