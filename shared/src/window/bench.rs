//! Times the frames of `bench`.

use std::num::NonZeroUsize;
use std::time::Duration;

use serde::Serialize;

use super::MIN_SIZE;
use super::governor::Governor;
use crate::platform::Instant;

/// That of an 8K screen.
const MAX_SIZE: [u32; 2] = [7680, 4320];

/// The flags of `bench`.
#[derive(Clone, Copy, Debug, clap::Args)]
#[command(about = None, long_about = None)]
pub struct Timing {
    /// How many frames to time
    #[arg(long, value_name = "N", default_value = "1800")]
    frames: NonZeroUsize,
    /// The window's size, in pixels
    #[arg(long, value_name = "WxH", default_value = "1280x720", value_parser = size)]
    size: [u32; 2],
    /// The world's share of that resolution, from 0.25 to 1; or auto, to follow the frame rate as play does
    #[arg(long, value_name = "SHARE", default_value = "1", value_parser = world_scale)]
    world_scale: WorldScale,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum WorldScale {
    Auto,
    Held(f32),
}

fn size(text: &str) -> Result<[u32; 2], String> {
    let size = text.split_once('x').and_then(|(width, height)| Some([width.parse().ok()?, height.parse().ok()?]));
    let fits = |size: &[u32; 2]| (0..2).all(|side| (MIN_SIZE[side]..=MAX_SIZE[side]).contains(&size[side]));
    let [least, most] = [MIN_SIZE, MAX_SIZE].map(|[width, height]| format!("{width}x{height}"));
    size.filter(fits).ok_or(format!("it must be from {least} to {most}"))
}

fn world_scale(text: &str) -> Result<WorldScale, &'static str> {
    let held = text.parse().ok().filter(|scale| (0.25..=1.0).contains(scale)).map(WorldScale::Held);
    held.or((text == "auto").then_some(WorldScale::Auto)).ok_or("it must be auto, or a number from 0.25 to 1")
}

/// The line that `bench` prints.
#[derive(Debug, PartialEq, Serialize)]
pub struct FrameReport {
    frames: usize,
    fps: f64,
    /// The time that 99 frames in 100 stayed within.
    p99_ms: f64,
    worst_ms: f64,
    /// Its mean.
    world_scale: f64,
}

pub struct FrameTimer {
    timing: Timing,
    last: Option<Instant>,
    times: Vec<Duration>,
    scales: f64,
}

impl FrameTimer {
    pub fn new(timing: Timing) -> Self {
        Self { timing, last: None, times: Vec::new(), scales: 0.0 }
    }

    pub fn size(&self) -> [u32; 2] {
        self.timing.size
    }

    /// That of the next frame.
    pub fn world_scale(&self, governor: &mut Governor, size: [u32; 2]) -> f32 {
        match self.timing.world_scale {
            WorldScale::Auto => governor.scale(size, self.times.last().map(Duration::as_secs_f32)),
            WorldScale::Held(scale) => scale,
        }
    }

    /// Call after showing each frame. The first call starts the clock, and the last gives the report.
    pub fn frame_shown(&mut self, now: Instant, world_scale: f32) -> Option<FrameReport> {
        self.times.push(now - self.last.replace(now)?);
        self.scales += f64::from(world_scale);
        let frames = self.times.len();
        if frames < self.timing.frames.get() {
            return None;
        }
        self.times.sort_unstable();
        let hundredths = |value: f64| (value * 100.0).round() / 100.0;
        let milliseconds = |rank: usize| hundredths(self.times[rank - 1].as_secs_f64() * 1000.0);
        Some(FrameReport {
            frames,
            fps: hundredths(frames as f64 / self.times.iter().sum::<Duration>().as_secs_f64()),
            p99_ms: milliseconds((frames * 99).div_ceil(100)),
            worst_ms: milliseconds(frames),
            world_scale: hundredths(self.scales / frames as f64),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_report_gives_the_mean_rate_and_the_slow_frames() {
        let frames = NonZeroUsize::new(100).unwrap();
        let mut timer = FrameTimer::new(Timing { frames, size: MIN_SIZE, world_scale: WorldScale::Auto });
        let mut now = Instant::now();
        let mut report = timer.frame_shown(now, 1.0);
        for milliseconds in [10; 98].into_iter().chain([250, 20]) {
            assert_eq!(report, None);
            now += Duration::from_millis(milliseconds);
            report = timer.frame_shown(now, 0.5);
        }
        assert_eq!(
            report,
            Some(FrameReport { frames: 100, fps: 80.0, p99_ms: 20.0, worst_ms: 250.0, world_scale: 0.5 })
        );
    }

    #[test]
    fn a_size_or_a_scale_that_cannot_be_drawn_is_refused() {
        assert_eq!(size("1920x1080"), Ok([1920, 1080]));
        assert!(["1920", "0x0", "799x450", "1280x99999", "axb"].into_iter().all(|text| size(text).is_err()));
        assert_eq!(["auto", "0.5"].map(world_scale), [Ok(WorldScale::Auto), Ok(WorldScale::Held(0.5))]);
        assert!(["0", "1.1", "NaN", ""].into_iter().all(|text| world_scale(text).is_err()));
    }
}
