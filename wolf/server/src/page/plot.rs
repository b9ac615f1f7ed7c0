//! A flight as the page draws it, in metres from the launcher and above the ground.

use std::fmt::Write;

use wolf_rules::{Content, House, PIXELS_PER_METRE, RULES_VERSION, Recording, TrackPoint};

use super::art;
use super::scale::Axis;

const MOST_POINTS: usize = 500;
/// A plot holds one picture of something hit for each such share of its width. A phone shows every other one.
const MARK_GAP: f32 = 0.08;
/// Of hits closer than this share of the flight, only the first could ever be drawn.
const FINEST_GAP: f32 = 0.01;
/// m. He is at a house when he ends this near it.
const AT_HOUSE: f32 = 2.0;
/// m. No ground is so high, so only a wall can hold him there.
const ALOFT: f32 = 4.0;

#[derive(Clone, Copy)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

/// Something that he hit.
pub struct Mark {
    pub object: String,
    pub at: Point,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Fate {
    Broken,
    /// It stopped him.
    Held,
    Unreached,
}

pub struct Wall {
    pub house: String,
    pub x: f32,
    pub fate: Fate,
}

pub struct Plot {
    pub launcher: String,
    pub length: f32,
    pub height: f32,
    pub seconds: u32,
    pub under_earlier_rules: bool,
    /// For a `<polyline>`, so y points down.
    pub points: String,
    pub end: Point,
    pub walls: Vec<Wall>,
    hits: Vec<Mark>,
}

impl Plot {
    /// It needs no rules to be run, so a flight under earlier rules has its plot too.
    pub fn of(recording: &Recording) -> Option<Self> {
        let (track, claim) = (&recording.track, &recording.claim);
        let (first, last) = (track.points.first()?, track.points.last()?);
        let (length, height) = (claim.distance_m as f32, claim.apex_m as f32);
        // The track goes on where the flight no longer counts, as on the way to the Moon.
        let place =
            |x: f32, y: f32| Point { x: metres(x - first.x).min(length).max(0.0), y: metres(y).min(height).max(0.0) };

        let mut points = String::new();
        // The lowest of each stretch, so that no bounce is left hanging in the air.
        let stretches = track.points.chunks(track.points.len().div_ceil(MOST_POINTS));
        let lowest = stretches.filter_map(|stretch| stretch.iter().min_by(|a, b| a.y.total_cmp(&b.y)));
        for Point { x, y } in lowest.chain([last]).map(|point| place(point.x, point.y)) {
            write!(points, "{x:.1},{:.1} ", -y).ok()?;
        }
        let drawn = track.hits.iter().filter(|hit| art::exists(&format!("objects/{}", hit.object)));
        let hits = drawn.map(|hit| Mark { object: hit.object.clone(), at: place(hit.x, hit.y) });
        let under_earlier_rules = recording.rules.version != RULES_VERSION;
        let houses = &Content::stock().houses;
        Some(Self {
            launcher: recording.setup.loadout.launcher.clone(),
            length,
            height,
            seconds: track.ticks() / shared::TICKS_PER_SECOND,
            under_earlier_rules,
            points,
            end: place(last.x, last.y),
            walls: if under_earlier_rules {
                earlier_wall(houses.get(claim.houses_broken), &track.points, length).into_iter().collect()
            } else {
                walls(houses, claim.houses_broken, first, last)
            },
            hits: hits.filter(spaced(length * FINEST_GAP, |mark: &Mark| mark.at.x)).collect(),
        })
    }

    /// As many hits as fit, clear of the launcher and of the wolf.
    pub fn marks(&self, across: Axis) -> impl Iterator<Item = &Mark> {
        let gap = across.end * MARK_GAP;
        let clear = self.hits.iter().filter(move |mark| (gap / 2.0..self.end.x - gap / 2.0).contains(&mark.at.x));
        clear.filter(spaced(gap, |mark: &&Mark| mark.at.x))
    }

    pub fn stopped_by(&self) -> Option<&Wall> {
        self.walls.iter().find(|wall| wall.fate == Fate::Held)
    }
}

fn walls(houses: &[House], broken: usize, first: &TrackPoint, last: &TrackPoint) -> Vec<Wall> {
    let wall = |(index, house): (usize, &House)| {
        let fate = match index {
            _ if index < broken => Fate::Broken,
            _ if metres(house.x() as f32 - last.x) < AT_HOUSE => Fate::Held,
            _ => Fate::Unreached,
        };
        Wall { house: house.id.clone(), x: metres(house.x() as f32 - first.x), fate }
    };
    houses.iter().enumerate().map(wall).collect()
}

/// The houses may have moved since. The track shows only where one stood that held him still in the air.
fn earlier_wall(next: Option<&House>, track: &[TrackPoint], length: f32) -> Option<Wall> {
    let (house, [before, last]) = (next?, track.last_chunk()?);
    let held = before.position() == last.position() && metres(last.y) > ALOFT;
    held.then(|| Wall { house: house.id.clone(), x: length, fate: Fate::Held })
}

/// A filter that passes things only when they are a gap further on than the last that it passed.
fn spaced<T>(gap: f32, x_of: impl Fn(&T) -> f32) -> impl FnMut(&T) -> bool {
    let mut free_from = 0.0;
    move |thing| {
        let fits = x_of(thing) >= free_from;
        if fits {
            free_from = x_of(thing) + gap;
        }
        fits
    }
}

fn metres(pixels: f32) -> f32 {
    pixels / PIXELS_PER_METRE as f32
}
