//! The rides. Each carries him along at its own pace and height, judges its one input, and then flings him on.

use rand::RngExt;

use super::dive::rebound;
use super::{Flight, WolfState};
use crate::content::{Play, Ride};
use crate::event::Event;
use crate::input::Input;
use crate::terrain::{FEATURE_LIFT, Object};
use crate::units::{TICK, Vector, direction, radians, ticks};

/// px from the ground to his centre, with the ride standing on it.
const SEAT: f64 = 160.0;
/// The share of the way to the height that it wants which a ride goes each tick.
const EASING: f64 = 0.35;
/// px/s. He leaves with at least this, before the prize.
const LEAST_SPEED: f64 = 4000.0;
/// The strength of the prize for no success at all. A perfect ride gives 1.
const CONSOLATION: f64 = 0.15;
/// Before a ride's first bounce or prop, on top of the usual gap, to see what it is.
const LEAD_IN_TICKS: u32 = ticks(0.4);
/// After its last.
const LEAD_OUT_TICKS: u32 = ticks(0.2);

/// To either side of a landing.
const BOUNCE_WINDOW_TICKS: u32 = ticks(0.14);
/// px, of the first bounce, and more with each success.
const BOUNCE_HEIGHT: f64 = 420.0;
const BOUNCE_GAIN: f64 = 130.0;
/// px above the ground: where the broom starts, and half as high as it goes.
const BROOM_HEIGHT: f64 = 700.0;
/// px above or below that, so that a broom which is not steered meets no ring.
const RING_OFFSETS: std::ops::Range<f64> = 230.0..420.0;
/// That a ring is on the other side from the last.
const SLALOM_ODDS: f64 = 0.75;
/// px/s.
const BROOM_CLIMB: f64 = 1700.0;
/// px that a whole beanstalk grows.
const STALK_HEIGHT: f64 = 3000.0;
/// Taps a second that holding the button is worth, for those who cannot tap fast.
const STALK_TRICKLE: f64 = 3.0;
const JUMP_TICKS: u32 = ticks(0.55);
const JUMP_HEIGHT: f64 = 400.0;
/// px by which a stump may stand before or after its beat.
const STUMP_SCATTER: f64 = 300.0;
/// px that the goose soars.
const GOOSE_HEIGHT: f64 = 1100.0;
// Seconds for the gauge to fill, and for the goose to climb back.
const SWOOP_SECONDS: f64 = 0.75;
const SOAR_SECONDS: f64 = 0.45;
const STEAM_SECONDS: std::ops::Range<f64> = 0.7..1.15;

/// A ride that is under way.
#[derive(Clone, Debug)]
pub struct Riding {
    /// Its index.
    pub ride: usize,
    /// Since it began.
    pub ticks: u32,
    pub length: u32,
    /// Out of the ride's `goal`.
    pub successes: f64,
    /// From 0 to 1: how near the bed is to landing, the beanstalk's growth, the cart's way through a jump, the depth
    /// of a swoop, or the steam. The last two succeed when let go above [`Riding::SWEET_SPOT`], and fail at 1.
    pub gauge: f64,
    /// The goose has hit the ground or the cauldron has boiled over, and the button must come up.
    pub spoiled: bool,
    /// px/s that he will leave with, before the prize.
    pub speed: f64,
    /// px that it is above standing on the ground.
    height: f64,
    held: bool,
    /// The last bounce that was judged, or the last stump.
    judged: u32,
    /// The tick of the last jump, or of the last steam let off.
    leapt: Option<u32>,
    /// For the steam to boil over, this time.
    boil_seconds: f64,
}

impl Riding {
    pub const SWEET_SPOT: f64 = 0.7;

    /// The ticks from one bounce or prop to the next.
    fn beat(&self, ride: &Ride) -> u32 {
        (self.length - LEAD_IN_TICKS - LEAD_OUT_TICKS) / ride.goal
    }

    /// How far through a leap it is; 0 on the ground.
    fn leap(&self) -> f64 {
        let since = self.leapt.map(|tick| self.ticks - tick).filter(|&since| since < JUMP_TICKS);
        since.map_or(0.0, |since| f64::from(since + 1) / f64::from(JUMP_TICKS))
    }
}

/// From 0 up to 1 and back, as `share` goes from 0 to 1.
fn arc(share: f64) -> f64 {
    4.0 * share * (1.0 - share)
}

impl Flight {
    /// The ride that he is on, and how it is going.
    pub fn riding(&self) -> Option<(&Ride, &Riding)> {
        self.riding.as_ref().map(|riding| (&self.content.rides[riding.ride], riding))
    }

    pub(super) fn start_ride(&mut self, index: usize) {
        let content = self.content.clone();
        let ride = &content.rides[index];
        let riding = Riding {
            ride: index,
            ticks: 0,
            length: ticks(ride.seconds),
            successes: 0.0,
            gauge: 0.0,
            spoiled: false,
            speed: self.wolf.velocity.norm().max(LEAST_SPEED),
            height: if ride.play == Play::Rings { BROOM_HEIGHT } else { 0.0 },
            // The press that brought him here is not a tap.
            held: true,
            judged: 0,
            leapt: None,
            boil_seconds: STEAM_SECONDS.end,
        };
        self.set_out_props(ride, riding.beat(ride));
        (self.riding, self.wolf.state, self.wolf.paralysis) = (Some(riding), WolfState::Riding, 0);
        self.events.push(Event::RideStarted { ride: index });
    }

    fn set_out_props(&mut self, ride: &Ride, beat: u32) {
        let Some(prop) = &ride.prop else { return };
        let (grounded, mut side) = (ride.play == Play::Jump, 1.0);
        for place in 1..=ride.goal {
            let random = &mut self.terrain.prop_random;
            let mut x = self.wolf.position.x + ride.speed * f64::from(LEAD_IN_TICKS + place * beat) * TICK;
            let height = if grounded {
                x += random.random_range(-STUMP_SCATTER..0.0);
                self.content.objects[prop.kind].radius * FEATURE_LIFT
            } else {
                side *= if random.random_bool(SLALOM_ODDS) { -1.0 } else { 1.0 };
                SEAT + BROOM_HEIGHT + side * random.random_range(RING_OFFSETS)
            };
            let position = Vector::new(x, self.ground_height(x) + height);
            self.terrain.add_loose(Object::new(&self.content, 0, prop.kind, position, grounded));
        }
    }

    /// One tick.
    pub(super) fn ride(&mut self, input: Input) {
        let (content, Some(mut riding)) = (self.content.clone(), self.riding.take()) else { return };
        let ride = &content.rides[riding.ride];
        riding.ticks += 1;
        let tapped = (input.hold && !riding.held) || input.shoot || input.dive;
        match ride.play {
            Play::Bounce => self.play_bounce(&mut riding, ride, tapped),
            Play::Rings => self.play_rings(&mut riding, input),
            Play::Climb => self.play_climb(&mut riding, ride, tapped, input.hold),
            Play::Jump => self.play_jump(&mut riding, ride, tapped),
            Play::Swoop | Play::Steam => self.play_gauge(&mut riding, ride.play, input.hold),
        }
        riding.held = input.hold;

        let x = self.wolf.position.x + ride.speed * TICK;
        let above_ground = self.wolf.position.y - self.ground_height(self.wolf.position.x);
        let y = self.ground_height(x) + above_ground + (SEAT + riding.height - above_ground) * EASING;
        self.wolf.velocity = (Vector::new(x, y) - self.wolf.position) / TICK;
        let over = riding.ticks >= riding.length;
        self.riding = Some(riding);
        self.travel();
        if over {
            self.end_ride();
        }
    }

    fn judge(&mut self, riding: &mut Riding, success: bool) {
        riding.successes += f64::from(u8::from(success));
        self.events.push(Event::RideJudged { success });
        if success {
            self.clear_head();
        }
    }

    fn play_bounce(&mut self, riding: &mut Riding, ride: &Ride, tapped: bool) {
        let (beat, since) = (riding.beat(ride), riding.ticks.saturating_sub(LEAD_IN_TICKS));
        riding.gauge = f64::from(since % beat) / f64::from(beat);
        riding.height = (BOUNCE_HEIGHT + BOUNCE_GAIN * riding.successes) * arc(riding.gauge);
        // Only the first tap counts for each landing, so that hammering the button fails.
        let nearest = (since + beat / 2) / beat;
        let (landing, late) = (nearest * beat, since > nearest * beat + BOUNCE_WINDOW_TICKS);
        if nearest > riding.judged && (tapped || late) {
            riding.judged = nearest;
            self.events.extend(tapped.then_some(Event::RideActed { ride: riding.ride }));
            self.judge(riding, since.abs_diff(landing) <= BOUNCE_WINDOW_TICKS);
        }
    }

    fn play_rings(&mut self, riding: &mut Riding, input: Input) {
        if input.hold {
            let climb = (direction(radians(input.aim_degrees())).y * 3.0).clamp(-1.0, 1.0) * BROOM_CLIMB;
            riding.height = (riding.height + climb * TICK).clamp(0.0, 2.0 * BROOM_HEIGHT);
            self.events.extend((!riding.held).then_some(Event::RideActed { ride: riding.ride }));
        }
        self.wolf.steering = input.hold;
    }

    fn play_climb(&mut self, riding: &mut Riding, ride: &Ride, tapped: bool, held: bool) {
        let growth = if tapped { 1.0 } else { f64::from(u8::from(held)) * STALK_TRICKLE * TICK };
        self.events.extend(tapped.then_some(Event::RideActed { ride: riding.ride }));
        riding.successes = (riding.successes + growth).min(ride.goal.into());
        riding.gauge = riding.successes / f64::from(ride.goal);
        riding.height = STALK_HEIGHT * riding.gauge;
    }

    fn play_jump(&mut self, riding: &mut Riding, ride: &Ride, tapped: bool) {
        if tapped && riding.leap() == 0.0 {
            riding.leapt = Some(riding.ticks);
            self.events.push(Event::RideActed { ride: riding.ride });
        }
        riding.gauge = riding.leap();
        riding.height = JUMP_HEIGHT * arc(riding.gauge);
        // A stump that he hits is judged then, so any other that is behind him was cleared.
        let passed = riding.ticks.saturating_sub(LEAD_IN_TICKS + LEAD_OUT_TICKS / 2) / riding.beat(ride);
        if passed > riding.judged {
            riding.judged = passed;
            self.judge(riding, true);
        }
    }

    fn play_gauge(&mut self, riding: &mut Riding, play: Play, held: bool) {
        let swoops = play == Play::Swoop;
        let (pressed, released) = (held && !riding.held, riding.held && !held && !riding.spoiled);
        if (swoops && pressed) || (!swoops && released && riding.gauge > 0.0) {
            self.events.push(Event::RideActed { ride: riding.ride });
        }
        if released && riding.gauge > 0.0 {
            self.judge(riding, riding.gauge >= Riding::SWEET_SPOT);
        }
        // A goose that has not climbed back has no swoop in her, so fluttering near the ground earns nothing.
        riding.spoiled = held && (riding.spoiled || (pressed && riding.gauge > 1.0 - Riding::SWEET_SPOT));
        if held && !riding.spoiled {
            riding.gauge = (riding.gauge + TICK / if swoops { SWOOP_SECONDS } else { riding.boil_seconds }).min(1.0);
            if riding.gauge == 1.0 {
                riding.spoiled = true;
                self.judge(riding, false);
            }
        } else if swoops {
            riding.gauge = (riding.gauge - TICK / SOAR_SECONDS).max(0.0);
        } else if riding.gauge > 0.0 {
            riding.leapt = (riding.gauge >= Riding::SWEET_SPOT && released).then_some(riding.ticks);
            (riding.gauge, riding.boil_seconds) = (0.0, self.terrain.prop_random.random_range(STEAM_SECONDS));
        }
        riding.height = if swoops { GOOSE_HEIGHT * (1.0 - riding.gauge) } else { JUMP_HEIGHT * arc(riding.leap()) };
    }

    /// A ride meets its own props, and ploughs through everything else.
    pub(super) fn meet_on_ride(&mut self, object: Object) {
        let (content, Some(mut riding)) = (self.content.clone(), self.riding.take()) else { return };
        let ride = &content.rides[riding.ride];
        if ride.prop.as_ref().is_some_and(|prop| prop.kind == object.kind) {
            self.tally.hits[object.kind] += 1;
            self.events.push(Event::Hit { kind: object.kind, position: object.position });
            riding.judged += 1;
            self.judge(&mut riding, ride.play == Play::Rings);
        } else {
            self.smash(object);
        }
        self.riding = Some(riding);
    }

    /// Does nothing if he is not on one.
    pub(super) fn end_ride(&mut self) {
        let (content, Some(riding)) = (self.content.clone(), self.riding.take()) else { return };
        let ride = &content.rides[riding.ride];
        let score = (riding.successes / f64::from(ride.goal)).min(1.0);
        (self.wolf.velocity, self.wolf.state) = (rebound(riding.speed), WolfState::Airborne);
        self.events.push(Event::RideEnded { ride: riding.ride, score });
        self.refresh_chain();
        self.add_breath(1.0);
        self.apply(&ride.prize, CONSOLATION + (1.0 - CONSOLATION) * score);
    }
}
