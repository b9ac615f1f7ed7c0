//! What he leaves behind him as he goes.

use shared::TICKS_PER_SECOND;
use wolf_rules::{Mount, Play, Vector, WolfState};

use crate::render::{Art, emitters};
use crate::scene::{Moment, Scene, TIRED};

impl Scene {
    pub(super) fn leave_trail(&mut self, art: &Art) {
        let wolf = self.flight.wolf();
        let (position, speed) = (wolf.position, wolf.velocity.norm());
        let panting = self.flight.flight_ticks().is_multiple_of(TICKS_PER_SECOND / 2);
        let emitter = match wolf.state {
            WolfState::Moonbound | WolfState::Stuck => return,
            WolfState::Riding => match self.flight.riding().map(|(ride, _)| ride.play) {
                Some(Play::Rings) => &emitters::STARDUST,
                Some(Play::Steam) => &emitters::STEAM,
                _ => return,
            },
            _ if self.flight.is_frenzied() => &emitters::EMBERS,
            _ if wolf.paralysis > 0 => &emitters::CRACKLE,
            WolfState::Grounded if speed > 300.0 => self.surface(art).skid,
            WolfState::Diving => &emitters::TRAIL,
            _ if self.flight.is_worn_out() && speed > 300.0 => &emitters::FUMES,
            _ if self.recent_stamina < TIRED && panting && speed > 300.0 => &emitters::SWEAT,
            _ if wolf.steering => &emitters::BREATH,
            _ if self.since(Moment::Launch) < 1.2 && self.flight.chain() > 0 => &emitters::STARDUST,
            _ if wolf.mount == Mount::Rocket || (self.since(Moment::Launch) < 0.6 && wolf.mount == Mount::None) => {
                &emitters::TRAIL
            }
            _ => return,
        };
        let below = if wolf.state == WolfState::Grounded { 35.0 } else { 0.0 };
        self.burst(emitter, position - Vector::y() * below);
    }
}
