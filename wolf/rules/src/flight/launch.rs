//! The launch, and the ride that some launchers send with him.

use super::{Flight, Phase, Ride, WolfState};
use crate::content::{RideSpec, Stat};
use crate::event::Event;
use crate::input::Input;
use crate::units::{MAX_SPEED, Vector, WOLF_RADIUS, direction, ticks};

/// Radians a second at full power and level: he leaves tumbling forward.
const LAUNCH_SPIN: f64 = -5.0;

impl Flight {
    pub(super) fn work_launcher(&mut self, input: Input) {
        let launcher = &self.content.launchers[self.launcher];
        let fires = self.aim.step(launcher, input, self.tick, &mut self.events);
        if fires && let Some(tenths) = self.setup.fixed_angle {
            self.aim.point(launcher, f64::from(tenths) / 10.0);
        }
        self.load_wolf();
        if fires {
            self.launch();
        }
    }

    pub(super) fn load_wolf(&mut self) {
        self.launch_point = if self.setup.bare { Vector::new(0.0, WOLF_RADIUS) } else { self.muzzle() };
        self.wolf.position = self.launch_point;
        self.wolf.angle = self.aim.angle;
    }

    fn launch(&mut self) {
        if let Some(thousandths) = self.setup.fixed_power {
            self.aim.power = (f64::from(thousandths) / 1000.0).min(1.0);
        }
        self.aim.charging = false;
        let (launcher, power) = (&self.content.launchers[self.launcher], self.aim.power);
        let speed = (power * launcher.speed * self.stats[Stat::LaunchPower]).min(MAX_SPEED);
        self.wolf.velocity = direction(self.aim.angle) * speed;
        self.wolf.spin = LAUNCH_SPIN * power * direction(self.aim.angle).x;
        self.wolf.state = WolfState::Airborne;
        (self.wolf.ride, self.wolf.ride_ticks) = match launcher.ride {
            None => (Ride::None, 0),
            Some(RideSpec::Arrow { .. }) => (Ride::Arrow, 0),
            Some(RideSpec::Rocket { seconds, .. }) => (Ride::Rocket, ticks(seconds)),
            Some(RideSpec::LowGravity { seconds, .. }) => (Ride::LowGravity, ticks(seconds)),
        };
        self.phase = Phase::Flying;
        self.events.push(Event::Launched { power });
    }

    pub(super) fn wear_out_ride(&mut self) {
        if matches!(self.wolf.ride, Ride::None | Ride::Arrow) {
            return;
        }
        if self.wolf.ride_ticks > 0 {
            self.wolf.ride_ticks -= 1;
            return;
        }
        self.wolf.ride = Ride::None;
        let content = self.content.clone();
        if let Some(RideSpec::Rocket { blast, .. }) = &content.launchers[self.launcher].ride {
            self.events.push(Event::RocketExploded);
            self.pull_out_of_dive();
            self.apply(blast, 1.0);
        } else {
            self.events.push(Event::GravityReturned);
        }
    }

    /// The ride's factor on gravity, and its thrust in px/s².
    pub(super) fn ride_forces(&self) -> (f64, f64) {
        if self.wolf.ride == Ride::None {
            return (1.0, 0.0);
        }
        match self.launcher().ride {
            Some(RideSpec::Rocket { thrust, gravity, .. }) => {
                (gravity, thrust * self.aim.power * self.stats[Stat::LaunchPower])
            }
            Some(RideSpec::LowGravity { gravity, .. }) => (gravity, 0.0),
            _ => (1.0, 0.0),
        }
    }
}
