//! The one scale that all the plots of a page share.

/// Round steps, as multiples of a power of ten.
const STEPS: [f32; 9] = [1.0, 1.5, 2.0, 2.5, 3.0, 4.0, 5.0, 6.0, 8.0];

/// From 0 to a round number of metres.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Axis {
    pub end: f32,
    parts: u8,
}

impl Axis {
    /// The shortest that holds some lengths in so many round parts, each of at least 10 m.
    fn holding(lengths: impl Iterator<Item = f32>, parts: u8) -> Self {
        let least = lengths.fold(0.0, f32::max) / f32::from(parts);
        let mut steps = (1..=f32::MAX_10_EXP).flat_map(|power| STEPS.map(|step| step * 10f32.powi(power)));
        Self { end: steps.find(|&step| step >= least).unwrap_or(least) * f32::from(parts), parts }
    }

    /// The metres at each grid line, from 0 to the end.
    pub fn ticks(self) -> impl Iterator<Item = f32> {
        (0..=self.parts).map(move |part| self.end * f32::from(part) / f32::from(self.parts))
    }

    pub fn percent(self, metres: f32) -> f32 {
        100.0 * metres / self.end
    }
}

#[derive(Clone, Copy)]
pub struct Scale {
    pub across: Axis,
    pub up: Axis,
}

impl Scale {
    /// The smallest that holds some flights, each given as its length and its height.
    pub fn holding(flights: impl Iterator<Item = (f32, f32)> + Clone) -> Self {
        Self {
            across: Axis::holding(flights.clone().map(|(length, _)| length), 4),
            up: Axis::holding(flights.map(|(_, height)| height), 2),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_axis_holds_the_longest_in_round_steps_and_wastes_little() {
        let ticks = |length| Axis::holding([1.0, length].into_iter(), 4).ticks().collect::<Vec<_>>();
        assert_eq!(ticks(0.0), [0.0, 10.0, 20.0, 30.0, 40.0]);
        assert_eq!(ticks(2199.5), [0.0, 600.0, 1200.0, 1800.0, 2400.0]);
        for length in (40..200_000).step_by(37).map(|length| length as f32) {
            assert!((length..=length * 1.5).contains(&ticks(length)[4]), "{length}");
        }
    }
}
