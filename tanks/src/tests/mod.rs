//! The screens, driven through the same input as in a window.

mod campaign;
mod controls;
mod endless;
mod menus;
mod party;
mod saves;

use std::path::Path;

use clap::Parser;
use shared::input::{Button, KeyCode, MouseButton, PadButton};
use shared::ui::pos2;
use tanks_rules::{Battle, DT, Outcome, Pilot, PilotKind, Vec2};
use tempfile::TempDir;

use crate::app::App;
use crate::game::Game;
use crate::hud::prompts::Lesson;
use crate::save::Save;
use crate::scene::{Scene, Source};
use crate::screens::Screen;

/// The buttons that work menus on one device.
#[derive(Clone, Copy)]
struct Buttons {
    confirm: Button,
    back: Button,
    pause: Button,
    up: Button,
    down: Button,
    left: Button,
    right: Button,
}

const KEYS: Buttons = Buttons {
    confirm: Button::Key(KeyCode::Enter),
    back: Button::Key(KeyCode::Escape),
    pause: Button::Key(KeyCode::Escape),
    up: Button::Key(KeyCode::ArrowUp),
    down: Button::Key(KeyCode::ArrowDown),
    left: Button::Key(KeyCode::ArrowLeft),
    right: Button::Key(KeyCode::ArrowRight),
};
const PAD: Buttons = Buttons {
    confirm: Button::Pad(PadButton::South),
    back: Button::Pad(PadButton::East),
    pause: Button::Pad(PadButton::Start),
    up: Button::Pad(PadButton::Up),
    down: Button::Pad(PadButton::Down),
    left: Button::Pad(PadButton::Left),
    right: Button::Pad(PadButton::Right),
};

struct Rig {
    game: Game,
}

impl Rig {
    fn new(data_dir: &Path, flags: &str) -> Self {
        let folder = ["tanks", "--data-dir", data_dir.to_str().unwrap()];
        let args = crate::CommandLine::parse_from(folder.into_iter().chain(flags.split_whitespace())).play;
        let mut rig = Self { game: Game::begin(App::new(&args).unwrap()).unwrap() };
        rig.frame(Vec2::zeros(), DT);
        rig
    }

    /// Past the countdown of a match with no enemies in it at first.
    fn in_play(data_dir: &Path) -> Self {
        let mut rig = Self::new(data_dir, "--arena classic --seed 1 --enemies 0 --seconds 60");
        rig.press(&[KEYS.confirm], "round");
        rig.wait(2.0);
        rig
    }

    fn frame(&mut self, mouse: Vec2, seconds: f32) {
        self.game.frame([800, 450], mouse, seconds).unwrap();
        self.game.draw();
    }

    fn wait(&mut self, seconds: f32) {
        (0..(seconds * 10.0).round() as u32).for_each(|_| self.frame(Vec2::zeros(), 0.1));
    }

    #[track_caller]
    fn press(&mut self, buttons: &[Button], expected_screen: &str) {
        for &button in buttons {
            self.game.app.input.tap(button);
            (0..2).for_each(|_| self.frame(Vec2::zeros(), DT));
        }
        let front = match self.game.front() {
            None => "none",
            Some(Screen::Title(_)) => "title",
            Some(Screen::Round(_)) => "round",
            Some(Screen::Pause) => "pause",
            Some(Screen::Lobby) => "lobby",
            Some(Screen::Network(_)) => "network",
            Some(Screen::Standings(_)) => "standings",
            Some(Screen::Results(_)) => "results",
            Some(Screen::Scores(_)) => "scores",
            Some(Screen::Guide(_)) => "guide",
            Some(Screen::Garage(_)) => "garage",
            Some(Screen::Settings(settings)) if settings.on_controls() => "controls",
            Some(Screen::Settings(_)) => "settings",
            Some(Screen::Replay(_)) => "replay",
            Some(Screen::Map(_)) => "map",
            Some(Screen::Extras(_)) => "extras",
            Some(Screen::Briefing(_)) => "briefing",
            Some(Screen::Debrief(_)) => "debrief",
            Some(Screen::Ending(_)) => "ending",
        };
        assert_eq!(front, expected_screen, "after {buttons:?}");
    }

    /// Clicks a point of the 1280 by 720 that menus are laid out in.
    #[track_caller]
    fn click(&mut self, x: f32, y: f32, expected_screen: &str) {
        self.game.app.input.move_cursor(pos2(x, y) * 800.0 / 1280.0);
        self.wait(0.6);
        self.press(&[Button::Mouse(MouseButton::Left)], expected_screen);
    }

    fn hold(&mut self, key: KeyCode, seconds: f32) {
        self.game.app.input.button(Button::Key(key), true);
        self.wait(seconds);
        self.game.app.input.button(Button::Key(key), false);
    }

    fn prompt(&mut self) -> Option<Lesson> {
        let (Some(Screen::Round(round)), app) = (self.game.stack.iter_mut().next(), &mut self.game.app) else {
            return None;
        };
        app.teach(&round.scene.first_pane(), 0.0).map(|(lesson, _)| lesson)
    }

    fn scene(&mut self) -> &mut Scene {
        let mut scenes = self.game.stack.iter_mut().filter_map(|screen| match screen {
            Screen::Round(round) => Some(&mut round.scene),
            Screen::Replay(replay) => Some(&mut replay.scene),
            _ => None,
        });
        scenes.next().unwrap()
    }

    fn battle(&mut self) -> &Battle {
        self.scene().battle()
    }

    /// Lets an autopilot finish the match, with a frame now and then.
    fn finish(&mut self, kind: PilotKind) -> Outcome {
        let mut pilots: Vec<_> =
            (0..self.battle().setup().people()).map(|seat| Pilot::for_seat(kind, 1, seat)).collect();
        loop {
            let Scene { source: Source::Live(battle, recorder), effects, .. } = self.scene() else {
                panic!("not a live match")
            };
            for _ in 0..120 {
                let inputs: Vec<_> = pilots.iter_mut().map(|pilot| pilot.input(battle)).collect();
                recorder.step(battle, &inputs);
                effects.answer(battle, battle.events());
            }
            self.frame(Vec2::zeros(), 0.0);
            if let Some(outcome) = self.battle().outcome() {
                return outcome;
            }
        }
    }

    /// Makes the next match a known one that still counts.
    fn fix_seed(&mut self, seed: u64) {
        self.game.app.seed = Some(seed);
    }
}

fn saved(data_dir: &Path) -> Save {
    shared::store::Store::<Save>::open(data_dir).0.get().clone()
}
