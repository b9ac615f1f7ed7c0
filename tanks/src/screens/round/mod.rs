//! A match: its countdown, the play, and the scene that is left when it ends.

mod ending;
mod network;

use std::collections::BTreeSet;

use shared::ui::{Rect, vec2};
use shared::window::Activity;
use tanks_rules::{Battle, Entry, Outcome, Pilot, PilotKind, Placing, Recorder, SetupError, Vec2, smoothstep};

use super::offer::{self, Offer};
use super::{Next, Screen};
use crate::app::App;
use crate::controls::{self, CAMERA, Controls, RESTART, SIGHT};
use crate::hud;
use crate::scene::{Pane, Scene, Source};
use crate::theme::{AMBER, CREAM, shout};

/// Each of the countdown's three beats.
const BEAT_SECONDS: f32 = 0.5;
/// During play the restart key must be held, since a slip would throw the match away.
const RESTART_HOLD_SECONDS: f32 = 0.6;
/// How fast the camera circles the player's tank once it is out of play, in radians a second.
const WRECK_ORBIT_SPEED: f32 = 0.25;
const MOST_PANES: usize = 2;

pub struct Round {
    pub scene: Scene,
    /// By pane.
    pub controls: Vec<Controls>,
    /// They play in the people's places, for `bench`.
    pilots: Vec<Pilot>,
    offer: Offer,
    /// The score to beat, as it stood at the start.
    best: Option<Entry>,
    /// Seconds since the start; negative during the countdown.
    seconds: f32,
    /// The beat of the countdown that was sounded last.
    beat: Option<f32>,
    since_end: f32,
    restart_held: f32,
    /// The seats of those who have left a network match, once the player has been told.
    departed: BTreeSet<usize>,
    /// What the match won, once it has been saved.
    kept: Option<Placing>,
}

impl Round {
    pub fn new(app: &mut App) -> Result<Box<Self>, SetupError> {
        let mut round = Self::here(app, PilotKind::Player)?;
        // A mission has had its briefing, and a retry must be instant.
        if round.scene.battle().mission().is_none() {
            round.seconds = -3.0 * BEAT_SECONDS;
        }
        Ok(round)
    }

    pub fn bench(app: &mut App) -> Result<Box<Self>, SetupError> {
        let mut round = Self::here(app, PilotKind::Expert)?;
        round.pilots = Pilot::party(PilotKind::Expert, round.scene.battle().setup());
        Ok(round)
    }

    /// With all its people at this screen.
    fn here(app: &mut App, pilot: PilotKind) -> Result<Box<Self>, SetupError> {
        let battle = Battle::new(&app.content, &app.next_setup())?;
        let (recorder, tanks) =
            (Recorder::new(&battle, pilot), Vec::from_iter(0..battle.setup().people().min(MOST_PANES)));
        Ok(Self::of(app, Scene::new(Source::Live(Box::new(battle), recorder), &tanks)))
    }

    fn of(app: &mut App, scene: Scene) -> Box<Self> {
        let players = 0..scene.viewers.len();
        players.clone().for_each(|player| app.prompts_of(player).begin_match());
        Box::new(Self {
            best: app.best(scene.battle().setup()).cloned(),
            controls: players.map(|_| Controls::default()).collect(),
            scene,
            pilots: Vec::new(),
            offer: Offer::default(),
            seconds: 0.0,
            beat: None,
            since_end: 0.0,
            restart_held: 0.0,
            departed: BTreeSet::new(),
            kept: None,
        })
    }

    /// Whether nobody else would have to wait while the player chooses a card.
    fn is_alone(&self) -> bool {
        matches!(&self.scene.source, Source::Live(battle, _) if battle.setup().people() == 1)
    }

    fn is_bench(&self) -> bool {
        !self.pilots.is_empty()
    }

    pub fn activity(&self) -> Activity {
        match self.scene.battle().outcome() {
            None if self.offer.is_open() => Activity::Still,
            None => Activity::Play,
            Some(_) if self.since_end < 3.0 => Activity::Play,
            Some(Outcome::Time) => Activity::Still,
            Some(_) => Activity::Backdrop,
        }
    }

    pub fn wants_mouse(&self) -> bool {
        !self.is_bench() && self.aims() && !self.offer.is_open()
    }

    /// When score attack's time is up, the turret still turns.
    fn aims(&self) -> bool {
        matches!(self.scene.battle().outcome(), None | Some(Outcome::Time))
    }

    /// Saves the match, once.
    pub fn keep(&mut self, app: &mut App) {
        let (battle, recorder) = match &self.scene.source {
            Source::Live(battle, recorder) => (&**battle, recorder),
            Source::Network(game) => (game.confirmed(), game.recorder()),
            Source::Recorded(_) => return,
        };
        if self.kept.is_none() && !self.is_bench() && battle.tick() > 0 {
            self.kept = Some(app.keep(battle, recorder));
        }
    }

    pub fn show(&mut self, app: &mut App, mouse: Vec2, seconds: f32) -> Next {
        if !self.keep_up(app, seconds) {
            return Next::Lobby;
        }
        let outcome = self.scene.battle().outcome();
        app.mixer.music(if outcome.is_none() { self.scene.tune(&app.mixer) } else { "menu" });
        if outcome.is_none() && !self.is_bench() && app.ui.pause() {
            self.scene.clear_aids();
            return Next::Open(Screen::Pause);
        }

        let is_alone = self.is_alone();
        if is_alone && !self.is_bench() && self.offer.show(app, self.scene.battle(), seconds) {
            self.scene.clear_aids();
            return Next::Stay;
        }
        self.play(app, mouse, seconds);
        self.scene.present(app.viewport(), &app.mixer, seconds, false);
        self.scene.hold_loops(&app.mixer);
        hud::divider(&mut app.ui.canvas, &self.scene);
        match self.scene.battle().outcome() {
            Some(_) if self.is_bench() => Next::Bench,
            Some(_) if self.scene.battle().mission().is_some() || self.scene.battle().versus().is_some() => {
                self.decision(app, seconds)
            }
            Some(outcome) => self.ending(app, outcome, seconds),
            None => {
                // Under the HUD, so that no prompt covers a warning.
                let next = self.notes(app, seconds);
                let tells_goal =
                    !self.is_bench() && app.store.get().records.best(self.scene.battle().setup()).is_none();
                hud::show(app, &mut self.scene, self.best.as_ref(), tells_goal);
                if !is_alone {
                    hud::each_pane(app, &mut self.scene, offer::deal);
                }
                self.show_connection(app);
                self.count_down(app, seconds);
                next
            }
        }
    }

    fn play(&mut self, app: &mut App, mouse: Vec2, seconds: f32) {
        if self.is_bench() {
            return self
                .scene
                .run(seconds, 1.0, |battle| self.pilots.iter_mut().map(|pilot| pilot.input(battle)).collect());
        }
        let (aims, is_alone) = (self.aims(), self.is_alone());
        // The others' time is real time.
        let speed = if app.is_connected() { 1.0 } else { app.settings.speed };
        for (mut pane, controls) in self.scene.panes().zip(&mut self.controls) {
            let mouse = if app.input.mouse_player() == pane.index { mouse } else { Vec2::zeros() };
            let aims = aims && !pane.player().is_wreck();
            look(app, &mut pane, controls, aims, mouse, seconds);
        }
        if self.seconds >= 0.0 {
            self.scene.run(seconds, speed, |battle| {
                let controls = self.controls.iter_mut().enumerate();
                let is_limited = !is_alone || battle.setup().is_shared();
                let inputs = controls.map(|(index, controls)| controls.input(app.input.player(index), is_limited));
                inputs.map(|input| if is_alone { self.offer.answer(battle, input) } else { input }).collect()
            });
        }
        for (mut pane, controls) in self.scene.panes().zip(&mut self.controls) {
            let input = app.input.player(pane.index);
            input.rumble(pane.effects.jolts[pane.tank]);
            if self.seconds < 0.0 {
                // The turret already turns, and the first ticks take all of it; nothing else is kept for then.
                controls.aim =
                    Vec2::new(tanks_rules::wrap(controls.aim.x), pane.player().model.clamp_gun(controls.aim.y));
                input.end_tick();
            }
            let aim = (aims && !pane.player().is_wreck()).then_some(controls.aim);
            // The camera circles a wreck. A player who comes back looks ahead again.
            if std::mem::replace(&mut pane.pending_aim, aim).is_none() && aim.is_some() {
                pane.camera.recentre();
            }
        }
    }

    fn count_down(&mut self, app: &mut App, seconds: f32) {
        // On a network the host counts down.
        self.seconds += seconds.min(0.1) * f32::from(self.seconds >= 0.0 || !app.is_connected());
        let (beat, age) = ((-self.seconds / BEAT_SECONDS).ceil(), (self.seconds / BEAT_SECONDS).rem_euclid(1.0));
        if beat < 0.0 {
            return;
        }
        if self.beat.replace(beat) != Some(beat) {
            app.mixer.play(if beat > 0.0 { "countdown" } else { "match_start" });
        }
        let (text, colour) = if beat > 0.0 { (beat.to_string(), CREAM) } else { (app.words.get("go"), AMBER) };
        let place = app.ui.screen().center() - vec2(0.0, 150.0);
        let scale = (1.0 + 0.5 * (-age * 9.0).exp()) * smoothstep(1.0, 0.85, age);
        app.ui.canvas.scaled(place, scale, |canvas| canvas.text_at(place, &text, shout(72.0, colour)));
    }

    /// The kind of match, the prompts, and the restart key's progress.
    fn notes(&mut self, app: &mut App, seconds: f32) -> Next {
        if self.is_bench() {
            return Next::Stay;
        }
        let is_practice = app.is_practice(self.scene.battle().setup());
        if is_practice || self.scene.battle().setup().daily {
            let kind = if is_practice { "practice" } else { "daily" };
            hud::tag(&mut app.hud(), kind);
        }
        self.restart_held =
            if app.input.held(&RESTART) && !app.is_connected() { self.restart_held + seconds } else { 0.0 };
        if self.restart_held > 0.0 {
            let hint = (app.input.control_name(&RESTART, &app.words), app.words.get("hold-to-restart"));
            let place = hud::prompts::place(&app.ui.canvas, false);
            hud::hints(&mut app.hud(), place, &[hint]);
            let gauge = Rect::from_center_size(place + vec2(0.0, 30.0), vec2(200.0, 6.0));
            hud::bar(&mut app.ui.canvas, gauge, self.restart_held / RESTART_HOLD_SECONDS, AMBER);
            return if self.restart_held > RESTART_HOLD_SECONDS { Next::Play } else { Next::Stay };
        }
        let lessons: Vec<_> = self.scene.panes().map(|pane| app.teach(&pane, seconds)).collect();
        hud::each_pane(app, &mut self.scene, |hud, pane| {
            if let Some((lesson, opacity)) = lessons[pane.index].filter(|_| !pane.player().is_wreck()) {
                hud.canvas.opacity = opacity;
                lesson.show(hud, pane);
                hud.canvas.opacity = 1.0;
            }
        });
        Next::Stay
    }
}

/// Gives a player's turning of this frame to their turret or their camera. `aims` is false once they are out of play.
fn look(app: &mut App, pane: &mut Pane, controls: &mut Controls, aims: bool, mouse: Vec2, seconds: f32) {
    if aims && app.input.player(pane.index).pressed(&CAMERA) {
        app.switch_camera(pane.index);
        pane.camera.recentre();
    }
    pane.camera.on_turret = app.has_turret_camera(pane.index);
    let devices = app.input.player(pane.index);
    let in_sight = aims && devices.held(&SIGHT);
    let turn = controls::look(devices, &app.settings, mouse, seconds) + controls.look_by_keys(devices, seconds);
    if aims {
        controls.turn(devices, turn, &mut pane.camera, in_sight);
    } else {
        pane.camera.orbit(turn + Vec2::x() * WRECK_ORBIT_SPEED * seconds.min(0.1));
    }
    if turn != Vec2::zeros() {
        app.ui.keep_awake();
    }
    let pose = pane.player().pose;
    pane.in_sight = in_sight;
    controls.look = if in_sight { pose.turret } else { pane.camera.look(&pose) };
    controls.stabilised = pane.camera.on_turret;
}
