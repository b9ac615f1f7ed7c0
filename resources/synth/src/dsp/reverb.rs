//! Rooms and echoes.

use super::{RATE, Signal, samples};

/// Lengths in seconds, with no common measure so that their echoes never line up.
const DELAYS: [f32; 8] = [0.0231, 0.0293, 0.0367, 0.0419, 0.0487, 0.0571, 0.0647, 0.0739];
const DIFFUSERS: [f32; 4] = [0.0017, 0.0043, 0.0079, 0.0113];
/// The share of the treble that each bounce keeps.
const WALL_BRIGHTNESS: f32 = 0.55;

impl Signal {
    /// The reverberation alone, as loud as the input, from a feedback delay network.
    /// It falls by 60 dB in `seconds`. Two values of `size` near 1 give two unrelated channels.
    pub fn reverberation(&self, seconds: f32, size: f32) -> Self {
        let input = self.clone().padded(seconds).highpass(160.0);
        let energy = input.energy();
        let mut lines = DELAYS.map(|delay| vec![0.0; samples(delay * size)]);
        let losses = DELAYS.map(|delay| 0.001f32.powf(delay * size / seconds));
        let mut walls = [0.0; DELAYS.len()];
        let mut wet = DIFFUSERS.iter().fold(input, |signal, delay| signal.diffused(delay * size));
        for (index, sample) in wet.0.iter_mut().enumerate() {
            for ((wall, line), loss) in walls.iter_mut().zip(&lines).zip(losses) {
                *wall += WALL_BRIGHTNESS * (line[index % line.len()] * loss - *wall);
            }
            let spill = walls.iter().sum::<f32>() * 2.0 / DELAYS.len() as f32;
            for (line, wall) in lines.iter_mut().zip(walls) {
                let place = index % line.len();
                line[place] = *sample + wall - spill;
            }
            *sample = walls.chunks(2).map(|pair| pair[0] - pair[1]).sum();
        }
        let gain = (energy / wet.energy()).sqrt();
        wet.gain(gain).gated(1.0 / RATE, seconds / 4.0)
    }

    /// An all-pass filter, which smears a click into a burst.
    fn diffused(self, seconds: f32) -> Self {
        let mut line = std::collections::VecDeque::from(vec![0.0; samples(seconds)]);
        self.map(|_, sample| {
            let delayed = line.pop_front().unwrap_or_default();
            let fed = sample + 0.6 * delayed;
            line.push_back(fed);
            delayed - 0.6 * fed
        })
    }

    pub fn in_room(mut self, seconds: f32, wetness: f32) -> Self {
        let wet = self.reverberation(seconds, 1.0);
        self.add(0.0, wetness, &wet);
        self
    }

    /// Dull echoes off far hills and walls.
    pub fn outdoors(mut self) -> Self {
        let echo = self.clone().padded(0.05).lowpass(1300.0, 0.6);
        for (delay, gain) in [(0.17, 0.2), (0.39, 0.11), (0.66, 0.05)] {
            self.add(delay, gain, &echo);
        }
        self.in_room(1.4, 0.25)
    }
}
