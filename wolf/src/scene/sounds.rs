//! What is heard: the tune, the sounds that last, and the playing of single ones.

use shared::mixer::{Mixer, Voicing};
use wolf_rules::{Gesture, Mount, WolfState};

use super::rides::stock_ride;
use super::{Media, Scene};
use crate::motion::ramp;

/// For a land with no tune of its own.
const PLAIN_TUNE: &str = "play";

impl Scene {
    /// Plays the tune of his ride, or else of the land. Call it in every frame in which he flies.
    pub fn play_tune(&self, mixer: &Mixer) {
        let own_or = |own: String, other: String| if mixer.has_tune(&own) { own } else { other };
        match self.flight.riding() {
            // A ride would be half over by the end of the usual fade.
            Some((ride, _)) => {
                mixer.cut_to_music(&own_or(format!("ride_{}", ride.id), format!("ride_{}", stock_ride(ride.play))))
            }
            None => {
                mixer.music(&own_or(self.flight.content().biomes[self.backdrop.biome()].id.clone(), PLAIN_TUNE.into()))
            }
        }
    }

    /// Keeps the sounds that last going, for one frame.
    pub(super) fn hold_sounds(&self, media: Media) {
        let (wolf, aim) = (self.flight.wolf(), self.flight.aim());
        let pace = ramp(wolf.velocity.norm() as f32, 100.0, 9000.0);
        let winding = aim.charging && self.flight.launcher().gesture != Gesture::Pull;
        let steam =
            self.flight.riding().filter(|(ride, riding)| ride.play == wolf_rules::Play::Steam && !riding.spoiled);
        let steam = steam.map_or(0.0, |(_, riding)| riding.gauge as f32);
        let loops = [
            ("charge_loop", winding, 0.8, 0.7 + aim.power as f32),
            ("charge_loop", steam > 0.0, 0.8, 0.7 + steam),
            ("wind_loop", matches!(wolf.state, WolfState::Airborne | WolfState::Diving), pace.sqrt(), 0.7 + pace),
            ("slide_loop", wolf.state == WolfState::Grounded, (pace * 5.0).min(1.0), 0.8 + pace),
            ("rocket_loop", wolf.mount == Mount::Rocket, 1.0, 0.9 + pace * 0.6),
            ("frenzy_loop", self.flight.is_frenzied(), 1.0, 1.0),
        ];
        for (name, _, volume, pitch) in loops.into_iter().filter(|&(_, held, ..)| held && self.audible) {
            media.mixer.hold(name, Voicing { volume, pitch, pan: 0.0 });
        }
    }

    pub(super) fn sound(&self, media: Media, name: &str, volume: f32, pitch: f32) {
        if self.audible {
            media.mixer.play_with(name, Voicing { volume, pitch, pan: 0.0 });
        }
    }

    /// Plays a thing's own sound, or `stand_in` if a mod gave it none.
    pub(super) fn sound_or(&self, media: Media, name: &str, stand_in: &str, pitch: f32) {
        self.sound(media, if media.mixer.has(name) { name } else { stand_in }, 1.0, pitch);
    }
}
