//! The lie of the land: where the river, the roads and the towns go, and the hills that make way for them.

use std::f32::consts::PI;

use fastnoise_lite::{FastNoiseLite, NoiseType};

use crate::arena::{Block, Bridge, River, Road, Terrain, Town};
use crate::content::{ArenaPlan, Drawing, Edge};
use crate::grid::Grid;
use crate::maths::{Rng, Vec2, flat, mix, smoothstep, unit};

/// Deep enough for the largest tank to pass under a bridge.
pub const RIVER_DEPTH: f32 = 5.0;
const BED_HALF_WIDTH: f32 = 8.0;
/// From the middle of the river to the top of its banks, which are gentle enough to climb.
pub(super) const RIVER_REACH: f32 = 19.0;
const WATER_DEPTH: f32 = 0.6;
/// The distance between the points of a road or of the river.
const STRIDE: f32 = 8.0;
const RAILWAY_WIDTH: f32 = 5.0;
/// Hills reach their full height this far from a road.
const VERGE: f32 = 20.0;
/// The share of their height that hills keep under a road.
const HILLS_ON_ROAD: f32 = 0.4;

pub(super) struct Land<'a> {
    pub plan: &'a ArenaPlan,
    pub half_size: f32,
    pub roads: Vec<Road>,
    /// Every straight piece of road, its z along the road.
    pub stretches: Vec<Block>,
    pub towns: Vec<Town>,
    pub bridges: Vec<Bridge>,
    stretch_grid: Grid,
    noise: FastNoiseLite,
    river_phases: [f32; 2],
}

impl<'a> Land<'a> {
    pub fn new(plan: &'a ArenaPlan, half_size: f32, growth: f32, rng: &mut Rng) -> Self {
        let mut noise = FastNoiseLite::with_seed(rng.below(1 << 30) as i32);
        noise.set_noise_type(Some(NoiseType::OpenSimplex2));
        noise.set_frequency(Some(1.0));
        let mut land = Self {
            plan,
            half_size,
            roads: Vec::new(),
            stretches: Vec::new(),
            towns: Vec::new(),
            bridges: Vec::new(),
            stretch_grid: Grid::new(half_size + Terrain::SCENERY),
            noise,
            river_phases: [rng.spread(PI), rng.spread(PI)],
        };
        if let Some(drawing) = &plan.drawing {
            land.follow(drawing);
            return land;
        }
        let lanes = land.lanes();
        if plan.river.is_some() {
            land.bridges = lanes.iter().map(|&x| land.bridge_at(x)).collect();
        }
        for &lane in &lanes {
            land.lay_road(land.trace(|z| Vec2::new(land.avenue_x(lane, z), z)), false);
            land.lay_road(land.trace(|x| Vec2::new(x, land.street_z(lane, x))), false);
        }
        land.found_towns(&lanes, growth, rng);
        land
    }

    /// Takes the bridges, roads and towns from a mission's map.
    fn follow(&mut self, Drawing { map, .. }: &Drawing) {
        self.bridges = map.river.iter().flat_map(|river| &river.bridges).map(|&x| self.bridge_at(x)).collect();
        for (ways, rails) in [(&map.roads, false), (&map.railways, true)] {
            for corners in ways {
                let mut points = vec![Vec2::from(corners[0])];
                for leg in corners.windows(2) {
                    let (from, to) = (Vec2::from(leg[0]), Vec2::from(leg[1]));
                    let strides = libm::ceilf((to - from).norm() / STRIDE);
                    points.extend((1..=strides as u32).map(|stride| from.lerp(&to, stride as f32 / strides)));
                }
                self.lay_road(points, rails);
            }
        }
        self.towns = map.towns.iter().map(|town| Town { centre: town.at.into(), radius: town.radius }).collect();
    }

    /// Where the roads of each direction run. With a river there is an even number, so that none lies in it.
    fn lanes(&self) -> Vec<f32> {
        let across = 2.0 * self.half_size / self.plan.roads.spacing;
        let count = if self.plan.river.is_some() { (across as u32 / 2 * 2).max(2) } else { (across as u32).max(1) };
        (0..count).map(|lane| self.half_size * ((2 * lane + 1) as f32 / count as f32 - 1.0)).collect()
    }

    fn bridge_at(&self, x: f32) -> Bridge {
        let upstream = unit(Vec2::new(2.0, self.river_z(x + 1.0) - self.river_z(x - 1.0)));
        Bridge::new(Vec2::new(x, self.river_z(x)), Vec2::new(-upstream.y, upstream.x))
    }

    fn wobble(&self, lane: f32, along: f32) -> f32 {
        self.plan.roads.wobble * self.noise.get_noise_2d(lane + 500.0, along / 130.0)
    }

    /// The road that runs along z near `x = lane`. It straightens to meet its bridge.
    fn avenue_x(&self, lane: f32, z: f32) -> f32 {
        let free = lane + self.wobble(lane, z);
        let Some(Bridge { deck }) = self.bridges.iter().find(|bridge| bridge.deck.centre.x == lane) else {
            return free;
        };
        let from_river = z - deck.centre.z;
        let on_axis = lane + from_river * deck.forward.x / deck.forward.y;
        mix(on_axis, free, smoothstep(deck.half.z + 4.0, deck.half.z + 60.0, from_river.abs()))
    }

    /// The road that runs along x near `z = lane`.
    fn street_z(&self, lane: f32, x: f32) -> f32 {
        lane + self.wobble(lane + 7000.0, x)
    }

    fn trace(&self, point_at: impl Fn(f32) -> Vec2) -> Vec<Vec2> {
        let reach = self.half_size + Terrain::SCENERY;
        (0..=(2.0 * reach / STRIDE) as u32).map(|step| point_at(step as f32 * STRIDE - reach)).collect()
    }

    fn lay_road(&mut self, points: Vec<Vec2>, rails: bool) {
        let width = if rails { RAILWAY_WIDTH } else { self.plan.roads.width };
        for pair in points.windows(2) {
            let step = pair[1] - pair[0];
            let stretch = Block::plot(pair[0] + step / 2.0, unit(step), width / 2.0, step.norm() / 2.0);
            self.stretch_grid.insert(self.stretches.len(), flat(stretch.centre), stretch.bounds(VERGE));
            self.stretches.push(stretch);
        }
        self.roads.push(Road { points, width, rails });
    }

    fn found_towns(&mut self, lanes: &[f32], growth: f32, rng: &mut Rng) {
        let mut crossroads: Vec<Vec2> = (lanes.iter().flat_map(|&x| lanes.iter().map(move |&z| (x, z))))
            .map(|(x, z)| Vec2::new(self.avenue_x(x, z), self.street_z(z, x)))
            .collect();
        rng.shuffle(&mut crossroads);
        let radii = &self.plan.towns.radii;
        let sizes = radii.iter().cycle().take((radii.len() as f32 * growth) as usize);
        self.towns = crossroads.into_iter().zip(sizes).map(|(centre, &radius)| Town { centre, radius }).collect();
    }

    fn river_z(&self, x: f32) -> f32 {
        let [slow, fast] = self.river_phases;
        let meander = self.plan.river.as_ref().map_or(0.0, |river| river.meander);
        let swing = meander * (0.75 * libm::sinf(x / 38.0 + slow) + 0.25 * libm::sinf(x / 19.0 + fast));
        let Some(drawn) = self.plan.drawing.as_ref().and_then(|drawing| drawing.map.river.as_ref()) else {
            return swing;
        };
        let from_bridge = drawn.bridges.iter().map(|bridge| (x - bridge).abs()).fold(f32::MAX, f32::min);
        drawn.z + swing * smoothstep(10.0, 50.0, from_bridge)
    }

    pub fn river(&self) -> Option<River> {
        self.plan.river.as_ref().map(|river| River {
            points: self.trace(|x| Vec2::new(x, self.river_z(x))),
            half_width: BED_HALF_WIDTH,
            water_level: river.water.then_some(WATER_DEPTH - RIVER_DEPTH),
        })
    }

    pub fn river_distance(&self, point: Vec2) -> f32 {
        if self.plan.river.is_some() { (point.y - self.river_z(point.x)).abs() } else { f32::MAX }
    }

    /// The distance to the side of the nearest road, up to `VERGE`.
    fn road_distance(&self, point: Vec2) -> f32 {
        self.stretch_grid.at(point).map(|index| self.stretches[index].distance(point)).fold(VERGE, f32::min)
    }

    /// Negative inside a town.
    pub fn town_distance(&self, point: Vec2) -> f32 {
        self.towns.iter().map(|town| (point - town.centre).norm() - town.radius).fold(f32::MAX, f32::min)
    }

    /// Smooth noise from 0 to 1, with bumps about `size` across.
    fn bumps(&self, point: Vec2, size: f32) -> f32 {
        0.5 + 0.5 * self.noise.get_noise_2d(point.x / (2.0 * size) + size, point.y / (2.0 * size))
    }

    fn hills(&self, point: Vec2) -> f32 {
        let ground = &self.plan.ground;
        if ground.hill_height == 0.0 {
            return 0.0;
        }
        let shape = if ground.dunes {
            // Folding stretched noise about its middle gives long crests.
            let stretched = Vec2::new(point.x + 0.4 * point.y, 0.45 * point.y) / 2.0;
            let crest = 1.0 - (2.0 * self.bumps(stretched, ground.hill_size) - 1.0).abs();
            crest * crest
        } else {
            smoothstep(0.1, 1.0, self.bumps(point, ground.hill_size))
        };
        let in_town = mix(0.3, 1.0, smoothstep(-15.0, 15.0, self.town_distance(point)));
        ground.hill_height * in_town * (0.9 * shape + 0.1 * self.bumps(point, 11.0))
    }

    /// The hills that a mission draws. Roads go over them.
    fn drawn_hills(&self, point: Vec2) -> f32 {
        let hills = self.plan.drawing.iter().flat_map(|drawing| &drawing.map.hills);
        let heights =
            hills.map(|hill| hill.height * smoothstep(1.0, 0.25, (point - Vec2::from(hill.at)).norm() / hill.radius));
        heights.fold(0.0, f32::max)
    }

    /// The rise beyond the play area: a steep bank that says "no further", then the skyline.
    fn rim(&self, point: Vec2) -> f32 {
        let beyond = point.abs().max() - self.half_size;
        if beyond <= 0.0 {
            return 0.0;
        }
        let bank = smoothstep(0.0, 8.0, beyond) * mix(3.5, 8.0, self.bumps(point, 14.0));
        let skyline = self.bumps(point, 42.0);
        match self.plan.ground.edge {
            Edge::Wall => 0.0,
            Edge::Hills => bank + smoothstep(6.0, 80.0, beyond) * mix(8.0, 42.0, skyline),
            Edge::Mesas => {
                let rise = skyline * smoothstep(4.0, 44.0, beyond);
                bank + 13.0 * smoothstep(0.3, 0.4, rise) + 14.0 * smoothstep(0.6, 0.68, rise)
            }
        }
    }

    /// The ground's height: hills and rim, which both make way for roads and the river, less the river's channel.
    pub fn height(&self, point: Vec2) -> f32 {
        let (mut hills, mut rim, river) = (self.hills(point), self.rim(point), self.river_distance(point));
        // The distance to a road is slow to find, and flat ground does not need it.
        if hills + rim > 0.0 {
            let road = self.road_distance(point);
            let by_road = mix(HILLS_ON_ROAD, 1.0, smoothstep(1.0, VERGE, road));
            let by_river = smoothstep(RIVER_REACH - 6.0, RIVER_REACH + 14.0, river);
            hills *= by_road * by_river;
            rim = cut_passes(rim, point.abs().max() - self.half_size, road, river);
        }
        hills += self.drawn_hills(point) * smoothstep(RIVER_REACH - 6.0, RIVER_REACH + 14.0, river);
        // Both ends of a bridge must lie on level ground.
        if river < 2.0 * RIVER_REACH + VERGE {
            let bridge = self.bridges.iter().map(|bridge| bridge.deck.distance(point)).fold(f32::MAX, f32::min);
            hills *= smoothstep(6.0, 24.0, bridge);
        }
        let channel = RIVER_DEPTH * (1.0 - smoothstep(BED_HALF_WIDTH, RIVER_REACH, river));
        hills + rim - channel
    }
}

/// Lowers the rim where a road or the river leaves the arena. The distances are past the edge, and to each of those.
fn cut_passes(rim: f32, beyond: f32, road: f32, river: f32) -> f32 {
    let widening = smoothstep(0.0, 40.0, beyond);
    // A road climbs as it goes, so that its end is out of sight.
    let road_level = 0.7 * smoothstep(12.0, 90.0, beyond);
    let pass = mix(road_level, 1.0, smoothstep(1.0, mix(7.0, VERGE, widening), road));
    let gorge = smoothstep(BED_HALF_WIDTH + 2.0, RIVER_REACH + 24.0 * widening, river);
    rim * pass * gorge
}
