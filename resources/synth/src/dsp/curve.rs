//! Values that change with time: pitches, cutoffs and envelopes.

use std::f32::consts::TAU;

/// A constant, a list of `(seconds, value)` corners joined by lines, or a function of seconds.
pub trait Curve {
    fn at(&self, time: f32) -> f32;
}

impl Curve for f32 {
    fn at(&self, _: f32) -> f32 {
        *self
    }
}

impl<const N: usize> Curve for [(f32, f32); N] {
    fn at(&self, time: f32) -> f32 {
        match self.iter().position(|corner| corner.0 > time) {
            None => self[N - 1].1,
            Some(0) => self[0].1,
            Some(next) => {
                let ((start, from), (end, to)) = (self[next - 1], self[next]);
                from + (to - from) * (time - start) / (end - start)
            }
        }
    }
}

impl<F: Fn(f32) -> f32> Curve for F {
    fn at(&self, time: f32) -> f32 {
        self(time)
    }
}

/// Moves quickly at first and then settles, two thirds of the way there after `seconds`.
pub fn glide(from: f32, to: f32, seconds: f32) -> impl Curve + Copy {
    move |time: f32| to + (from - to) * (-time / seconds).exp()
}

/// Vibrato or tremolo: swings `centre` by the fraction `depth`.
pub fn wobble(centre: impl Curve + Copy, hertz: f32, depth: impl Curve + Copy) -> impl Curve + Copy {
    move |time: f32| centre.at(time) * (1.0 + depth.at(time) * (TAU * hertz * time).sin())
}
