//! The garage: the tank on a turntable, and the choice of tank, gadget and paint. The focus tries a thing on.

use std::sync::Arc;

use nalgebra::Matrix4;
use shared::ui::{Canvas, Color32, Emphasis, Font, Pos2, Rect, Response, Stroke, TextStyle, band, columns, rows, vec2};
use tanks_rules::{Colour, Colours, Content, Gadget, Look, Model, Pose, Setup, Vec3, smoothstep};

use super::{Next, back_button, stage};
use crate::app::App;
use crate::hud::{self, icons, message};
use crate::models::paint::{SOOT, WHITE};
use crate::models::tank::footprint;
use crate::models::workshop::TURNTABLE_HEIGHT;
use crate::models::{Detail, MeshId};
use crate::render::Frame;
use crate::render::frame::{CLEAR, DrawList, Instance, blended, turns};
use crate::scene::tanks::Animation;
use crate::theme::{AMBER, BLUE, CREAM, FAINT, INK, THEME, figure};

/// Radians a second.
const TURNING: f32 = 0.25;
/// A tank is set down with its front toward the player.
const FIRST_HEADING: f32 = -0.85;
/// A tank that takes the turntable is lowered from this height, in this time.
const DROP_HEIGHT: f32 = 0.7;
const DROP_SECONDS: f32 = 0.22;
const BAR_SEGMENTS: usize = 10;

type Measure = fn(&Content, &Model) -> f32;

pub struct Garage {
    look: Look,
    /// On the turntable, in its paint.
    shown: Arc<Model>,
    seconds: f32,
    since_change: f32,
}

/// What has the focus, and so is tried on.
struct Trial {
    setup: Setup,
    caption: Option<String>,
    /// The stars that it needs, if the player has too few.
    lock: Option<u32>,
}

/// The names of what is unlocked by going from `before` stars to `after`.
pub fn unlocked(app: &App, before: u32, after: u32) -> Vec<String> {
    let unlocks = app.content.unlocks().into_iter().filter(|unlock| (before + 1..=after).contains(&unlock.stars));
    unlocks.map(|unlock| name(app, unlock)).collect()
}

/// The stars that the next unlock needs, and its name.
fn next_unlock(app: &App, stars: u32) -> Option<(u32, String)> {
    app.content
        .unlocks()
        .into_iter()
        .find(|unlock| unlock.stars > stars)
        .map(|unlock| (unlock.stars, name(app, unlock)))
}

fn name(app: &App, unlock: tanks_rules::Unlock) -> String {
    app.words.with(&format!("unlock-{}", unlock.kind), &[("name", app.words.name(unlock.kind, unlock.id).into())])
}

impl Garage {
    pub fn new(app: &App) -> Box<Self> {
        let outdoors = app.content.arenas[0].look.clone();
        let look = Look { sky_horizon: Colour([34, 42, 56]), sun_direction: [-0.4, 0.85, 0.6], ..outdoors };
        let shown = app.content.chosen_tank(&app.setup).unwrap_or_else(|_| app.content.player_model().clone());
        Box::new(Self { look, shown, seconds: 0.0, since_change: 0.0 })
    }

    pub fn show(&mut self, app: &mut App, seconds: f32) -> Next {
        if self.seconds == 0.0 {
            let chosen = app.content.player_models().iter().position(|model| model.id == app.setup.tank);
            app.ui.restore_focus(chosen.unwrap_or(0));
        }
        self.seconds += seconds.min(0.1);
        self.since_change += seconds.min(0.1);
        let area = app.ui.menu_area();
        let stage = Rect::from_min_max(area.min + vec2(452.0, 24.0), area.max - vec2(32.0, 24.0));
        let (gadgets, paints) = stage.with_min_y(stage.max.y - 96.0).split_left_right_at_x(stage.min.x + 236.0);

        let mut trial = Trial { setup: app.setup.clone(), caption: None, lock: None };
        choose_tank(app, band(stage, 0.0, 64.0), &mut trial);
        choose_gadget(app, gadgets.with_max_x(gadgets.max.x - 12.0), &mut trial);
        choose_paint(app, paints, &mut trial);
        if let Ok(model) = app.content.chosen_tank(&trial.setup) {
            if model.id != self.shown.id {
                self.since_change = 0.0;
                app.mixer.play("garage_tank");
            }
            self.shown = model;
        }
        caption(app, band(stage, stage.height() - 146.0, 40.0), trial);

        let panel = Rect::from_min_size(area.min + vec2(32.0, 56.0), vec2(396.0, 640.0));
        let inside = app.ui.titled_panel(panel, &app.words.get("garage"));
        self.describe(app, inside);
        progress(app, band(inside, inside.height() - 132.0, 62.0));
        if back_button(app, inside.with_min_y(inside.max.y - 58.0)) { Next::Back } else { Next::Stay }
    }

    fn describe(&self, app: &mut App, area: Rect) {
        let (model, content, words, canvas) = (&self.shown, &app.content, &app.words, &mut app.ui.canvas);
        let find = |kind: &str| words.find(&format!("{kind}-{}", model.id)).unwrap_or_default();
        canvas.text(band(area, -10.0, 52.0), &words.name("model", &model.id), figure(44.0, CREAM).left());
        canvas.text(band(area, 40.0, 26.0), &find("role"), TextStyle::new(20.0, AMBER).left());
        let prose = TextStyle::new(18.0, CREAM).font(Font::Regular).left().wrapped();
        canvas.text(band(area, 70.0, 108.0), &find("about"), prose);

        let measures: [(&str, Measure); 5] = [
            ("garage-agility", |_, model| model.engine.speed * model.engine.turn_degrees),
            ("guide-armour", |_, model| model.armour.front),
            ("guide-health", |_, model| model.health as f32),
            ("garage-shell", |content, model| content.player_shells(model)[0].warhead.damage),
            ("garage-rate", |content, model| content.player_shells(model)[0].reload_seconds.recip()),
        ];
        for (row, (label, measure)) in rows(band(area, 186.0, 150.0), measures.len(), 4.0).zip(measures) {
            let most = content.player_models().iter().map(|model| measure(content, model)).fold(f32::EPSILON, f32::max);
            let (left, right) = row.split_left_right_at_fraction(0.5);
            canvas.text(left, &words.get(label), TextStyle::new(18.0, FAINT).left());
            let filled = measure(content, model) / most * BAR_SEGMENTS as f32 * smoothstep(0.0, 0.3, self.since_change);
            for (index, segment) in columns(right.shrink2(vec2(0.0, 7.0)), BAR_SEGMENTS, 3.0).enumerate() {
                hud::bar(canvas, segment, 1.0, if index as f32 + 0.5 < filled { AMBER } else { THEME.well });
            }
        }
        let knack = band(area, 346.0, 74.0);
        THEME.plate(canvas, knack, THEME.well, Stroke::NONE);
        icons::shell(canvas, knack.left_center() + vec2(26.0, 0.0), 19.0, content.player_shells(model)[0].style);
        let style = TextStyle::new(17.0, BLUE).left().wrapped();
        canvas.text(knack.shrink2(vec2(10.0, 3.0)).with_min_x(knack.min.x + 52.0), &find("knack"), style);
    }

    pub fn draw(&self, app: &App) -> Frame<'_> {
        let (model, eye) = (&self.shown, Vec3::new(0.0, 4.3, 12.6));
        let mut list = DrawList::new(stage::view(app, eye, Vec3::new(-2.15, 0.95, 0.0) - eye, 0.285), self.seconds);

        let (heading, falling) =
            (FIRST_HEADING + self.since_change * TURNING, (self.since_change / DROP_SECONDS).min(1.0));
        let since_landing = (self.since_change - DROP_SECONDS).max(0.0);
        let rocking = 0.05 * (since_landing * 14.0).sin() * (-since_landing * 5.0).exp();
        let pose = Pose {
            position: Vec3::y() * (TURNTABLE_HEIGHT + model.radius + DROP_HEIGHT * (1.0 - falling * falling)),
            heading,
            up: Vec3::new(heading.sin() * rocking, 1.0, heading.cos() * rocking).normalize(),
            turret: 0.3 * (self.seconds * 0.6).sin(),
            gun: model.clamp_gun(f32::INFINITY).powi(2) * (0.3 + 0.1 * (self.seconds * 0.9).sin()),
        };
        Animation::STILL.draw(&mut list, model, &pose, 0.0, Detail::Near, [1.0, 0.0]);
        cast_shadow(&mut list, model, heading);
        list.add(MeshId::Workshop, Instance::new(&Matrix4::identity(), WHITE));
        list.add(MeshId::Turntable, Instance::new(&Matrix4::new_rotation(Vec3::y() * heading), WHITE));
        Frame::plain(&self.look, None, list)
    }
}

/// A soft oblong on the turntable, in the shape of the tank's tracks.
fn cast_shadow(list: &mut DrawList, model: &Model, heading: f32) {
    let ((gauge, length), turn) = (footprint(model.shape), Matrix4::new_rotation(Vec3::y() * heading));
    let centre = Vec3::new(0.15, TURNTABLE_HEIGHT + 0.04, -0.1);
    let outline = |spread: f32| {
        let corner = |(sin, cos): (f32, f32)| {
            let [x, z] = [sin, cos].map(|part| (part * 1.4).clamp(-1.0, 1.0));
            centre + turn.transform_vector(&Vec3::new(x * (gauge + spread), 0.0, z * (length - 0.3 + spread)))
        };
        turns(24).map(corner).collect::<Vec<_>>()
    };
    let (core, dark) = (outline(0.25), blended(SOOT, 0.6));
    list.fan((centre, dark), (&core, dark));
    list.strip((&core, dark), (&outline(0.85), CLEAR));
}

/// A button for one choice, which `change` makes. Gives its face, and the stars that lock it.
fn option(
    app: &mut App,
    place: Rect,
    (stars, caption): (u32, Option<String>),
    trial: &mut Trial,
    change: impl Fn(&mut Setup),
) -> (Response, Rect, Option<u32>) {
    let mut changed = app.setup.clone();
    change(&mut changed);
    let is_chosen = changed == app.setup;
    let lock = Some(stars).filter(|&stars| stars > app.store.get().records.stars());
    let emphasis = match lock {
        _ if is_chosen => Emphasis::Primary,
        Some(_) if !app.practice => Emphasis::Disabled,
        _ => Emphasis::Plain,
    };
    let (response, face) = app.ui.blank_button(place, emphasis);
    if response.focused {
        *trial = Trial { setup: changed.clone(), caption, lock };
    }
    if response.pressed && !is_chosen {
        app.equip(changed);
    }
    (response, face, lock)
}

fn choose_tank(app: &mut App, area: Rect, trial: &mut Trial) {
    let content = app.content.clone();
    let models = content.player_models();
    for (place, model) in columns(area, models.len(), 12.0).zip(&models) {
        let (_, face, lock) =
            option(app, place, (model.stars(), None), trial, |setup| setup.tank.clone_from(&model.id));
        let room = face.shrink2(vec2(12.0, 0.0)).with_max_x(face.max.x - if lock.is_some() { 56.0 } else { 12.0 });
        app.ui.canvas.text(room, &app.words.name("model", &model.id), THEME.heading(26.0));
        lock.inspect(|&stars| padlock(&mut app.ui.canvas, face.right_center() - vec2(32.0, 0.0), stars));
    }
}

/// A plate with a heading. Gives the room under that.
fn tray(app: &mut App, area: Rect, heading: &str) -> Rect {
    THEME.plate(&mut app.ui.canvas, area, THEME.panel, THEME.line());
    let inside = area.shrink2(vec2(12.0, 10.0));
    app.ui.canvas.text(band(inside, -8.0, 24.0), &app.words.get(heading), TextStyle::new(16.0, FAINT).left());
    inside.with_min_y(inside.min.y + 20.0)
}

fn choose_gadget(app: &mut App, area: Rect, trial: &mut Trial) {
    for (place, gadget) in columns(tray(app, area, "control-gadget"), Gadget::ALL.len(), 10.0).zip(Gadget::ALL) {
        let [name, about] = ["gadget", "about-gadget"].map(|kind| app.words.get(&message(kind, gadget)));
        let terms = (app.content.gadget_stars(gadget), Some(format!("{name}. {about}")));
        match option(app, place, terms, trial, |setup| setup.gadget = gadget) {
            (_, face, Some(stars)) => padlock(&mut app.ui.canvas, face.center(), stars),
            (_, face, None) => icons::gadget(&mut app.ui.canvas, face.center(), 17.0, gadget, CREAM),
        }
    }
}

fn choose_paint(app: &mut App, area: Rect, trial: &mut Trial) {
    let content = app.content.clone();
    let factory = content.model(&trial.setup.tank).unwrap_or(content.player_model()).colours;
    let paints = content.paints().iter().map(|paint| (Some(paint.id.clone()), paint.stars, paint.colours));
    let paints: Vec<_> = [(None, 0, factory)].into_iter().chain(paints).collect();
    for (place, (id, stars, colours)) in columns(tray(app, area, "paint"), paints.len(), 10.0).zip(paints) {
        let name = app.words.name("paint", id.as_deref().unwrap_or("factory"));
        let (response, face, lock) =
            option(app, place, (stars, Some(name)), trial, |setup| setup.paint.clone_from(&id));
        if response.pressed {
            app.mixer.play("garage_paint");
        }
        swatch(&mut app.ui.canvas, face.shrink(6.0), colours, lock.is_some());
        lock.inspect(|&stars| padlock(&mut app.ui.canvas, face.center(), stars));
    }
}

fn swatch(canvas: &mut Canvas, place: Rect, Colours { hull, turret, gun }: Colours, dimmed: bool) {
    let shade =
        |Colour([red, green, blue])| Color32::from_rgb(red, green, blue).lerp_to_gamma(INK, 0.5 * f32::from(dimmed));
    let point = |x: f32, y: f32| place.lerp_inside([x, y]);
    canvas.fill(place, 0.0, shade(hull));
    icons::convex(canvas, [point(0.0, 0.0), point(0.85, 0.0), point(0.0, 0.85)], shade(turret));
    icons::convex(canvas, [point(1.0, 0.55), point(1.0, 1.0), point(0.55, 1.0)], shade(gun));
}

/// A padlock, over the stars that open it.
fn padlock(canvas: &mut Canvas, centre: Pos2, stars: u32) {
    let body = centre - vec2(0.0, 7.0);
    icons::arc(canvas, body - vec2(0.0, 5.0), 5.0, [-0.28, 0.28], Stroke::new(2.4, CREAM));
    canvas.fill(Rect::from_center_size(body, vec2(16.0, 11.0)), 2.0, CREAM);
    let written =
        canvas.text_at(centre + vec2(7.0, 10.0), &stars.to_string(), TextStyle::new(16.0, CREAM).shadowed(INK));
    icons::star(canvas, written.left_center() - vec2(8.0, 0.0), 7.5, 5, AMBER);
}

/// A line about what has the focus, and what locks it.
fn caption(app: &mut App, place: Rect, Trial { caption, lock, .. }: Trial) {
    let needs = lock.map(|stars| match app.practice {
        true => app.words.get("open-in-practice"),
        false => app.words.with("needs-stars", &[("stars", stars.into())]),
    });
    let text = caption.into_iter().chain(needs).collect::<Vec<_>>().join(" · ");
    if !text.is_empty() {
        let style = TextStyle::new(18.0, if lock.is_some() { AMBER } else { CREAM }).font(Font::Regular).wrapped();
        let width = (app.ui.canvas.measure(&text, style).x + 40.0).min(place.width());
        let place =
            Rect::from_center_size(place.center(), vec2(width, if width < place.width() { 40.0 } else { 52.0 }));
        THEME.plate(&mut app.ui.canvas, place, THEME.panel, THEME.line());
        app.ui.canvas.text(place.shrink2(vec2(16.0, 0.0)), &text, style);
    }
}

/// The player's stars, and the way to the next unlock.
fn progress(app: &mut App, place: Rect) {
    let stars = app.store.get().records.stars();
    let next = next_unlock(app, stars);
    let text = next.as_ref().map_or_else(
        || app.words.get("all-unlocked"),
        |(needed, name)| app.words.with("next-unlock", &[("stars", (*needed).into()), ("name", name.clone().into())]),
    );
    let (canvas, right) = (&mut app.ui.canvas, place.with_min_x(place.min.x + 92.0));
    icons::star(canvas, place.left_center() + vec2(17.0, -2.0), 18.0, 5, AMBER);
    canvas.text_at(place.left_center() + vec2(40.0, -2.0), &stars.to_string(), figure(32.0, CREAM).left());
    canvas.text(band(right, 0.0, 42.0), &text, TextStyle::new(16.0, FAINT).left().wrapped());
    hud::bar(canvas, band(right, 45.0, 6.0), 1.0, THEME.well);
    hud::bar(canvas, band(right, 45.0, 6.0), next.map_or(1.0, |(needed, _)| stars as f32 / needed as f32), AMBER);
}
