//! A battle being shown: its clock, its effects and its camera. Play, the title screen and replays each have one.

use shared::ticker::Ticker;
use shared::ui::Ui;
use tanks_rules::{Aim, Battle, DT, Input, Outcome, Playback, Recorder, Vec2, Vec3, wrap};

use crate::camera::Camera;
use crate::minimap::Minimap;
use crate::render::Scene;
use crate::show::{Moment, Show, Sounds, draw_arc};
use crate::view::View;

pub enum Feed {
    Live(Box<Battle>, Recorder),
    Recorded(Box<Playback>),
}

impl Feed {
    pub fn battle(&self) -> &Battle {
        match self {
            Self::Live(battle, _) => battle,
            Self::Recorded(playback) => playback.battle(),
        }
    }
}

pub struct Stage {
    pub feed: Feed,
    pub show: Show,
    pub camera: Camera,
    pub sighting: bool,
    /// How far the player has turned the turret and gun since the last tick. It shows at once.
    pub unticked_aim: Option<Vec2>,
    /// Set by the HUD, in each frame that has one.
    pub minimap: Option<Minimap>,
    arc: Vec<Vec3>,
    aim: Option<Aim>,
    ticker: Ticker,
}

impl Stage {
    pub fn new(feed: Feed) -> Self {
        let battle = feed.battle();
        let (show, camera) = (Show::new(battle), Camera::new(battle.arena(), &battle.player().pose));
        Self {
            feed,
            show,
            camera,
            sighting: false,
            unticked_aim: None,
            minimap: None,
            arc: Vec::new(),
            aim: None,
            ticker: Ticker::default(),
        }
    }

    pub fn battle(&self) -> &Battle {
        self.feed.battle()
    }

    /// Plays the ticks that fall in a frame of `seconds`, at `speed` times real time. A recording needs no `input`.
    pub fn run(&mut self, seconds: f32, speed: f32, mut input: impl FnMut(&Battle) -> Input) {
        for _ in 0..self.ticker.advance(seconds, speed) {
            match &mut self.feed {
                Feed::Live(battle, recorder) => {
                    let input = input(battle);
                    recorder.step(battle, input);
                }
                Feed::Recorded(playback) => playback.step(),
            }
            self.show.answer(self.feed.battle());
        }
        // When time is up, even the smoke hangs where it is.
        if self.battle().outcome() != Some(Outcome::Time) {
            self.show.advance(self.feed.battle(), self.camera.eye(), seconds.min(0.1) * speed);
        }
    }

    /// Plays one tick of a recording, unseen and unheard.
    pub fn skip_tick(&mut self) {
        if let Feed::Recorded(playback) = &mut self.feed {
            playback.step();
            let battle = playback.battle();
            self.show.answer(battle);
            self.show.advance(battle, self.camera.eye(), DT);
            self.camera.follow(battle.arena(), &battle.player().pose, DT);
            (self.show.sounds, self.show.jolt) = (Sounds::default(), 0.0);
        }
    }

    /// Moves the camera and plays the sounds of the frame.
    pub fn present(&mut self, ui: &Ui, seconds: f32, behind_menu: bool) {
        let pose = self.moment(ui).player;
        self.camera.jolt(std::mem::take(&mut self.show.jolt));
        self.camera.follow(self.feed.battle().arena(), &pose, seconds);
        let view = self.view(ui);
        self.show.sounds.play(&ui.mixer, self.feed.battle(), &view, behind_menu);
        (self.aim, self.minimap) = (None, None);
    }

    pub fn hold_loops(&self, ui: &Ui) {
        Sounds::hold_loops(&ui.mixer, self.battle(), &self.view(ui));
    }

    /// Follows the shell that the player would fire now, and has its arc drawn in this frame.
    pub fn take_aim(&mut self, ui: &Ui) -> Aim {
        let pose = self.moment(ui).player;
        *self.aim.insert(self.feed.battle().aim(&pose, &mut self.arc))
    }

    /// Takes the arc and the minimap off the scene, for a menu that covers it.
    pub fn clear_aids(&mut self) {
        (self.aim, self.minimap, self.sighting) = (None, None, false);
    }

    pub fn moment(&self, ui: &Ui) -> Moment<'_> {
        let (battle, blend) = (self.battle(), self.ticker.blend());
        let tank = battle.player();
        let mut player = tank.pose_at(blend);
        if let Some(turn) = self.unticked_aim {
            (player.turret, player.gun) =
                (wrap(tank.pose.turret + turn.x), tank.model.clamp_gun(tank.pose.gun + turn.y));
        }
        Moment { battle, blend, player, sighting: self.sighting, flashes: ui.settings().flashes }
    }

    pub fn view(&self, ui: &Ui) -> View {
        let (aspect, quality, shaking) = (ui.screen().aspect_ratio(), ui.quality(), ui.settings().shake);
        if self.sighting {
            self.camera.sight(self.battle().player(), &self.moment(ui).player, aspect, quality, shaking)
        } else {
            self.camera.view(aspect, quality, shaking)
        }
    }

    pub fn scene(&mut self, ui: &Ui) -> Scene<'_> {
        let mut picture = self.show.picture(&self.moment(ui), self.view(ui));
        let battle = self.feed.battle();
        if let Some(aim) = self.aim.filter(|_| !self.sighting) {
            draw_arc(&mut picture, battle.arena(), &self.arc, aim.tank.is_some());
        }
        Scene {
            look: &battle.arena().plan.look,
            land: Some((battle, &mut self.show.landscape)),
            picture,
            minimap: self.minimap,
        }
    }
}
