//! Two-pole state-variable filters, which stay stable while their cutoff sweeps.

use std::f32::consts::{FRAC_1_SQRT_2, PI};

use super::{Curve, RATE, Signal};

/// Samples between readings of the cutoff.
const RETUNE_EVERY: usize = 8;

impl Signal {
    /// Filters to a blend of `[low, band, high]`; all ones gives back the input.
    fn filtered(mut self, hertz: impl Curve, q: f32, blend: [f32; 3]) -> Self {
        let (mut band_state, mut low_state) = (0.0, 0.0);
        let damping = 1.0 / q;
        for (index, block) in self.0.chunks_mut(RETUNE_EVERY).enumerate() {
            let cutoff = hertz.at((index * RETUNE_EVERY) as f32 / RATE).clamp(10.0, 0.45 * RATE);
            let slope = (PI * cutoff / RATE).tan();
            let scale = 1.0 / (1.0 + slope * (slope + damping));
            for sample in block {
                // The offset keeps silence out of the slow denormal range.
                let high = (*sample + 1e-18 - (slope + damping) * band_state - low_state) * scale;
                let band = slope * high + band_state;
                let low = slope * band + low_state;
                band_state = slope * high + band;
                low_state = slope * band + low;
                *sample = blend[0] * low + blend[1] * damping * band + blend[2] * high;
            }
        }
        self
    }

    pub fn lowpass(self, hertz: impl Curve, q: f32) -> Self {
        self.filtered(hertz, q, [1.0, 0.0, 0.0])
    }

    pub fn bandpass(self, hertz: impl Curve, q: f32) -> Self {
        self.filtered(hertz, q, [0.0, 1.0, 0.0])
    }

    pub fn highpass(self, hertz: impl Curve) -> Self {
        self.filtered(hertz, FRAC_1_SQRT_2, [0.0, 0.0, 1.0])
    }

    /// Multiplies one band by `gain`: the resonance of a body, a bell or a throat.
    pub fn resonant(self, hertz: impl Curve, q: f32, gain: f32) -> Self {
        self.filtered(hertz, q, [1.0, gain, 1.0])
    }
}
