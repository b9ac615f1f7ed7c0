//! Flying as a person does: from the warning markers, the dive's marker and the gauges, late and inexactly.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::skill::Skill;
use crate::content::{Effect, Nature, Taboo};
use crate::flight::{Coming, Flight, WolfState};
use crate::input::Input;
use crate::terrain::Object;
use crate::units::{WOLF_RADIUS, direction, heading, radians, ticks};

/// How long it goes on remembering or forgetting a move.
const MEMORY_TICKS: u32 = ticks(4.0);
/// The share of its turning that it counts on.
const CONFIDENCE: f64 = 0.7;
/// px by which it likes to clear a hazard.
const BERTH: f64 = 120.0;
/// How far above or below its path it points to turn.
const LEAN: f64 = radians(30.0);
/// It shoots when the ground is this many seconds away.
const GROUND_ALARM: f64 = 0.35;
/// Below this many px/s it shoots to keep going.
const STALL_SPEED: f64 = 2500.0;
/// This many seconds from a house it spends its rounds on speed.
const HOUSE_RUN_UP: f64 = 2.0;
/// With less stamina than this it spends them all.
const LAST_GASP: f64 = 0.15;

#[derive(Debug)]
pub struct Hands {
    pub skill: Skill,
    pub random: Xoshiro256PlusPlus,
    /// The move that it is doing without, for a contract.
    pub forgoes: Option<Taboo>,
    /// Whether it has steering, the gun and the dive in mind.
    remembers: [bool; 3],
    /// The id of what it is steering for.
    target: Option<u64>,
    /// Where it points while it holds the button.
    steering: Option<i16>,
    /// The ticks at which the presses that it has decided on will come.
    dive_at: Option<u32>,
    shot_at: Option<u32>,
}

impl Hands {
    pub fn new(skill: Skill, seed: u64) -> Self {
        let random = Xoshiro256PlusPlus::seed_from_u64(seed);
        Self {
            skill,
            random,
            forgoes: None,
            remembers: [true; 3],
            target: None,
            steering: None,
            dive_at: None,
            shot_at: None,
        }
    }

    pub fn input(&mut self, flight: &Flight) -> Input {
        let now = flight.flight_ticks();
        if now.is_multiple_of(MEMORY_TICKS) {
            let moves = [Taboo::Steering, Taboo::Shot, Taboo::Dive];
            self.remembers = moves.map(|one| self.random.random_bool(self.skill.memory) && self.forgoes != Some(one));
        }
        let [steers, shoots, dives] = self.remembers;
        if dives && self.dive_at.is_none() && flight.dive_target().is_some_and(|marker| marker.locked.is_some()) {
            self.dive_at = Some(now + self.skill.reaction);
        }
        if now.is_multiple_of(self.skill.correction) {
            self.steering = steers.then(|| self.choose_course(flight)).flatten();
            if shoots && self.dive_at.or(self.shot_at).is_none() && self.wants_shot(flight) {
                self.shot_at = Some(now + self.skill.reaction);
            }
        }
        let [dive, shoot] = [&mut self.dive_at, &mut self.shot_at].map(|at| at.take_if(|at| *at <= now).is_some());
        Input { aim: self.steering.unwrap_or(0), hold: self.steering.is_some(), shoot, dive, pull: 0 }
    }

    /// px by which it sees an object above where it is.
    pub fn misjudgement(&self, object: &Object) -> f64 {
        let seed = object.id ^ object.position.x.to_bits();
        (Xoshiro256PlusPlus::seed_from_u64(seed).random::<f64>() * 2.0 - 1.0) * self.skill.unsteadiness
    }

    /// px by which an object seems to lie above the arc that he is on.
    fn off_arc(&self, flight: &Flight, coming: &Coming) -> f64 {
        let across = direction(heading(flight.wolf().velocity)).x;
        coming.miss
            + flight.gravity() * across * coming.seconds * coming.seconds / 2.0
            + self.misjudgement(coming.object)
    }

    /// Where to point, if anywhere.
    fn choose_course(&mut self, flight: &Flight) -> Option<i16> {
        // What a marker first shows cannot be acted on until it has been noticed.
        let noticed = Coming::WARNING_SECONDS - f64::from(self.skill.reaction) / 60.0;
        let (mut best, mut threat): (Option<(f64, Coming)>, Option<Coming>) = (None, None);
        for coming in flight.coming().filter(|coming| coming.seconds < noticed) {
            if flight.content().objects[coming.object.kind].nature == Nature::Hazard && !flight.is_frenzied() {
                let in_the_way = || self.off_arc(flight, &coming).abs() < coming.object.radius + WOLF_RADIUS + BERTH;
                if threat.is_none_or(|threat| coming.seconds < threat.seconds) && in_the_way() {
                    threat = Some(coming);
                }
            } else if let Some(appeal) = self.appeal(flight, &coming)
                && best.is_none_or(|(best, _)| appeal > best)
            {
                best = Some((appeal, coming));
            }
        }

        let target = best.map(|(_, coming)| coming);
        self.target = target.map(|coming| coming.object.id);
        let side = match threat.filter(|threat| target.is_none_or(|target| threat.seconds < target.seconds)) {
            Some(threat) => -self.off_arc(flight, &threat),
            None => target.map(|target| self.off_arc(flight, &target)).filter(|off| off.abs() > 2.0 * WOLF_RADIUS)?,
        };
        Some(Input::aim_along(direction(heading(flight.wolf().velocity) + LEAN.copysign(side))))
    }

    /// How much it wants an object; none for one that it does not want or cannot reach.
    fn appeal(&self, flight: &Flight, coming: &Coming) -> Option<f64> {
        let (kind, seconds) = (&flight.content().objects[coming.object.kind], coming.seconds);
        let restocks = flight.ammo() < flight.max_ammo()
            && kind.effects.iter().any(|effect| matches!(effect, Effect::Ammo { .. }));
        let smashes = kind.nature == Nature::Hazard;
        if !(flight.is_boost(coming.object.kind) || restocks || smashes) {
            return None;
        }
        let turning = (flight.breath() * flight.breath_seconds()).min(seconds);
        let reach = flight.nudge() * CONFIDENCE * turning * (seconds - turning / 2.0) + coming.object.radius;
        let effort = self.off_arc(flight, coming).abs() / reach;
        // The sooner and the easier, the better; and it does not dither.
        let chased = f64::from(u8::from(self.target == Some(coming.object.id)));
        (effort <= 1.0).then_some(chased / 2.0 - seconds - effort / 2.0)
    }

    fn wants_shot(&self, flight: &Flight) -> bool {
        let (wolf, speed) = (flight.wolf(), flight.speed());
        let too_slow_for_house = flight.next_house().is_some_and(|house| {
            flight.content().houses[house].x() - wolf.position.x < speed * HOUSE_RUN_UP
                && speed * 0.9 < flight.speed_needed(house)
        });
        let alarm = GROUND_ALARM + f64::from(self.skill.reaction) / 60.0;
        let sinking = flight.altitude() < -wolf.velocity.y * alarm || (speed < STALL_SPEED && wolf.velocity.y < 0.0);
        // A round hurries the dive along, and a full gun wastes the next crate.
        let to_spare = flight.ammo() * 3 > flight.max_ammo() && wolf.velocity.y < 0.0 && flight.dive_charge() < 1.0;
        let in_trouble = wolf.state == WolfState::Grounded || (self.target.is_none() && sinking);
        flight.ammo() > 0 && (too_slow_for_house || in_trouble || to_spare || flight.stamina() < LAST_GASP)
    }
}
