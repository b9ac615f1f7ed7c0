//! Follows the wolf, and turns the rules' coordinates into the screen's points.

use std::ops::Range;

use glam::{Affine2, FloatExt, Vec2, vec2};
use wolf_rules::{PIXELS_PER_METRE, Vector};

use crate::motion::{ease, ramp};

/// The framing of the launch holds until he is this far from it.
const LEAD_AFTER: f64 = 20.0 * PIXELS_PER_METRE;
const VERTICAL_LEAD_DIVISOR: f32 = 40.0;
const VERTICAL_LEAD_LIMIT: f32 = 120.0;
const LEAD_RATE: f32 = 2.5;
/// The rules keep 3000 px of ground behind him; the rest is room for shake and lag.
const MOST_BEHIND: f32 = 2600.0;
const MOST_LAG: f32 = 300.0;
const LAG_RATE: f32 = 7.0;
/// Where he is across the window: in the launcher; then at rest, and at full speed ahead.
const ACROSS_AT_LAUNCH: f32 = 0.3;
const ACROSS: Range<f32> = 0.26..0.21;
/// In points, at the least.
const SCREEN_HEIGHT: f32 = 720.0;
/// World pixels in that height: at rest, and at full speed.
const SPAN: Range<f32> = 1000.0..3000.0;
const WIDEST_AT_SPEED: f32 = 5200.0;
const WIDEST_AT_ALTITUDE: f32 = 1800.0;
const ZOOM_OUT_RATE: f32 = 2.6;
const ZOOM_IN_RATE: f32 = 0.8;
/// How far down the window the ground lies while it is in view: at the closest zoom, and at the widest.
const GROUND_LINE: Range<f32> = 0.83..0.895;
/// The camera leaves the ground over this share of the view's height, so that it does not start with a jerk.
const LIFT_SOFTNESS: f32 = 0.12;
/// A taller launcher than this stands higher in the picture, so that the ground below it stays in view.
const TALLEST_FRAMED: f32 = 200.0;
/// To keep the ground in view, he first rises this share of the view above its middle. The view then catches up
/// with him between these heights.
const HEADROOM: f32 = 0.12;
const HEADROOM_HEIGHTS: Range<f32> = 900.0..3600.0;
const SHAKE_REACH: f32 = 0.022;
const SHAKE_FADE_PER_SECOND: f32 = 2.2;

/// What one frame sees.
#[derive(Clone, Copy, Debug)]
pub struct View {
    /// The world point at the window's top left.
    corner: Vector,
    /// Points to a world pixel.
    pub scale: f32,
    pub size: Vec2,
    /// The world's x that stays put on screen while the view zooms.
    pub anchor: f64,
    /// How far the camera has left the ground, in world pixels.
    pub lift: f32,
    /// From 0 at the closest to 1 at the widest.
    pub wideness: f32,
    /// Points from the top to the ground, until the camera leaves it.
    pub ground_line: f32,
}

impl View {
    pub fn to_screen(self, point: Vector) -> Vec2 {
        vec2((point.x - self.corner.x) as f32, (self.corner.y - point.y) as f32) * self.scale
    }

    pub fn to_world(self, point: Vec2) -> Vector {
        self.corner + Vector::new(f64::from(point.x), f64::from(-point.y)) / f64::from(self.scale)
    }

    /// Puts a sprite's pivot on a world point, at its natural size.
    pub fn place(self, point: Vector) -> Affine2 {
        Affine2::from_scale_angle_translation(Vec2::splat(self.scale), 0.0, self.to_screen(point))
    }

    /// The world's x from the left edge to the right, with a margin on both sides.
    pub fn across(self, margin: f64) -> Range<f64> {
        self.corner.x - margin..self.to_world(self.size).x + margin
    }

    /// Whether anything within `reach` of a world point is in the window.
    pub fn shows(self, point: Vector, reach: f32) -> bool {
        let from_middle = (self.to_screen(point) - self.size / 2.0).abs();
        from_middle.cmplt(self.size / 2.0 + reach * self.scale).all()
    }
}

/// What the camera follows.
#[derive(Clone, Copy, Debug, Default)]
pub struct Subject {
    pub position: Vector,
    pub velocity: Vector,
    /// The ground's height below him.
    pub ground: f64,
}

#[derive(Debug, Default)]
pub struct Camera {
    /// Where he is across the window once it leads him: at rest, and at full speed ahead.
    places: Range<f32>,
    subject: Subject,
    start: Vector,
    leading: bool,
    across: f32,
    vertical_lead: f32,
    span: f32,
    ground: f32,
    lag: f32,
    trauma: f32,
    seconds: f32,
}

impl Camera {
    pub fn new(subject: Subject) -> Self {
        Self {
            subject,
            start: subject.position,

            places: ACROSS,
            across: ACROSS_AT_LAUNCH,
            vertical_lead: (TALLEST_FRAMED - subject.position.y as f32).clamp(-2.0 * VERTICAL_LEAD_LIMIT, 0.0),
            span: SPAN.start,
            ground: subject.ground as f32,
            ..Self::default()
        }
    }

    /// Keeps him as far across the window as he is in the launcher.
    pub fn forgo_lead(&mut self) {
        self.places = ACROSS_AT_LAUNCH..ACROSS_AT_LAUNCH;
    }

    pub fn follow(&mut self, subject: Subject, seconds: f32) {
        // A leap that his speed does not explain, such as out of a saucer, is caught up with and not copied.
        let leap = (subject.position.x - self.subject.position.x) as f32;
        let explained = subject.velocity.x.abs().max(self.subject.velocity.x.abs()) as f32 * seconds;
        self.lag = (ease(self.lag, 0.0, LAG_RATE, seconds) + (leap - explained).max(0.0)).min(MOST_LAG);
        self.subject = subject;
        self.seconds += seconds;
        self.trauma = (self.trauma - SHAKE_FADE_PER_SECOND * seconds).max(0.0);
        self.ground = ease(self.ground, subject.ground as f32, LEAD_RATE, seconds);

        let velocity = subject.velocity.cast::<f32>();
        self.leading |= (subject.position - self.start).norm() > LEAD_AFTER;
        if self.leading {
            let across = self.places.start.lerp(self.places.end, ramp(velocity.x, 0.0, WIDEST_AT_SPEED));
            let vertical = (velocity.y / VERTICAL_LEAD_DIVISOR).clamp(-VERTICAL_LEAD_LIMIT, VERTICAL_LEAD_LIMIT);
            self.across = ease(self.across, across, LEAD_RATE, seconds);
            self.vertical_lead = ease(self.vertical_lead, vertical, LEAD_RATE, seconds);
        }

        let altitude = (subject.position.y - subject.ground) as f32;
        let wideness =
            ramp(velocity.norm(), 0.0, WIDEST_AT_SPEED).max(ramp(altitude, 400.0, WIDEST_AT_ALTITUDE) * 0.85);
        let span = SPAN.start.lerp(SPAN.end, wideness);
        self.span = ease(self.span, span, if span > self.span { ZOOM_OUT_RATE } else { ZOOM_IN_RATE }, seconds);
    }

    /// Shakes the view, from 0 for not at all to 1 for the hardest.
    pub fn shake(&mut self, strength: f32) {
        self.trauma = self.trauma.max(strength).min(1.0);
    }

    pub fn view(&self, size: Vec2) -> View {
        let scale = SCREEN_HEIGHT / self.span;
        let extent = size / scale;
        let wobble = vec2((self.seconds * 71.0).sin(), (self.seconds * 53.0).cos());
        let shake = wobble * self.trauma * self.trauma * SHAKE_REACH * self.span;
        let behind = ((extent.x * self.across).min(MOST_BEHIND) + self.lag).min(extent.x / 3.0);

        let wideness = ramp(self.span, SPAN.start, SPAN.end);
        let ground_line = GROUND_LINE.start.lerp(GROUND_LINE.end, wideness);
        let resting = self.ground + extent.y * (ground_line - 0.5);
        let height = self.subject.position.y as f32 + self.vertical_lead - resting;
        let above =
            height - extent.y * HEADROOM * wideness * ramp(height, HEADROOM_HEIGHTS.end, HEADROOM_HEIGHTS.start);
        let softness = extent.y * LIFT_SOFTNESS;
        let lift = if above < softness { (above + softness).max(0.0).powi(2) / (4.0 * softness) } else { above };
        let top = resting + lift + extent.y / 2.0 + shake.y;
        View {
            corner: Vector::new(self.subject.position.x - f64::from(behind + shake.x), f64::from(top)),
            scale,
            size,
            anchor: self.subject.position.x - f64::from(self.lag),
            lift,
            wideness,
            ground_line: size.y * ground_line,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const WINDOW: Vec2 = vec2(1280.0, 720.0);
    const HIGH: f64 = 50_000.0;

    /// Starts at `start`, is then held `travelled` further on with this velocity, and settles.
    fn settled(start: f64, travelled: f64, velocity: Vector) -> (Camera, Vector) {
        let mut camera = Camera::new(Subject { position: Vector::new(start, HIGH), ..Subject::default() });
        let position = Vector::new(start + travelled, HIGH);
        for _ in 0..600 {
            camera.follow(Subject { position, velocity, ground: 0.0 }, 1.0 / 60.0);
        }
        (camera, position)
    }

    fn vertical_lead(travelled: f64, vertical_speed: f64) -> f64 {
        let (camera, wolf) = settled(0.0, travelled, Vector::new(1000.0, vertical_speed));
        (camera.view(WINDOW).to_world(WINDOW / 2.0).y - wolf.y).round()
    }

    #[test]
    fn the_vertical_lead_is_a_fortieth_of_his_speed_up_to_120() {
        let leads = [2000.0, -2000.0, 4800.0, 9000.0, -9000.0].map(|speed| vertical_lead(2001.0, speed));
        assert_eq!(leads, [50.0, -50.0, 120.0, 120.0, -120.0]);
    }

    #[test]
    fn there_is_no_lead_in_the_first_20_metres() {
        assert_eq!(vertical_lead(1999.0, 4000.0), vertical_lead(0.0, 0.0));
    }

    #[test]
    fn the_lead_eases_in_at_the_same_pace_on_any_screen() {
        let [slow, fast] = [30, 144].map(|rate| {
            let mut camera = Camera::new(Subject::default());
            let subject =
                Subject { position: Vector::new(3000.0, HIGH), velocity: Vector::new(0.0, 4000.0), ground: 0.0 };
            (0..rate / 2).for_each(|_| camera.follow(subject, 1.0 / rate as f32));
            camera.vertical_lead
        });
        assert!((20.0..90.0).contains(&slow) && (slow - fast).abs() < 0.1, "{slow} and {fast}");
    }

    #[test]
    fn he_stays_in_the_left_third_with_at_most_3000_px_behind_him() {
        for size in [WINDOW, vec2(1280.0, 2000.0), vec2(1707.0, 720.0), vec2(5120.0, 720.0)] {
            for speed in [-3000.0, 0.0, 2000.0, 7000.0, 40_000.0] {
                let (mut camera, mut wolf) = settled(0.0, 5000.0, Vector::new(speed, 0.0));
                wolf.x += 5000.0;
                camera.follow(Subject { position: wolf, ..camera.subject }, 1.0 / 60.0);
                assert!(camera.view(size).to_screen(wolf).x <= size.x / 3.0 + 0.01, "{size} at {speed}");
                camera.shake(1.0);
                assert!(wolf.x - camera.view(size).across(0.0).start <= 3000.0, "{size} at {speed}");
            }
        }
    }

    #[test]
    fn speed_widens_the_view() {
        let scale = |speed| settled(0.0, 5000.0, Vector::new(speed, 0.0)).0.view(WINDOW).scale;
        assert!(scale(7000.0) < scale(500.0));
    }

    #[test]
    fn the_view_is_as_steady_at_1000_km_as_at_the_start() {
        let [near, far] = [0.0, 1e8].map(|start| {
            let (camera, wolf) = settled(start, 5000.0, Vector::new(3000.0, 0.0));
            camera.view(WINDOW).to_screen(wolf + Vector::new(0.3, 0.0))
        });
        assert!(near.distance(far) < 0.001, "{near} and {far}");
    }
}
