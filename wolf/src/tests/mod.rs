//! Plays the whole game with no window, through the same input as a player.

mod controls;
mod flight;
mod progress;
mod rounds;
mod screens;

use std::path::Path;

use shared::cli::WindowArgs;
use shared::input::{Button, KeyCode, PadButton};
use shared::options::{Language, Quality};
use shared::store::Store;
use tempfile::TempDir;
use wolf_rules::{Content, Flight, Phase, Save};

use crate::app::App;
use crate::controls::{FAST, LAUNCH};
use crate::game::Game;
use crate::resources::Resources;
use crate::screens::{Round, Screen, Title};

const FRAME: f32 = 1.0 / 60.0;
/// A save with coins for anything, and every launcher.
const RICH: &str = r#"{"personal_best": 12345.6, "username": "Bardzo Głodny Wilk z Las",
    "installations": {"old": {"earned": 900000, "flights": 22, "hits": {"mushroom": 22, "coin": 1, "ufo": 5}}},
    "purchases": {"slingshot": 1, "geyser": 1, "gravity": 1, "rocket": 1}}"#;

/// The houses of the first tale, and of both.
const FIRST_TALE: usize = 3;
const BOTH_TALES: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Hand {
    Keyboard,
    Gamepad,
}

#[derive(Clone, Copy, Debug)]
enum Press {
    Confirm,
    Back,
    Pause,
    Up,
    Down,
    Left,
    Right,
}

pub struct Player {
    game: Game,
    hand: Hand,
    window: [u32; 2],
    folder: TempDir,
}

impl Player {
    /// At the title screen, with this text in the save, or with no save if it is empty.
    pub fn with_save(save: &str) -> Self {
        Self::start(save, WindowArgs::default(), None)
    }

    fn start(save: &str, args: WindowArgs, seed: Option<u64>) -> Self {
        let folder = tempfile::tempdir().unwrap();
        if !save.is_empty() {
            std::fs::write(folder.path().join("savegame.save"), save).unwrap();
        }
        let mut player =
            Self { game: open(folder.path(), args, seed), hand: Hand::Keyboard, window: [1280, 720], folder };
        player.wait(FRAME);
        player
    }

    pub fn app(&mut self) -> &mut App {
        &mut self.game.app
    }

    fn wait(&mut self, seconds: f32) {
        for _ in 0..(seconds / FRAME).round() as u32 {
            self.game.frame(self.window, FRAME);
        }
    }

    fn set(&mut self, button: Button, down: bool) {
        self.app().input.button(button, down);
    }

    fn tap(&mut self, button: Button) {
        self.app().input.tap(button);
        self.wait(2.0 * FRAME);
    }

    fn press(&mut self, presses: &[Press]) {
        for press in presses {
            let (key, pad) = match press {
                Press::Confirm => (KeyCode::Enter, PadButton::South),
                Press::Back => (KeyCode::Escape, PadButton::East),
                Press::Pause => (KeyCode::Escape, PadButton::Start),
                Press::Up => (KeyCode::ArrowUp, PadButton::Up),
                Press::Down => (KeyCode::ArrowDown, PadButton::Down),
                Press::Left => (KeyCode::ArrowLeft, PadButton::Left),
                Press::Right => (KeyCode::ArrowRight, PadButton::Right),
            };
            self.tap(if self.hand == Hand::Keyboard { Button::Key(key) } else { Button::Pad(pad) });
        }
    }

    #[track_caller]
    fn go(&mut self, presses: &[Press], screen: &str) {
        self.press(presses);
        assert_eq!(self.screen(), screen, "by {:?}, after {presses:?}", self.hand);
    }

    /// Goes from the title's Play button to another, and presses it.
    #[track_caller]
    fn open(&mut self, screen: &str) {
        let buttons = ["shop", "gear", "daily", "tale", "achievements", "board", "settings", "closed"];
        let place = buttons.iter().position(|button| *button == screen).expect("a button of the title");
        assert_eq!(self.screen(), "title");
        self.app().ui.restore_focus(0);
        self.press(&vec![Press::Down; place / 2 + 1]);
        self.press(&vec![Press::Right; place % 2]);
        self.go(&[Press::Confirm], screen);
    }

    /// At the title screen of a mod's world, whose houses are feeble and near. Only the first `fragile` can fall.
    fn among_feeble_houses(args: WindowArgs, save: &str, fragile: usize) -> Self {
        let content = tempfile::tempdir().unwrap();
        let folder = content.path().join("wolf/rules/houses");
        std::fs::create_dir_all(&folder).unwrap();
        for (index, house) in Content::stock().houses.iter().enumerate() {
            let metres = if index < fragile { 50 + 5 * index } else { 100_000 + index };
            let (ending, moon) = (house.ending, house.moon);
            let text =
                format!("distance_m = {metres}\nspeed = 1\nkeep = 1\nreward = 5\nending = {ending}\nmoon = {moon}\n");
            std::fs::write(folder.join(format!("{}.toml", house.id)), text).unwrap();
        }
        Self::start(save, WindowArgs { content: Some(content.path().to_owned()), ..args }, Some(1))
    }

    /// His rounds are made to count, as a mod's do not.
    fn counting(mut self) -> Self {
        self.app().practice = false;
        self
    }

    /// What works a control in this player's hand.
    fn button(&self, control: &shared::input::Control) -> Button {
        let [key, _, pad] = control.default.buttons();
        if self.hand == Hand::Keyboard { key } else { pad }.unwrap()
    }

    fn hold(&mut self, button: Button, seconds: f32) {
        self.set(button, true);
        self.wait(seconds);
        self.set(button, false);
        self.wait(2.0 * FRAME);
    }

    /// Launches with a button held so long, and fast-forwards to the end.
    fn fly(&mut self, held_seconds: f32) {
        self.hold(self.button(&LAUNCH), held_seconds);
        self.set(self.button(&FAST), true);
        while self.screen() == "round" {
            self.game.frame(self.window, 0.25);
            assert_ne!(self.game.round().unwrap().scene.flight.phase(), Phase::Aiming);
        }
    }

    fn round(&self) -> &Round {
        self.game.round().expect("a round")
    }

    fn flight(&self) -> &Flight {
        &self.round().scene.flight
    }

    fn screen(&self) -> &'static str {
        match self.game.front() {
            None => "closed",
            Some(Screen::Title(_)) => "title",
            Some(Screen::Round(_)) => "round",
            Some(Screen::Replay(_)) => "replay",
            Some(Screen::Pause(_)) => "pause",
            Some(Screen::GameOver(_)) => "game over",
            Some(Screen::Ending(_)) => "ending",
            Some(Screen::Shop) => "shop",
            Some(Screen::Trophies(trophies)) if trophies.on_collection => "collection",
            Some(Screen::Trophies(_)) => "achievements",
            Some(Screen::Gear) => "gear",
            Some(Screen::Tale) => "tale",
            Some(Screen::Retell(_)) => "retell",
            Some(Screen::Daily(_)) => "daily",
            Some(Screen::Board) => "board",
            Some(Screen::Name(_)) => "name",
            Some(Screen::Settings(settings)) if settings.on_controls() => "controls",
            Some(Screen::Settings(_)) => "settings",
        }
    }

    /// Closes the game, and reads what it left on the disk.
    fn saved(&mut self) -> Save {
        self.game.close();
        let (store, trouble) = Store::<Save>::open(self.folder.path());
        assert!(trouble.is_none(), "{trouble:?}");
        store.get().clone()
    }
}

fn open(folder: &Path, args: WindowArgs, seed: Option<u64>) -> Game {
    let args = WindowArgs { data_dir: Some(folder.to_owned()), lang: args.lang.or(Some(Language::En)), ..args };
    let mut app = App::new(
        Resources::load(args.content.as_deref()).unwrap(),
        &WindowArgs { quality: Some(Quality::High), ..args.clone() },
    )
    .unwrap();
    app.admit_player(&args, seed, None).unwrap();
    let title = Title::enter(&app);
    Game::new(app, title)
}
