//! Forces, and the move from one contact to the next.

use super::chain::{FRENZY_GRAVITY, FRENZY_THRUST};
use super::stamina::{WORN_DAMPING, WORN_GRAVITY};
use super::{Flight, Mount, WolfState};
use crate::content::Stat;
use crate::sweep::Sweep;
use crate::terrain::Place;
use crate::units::{AIR_DAMPING, GRAVITY, MAX_SPEED, TICK, Vector, WOLF_RADIUS};

/// The share of the gap between his speed and the wind's that closes each second.
const WIND_GRIP: f64 = 0.4;
/// In a tick. Wedged in a hollow, he loses the rest of it.
const MOST_GROUND_CONTACTS: u32 = 4;
/// px that he may go back from his furthest, which keeps him, and the view, off released ground.
const BACKSTOP: f64 = 1000.0;

enum Contact {
    Ground { normal: Vector },
    Object(Place),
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

    /// px/s², as he feels it now.
    pub fn gravity(&self) -> f64 {
        let frenzy = if self.is_frenzied() { FRENZY_GRAVITY } else { 1.0 };
        GRAVITY
            * if self.is_worn_out() { WORN_GRAVITY } else { self.mount_forces().0 * self.stats[Stat::Gravity] * frenzy }
    }

    fn apply_forces(&mut self) {
        let damping = AIR_DAMPING * self.stats[Stat::Drag] * self.surface().damping;
        let damping = if self.is_worn_out() { damping.max(WORN_DAMPING) } else { damping };
        let (gravity, thrust) = (self.gravity(), self.mount_forces().1);
        let wind = self.wind_at(self.wolf.position.y);
        let frenzy = if self.is_frenzied() { FRENZY_THRUST * self.responsiveness(1.0) } else { 0.0 };
        let velocity = &mut self.wolf.velocity;
        *velocity *= 1.0 - damping * TICK;
        *velocity += Vector::new(frenzy, -gravity) * TICK;
        if self.wolf.mount == Mount::Rocket {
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
    pub(super) fn travel(&mut self) {
        let riding = self.riding.is_some();
        let (mut seconds, mut ground_contacts) = (TICK, 0);
        while ground_contacts < MOST_GROUND_CONTACTS
            && !matches!(self.wolf.state, WolfState::Abducted | WolfState::Stuck | WolfState::Moonbound)
            && self.riding.is_some() == riding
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
                Contact::Object(place) => self.meet_object(place),
                Contact::House => self.meet_house(),
            }
        }
    }

    fn first_contact(&self, sweep: &Sweep) -> Option<(f64, Contact)> {
        // A ride keeps its own height above the ground.
        let ground = self.terrain.ground_contact(sweep).filter(|_| self.riding.is_none());
        let mut first = ground.map(|(fraction, normal)| (fraction, Contact::Ground { normal }));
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
        self.terrain.objects_between(lowest.x - margin, highest.x + margin).for_each(|(place, object)| {
            let near = (bottom <= object.position.y) & (object.position.y <= top);
            if near
                && object.triggered.is_none()
                && (lowest.x - margin..highest.x + margin).contains(&object.position.x)
                && let Some(fraction) = sweep.against_ball(object.position, self.reach_of(object))
            {
                consider(fraction, Contact::Object(place));
            }
        });
        first
    }
}
