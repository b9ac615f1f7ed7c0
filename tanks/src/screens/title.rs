//! The title screen: the menu, with the autopilot fighting behind it.

use std::path::PathBuf;

use shared::ui::{Color32, Emphasis, Rect, SettingsScreen, TextStyle, Ui, columns, rows, vec2};
use tanks_rules::{Battle, Pilot, PilotKind, Recorder, Setup, SetupError};

use super::{Go, Guide, Scores, Screen, logo, scores};
use crate::scene::{Scene, Source};
use crate::session::Session;
use crate::theme::{AMBER, CREAM, INK};

const MENU_WIDTH: f32 = 400.0;
/// The demonstration skips the quiet first seconds.
const OPENING_TICKS: u32 = 300;
/// And starts again this long after its end.
const LINGER_SECONDS: f32 = 3.0;

pub struct Title {
    pub scene: Scene,
    pub last_match: Option<PathBuf>,
    pilot: Pilot,
    since_end: f32,
}

impl Title {
    pub fn new(session: &Session) -> Result<Self, SetupError> {
        let setup =
            Setup { seed: rand::random(), enemies: None, seconds: Setup::default().seconds, ..session.setup.clone() };
        let (mut battle, mut pilot) =
            (Battle::new(&session.content, &setup)?, Pilot::new(PilotKind::Expert, setup.seed));
        let mut recorder = Recorder::new(&battle, PilotKind::Expert);
        for _ in 0..OPENING_TICKS {
            let input = pilot.input(&battle);
            recorder.step(&mut battle, input);
        }
        let scene = Scene::new(Source::Live(Box::new(battle), recorder));
        let mut title = Self { scene, last_match: session.recordings.latest(), pilot, since_end: 0.0 };
        title.swing_camera(f32::INFINITY);
        Ok(title)
    }

    fn swing_camera(&mut self, seconds: f32) {
        let battle = self.scene.source.battle();
        self.scene.camera.spectate(battle.arena(), &battle.player().pose, seconds);
    }

    pub fn show(&mut self, ui: &mut Ui, session: &mut Session, seconds: f32) -> Option<Go> {
        ui.mixer.music("menu");
        self.swing_camera(seconds.min(0.1));
        self.scene.run(seconds, 1.0, |battle| self.pilot.input(battle));
        self.scene.present(ui, seconds, true);
        self.since_end += seconds * f32::from(self.scene.battle().outcome().is_some());

        let go = self.menu(ui, session);
        if self.since_end > LINGER_SECONDS || self.scene.battle().setup().arena != session.setup.arena {
            match Self::new(session) {
                Ok(title) => *self = title,
                Err(error) => {
                    session.setup.arena.clone_from(&self.scene.battle().setup().arena);
                    self.since_end = 0.0;
                    ui.warn(ui.words.get("cannot-start"), error);
                }
            }
        }
        go
    }

    fn menu(&self, ui: &mut Ui, session: &mut Session) -> Option<Go> {
        let (screen, left) = (ui.screen(), crate::hud::frame(ui).min.x + 46.0);
        let (dusk, none) = (INK.gamma_multiply(0.62), Color32::TRANSPARENT);
        ui.canvas.gradient(screen.with_max_x(left + MENU_WIDTH + 130.0), [dusk, none, dusk, none]);
        let top = ui.stage().min.y;
        let band = |from: f32, height: f32| Rect::from_min_size((left, top + from).into(), vec2(MENU_WIDTH, height));
        logo::paint(&mut ui.canvas, band(34.0, 0.0).min, MENU_WIDTH);

        let mut go = None;
        let play = ui.words.get(if session.practice { "play-practice" } else { "play" });
        if ui.button_with(band(268.0, 76.0), &play, Emphasis::Primary) {
            go = Some(Go::Play);
        }
        let choices: Vec<_> = rows(band(358.0, 106.0), 2, 10.0).collect();
        scores::choose_match(ui, &session.content, &mut session.setup, [choices[0], choices[1]]);
        let cells: Vec<_> = rows(band(478.0, 114.0), 2, 12.0).flat_map(|row| columns(row, 2, 12.0)).collect();
        if ui.button(cells[0], &ui.words.get("scores")) {
            go = Some(Go::Open(Screen::Scores(Scores::new(session))));
        }
        let emphasis = if self.last_match.is_some() { Emphasis::Plain } else { Emphasis::Disabled };
        if ui.button_with(cells[1], &ui.words.get("last-match"), emphasis) {
            go = self.last_match.clone().map(Go::Watch);
        }
        if ui.button(cells[2], &ui.words.get("guide")) {
            go = Some(Go::Open(Screen::Guide(Guide::new(&session.content))));
        }
        if ui.button(cells[3], &ui.words.get("settings")) {
            go = Some(Go::Open(Screen::Settings(SettingsScreen::default())));
        }
        if ui.button(band(604.0, 51.0), &ui.words.get("quit")) {
            go = Some(Go::Quit);
        }

        let best = session.store.get().records.table(&session.setup.arena, &session.setup.difficulty).first();
        let note = match best {
            _ if session.practice => Some((ui.words.get("practice-note"), CREAM)),
            Some(best) => {
                Some((ui.words.with("best", &[("points", ui.words.number(best.points.into()).into())]), AMBER))
            }
            None => None,
        };
        if let Some((note, colour)) = note {
            crate::hud::plate(ui, band(666.0, 36.0));
            ui.canvas.text(band(666.0, 36.0).shrink2(vec2(14.0, 0.0)), &note, TextStyle::new(20.0, colour));
        }
        go
    }
}
