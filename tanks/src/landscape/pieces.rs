//! Gives each of the arena's blocks its shape and colours.

use nalgebra::{Isometry3, Matrix4};
use tanks_rules::{
    Arena, Block, Breakable, BreakableKind, BuildingStyle, Colour, Light, Look, Solid, SolidKind, TreeStyle, Vec3,
    facing, flat, lift,
};

use super::noise;
use crate::models::bridge::{self, steps};
use crate::models::building::Building;
use crate::models::mesh::scatter;
use crate::models::paint::WHITE;
use crate::models::ruin::ruin;
use crate::models::{Detail, Mesh, MeshId, Paint, rock, tree};

const WALL_BAY: f32 = 10.0;
const LOWEST_TOWER: f32 = 14.0;
const BRICK: Paint = Paint::hex(0xb9735a);

/// A still thing, which is meshed with its chunk.
pub struct Piece {
    pub source: Source,
    /// Round what is seen of it.
    pub block: Block,
    pub chunk: usize,
    /// False once it has collapsed.
    pub stands: bool,
    /// The blocks inside it that hide what is behind them.
    pub cores: Vec<Block>,
}

#[derive(Clone, Copy)]
pub enum Source {
    Solid(Solid),
    /// Beyond the arena's edge.
    Tree(Breakable),
}

impl Piece {
    /// Whether it is a bridge's deck or parapet.
    pub fn is_span(&self) -> bool {
        matches!(self.source, Source::Solid(Solid { kind: SolidKind::Deck | SolidKind::Rail, .. }))
    }

    /// Whether it fills its block, as rubble and the building that it was do not.
    pub fn is_tall(&self) -> bool {
        self.stands && !matches!(self.source, Source::Solid(Solid { kind: SolidKind::Rubble, .. }))
    }
}

impl Source {
    /// In the world's space.
    pub fn mesh(&self, arena: &Arena, near: bool) -> Mesh {
        match self {
            Self::Solid(solid) => solid_mesh(arena, solid, near),
            Self::Tree(tree) => scenery_mesh(arena, tree, if near { Detail::Middle } else { Detail::Far }),
        }
    }
}

/// The block round a tree's crown. Its own is only as wide as its trunk.
pub fn crown(tree: &Breakable) -> Block {
    Block { half: Vec3::new(0.55, 1.0, 0.55) * tree.block.half.y, ..tree.block }
}

/// The block round what is seen of a solid.
pub fn outline(&Solid { kind, block, .. }: &Solid) -> Block {
    let haunch = if kind == SolidKind::Abutment { bridge::HAUNCH } else { 0.0 };
    Block { half: block.half + Vec3::z() * haunch, ..block }
}

/// The arena's solids with long walls cut into bays.
pub fn solids(arena: &Arena) -> Vec<Solid> {
    let mut solids = Vec::new();
    for &solid in &arena.solids {
        if solid.kind != SolidKind::Wall {
            solids.push(solid);
            continue;
        }
        let mut wall = solid.block;
        // A bay is built along x.
        if wall.half.z > wall.half.x {
            let yaw = wall.yaw + std::f32::consts::FRAC_PI_2;
            wall = Block { half: wall.half.zyx(), yaw, forward: facing(yaw), ..wall };
        }
        for (along, half_bay) in steps(wall.half.x, WALL_BAY) {
            let (centre, half) =
                (lift(wall.point(along, 0.0), wall.centre.y), Vec3::new(half_bay, wall.half.y, wall.half.z));
            solids.push(Solid { block: Block { centre, half, ..wall }, ..solid });
        }
    }
    solids
}

fn choose(colours: &[Colour], variant: u8) -> Paint {
    colours[usize::from(variant) % colours.len()].into()
}

fn standing(block: &Block) -> Matrix4<f32> {
    Isometry3::new(lift(flat(block.centre), block.bottom()), Vec3::y() * block.yaw).to_homogeneous()
}

fn building(arena: &Arena, &Solid { block, variant, damage, .. }: &Solid, near: bool) -> Building {
    let look = &arena.look;
    let highest = block.corners().map(|corner| arena.terrain.height(corner)).into_iter().fold(f32::MIN, f32::max);
    let (wall, roof) = (look.building_colour(variant).into(), choose(&look.roofs, variant / 3));
    let is_low = look.building_style == BuildingStyle::Downtown && 2.0 * block.half.y < LOWEST_TOWER;
    let (style, floor) = (if is_low { BuildingStyle::City } else { look.building_style }, highest - block.bottom());
    let (lit, snowy) = (look.light != Light::Day, look.snowy);
    Building { style, lit, snowy, half: block.half, floor, wall, roof, seed: variant.into(), damage, near }
}

/// Blocks inside a solid's mesh that go down into the ground, if it is large enough to hide things.
pub fn cores(arena: &Arena, solid @ &Solid { kind, block, .. }: &Solid) -> impl Iterator<Item = Block> {
    let halves = match kind {
        SolidKind::Building => building(arena, solid, false).cores(),
        SolidKind::Mesa => vec![lift(flat(block.half).map(|half| 0.65 * half - 0.4), block.half.y - 0.2)],
        SolidKind::Wall => vec![block.half],
        SolidKind::Rubble | SolidKind::Rock | SolidKind::Deck | SolidKind::Rail | SolidKind::Abutment => Vec::new(),
    };
    let foot = lift(flat(block.centre), block.bottom());
    halves.into_iter().map(move |half| Block { centre: foot + Vec3::y() * half.y, half, ..block })
}

/// In the world's space.
pub fn solid_mesh(arena: &Arena, solid @ &Solid { kind, block, variant, .. }: &Solid, near: bool) -> Mesh {
    let (look, seed, half) = (&arena.look, u32::from(variant), block.half);
    let stone = Paint::from(look.rock).mix(Paint::hex(if look.snowy { 0xccd4e4 } else { 0xd6c8a8 }), 0.82);
    let mut mesh = match kind {
        SolidKind::Building => building(arena, solid, near).mesh(),
        SolidKind::Rubble => {
            let ground = |x, z| arena.terrain.height(block.point(x, z)) - block.bottom();
            ruin(&building(arena, solid, near), ground)
        }
        SolidKind::Rock => rock::boulder(half, seed, Paint::from(look.rock).shade(1.0 + 0.07 * scatter(seed))),
        SolidKind::Mesa => rock::mesa(half, seed, look.slope.into(), look.ground[1].into()),
        SolidKind::Wall => bridge::wall(half, BRICK, stone),
        SolidKind::Deck => bridge::deck(half, stone, look.road.into(), near),
        SolidKind::Rail => bridge::rail(half, stone),
        SolidKind::Abutment => bridge::abutment(half, stone, near),
    };
    if look.snowy && kind != SolidKind::Deck {
        mesh.snow_on();
    }
    mesh.transformed(&standing(&block))
}

/// In the world's space.
pub fn scenery_mesh(arena: &Arena, tree: &Breakable, detail: Detail) -> Mesh {
    let look = &arena.look;
    tree::tree(tree_style(look, tree), detail, breakable_paint(look, tree)).transformed(&breakable_place(tree))
}

/// Broadleaf country has stands of pine in it.
fn tree_style(look: &Look, tree: &Breakable) -> TreeStyle {
    let in_stand = noise(flat(tree.block.centre) / 45.0) + 0.3 * scatter(tree.variant.into()) > 0.1;
    if look.tree_style == TreeStyle::Leafy && in_stand && !look.paved { TreeStyle::Pine } else { look.tree_style }
}

pub fn breakable_mesh(look: &Look, breakable: &Breakable, detail: Detail) -> MeshId {
    match breakable.kind {
        BreakableKind::Tree => MeshId::Tree(detail, tree_style(look, breakable)),
        BreakableKind::Fence => MeshId::Fence(detail),
        BreakableKind::Crate => MeshId::Crate(detail),
        BreakableKind::Barrel => MeshId::Barrel(detail),
    }
}

pub fn breakable_paint(look: &Look, breakable: &Breakable) -> Paint {
    if breakable.kind != BreakableKind::Tree {
        return WHITE;
    }
    let shade = 1.0 + 0.06 * scatter(breakable.variant.into());
    if tree_style(look, breakable) == look.tree_style {
        choose(&look.foliage, breakable.variant).shade(shade)
    } else {
        choose(&look.foliage, 0).mix(Paint::hex(0x2f8460), 0.65).shade(shade)
    }
}

pub fn breakable_place(&Breakable { kind, block, .. }: &Breakable) -> Matrix4<f32> {
    match kind {
        BreakableKind::Tree => standing(&block).prepend_scaling(2.0 * block.half.y / tree::HEIGHT),
        _ => standing(&block).prepend_nonuniform_scaling(&block.half).prepend_translation(&Vec3::y()),
    }
}
