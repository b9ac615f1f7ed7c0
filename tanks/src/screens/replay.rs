//! Watching a recording, with pause, speed and seeking.

use shared::TICKS_PER_SECOND;
use shared::input::{Button, Device, KeyCode, PadButton};
use shared::ui::{Activity, Color32, Pos2, Rect, Ui, columns, vec2};
use tanks_rules::{Input, Outcome, Playback, Vec2};

use super::Go;
use crate::controls::{self, ORBIT, RECENTRE};
use crate::hud::{self, icons};
use crate::scene::{Scene, Source};
use crate::theme::{AMBER, CREAM, RED, figure, shout};

const SPEEDS: [f32; 6] = [0.25, 0.5, 1.0, 2.0, 4.0, 8.0];
const PLAIN_SPEED: usize = 2;
const SHOWN_SECONDS: f32 = 3.0;
const SKIP_TICKS: u32 = 5 * TICKS_PER_SECOND;
/// A seek plays this many of its last ticks with their effects, so that it arrives among smoke and tracks.
const RUN_UP_TICKS: u32 = 4 * TICKS_PER_SECOND;

pub struct Replay {
    pub scene: Scene,
    start: Playback,
    pub paused: bool,
    speed: usize,
    cursor: Pos2,
    /// Seconds since the buttons were touched.
    idle: f32,
    focus: usize,
}

impl Replay {
    pub fn new(playback: Playback, tick: u32, paused: bool) -> Self {
        let scene = Self::scene_at(playback.clone(), tick);
        // A moment that was asked for is shown clear, until the player stirs.
        let idle = if tick > 0 { SHOWN_SECONDS } else { 0.0 };
        Self { scene, start: playback, paused, speed: PLAIN_SPEED, cursor: Pos2::ZERO, idle, focus: 0 }
    }

    fn scene_at(mut playback: Playback, tick: u32) -> Scene {
        let tick = tick.min(playback.length());
        while playback.battle().tick() + RUN_UP_TICKS < tick && !playback.finished() {
            playback.step();
        }
        let run_up = tick - playback.battle().tick().min(tick);
        let mut scene = Scene::new(Source::Recorded(Box::new(playback)));
        (0..run_up.min(RUN_UP_TICKS)).for_each(|_| scene.skip_tick());
        scene
    }

    fn seek(&mut self, tick: u32) {
        let from = match &self.scene.source {
            Source::Recorded(now) if now.battle().tick() <= tick => now,
            _ => &self.start,
        };
        (self.scene, self.idle) = (Self::scene_at(Playback::clone(from), tick), 0.0);
    }

    fn has_ended(&self) -> bool {
        matches!(&self.scene.source, Source::Recorded(playback) if playback.finished())
    }

    pub fn activity(&self) -> Activity {
        match self.scene.battle().outcome() {
            Some(Outcome::Destroyed) if !self.paused => Activity::Backdrop,
            _ if self.paused || self.has_ended() => Activity::Still,
            _ => Activity::Play,
        }
    }

    pub fn show(&mut self, ui: &mut Ui, seconds: f32) -> Option<Go> {
        ui.mixer.music("play");
        self.paused |= !ui.input.focused();
        let dragged = ui.input.cursor() - std::mem::replace(&mut self.cursor, ui.input.cursor());
        let dragged = if ui.input.held(&ORBIT) { Vec2::new(dragged.x, dragged.y) } else { Vec2::zeros() };
        let turn = controls::look(ui, dragged, seconds);
        if turn != Vec2::zeros() {
            self.scene.camera.orbit(turn);
            ui.keep_awake();
        }
        if ui.input.pressed(&RECENTRE) {
            self.scene.camera.recentre();
        }
        ui.input.end_tick();
        if !self.paused {
            self.scene.run(seconds, SPEEDS[self.speed], |_| Input::default());
        }
        self.scene.present(ui, seconds, false);
        if !self.paused && !self.has_ended() {
            self.scene.hold_loops(ui);
        }
        hud::show(ui, &mut self.scene);
        self.ending(ui);
        // Like a film player's, the buttons get out of the way; they still work.
        let state = (self.paused, self.speed, std::mem::replace(&mut self.focus, ui.focus()));
        ui.canvas.opacity = f32::from(self.idle < SHOWN_SECONDS || self.has_ended());
        let go = self.transport(ui);
        ui.canvas.opacity = 1.0;
        // A new window is told where the cursor is, though it has not moved.
        let touched =
            (ui.input.cursor_moved() && ui.screen_seconds() > 1.0) || state != (self.paused, self.speed, self.focus);
        self.idle = if touched { 0.0 } else { self.idle + seconds };
        go
    }

    fn ending(&self, ui: &mut Ui) {
        let frame = hud::frame(ui);
        if self.has_ended() {
            let (message, colour) = match self.scene.battle().outcome() {
                Some(Outcome::Time) => ("time-up", AMBER),
                Some(Outcome::Destroyed) => ("destroyed", RED),
                None => ("replay-end", CREAM),
            };
            ui.canvas.text_at(frame.center_top() + vec2(0.0, 130.0), &ui.words.get(message), shout(48.0, colour));
        }
    }

    /// A row of buttons under a line that shows how far it has got. A click on the line seeks.
    fn transport(&mut self, ui: &mut Ui) -> Option<Go> {
        hud::tag(ui, if self.start.is_exact() { "replay" } else { "replay-rough" });
        let (tick, length) = (self.scene.battle().tick(), self.start.length());
        let deck = Rect::from_center_size(hud::frame(ui).center_bottom() + vec2(36.0, -38.0), vec2(600.0, 76.0));
        hud::plate(ui, deck);
        let line = Rect::from_min_size(deck.min + vec2(16.0, 10.0), vec2(deck.width() - 32.0, 7.0));
        hud::bar(ui, line, 1.0, Color32::from_white_alpha(40));
        hud::bar(ui, line, tick as f32 / length.max(1) as f32, AMBER);

        let (left, right) = Rect::from_min_max(deck.min + vec2(16.0, 27.0), deck.max - vec2(16.0, 9.0))
            .split_left_right_at_fraction(0.38);
        let keys: Vec<_> = columns(left.with_max_x(left.max.x - 10.0), 3, 10.0).collect();
        let toggled = icon_button(ui, keys[1], if self.paused || self.has_ended() { PLAY } else { PAUSE });
        let (rewound, skipped) = (icon_button(ui, keys[0], REWIND), icon_button(ui, keys[2], SKIP));
        let (speed, leave) = right.split_left_right_at_fraction(0.56);
        let speeds: Vec<_> = columns(speed.with_max_x(speed.max.x - 10.0), 3, 10.0).collect();
        let slower = icon_button(ui, speeds[0], MINUS)
            || ui.take_press(&[Button::Key(KeyCode::ArrowDown), Button::Pad(PadButton::Down)]);
        let faster = icon_button(ui, speeds[2], PLUS)
            || ui.take_press(&[Button::Key(KeyCode::ArrowUp), Button::Pad(PadButton::Up)]);
        let rate = ui.words.decimal(SPEEDS[self.speed].into(), PLAIN_SPEED.saturating_sub(self.speed));
        ui.canvas.text(speeds[1].expand(6.0), &format!("×{rate}"), figure(22.0, CREAM));
        self.speed = (self.speed + usize::from(faster)).saturating_sub(slower.into()).min(SPEEDS.len() - 1);
        let left = ui.button(leave, &ui.words.get("back")) || ui.back();

        let on_line = ui.input.device() == Device::Desk && line.expand(8.0).contains(ui.cursor());
        if on_line && ui.take_press(&[Button::Mouse(shared::input::MouseButton::Left)]) {
            self.seek(((ui.cursor().x - line.min.x) / line.width() * length as f32) as u32);
        } else if rewound {
            self.seek(tick.saturating_sub(SKIP_TICKS));
        } else if skipped {
            self.seek(tick + SKIP_TICKS);
        } else if toggled || ui.take_press(&[Button::Key(KeyCode::Space), Button::Pad(PadButton::Start)]) {
            self.paused = !self.paused && !self.has_ended();
            if self.has_ended() {
                self.seek(0);
            }
        }
        left.then_some(Go::Back)
    }
}

type Icon = &'static [&'static [(f32, f32)]];

const PLAY: Icon = &[&[(-0.6, -1.0), (1.0, 0.0), (-0.6, 1.0)]];
const PAUSE: Icon =
    &[&[(-0.8, -0.9), (-0.2, -0.9), (-0.2, 0.9), (-0.8, 0.9)], &[(0.2, -0.9), (0.8, -0.9), (0.8, 0.9), (0.2, 0.9)]];
const REWIND: Icon = &[&[(0.0, -0.8), (0.0, 0.8), (-1.2, 0.0)], &[(1.1, -0.8), (1.1, 0.8), (-0.1, 0.0)]];
const SKIP: Icon = &[&[(0.0, -0.8), (1.2, 0.0), (0.0, 0.8)], &[(-1.1, -0.8), (0.1, 0.0), (-1.1, 0.8)]];
const MINUS: Icon = &[&[(-0.9, -0.2), (0.9, -0.2), (0.9, 0.2), (-0.9, 0.2)]];
const PLUS: Icon = &[MINUS[0], &[(-0.2, -0.9), (0.2, -0.9), (0.2, 0.9), (-0.2, 0.9)]];

fn icon_button(ui: &mut Ui, place: Rect, icon: Icon) -> bool {
    let (response, face) = ui.blank_button(place, shared::ui::Emphasis::Plain);
    icon.iter().for_each(|corners| icons::polygon(&mut ui.canvas, face.center(), 10.0, corners, CREAM));
    response.pressed
}
