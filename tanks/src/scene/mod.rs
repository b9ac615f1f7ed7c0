//! A battle as it is seen and heard: its clock, its effects, and a pane for each player at this screen.
//! Play, the title screen and replays each have one.

mod bosses;
pub mod camera;
mod effects;
mod emitters;
mod events;
mod fading;
mod gadgets;
pub mod horizon;
mod lights;
mod marks;
pub mod minimap;
pub mod objectives;
mod pane;
mod particles;
pub mod party;
mod perks;
mod radio;
mod signs;
mod sounds;
pub mod tanks;
mod things;
mod trails;
pub mod view;
mod weather;

use shared::mixer::Mixer;
use shared::options::Quality;
use shared::ticker::Ticker;
use tanks_net::Match;
use tanks_rules::{Battle, DT, Input, Playback, Recorder, TankId};

use crate::render::Frame;
pub use effects::{Effects, Snapshot};
pub use pane::{Pane, Viewer};
use sounds::Listener;
pub use things::pickup_paint;

pub enum Source {
    Live(Box<Battle>, Recorder),
    Recorded(Box<Playback>),
    /// It keeps its own time.
    Network(Box<Match>),
}

impl Source {
    pub fn battle(&self) -> &Battle {
        match self {
            Self::Live(battle, _) => battle,
            Self::Recorded(playback) => playback.battle(),
            Self::Network(game) => game.battle(),
        }
    }
}

/// How a scene is looked at: the shape of its place on the screen, and what the player has set.
#[derive(Clone, Copy, Debug)]
pub struct Viewport {
    pub aspect: f32,
    pub quality: Quality,
    pub shake: f32,
    pub flashes: bool,
}

impl Default for Viewport {
    fn default() -> Self {
        Self { aspect: 1.0, quality: Quality::Low, shake: 0.0, flashes: false }
    }
}

pub struct Scene {
    pub source: Source,
    pub effects: Effects,
    /// Side by side, from the left.
    pub viewers: Vec<Viewer>,
    ticker: Ticker,
}

impl Scene {
    /// With a pane for each of these tanks.
    pub fn new(source: Source, tanks: &[TankId]) -> Self {
        let viewers = tanks.iter().map(|&tank| Viewer::new(source.battle(), tank)).collect();
        Self { effects: Effects::new(source.battle()), source, viewers, ticker: Ticker::default() }
    }

    pub fn battle(&self) -> &Battle {
        self.source.battle()
    }

    pub fn panes(&mut self) -> impl Iterator<Item = Pane<'_>> {
        let blend = if let Source::Network(game) = &self.source { game.blend() } else { self.ticker.blend() };
        let (battle, effects, count) = (self.source.battle(), &self.effects, self.viewers.len());
        self.viewers.iter_mut().enumerate().map(move |(index, viewer)| Pane {
            battle,
            effects,
            index,
            count,
            blend,
            viewer,
        })
    }

    pub fn first_pane(&mut self) -> Pane<'_> {
        self.panes().next().expect("a scene has a viewer")
    }

    /// Plays the ticks that fall in a frame of `seconds`, at `speed` times real time. `inputs` are those of
    /// the people at this screen.
    pub fn run(&mut self, seconds: f32, speed: f32, mut inputs: impl FnMut(&Battle) -> Vec<Input>) {
        let (ticks, effects) = (0..self.ticker.advance(seconds, speed), &mut self.effects);
        match &mut self.source {
            Source::Live(battle, recorder) => ticks.for_each(|_| {
                let inputs = inputs(battle);
                recorder.step(battle, &inputs);
                effects.answer(battle, battle.events());
            }),
            Source::Recorded(playback) => ticks.for_each(|_| {
                playback.step();
                effects.answer(playback.battle(), playback.battle().events());
            }),
            Source::Network(game) => {
                while game.tick(|battle| inputs(battle)[0]) {
                    effects.answer(game.battle(), game.events());
                }
            }
        }
        self.advance(seconds.min(0.1) * speed);
    }

    fn advance(&mut self, seconds: f32) {
        let battle = self.source.battle();
        for Viewer { fading, tank, camera, .. } in &mut self.viewers {
            fading.advance(battle, &battle.tanks()[*tank], &self.effects.landscape, camera.eye(), seconds);
        }
        let eyes: Vec<_> = self.viewers.iter().map(|viewer| viewer.camera.eye()).collect();
        self.effects.advance(battle, &eyes, seconds);
    }

    /// Plays one tick of a recording, unseen and unheard.
    pub fn skip_tick(&mut self) {
        let Source::Recorded(playback) = &mut self.source else { return };
        playback.step();
        self.effects.answer(playback.battle(), playback.battle().events());
        self.advance(DT);
        let battle = self.source.battle();
        for viewer in &mut self.viewers {
            viewer.camera.follow(battle.arena(), &battle.tanks()[viewer.tank].pose, DT);
        }
        self.effects.sounds = Default::default();
        self.effects.jolts.fill(0.0);
    }

    /// Moves the cameras and plays the sounds of the frame. `window` is of all the panes together.
    pub fn present(&mut self, window: Viewport, mixer: &Mixer, seconds: f32, behind_menu: bool) {
        let viewport = self.share_of(window);
        self.panes().for_each(|mut pane| pane.present(viewport, pane.effects.jolts[pane.tank], seconds));
        self.effects.jolts.fill(0.0);
        let listeners = self.listeners();
        self.effects.sounds.play(mixer, self.source.battle(), &listeners, behind_menu);
    }

    fn share_of(&self, window: Viewport) -> Viewport {
        Viewport { aspect: window.aspect / self.viewers.len() as f32, ..window }
    }

    fn listeners(&mut self) -> Vec<Listener> {
        self.panes().map(|pane| Listener::new(pane.player(), &pane.view(), [pane.index, pane.count])).collect()
    }

    /// The arena's own, if it has one.
    pub fn tune(&self, mixer: &Mixer) -> &str {
        self.battle().arena().look.tune.as_deref().filter(|tune| mixer.has_tune(tune)).unwrap_or("play")
    }

    pub fn hold_loops(&mut self, mixer: &Mixer) {
        let listeners = self.listeners();
        sounds::hold_loops(mixer, self.battle(), &listeners);
    }

    /// Takes the arcs, the sights and the small views off the scene, for a menu that covers it.
    pub fn clear_aids(&mut self) {
        for viewer in &mut self.viewers {
            viewer.clear_aids();
            viewer.in_sight = false;
        }
    }

    pub fn draw(&mut self, window: Viewport) -> Frame<'_> {
        let viewport = self.share_of(window);
        self.viewers.iter_mut().for_each(|viewer| viewer.viewport = viewport);
        let (pictures, arena) = (self.panes().map(|pane| pane.draw()).collect(), self.source.battle().arena());
        Frame { look: &arena.look, land: Some((arena, &mut self.effects.landscape)), pictures }
    }
}
