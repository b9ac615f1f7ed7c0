//! A flight as the page draws it.

use std::fmt::Write;

use wolf_rules::{PIXELS_PER_METRE, Recording};

use super::picture;

/// The side of the square that a path is drawn in. The page stretches it.
const SIDE: f32 = 1000.0;
const MOST_POINTS: usize = 500;
/// px. A hop is not stretched to look like a flight.
const LOWEST_SKY: f32 = 30.0 * PIXELS_PER_METRE as f32;

pub struct Plot {
    pub launcher: String,
    pub apex_m: f64,
    pub duration: String,
    pub hit_count: u32,
    /// For a `<polyline>`.
    pub points: String,
    /// Where he ended, in per cent of the plot's height from its top.
    pub end_y: f32,
    hits: Vec<Mark>,
}

/// Something that he hit, in per cent of the plot's size from its top left.
#[derive(Clone)]
pub struct Mark {
    pub object: String,
    pub x: f32,
    pub y: f32,
}

impl Plot {
    /// It needs only the track, so a flight under earlier rules has its plot too.
    pub fn of(recording: &Recording) -> Option<Self> {
        let track = &recording.track;
        let (first, last) = (track.points.first()?, track.points.last()?);
        let width = track.points.iter().map(|point| point.x - first.x).fold(1.0, f32::max);
        let height = track.points.iter().map(|point| point.y).fold(LOWEST_SKY, f32::max);
        let place = |x: f32, y: f32| (((x - first.x) / width).max(0.0), (1.0 - y / height).min(1.0));

        let mut points = String::new();
        // The lowest of each stretch, so that no bounce is left hanging in the air.
        let stretches = track.points.chunks(track.points.len().div_ceil(MOST_POINTS));
        for point in stretches.filter_map(|stretch| stretch.iter().min_by(|a, b| a.y.total_cmp(&b.y))).chain([last]) {
            let (x, y) = place(point.x, point.y);
            write!(points, "{:.0},{:.0} ", x * SIDE, y * SIDE).ok()?;
        }
        let drawn = track.hits.iter().filter(|hit| picture(&format!("objects/{}.svg", hit.object)).is_some());
        let hits = drawn.map(|hit| {
            let (x, y) = place(hit.x, hit.y);
            Mark { object: hit.object.clone(), x: x * 100.0, y: y * 100.0 }
        });
        Some(Self {
            launcher: recording.setup.loadout.launcher.clone(),
            apex_m: recording.claim.apex_m,
            duration: shared::format::clock(track.ticks() / shared::TICKS_PER_SECOND),
            hit_count: track.hits.len() as u32,
            points,
            end_y: place(last.x, last.y).1 * 100.0,
            hits: hits.collect(),
        })
    }

    /// As many hits as fit with this many per cent of the plot's width between them, and clear of its ends.
    pub fn marks(&self, gap: f32) -> Vec<Mark> {
        let mut free_from = gap / 2.0;
        let fitting = self.hits.iter().filter(|mark| {
            let fits = (free_from..100.0 - gap / 2.0).contains(&mark.x);
            if fits {
                free_from = mark.x + gap;
            }
            fits
        });
        fitting.cloned().collect()
    }
}
