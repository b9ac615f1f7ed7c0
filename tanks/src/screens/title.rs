//! The title screen: the menu, with the autopilot fighting behind it.

use std::path::PathBuf;

use shared::ui::{Canvas, Color32, Emphasis, Font, Pos2, Rect, TextStyle, columns, pos2, rows, vec2};
use tanks_rules::{Battle, Mode, Pilot, PilotKind, Recorder, Setup, SetupError};

use super::{Garage, Guide, Next, Scores, Screen, campaign, logo, scores};
use crate::app::App;
use crate::hud::mission::emblems;
use crate::hud::{self, band, icons};
use crate::scene::{Scene, Source};
use crate::theme::{CREAM, INK, THEME};

const MENU_WIDTH: f32 = 480.0;
const LOGO_WIDTH: f32 = 300.0;
/// Places in the order of focus.
const CAMPAIGN_BUTTON: usize = 1;
const ENDLESS_BUTTON: usize = 2;
const PARTY_BUTTON: usize = 3;
const GARAGE_BUTTON: usize = 4;
const CAMERA_ROW: usize = GARAGE_BUTTON + 3;
const DAILY_BUTTON: usize = CAMERA_ROW + 1;
/// The demonstration skips the quiet first seconds.
const OPENING_TICKS: u32 = 300;
/// And starts again this long after its end.
const LINGER_SECONDS: f32 = 3.0;

pub struct Title {
    pub scene: Scene,
    last_match: Option<PathBuf>,
    pilot: Pilot,
    since_end: f32,
}

impl Title {
    pub fn new(app: &App) -> Result<Box<Self>, SetupError> {
        let Setup { mode, enemies, seconds, .. } = Setup::default();
        let setup = Setup { seed: rand::random(), mode, enemies, seconds, ..app.setup.clone() };
        let (mut battle, mut pilot) = (Battle::new(&app.content, &setup)?, Pilot::new(PilotKind::Expert, setup.seed));
        let mut recorder = Recorder::new(&battle, PilotKind::Expert);
        for _ in 0..OPENING_TICKS {
            let input = pilot.input(&battle);
            recorder.step(&mut battle, &[input]);
        }
        let scene = Scene::new(Source::Live(Box::new(battle), recorder), &[0]);
        let mut title = Self { scene, last_match: app.recordings.latest(), pilot, since_end: 0.0 };
        title.swing_camera(f32::INFINITY);
        Ok(Box::new(title))
    }

    /// So that Enter starts the mode that was asked for.
    pub fn focus_on_mode(app: &mut App) {
        if app.setup.mode == Mode::Endless {
            app.ui.restore_focus(ENDLESS_BUTTON);
        }
    }

    fn swing_camera(&mut self, seconds: f32) {
        let battle = self.scene.source.battle();
        self.scene.viewers[0].camera.spectate(battle.arena(), &battle.player().pose, seconds);
    }

    pub fn show(&mut self, app: &mut App, seconds: f32) -> Next {
        app.mixer.music("menu");
        self.swing_camera(seconds.min(0.1));
        self.scene.run(seconds, 1.0, |battle| vec![self.pilot.input(battle)]);
        self.scene.present(app.viewport(), &app.mixer, seconds, true);
        self.since_end += seconds * f32::from(self.scene.battle().outcome().is_some());

        let next = self.menu(app);
        let looks = |setup: &Setup| (setup.arena.clone(), setup.tank.clone(), setup.paint.clone());
        if self.since_end > LINGER_SECONDS || looks(self.scene.battle().setup()) != looks(&app.setup) {
            match Self::new(app) {
                Ok(title) => *self = *title,
                Err(error) => {
                    app.setup.arena.clone_from(&self.scene.battle().setup().arena);
                    self.since_end = 0.0;
                    app.notices.warn(app.words.get("cannot-start"), error);
                }
            }
        }
        next
    }

    fn menu(&self, app: &mut App) -> Next {
        let (screen, left) = (app.ui.screen(), hud::frame(&app.ui.canvas).min.x + 46.0);
        let (dusk, none) = (INK.gamma_multiply(0.62), Color32::TRANSPARENT);
        app.ui.canvas.gradient(screen.with_max_x(left + MENU_WIDTH + 130.0), [dusk, none, dusk, none]);
        let menu = Rect::from_min_size(pos2(left, app.ui.menu_area().min.y), vec2(MENU_WIDTH, 0.0));
        logo::paint(&mut app.ui.canvas, menu.min + vec2((MENU_WIDTH - LOGO_WIDTH) / 2.0, 16.0), LOGO_WIDTH);

        let mut next = modes(app, band(menu, 180.0, 146.0));
        choices(app, &rows(band(menu, 338.0, 140.0), 3, 6.0).collect::<Vec<_>>());
        let cells: Vec<_> = rows(band(menu, 490.0, 162.0), 3, 10.0).flat_map(|row| columns(row, 2, 12.0)).collect();
        if app.ui.button(cells[0], &app.words.get("daily")) {
            (app.repeated, next) = (Some(app.daily_setup()), Next::Play);
        }
        if app.ui.button(cells[1], &app.words.get("scores")) {
            next = Next::Open(Screen::Scores(Scores::new(app)));
        }
        if app.ui.button(cells[2], &app.words.get("guide")) {
            next = Next::Open(Screen::Guide(Box::new(Guide::new(&app.content))));
        }
        let emphasis = if self.last_match.is_some() { Emphasis::Plain } else { Emphasis::Disabled };
        if app.ui.button_with(cells[3], &app.words.get("last-match"), emphasis) {
            next = self.last_match.clone().map_or(Next::Stay, Next::Watch);
        }
        if app.ui.button(cells[4], &app.words.get("settings")) {
            next = Next::Open(Screen::Settings(app.settings_screen()));
        }
        if app.ui.button(cells[5], &app.words.get("quit")) {
            next = Next::Quit;
        }
        footnote(app, band(menu, 664.0, 40.0));
        next
    }
}

/// Score attack and the campaign, and under them the rest.
fn modes(app: &mut App, area: Rect) -> Next {
    let [main, more] = [(band(area, 0.0, 84.0), 2), (band(area, 96.0, 50.0), 3)]
        .map(|(row, count)| columns(row, count, 12.0).collect::<Vec<_>>());
    let best =
        app.best(&Setup { mode: Mode::Attack, ..app.setup.clone() }).map(|best| app.words.number(best.points.into()));
    let best = best.unwrap_or_else(|| app.words.get(if app.practice { "play-practice" } else { "play" }));
    let attack = main_button(app, main[0], "score-attack", &best, |canvas, at| icons::tank(canvas, at, 12.0, CREAM));
    let stars = campaign::star_count(app);
    let campaign = main_button(app, main[1], "campaign", &stars, |canvas, at| emblems::star(canvas, at, 9.0, true));
    let endless = app.ui.button(more[0], &app.words.name("mode", "endless"));
    if app.ui.button(more[1], &app.words.get("multiplayer")) {
        app.setup.mode = Mode::Deathmatch;
        app.open_party();
        return Next::Open(Screen::Lobby);
    }
    if app.ui.button(more[2], &app.words.get("garage")) {
        return Next::Open(Screen::Garage(Garage::new(app)));
    }
    if !attack && !endless {
        return if campaign { Next::Campaign } else { Next::Stay };
    }
    (app.repeated, app.setup.mode) = (None, if endless { Mode::Endless } else { Mode::Attack });
    Next::Play
}

/// With a second line, which `icon` stands before.
fn main_button(app: &mut App, place: Rect, name: &str, detail: &str, icon: impl FnOnce(&mut Canvas, Pos2)) -> bool {
    let (response, face) = app.ui.blank_button(place, Emphasis::Primary);
    let (canvas, face) = (&mut app.ui.canvas, face.shrink2(vec2(12.0, 0.0)));
    canvas.text(band(face, 7.0, 40.0), &app.words.get(name), THEME.heading(28.0));
    let line = band(face, 45.0, 26.0).with_min_x(face.min.x + 30.0);
    let written = canvas.text(line, detail, TextStyle::new(18.0, CREAM).shadowed(INK));
    icon(canvas, written.left_center() - vec2(19.0, 0.0));
    response.pressed
}

/// The arena, the difficulty and the camera.
fn choices(app: &mut App, places: &[Rect]) {
    scores::choose_match(&mut app.ui, &app.words, &app.content, &mut app.setup, places.iter().copied());
    let name = app.words.get(camera_id(app));
    if app.ui.choice(places[2], &app.words.get("camera"), &name, app.settings.turret_camera.into(), 2).is_some() {
        app.switch_camera(0);
    }
}

fn camera_id(app: &App) -> &'static str {
    if app.settings.turret_camera { "camera-turret" } else { "camera-hull" }
}

/// The grades of the match that has the focus, in `place`, and beside them a line about what has the focus.
fn footnote(app: &mut App, place: Rect) {
    let setup = match app.ui.focus() {
        DAILY_BUTTON => app.daily_setup(),
        ENDLESS_BUTTON => Setup { mode: Mode::Endless, ..app.setup.clone() },
        _ => Setup { mode: Mode::Attack, ..app.setup.clone() },
    };
    let best = app.best(&setup).map(|best| best.points);
    let record = best.map(|points| app.words.with("best", &[("points", app.words.number(points.into()).into())]));
    let note = match app.ui.focus() {
        CAMPAIGN_BUTTON => app.words.get("about-campaign"),
        ENDLESS_BUTTON if !app.practice => record.unwrap_or_else(|| app.words.get("about-endless")),
        PARTY_BUTTON => app.words.get("about-multiplayer"),
        GARAGE_BUTTON => app.words.get("about-garage"),
        CAMERA_ROW => app.words.get(&format!("about-{}", camera_id(app))),
        DAILY_BUTTON => {
            let about = app.words.with("about-daily", &[("arena", app.words.name("arena", &setup.arena).into())]);
            record.map_or(about.clone(), |record| format!("{about} {record}"))
        }
        _ if app.practice => app.words.get("practice-note"),
        _ => record.unwrap_or_else(|| app.words.get("about-play")),
    };
    let is_graded = !(CAMPAIGN_BUTTON..=GARAGE_BUTTON).contains(&app.ui.focus());
    if let Some(difficulty) = app.content.difficulty(&setup.difficulty).ok().filter(|_| is_graded) {
        scores::grades(&mut app.ui.canvas, &app.words, place, difficulty, best.unwrap_or(0));
    }
    let place = if is_graded { place } else { place.with_max_x(place.min.x - 12.0) };
    let style = TextStyle::new(20.0, CREAM).font(Font::Regular);
    let width =
        (app.ui.canvas.measure(&note, style).x + 36.0).min(hud::frame(&app.ui.canvas).max.x - place.max.x - 12.0);
    let caption = Rect::from_min_size(place.right_top() + vec2(12.0, 0.0), vec2(width, place.height()));
    hud::plate(&mut app.ui.canvas, caption);
    app.ui.canvas.text(caption.shrink2(vec2(16.0, 0.0)), &note, style);
}
