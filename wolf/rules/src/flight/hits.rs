//! Meeting an object.

use super::breath::BREATH_OF_A_BOOST;
use super::stamina::{COST_OF_A_HAZARD, STAMINA_OF_A_BOOST};
use super::{Flight, Mount, WolfState};
use crate::content::{Cue, Effect, MountSpec, Nature, ObjectKind, Stat};
use crate::event::Event;
use crate::terrain::{Object, Place};

/// px from which he collects a pickup.
pub(super) const PICKUP_REACH: f64 = 70.0;
/// px by which he may miss a boost and still get it.
const BOOST_REACH: f64 = 40.0;
/// px that a ride reaches below him, to what stands on the ground.
const RIDE_REACH: f64 = 100.0;
/// px/s forward from smashing a hazard.
const SMASH_KICK: f64 = 500.0;

impl Flight {
    /// The radius within which he meets an object.
    pub(super) fn reach_of(&self, object: &Object) -> f64 {
        match self.content.objects[object.kind].nature {
            Nature::Pickup => object.radius + self.pickup_reach(),
            _ if self.riding.is_some() => object.radius + if object.grounded { RIDE_REACH } else { 0.0 },
            Nature::Boost => object.radius + BOOST_REACH,
            _ => object.radius,
        }
    }

    pub(super) fn widest_reach(&self) -> f64 {
        ObjectKind::MAX_RADIUS + self.pickup_reach().max(RIDE_REACH)
    }

    /// How far beyond touching he collects pickups, in px.
    pub fn pickup_reach(&self) -> f64 {
        PICKUP_REACH * self.stats[Stat::Reach]
    }

    pub(super) fn meet_object(&mut self, place: Place) {
        let object = self.terrain.trigger(place, self.tick);
        let Object { kind, position, grounded, .. } = object;
        let content = self.content.clone();
        let ObjectKind { nature, effects, ride, .. } = &content.objects[kind];
        if *nature != Nature::Pickup && self.riding.is_some() {
            return self.meet_on_ride(object);
        }
        // A locked dive keeps its promise, whatever is in the way.
        if *nature != Nature::Pickup && self.dive_lock().is_some() && !(grounded && self.is_boost(kind)) {
            return self.smash(object);
        }
        if *nature == Nature::Hazard && (self.is_frenzied() || self.play_trick(Cue::Hazard, 1.0)) {
            return self.smash(object);
        }
        self.tally.hits[kind] += 1;
        let skewers = *nature == Nature::Living && self.wolf.mount == Mount::Arrow;
        self.events.push(if skewers { Event::Skewered { kind, position } } else { Event::Hit { kind, position } });
        if *nature == Nature::Pickup {
            self.refresh_chain();
            return self.apply(effects, 1.0);
        }

        self.tally.has_landed |= grounded;
        let slammed = self.pull_out_of_dive() && grounded;
        self.events.extend(slammed.then_some(Event::Slammed { position }));
        if !self.is_boost(kind) {
            if *nature == Nature::Hazard {
                self.end_chain();
                self.spend_stamina(COST_OF_A_HAZARD * self.stats[Stat::Harm]);
            }
            return self.apply(effects, 1.0);
        }

        let bonus = self.extend_chain() + if slammed { self.bullseye_bonus() } else { 0.0 };
        let strength = (1.0 + bonus) * self.stats[Stat::Boost] * if grounded { self.stats[Stat::Bounce] } else { 1.0 };
        self.add_breath(BREATH_OF_A_BOOST);
        self.spend_stamina(-STAMINA_OF_A_BOOST);
        match (&content.launchers[self.launcher].mount, *ride) {
            (_, Some(ride)) if !self.is_worn_out() => self.start_ride(ride),
            (Some(MountSpec::Arrow { skewers: needed, boost }), _) if skewers => {
                self.skewer(kind, *needed, boost, strength)
            }
            _ if *nature == Nature::Living && self.play_trick(Cue::Living, strength) => {}
            _ => self.apply(effects, strength),
        }
        if slammed {
            self.score_bullseye(kind);
        } else if self.has_just_steered() {
            self.clear_head();
        }
    }

    /// It does him no harm, and counts as a link.
    pub(super) fn smash(&mut self, Object { kind, position, .. }: Object) {
        self.tally.hits[kind] += 1;
        self.events.push(Event::Smashed { kind, position });
        let strength = 1.0 + self.extend_chain();
        if self.wolf.state == WolfState::Airborne {
            self.kick(SMASH_KICK, 0.0, strength);
        }
    }

    fn skewer(&mut self, kind: usize, needed: u32, boost: &[Effect], strength: f64) {
        self.tally.skewers += 1;
        self.tally.pickup_coins = self.tally.pickup_coins.saturating_add(self.content.world.pay.per_skewer);
        self.wolf.skewered.push(kind);
        if self.wolf.skewered.len() == needed as usize {
            self.wolf.skewered.clear();
            self.events.push(Event::SkewerBoost);
            self.apply(boost, strength);
        }
    }
}
