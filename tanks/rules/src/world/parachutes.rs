//! Tanks that come down from the sky.

use super::tank::LANDING_ALTITUDE;
use super::{ELBOW_ROOM, Event, Tank, TankId, Warning, WarningKind, World};
use crate::maths::{DT, Vec2, unit};

const DROP_ALTITUDE: f32 = 42.0;
/// The parachute slows the fall from the first of these speeds to the second.
const FALL_SPEED: [f32; 2] = [15.0, 5.0];
/// A tank about to land on another hangs in the air, and drifts aside at this speed.
const DRIFT_SPEED: f32 = 5.0;

pub(super) fn warning(tank: &Tank) -> Option<Warning> {
    tank.airborne.then(|| Warning {
        kind: WarningKind::Drop,
        position: tank.foot(),
        radius: tank.model.radius + 1.5,
        progress: (1.0 - tank.altitude / DROP_ALTITUDE).clamp(0.0, 1.0),
    })
}

impl World {
    /// Lifts a tank that has just been added into the sky over its place.
    pub(crate) fn air_drop(&mut self, id: TankId) {
        let tank = &mut self.tanks[id];
        (tank.airborne, tank.altitude) = (true, DROP_ALTITUDE);
        tank.pose.position.y += DROP_ALTITUDE;
        tank.previous = tank.pose;
        self.events.push(Event::DropWarning { tank: id, position: tank.foot() });
    }

    pub(super) fn descend(&mut self, id: TankId) {
        let tank = &self.tanks[id];
        let fall = DT * (tank.altitude / 2.0).clamp(FALL_SPEED[1], FALL_SPEED[0]);
        if (LANDING_ALTITUDE..3.0 * LANDING_ALTITUDE).contains(&tank.altitude) {
            let beneath = self.tanks_around(tank.place(), ELBOW_ROOM).filter(|other| {
                let clear = tank.model.radius + other.model.radius + 1.0;
                other.id != id && other.altitude <= tank.altitude && (other.place() - tank.place()).norm() < clear
            });
            if let Some(away) = beneath.map(|other| unit(tank.place() - other.place())).reduce(|a, b| a + b) {
                let hangs = tank.altitude - fall < LANDING_ALTITUDE;
                // A little to one side, so that it works its way out from between a wreck and a wall.
                self.shove(id, unit(away + Vec2::new(away.y, -away.x) * 0.3) * DRIFT_SPEED * DT);
                if hangs {
                    return;
                }
            }
        }
        let tank = &mut self.tanks[id];
        tank.altitude = (tank.altitude - fall).max(0.0);
        if tank.altitude == 0.0 {
            tank.airborne = false;
            self.events.push(Event::Landed { tank: id, position: tank.foot() });
            self.dig_in(id);
        }
    }
}
