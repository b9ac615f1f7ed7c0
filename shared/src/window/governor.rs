//! Lowers the resolution of the world while frames fall short, and raises it again when there is room.

/// The world's share of the window's pixels, along each side.
const SCALES: [f32; 6] = [1.0, 5.0 / 6.0, 2.0 / 3.0, 0.5, 1.0 / 3.0, 0.25];
/// No step leaves the window's shorter side with fewer pixels than this.
const FEWEST_ROWS: u32 = 480;
/// A frame falls short if it is longer. It leaves a little slack to a display at 60 Hz.
const BUDGET: f32 = 1.0 / 56.0;
/// Frames are judged in spells of at least this many seconds, and frames.
const SPELL: (f32, usize) = (0.4, 8);
/// The slowest frames of a spell are hitches, and do not count.
const HITCHES: usize = 2;
/// Slow spells in a row that start a descent.
const SLOW_SPELLS: u32 = 3;
/// A step that is still too slow is worth its blur only if it cuts a frame to this share.
const WORTHWHILE: f32 = 0.9;
/// After a descent that did not reach the budget, frames must get this much slower to start another.
const WORSE: f32 = 1.3;
/// The least and the most seconds of good frames before a step up. Vsync hides whether there is room, so it is a try.
const PATIENCE: (f32, f32) = (12.0, 400.0);
/// The wait is this many times shorter when a frame would fit even if its time were all pixels.
const ROOMY_HASTE: f32 = 4.0;
/// A step up that has held for this many seconds was right.
const PROVEN: f32 = 30.0;

/// The pixels of a world that is drawn at `scale` in an area of this size.
pub fn scaled(size: [u32; 2], scale: f32) -> [u32; 2] {
    size.map(|side| ((side as f32 * scale).round() as u32).max(1))
}

#[derive(Debug)]
pub struct Governor {
    size: [u32; 2],
    step: usize,
    spell: Vec<f32>,
    slow_spells: u32,
    /// The longest frame that starts no descent.
    tolerated: f32,
    /// During a descent, the best step so far and its frame's seconds.
    best: Option<(usize, f32)>,
    good_seconds: f32,
    patience: f32,
    /// Seconds since the last try at something better, until that is proven.
    on_trial: Option<f32>,
}

impl Governor {
    /// At full resolution, in a window of this size.
    pub fn new(size: [u32; 2]) -> Self {
        Self {
            size,
            step: 0,
            spell: Vec::new(),
            slow_spells: 0,
            tolerated: BUDGET,
            best: None,
            good_seconds: 0.0,
            patience: PATIENCE.0,
            on_trial: None,
        }
    }

    /// Gives the scale of the next frame. `seconds` is the length of the last, or none if it was held back on
    /// purpose, as a menu's is.
    pub fn scale(&mut self, size: [u32; 2], seconds: Option<f32>) -> f32 {
        if size != self.size && !size.contains(&0) {
            *self = Self::new(size);
        }
        match seconds {
            Some(seconds) => self.spell.push(seconds),
            None => self.spell.clear(),
        }
        if self.spell.len() >= SPELL.1 && self.spell.iter().sum::<f32>() >= SPELL.0 {
            self.spell.sort_by(f32::total_cmp);
            let counted = self.spell.len() - HITCHES;
            let seconds: f32 = self.spell.drain(..).take(counted).sum();
            match self.best {
                Some(best) => self.descend(best, seconds / counted as f32),
                None => self.watch(seconds / counted as f32, seconds),
            }
        }
        SCALES[self.step]
    }

    fn watch(&mut self, frame: f32, seconds: f32) {
        self.on_trial = self.on_trial.map(|tried| tried + seconds);
        if self.on_trial.take_if(|tried| *tried > PROVEN).is_some() {
            self.patience = PATIENCE.0;
        }
        self.slow_spells = if frame > self.tolerated { self.slow_spells + 1 } else { 0 };
        if self.slow_spells >= SLOW_SPELLS {
            if self.on_trial.take().is_some() {
                self.patience = (self.patience * 2.0).min(PATIENCE.1);
            }
            (self.slow_spells, self.good_seconds) = (0, 0.0);
            return self.descend((self.step, frame), frame);
        }
        let above = self.step.saturating_sub(1);
        let is_roomy = above < self.step && frame * (SCALES[above] / SCALES[self.step]).powi(2) < BUDGET;
        // One slow spell is a setback, and not a fresh start: a battle has many.
        self.good_seconds = match frame <= BUDGET {
            true => self.good_seconds + seconds * if is_roomy { ROOMY_HASTE } else { 1.0 },
            false => self.good_seconds / 2.0,
        };
        if self.good_seconds > self.patience && (above < self.step || self.tolerated > BUDGET) {
            (self.step, self.tolerated, self.good_seconds, self.on_trial) = (above, BUDGET, 0.0, Some(0.0));
        }
    }

    /// It goes on past a step that gains nothing, since under vsync only the next may show a gain.
    fn descend(&mut self, best: (usize, f32), frame: f32) {
        let best = if frame <= BUDGET || frame < best.1 * WORTHWHILE { (self.step, frame) } else { best };
        let has_rows = |&scale: &f32| scaled(self.size, scale).iter().all(|&side| side >= FEWEST_ROWS);
        if frame > BUDGET && SCALES.get(self.step + 1).is_some_and(has_rows) {
            (self.step, self.best) = (self.step + 1, Some(best));
        } else {
            (self.step, self.best) = (best.0, None);
            self.tolerated = if frame > BUDGET { best.1 * WORSE } else { BUDGET };
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const FULL_HD: [u32; 2] = [1920, 1080];

    /// Plays for some seconds on a machine whose frames take `milliseconds(scale, time)`, and gives each new scale.
    fn play(governor: &mut Governor, seconds: f32, milliseconds: impl Fn(f32, f32) -> f32) -> Vec<f32> {
        let (mut time, mut scales) = (0.0, vec![governor.scale(governor.size, None)]);
        while time < seconds {
            let frame = milliseconds(scales[scales.len() - 1], time) / 1000.0;
            time += frame;
            scales.push(governor.scale(governor.size, Some(frame)));
            scales.dedup();
        }
        scales.split_off(1)
    }

    fn vsync(milliseconds: f32) -> f32 {
        (milliseconds * 0.06).ceil() / 0.06
    }

    #[test]
    fn it_goes_down_only_as_far_as_it_must_and_up_again_when_there_is_room() {
        let mut governor = Governor::new(FULL_HD);
        assert_eq!(play(&mut governor, 3.0, |scale, _| 5.0 + 25.0 * scale * scale), SCALES[1..3]);
        assert_eq!(play(&mut governor, 8.0, |scale, _| 5.0 + 5.0 * scale * scale), [SCALES[1], 1.0]);
    }

    #[test]
    fn under_vsync_it_looks_past_a_step_that_shows_no_gain_and_finds_room_by_trying() {
        let mut governor = Governor::new(FULL_HD);
        assert_eq!(play(&mut governor, 3.0, |scale, _| vsync(5.0 + 25.0 * scale * scale)), SCALES[1..3]);
        assert_eq!(play(&mut governor, 30.0, |_, _| vsync(9.0)), [SCALES[1], 1.0]);
    }

    #[test]
    fn tries_that_fail_grow_rare() {
        let (mut governor, machine) = (Governor::new(FULL_HD), |scale: f32, _| vsync(5.0 + 25.0 * scale * scale));
        play(&mut governor, 500.0, machine);
        assert_eq!(play(&mut governor, 600.0, machine), [SCALES[1], SCALES[2]]);
    }

    #[test]
    fn a_lower_scale_that_does_not_help_is_given_up_for_good() {
        let changes = play(&mut Governor::new(FULL_HD), 600.0, |scale, _| 32.0 + scale);
        assert_eq!(changes, [SCALES[1], SCALES[2], SCALES[3], 1.0]);
    }

    #[test]
    fn hitches_a_short_rush_and_menus_change_nothing() {
        let mut governor = Governor::new(FULL_HD);
        assert_eq!(play(&mut governor, 60.0, |_, time| if time % 0.7 < 0.017 { 300.0 } else { 16.7 }), [0.0; 0]);
        assert_eq!(play(&mut governor, 60.0, |_, time| if time % 5.0 < 0.5 { 30.0 } else { 16.7 }), [0.0; 0]);
        // Each first frame after a menu is long.
        assert!((0..100).all(|_| [None, Some(0.5)].map(|seconds| governor.scale(FULL_HD, seconds)) == [1.0; 2]));
    }

    #[test]
    fn the_world_keeps_enough_rows_and_a_new_size_starts_afresh() {
        for (size, least) in [([800, 450], None), ([1280, 720], Some(2.0 / 3.0)), ([3840, 2160], Some(0.25))] {
            let mut governor = Governor::new(size);
            assert_eq!(play(&mut governor, 60.0, |scale, _| 500.0 * scale * scale).pop(), least);
            assert_eq!(governor.scale([0, 0], None), least.unwrap_or(1.0));
            assert_eq!(governor.scale(FULL_HD, None), 1.0);
        }
    }
}
