//! The launch, and the mount that some launchers send with him.

use super::chain::METER_OF_A_PERFECT_LAUNCH;
use super::{Flight, Mount, Phase, WolfState};
use crate::content::{MountSpec, Stat};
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
        (self.wolf.mount, self.wolf.mount_ticks) = match launcher.mount {
            None => (Mount::None, 0),
            Some(MountSpec::Arrow { .. }) => (Mount::Arrow, 0),
            Some(MountSpec::Rocket { seconds, .. }) => (Mount::Rocket, ticks(seconds)),
            Some(MountSpec::LowGravity { seconds, .. }) => (Mount::LowGravity, ticks(seconds)),
        };
        self.phase = Phase::Flying;
        let perfect = self.aim.is_perfect(launcher.gesture);
        self.events.push(Event::Launched { power, perfect });
        self.fill_stamina();
        if perfect {
            self.extend_chain();
            self.fill_meter(METER_OF_A_PERFECT_LAUNCH);
        }
    }

    /// After a bullseye.
    pub(super) fn relight(&mut self) {
        let mount = match self.launcher().mount {
            Some(MountSpec::Rocket { .. }) => Mount::Rocket,
            Some(MountSpec::LowGravity { .. }) => Mount::LowGravity,
            _ => return,
        };
        if let length @ 1.. = ticks(self.launcher().relight) {
            (self.wolf.mount, self.wolf.mount_ticks) = (mount, self.wolf.mount_ticks.max(length));
            self.events.push(Event::Relit);
        }
    }

    pub(super) fn wear_out_mount(&mut self) {
        if matches!(self.wolf.mount, Mount::None | Mount::Arrow) {
            return;
        }
        if self.wolf.mount_ticks > 0 {
            self.wolf.mount_ticks -= 1;
            return;
        }
        self.wolf.mount = Mount::None;
        let content = self.content.clone();
        if let Some(MountSpec::Rocket { blast, .. }) = &content.launchers[self.launcher].mount {
            self.events.push(Event::RocketExploded);
            self.pull_out_of_dive();
            self.apply(blast, 1.0);
        } else {
            self.events.push(Event::GravityReturned);
        }
    }

    /// The mount's factor on gravity, and its thrust in px/s².
    pub(super) fn mount_forces(&self) -> (f64, f64) {
        if self.wolf.mount == Mount::None {
            return (1.0, 0.0);
        }
        match self.launcher().mount {
            Some(MountSpec::Rocket { thrust, gravity, .. }) => {
                (gravity, thrust * self.aim.power * self.stats[Stat::LaunchPower])
            }
            Some(MountSpec::LowGravity { gravity, .. }) => (gravity, 0.0),
            _ => (1.0, 0.0),
        }
    }
}
