//! How high hills and buildings stand before the camera, so that what is behind them need not be drawn.
//!
//! The view is cut into upright wedges and each wedge into steps of depth. Every figure errs toward showing things.

use tanks_rules::{Block, Vec2, Vec3, flat};

use crate::scene::view::View;

const WEDGES: usize = 72;
/// Metres to the side for each metre of depth, at the edge of the last wedge.
const WIDEST: f32 = 1.08;
const WEDGE: f32 = 2.0 * WIDEST / WEDGES as f32;
const STEPS: usize = 32;
const FIRST_DEPTH: f32 = 7.0;
const STEP_GROWTH: f32 = 1.12;

/// An upright cylinder round something.
#[derive(Clone, Copy, Debug)]
pub struct Bounds {
    pub centre: Vec3,
    pub radius: f32,
    pub half_height: f32,
}

impl Bounds {
    pub fn ball(centre: Vec3, radius: f32) -> Self {
        Self { centre, radius, half_height: radius }
    }
}

/// The default one hides nothing.
#[derive(Default)]
pub struct Horizon {
    eye: Vec3,
    ahead: Vec2,
    right: Vec2,
    /// By step and then by wedge: the steepest line of sight, in rise for each metre of depth, that is blocked by then.
    blocked: Vec<[f32; WEDGES]>,
}

impl Horizon {
    /// `ground` gives a height that the ground is drawn no lower than, round a place at some depth.
    pub fn new<'a>(view: &View, ground: impl Fn(Vec2, f32) -> f32, blocks: impl Iterator<Item = &'a Block>) -> Self {
        let right = flat(view.right);
        let ahead = Vec2::new(right.y, -right.x);
        let mut horizon = Self { eye: view.eye, ahead, right, blocked: Vec::with_capacity(STEPS) };
        for step in 0..STEPS {
            let depth = FIRST_DEPTH * STEP_GROWTH.powi(step as i32);
            let edges: [f32; WEDGES + 1] =
                std::array::from_fn(|edge| ground(flat(view.eye) + horizon.ray(edge) * depth, depth));
            horizon
                .blocked
                .push(std::array::from_fn(|wedge| (edges[wedge].min(edges[wedge + 1]) - view.eye.y) / depth));
        }
        let tall = blocks.filter(|block| block.top() > view.eye.y && view.sees(block.centre, block.half.norm()));
        tall.for_each(|block| horizon.add(block));
        for step in 1..STEPS {
            let nearer = horizon.blocked[step - 1];
            horizon.blocked[step].iter_mut().zip(nearer).for_each(|(slope, nearer)| *slope = slope.max(nearer));
        }
        horizon
    }

    /// Along the edge between two wedges, for a metre of depth.
    fn ray(&self, edge: usize) -> Vec2 {
        self.ahead + self.right * (edge as f32 * WEDGE - WIDEST)
    }

    /// The least depth of a circle, and the wedges that it touches, counted from the left and not yet rounded.
    fn extent(&self, centre: Vec3, radius: f32) -> Option<(f32, [f32; 2])> {
        let offset = flat(centre - self.eye);
        let (aside, depth) = (offset.dot(&self.right), offset.dot(&self.ahead));
        // The tangents from the eye.
        let square = depth * depth - radius * radius;
        let spread = radius * (aside * aside + square).sqrt();
        let wedges = [-spread, spread].map(|side| ((aside * depth + side) / square + WIDEST) / WEDGE);
        (depth > radius).then_some((depth - radius, wedges))
    }

    fn add(&mut self, block: &Block) {
        let extent = self.extent(block.centre, flat(block.half).norm());
        let [first, last] = extent.map_or([0, WEDGES], |(_, wedges)| wedges.map(|wedge| (wedge as usize).min(WEDGES)));
        let (from, half) = (block.turn(flat(self.eye - block.centre)), flat(block.half));
        let mut previous = None;
        for edge in first..=last {
            let way = block.turn(self.ray(edge));
            let [one, other] = [-half, half].map(|side| (side - from).component_div(&way));
            let (entry, exit) = (one.inf(&other).max(), one.sup(&other).min());
            let depth = (0.0 < entry && entry < exit).then_some(entry);
            // Only a block that spans a wedge closes it: between two there may be an alley.
            if let Some(depth) = previous.zip(depth).map(|(left, right): (f32, f32)| left.max(right))
                && let Some(slopes) = self.blocked.get_mut(steps_to(depth).ceil() as usize)
            {
                slopes[edge - 1] = slopes[edge - 1].max((block.top() - self.eye.y) / depth);
            }
            previous = depth;
        }
    }

    pub fn hides(&self, Bounds { centre, radius, half_height }: Bounds) -> bool {
        let Some((nearest, [first, last])) = self.extent(centre, radius) else { return false };
        if nearest < FIRST_DEPTH || first < 0.0 || last >= WEDGES as f32 {
            return false;
        }
        let rise = centre.y + half_height - self.eye.y;
        let slope = rise / if rise > 0.0 { nearest } else { nearest + 2.0 * radius };
        let slopes = self.blocked.get((steps_to(nearest) as usize).min(STEPS - 1));
        slopes.is_some_and(|slopes| slopes[first as usize..=last as usize].iter().all(|&blocked| blocked > slope))
    }
}

fn steps_to(depth: f32) -> f32 {
    (depth / FIRST_DEPTH).log(STEP_GROWTH)
}
