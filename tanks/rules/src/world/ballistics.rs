//! Where to point a gun.

use super::Tank;
use crate::maths::{Vec3, bearing, flat, lift, unit};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Solution {
    /// Relative to the hull, as a pose has them.
    pub turret: f32,
    pub gun: f32,
    pub seconds: f32,
}

/// The direction and the flight time that carry a shell over `offset`, by the high arc or the low.
pub(super) fn launch([speed, gravity]: [f32; 2], offset: Vec3, high: bool) -> Option<(Vec3, f32)> {
    let distance = flat(offset).norm().max(0.1);
    let rise = if gravity == 0.0 {
        offset.y / distance
    } else {
        let squared = speed * speed;
        let spare = squared * squared - gravity * (gravity * distance * distance + 2.0 * offset.y * squared);
        if spare < 0.0 {
            return None;
        }
        (squared + if high { spare.sqrt() } else { -spare.sqrt() }) / (gravity * distance)
    };
    let secant = (1.0 + rise * rise).sqrt();
    Some((lift(unit(flat(offset)), rise) / secant, distance * secant / speed))
}

/// The angles that land a tank's shell on `target`, whether or not its gun can reach them. `None` if out of range.
pub(crate) fn solve(tank: &Tank, target: Vec3, high: bool) -> Option<Solution> {
    let (model, hull) = (&tank.model, tank.pose.hull_rotation());
    let breech = tank.foot() + hull * (Vec3::from(model.turret_centre) + Vec3::y() * model.gun_pivot[1]);
    let shell = [tank.shell.speed, tank.shell.gravity];
    let (mut direction, mut seconds) = launch(shell, target - breech, high)?;
    // The shell starts at the muzzle, which lies along the first answer.
    let barrel = model.gun_length + model.gun_pivot[2];
    if flat(target - breech).norm() > 2.0 * barrel {
        (direction, seconds) = launch(shell, target - breech - direction * barrel, high)?;
    }
    let local = hull.inverse_transform_vector(&direction);
    Some(Solution { turret: bearing(flat(local)), gun: libm::atan2f(local.y, flat(local).norm()), seconds })
}
