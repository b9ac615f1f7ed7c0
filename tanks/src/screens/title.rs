//! The title screen: the menu, with the autopilot fighting behind it.

use std::path::PathBuf;

use shared::ui::{Color32, Emphasis, Rect, TextStyle, columns, pos2, rows, vec2};
use tanks_rules::{Battle, Pilot, PilotKind, Recorder, Setup, SetupError};

use super::{Guide, Next, Scores, Screen, logo, scores};
use crate::app::App;
use crate::hud::{self, band};
use crate::scene::{Scene, Source};
use crate::theme::{AMBER, CREAM, INK};

const MENU_WIDTH: f32 = 400.0;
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
        let setup =
            Setup { seed: rand::random(), enemies: None, seconds: Setup::default().seconds, ..app.setup.clone() };
        let (mut battle, mut pilot) = (Battle::new(&app.content, &setup)?, Pilot::new(PilotKind::Expert, setup.seed));
        let mut recorder = Recorder::new(&battle, PilotKind::Expert);
        for _ in 0..OPENING_TICKS {
            let input = pilot.input(&battle);
            recorder.step(&mut battle, input);
        }
        let scene = Scene::new(Source::Live(Box::new(battle), recorder));
        let mut title = Self { scene, last_match: app.recordings.latest(), pilot, since_end: 0.0 };
        title.swing_camera(f32::INFINITY);
        Ok(Box::new(title))
    }

    fn swing_camera(&mut self, seconds: f32) {
        let battle = self.scene.source.battle();
        self.scene.camera.spectate(battle.arena(), &battle.player().pose, seconds);
    }

    pub fn show(&mut self, app: &mut App, seconds: f32) -> Next {
        app.mixer.music("menu");
        self.swing_camera(seconds.min(0.1));
        self.scene.run(seconds, 1.0, |battle| self.pilot.input(battle));
        self.scene.present(app.viewport(), &app.mixer, seconds, true);
        self.since_end += seconds * f32::from(self.scene.battle().outcome().is_some());

        let next = self.menu(app);
        if self.since_end > LINGER_SECONDS || self.scene.battle().setup().arena != app.setup.arena {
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
        logo::paint(&mut app.ui.canvas, band(menu, 34.0, 0.0).min, MENU_WIDTH);

        let mut next = Next::Stay;
        let play = app.words.get(if app.practice { "play-practice" } else { "play" });
        if app.ui.button_with(band(menu, 268.0, 76.0), &play, Emphasis::Primary) {
            next = Next::Play;
        }
        let choices = rows(band(menu, 358.0, 106.0), 2, 10.0);
        scores::choose_match(&mut app.ui, &app.words, &app.content, &mut app.setup, choices);
        let cells: Vec<_> = rows(band(menu, 478.0, 114.0), 2, 12.0).flat_map(|row| columns(row, 2, 12.0)).collect();
        if app.ui.button(cells[0], &app.words.get("scores")) {
            next = Next::Open(Screen::Scores(Scores::new(app)));
        }
        let emphasis = if self.last_match.is_some() { Emphasis::Plain } else { Emphasis::Disabled };
        if app.ui.button_with(cells[1], &app.words.get("last-match"), emphasis) {
            next = self.last_match.clone().map_or(Next::Stay, Next::Watch);
        }
        if app.ui.button(cells[2], &app.words.get("guide")) {
            next = Next::Open(Screen::Guide(Guide::new(&app.content)));
        }
        if app.ui.button(cells[3], &app.words.get("settings")) {
            next = Next::Open(Screen::Settings(app.settings_screen()));
        }
        if app.ui.button(band(menu, 604.0, 51.0), &app.words.get("quit")) {
            next = Next::Quit;
        }

        let best = app.store.get().records.table(&app.setup.arena, &app.setup.difficulty).first();
        let (note, colour) = match best.map(|best| app.words.number(best.points.into())) {
            _ if app.practice => (app.words.get("practice-note"), CREAM),
            Some(points) => (app.words.with("best", &[("points", points.into())]), AMBER),
            None => return next,
        };
        let place = band(menu, 666.0, 36.0);
        hud::plate(&mut app.ui.canvas, place);
        app.ui.canvas.text(place.shrink2(vec2(14.0, 0.0)), &note, TextStyle::new(20.0, colour));
        next
    }
}
