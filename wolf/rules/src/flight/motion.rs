//! Forces, and the move from one contact to the next.

use super::{Flight, Ride, WolfState};
use crate::content::Stat;
use crate::sweep::Sweep;
use crate::units::{AIR_DAMPING, GRAVITY, MAX_SPEED, TICK, Vector, WOLF_RADIUS};

/// The share of the gap between his speed and the wind's that closes each second.
const WIND_GRIP: f64 = 0.4;
/// In a tick. Wedged in a hollow, he loses the rest of it.
const MOST_GROUND_CONTACTS: u32 = 4;
/// px that he may go back from his furthest, which keeps him, and the view, off released ground.
const BACKSTOP: f64 = 1000.0;

enum Contact {
    Ground { normal: Vector },
    Object { chunk: u32, slot: usize },
    House,
}

impl Flight {
    pub(super) fn advance(&mut self) {
        let settling = self.settling_speed();
        if settling != Some(0.0) {
            if self.wolf.state != WolfState::Diving {
                self.apply_forces();
            }
            self.travel();
        }
        self.keep_to_ground(settling);
    }

    fn apply_forces(&mut self) {
        let damping = AIR_DAMPING * self.stats[Stat::Drag] * self.surface().damping;
        let (gravity, thrust) = self.ride_forces();
        let wind = self.wind_at(self.wolf.position.y);
        let velocity = &mut self.wolf.velocity;
        *velocity *= 1.0 - damping * TICK;
        velocity.y -= GRAVITY * gravity * TICK;
        if self.wolf.ride == Ride::Rocket {
            *velocity += velocity.try_normalize(0.0).unwrap_or_else(Vector::x) * (thrust * TICK);
        }
        if wind > 0.0 {
            velocity.x += (wind - velocity.x).max(0.0) * (WIND_GRIP * TICK);
        }
        self.limit_speed();
    }

    pub(super) fn limit_speed(&mut self) {
        if self.wolf.velocity.norm_squared() > MAX_SPEED * MAX_SPEED {
            self.wolf.velocity.set_magnitude(MAX_SPEED);
        }
    }

    /// Every object and house is met once, so the loop ends.
    fn travel(&mut self) {
        let (mut seconds, mut ground_contacts) = (TICK, 0);
        while ground_contacts < MOST_GROUND_CONTACTS
            && !matches!(self.wolf.state, WolfState::Abducted | WolfState::Stuck)
        {
            if self.wolf.velocity.x < 0.0 && self.wolf.position.x < self.launch_point.x + self.tally.furthest - BACKSTOP
            {
                self.wolf.velocity.x = 0.0;
            }
            let sweep = Sweep { from: self.wolf.position, motion: self.wolf.velocity * seconds };
            let Some((fraction, contact)) = self.first_contact(&sweep) else {
                self.wolf.position += sweep.motion;
                return;
            };
            self.wolf.position = sweep.at(fraction);
            seconds *= 1.0 - fraction;
            match contact {
                Contact::Ground { normal } => {
                    ground_contacts += 1;
                    self.meet_ground(normal);
                }
                Contact::Object { chunk, slot } => self.meet_object(chunk, slot),
                Contact::House => self.meet_house(),
            }
        }
    }

    fn first_contact(&self, sweep: &Sweep) -> Option<(f64, Contact)> {
        let mut first =
            self.terrain.ground_contact(sweep).map(|(fraction, normal)| (fraction, Contact::Ground { normal }));
        let mut consider = |fraction: f64, contact| {
            if first.as_ref().is_none_or(|first| fraction < first.0) {
                first = Some((fraction, contact));
            }
        };

        let (lowest, highest) = sweep.bounds();
        if let Some(wall) = self.next_wall()
            && highest.x >= wall
            && sweep.motion.x > 0.0
        {
            consider(((wall - WOLF_RADIUS - sweep.from.x) / sweep.motion.x).clamp(0.0, 1.0), Contact::House);
        }

        // Boxes first, so that parry is asked only about what he nearly touches.
        let margin = self.widest_reach();
        let (bottom, top) = (lowest.y - margin, highest.y + margin);
        for chunk in self.terrain.between(lowest.x - margin, highest.x + margin) {
            for (slot, object) in chunk.objects.iter().enumerate() {
                let near = (bottom <= object.position.y) & (object.position.y <= top);
                if near
                    && object.triggered.is_none()
                    && let Some(fraction) = sweep.against_ball(object.position, self.reach_of(object))
                {
                    consider(fraction, Contact::Object { chunk: chunk.index, slot });
                }
            }
        }
        first
    }
}
