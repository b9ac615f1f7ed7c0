//! The title screen, with the autopilot playing behind it.

use glam::vec2;
use shared::platform::IN_BROWSER;
use shared::ui::{Emphasis, TextStyle};
use wolf_rules::{Autopilot, Flight, Loadout, Pilot, Setup};

use super::widgets::{grid, icon_button};
use super::{Daily, Ending, Name, Next, Plan, Screen, Trophies};
use crate::app::App;
use crate::hud;
use crate::motion::{Joint, at, overshoot, settle};
use crate::online::Online;
use crate::render::point;
use crate::scene::{Record, Scene};
use crate::theme::{self, CREAM, GOLD, SMOKED, square, within};

/// Seconds that he poses in the launcher, and that he lies there afterwards.
const POSE: f32 = 2.0;
const REST: f32 = 1.5;

/// A button's icon and message, and what it does.
type Entry = (&'static str, &'static str, fn(&mut App) -> Next);

const ENTRIES: [Entry; 8] = [
    ("ui/cart", "shop", |_| Next::Open(Screen::Shop)),
    ("ui/wardrobe", "gear", |_| Next::Open(Screen::Gear)),
    ("ui/calendar", "daily", |app| Next::Open(Screen::Daily(Daily::today(app)))),
    ("ui/book", "tale", |_| Next::Open(Screen::Tale)),
    ("ui/trophy", "trophies", |_| Next::Open(Screen::Trophies(Trophies::default()))),
    ("ui/globe", "leaderboard", |app| {
        app.online.iter_mut().for_each(Online::open);
        Next::Open(Screen::Board)
    }),
    ("ui/gear", "settings", |app| app.open_settings()),
    if IN_BROWSER {
        ("ui/face-gleeful", "setting-full-screen", |app| {
            app.parts().switch_full_screen();
            Next::Stay
        })
    } else {
        ("ui/face-dazed", "quit", |_| Next::Quit)
    },
];

pub struct Title {
    scene: Scene,
    pilot: Autopilot,
    flights: usize,
    seconds: f32,
}

impl Title {
    pub fn enter(app: &App) -> Screen {
        app.mixer.music("menu");
        Screen::Title(Box::new(Self::flight(app, 0)))
    }

    /// Each flight shows off the next launcher.
    fn flight(app: &App, flights: usize) -> Self {
        let launcher = &app.content.launchers[flights % app.content.launchers.len()];
        let setup = Setup::new(app.seed.unwrap_or_else(rand::random), Loadout::plain(&launcher.id));
        let flight = Flight::new(app.content.clone(), setup).expect("the launcher is the content's own");
        Self { scene: Scene::new(flight).behind_title(), pilot: Autopilot::new(Pilot::Expert), flights, seconds: 0.0 }
    }

    pub fn show_world(&mut self, app: &mut App, seconds: f32) {
        if self.scene.since_end() > REST {
            *self = Self::flight(app, self.flights + 1);
        }
        self.seconds += seconds;
        let (pilot, posing) = (&mut self.pilot, self.seconds < POSE);
        let (media, canvas, _) = app.for_scene();
        self.scene.run(media, seconds, 1.0, |flight| {
            if !posing {
                flight.step(pilot.input(flight));
            }
        });
        self.scene.draw(media, canvas);
    }
}

pub fn show(app: &mut App) -> Next {
    if let Some(house) = Ending::owed(app) {
        return Next::Open(Ending::enter(app, house, None));
    }
    let (column, seconds) = (within(app.ui.menu_area(), [720.0, 0.0, 510.0, 720.0]), app.ui.screen_seconds());
    let record = app.profile.save().personal_best;
    if record > 0.0 {
        hud::draw_record_flag(app, -1.0, settle(seconds * 2.0), &Record::own(record));
    }
    let logo = at(point(column.center_top()) + vec2(0.0, 158.0), 0.54 * (0.8 + 0.2 * overshoot(seconds * 2.5)));
    app.picture().sprite("ui/logo", logo.turn(0.015 * (seconds * 1.6).sin()));

    let mut next = Next::Stay;
    if icon_button(app, within(column, [0.0, 320.0, 510.0, 80.0]), "ui/play", "play", Emphasis::Primary) {
        next = Next::Play(Plan::Ordinary);
    }
    let places = grid(within(column, [0.0, 420.0, 510.0, 276.0]), ENTRIES.len(), 4, 18.0);
    for ((icon, id, open), rect) in ENTRIES.into_iter().zip(places) {
        if icon_button(app, rect, icon, id, Emphasis::Plain) {
            next = open(app);
        }
    }
    if show_player(app) { Name::open(app) } else { next }
}

/// The player's name and coins. Says whether it was pressed, to change the name.
fn show_player(app: &mut App) -> bool {
    let plate = within(app.ui.screen(), [22.0, 22.0, 330.0, 70.0]);
    let response = app.ui.interact(plate);
    if response.pressed {
        app.mixer.play("ui_press");
    }
    app.ui.focus_ring(plate, response);
    app.ui.canvas.fill(plate, theme::THEME.corner, SMOKED);
    let style = TextStyle::new(22.0, CREAM).left();
    app.ui.canvas.text(within(plate, [86.0, 6.0, 232.0, 30.0]), &app.profile.save().username, style);
    let balance = app.words.number(app.profile.progress().balance());
    app.ui.canvas.text(within(plate, [114.0, 36.0, 90.0, 28.0]), &balance, TextStyle::new(20.0, GOLD).left());
    let hint = TextStyle::new(14.0, CREAM.gamma_multiply(0.6 + 0.4 * response.glow)).right();
    app.ui.canvas.text(within(plate, [204.0, 38.0, 112.0, 26.0]), &app.words.get("rename"), hint);
    app.icon("ui/face-smug", square(plate.min.x + 44.0, plate.center().y, 66.0));
    app.icon("ui/coin", square(plate.min.x + 97.0, plate.min.y + 50.0, 22.0));
    response.pressed
}
