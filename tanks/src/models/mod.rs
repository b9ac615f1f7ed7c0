//! Every shape in the game, built from code. Nothing here knows OpenGL beyond the vertex layout.

pub mod board;
pub mod bridge;
pub mod building;
pub mod mesh;
pub mod neon;
pub mod paint;
mod props;
pub mod rock;
pub mod ruin;
pub mod tank;
pub mod tree;
pub mod workshop;

pub use mesh::Mesh;
pub use paint::Paint;
use tanks_rules::{Model, PickupKind, Shape, TreeStyle};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Detail {
    Near,
    Middle,
    Far,
}

impl Detail {
    pub fn pick<T: Copy>(self, choices: [T; 3]) -> T {
        choices[self as usize]
    }
}

/// Names a mesh that is drawn by instances. They are drawn in this order, which puts first what hides the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum MeshId {
    Tank { detail: Detail, shape: Shape, gun_centimetres: u16, part: tank::Part },
    Tree(Detail, TreeStyle),
    Stump,
    StreetLamp(Detail),
    Fence(Detail),
    Crate(Detail),
    Barrel(Detail),
    Pickup(PickupKind),
    Parachute,
    Mine,
    ThrownTrack,
    Rocket,
    Ball,
    Chip,
    Stand,
    Board,
    Extra(tank::Extra),
    Turntable,
    Workshop,
}

impl MeshId {
    pub fn of_tank(model: &Model, part: tank::Part, detail: Detail) -> Self {
        Self::Tank { detail, shape: model.shape, gun_centimetres: (model.gun_length * 100.0) as u16, part }
    }

    pub fn is_tank(self) -> bool {
        matches!(self, Self::Tank { .. })
    }

    pub fn mesh(self) -> Mesh {
        match self {
            Self::Tank { detail, shape, gun_centimetres, part } => {
                tank::mesh(shape, f32::from(gun_centimetres) / 100.0, part, detail)
            }
            Self::Tree(detail, style) => tree::tree(style, detail, Paint::coat(1.0)),
            Self::Stump => tree::stump(),
            Self::StreetLamp(detail) => neon::street_lamp(detail),
            Self::Fence(detail) => props::fence(detail),
            Self::Crate(detail) => props::wooden_crate(detail),
            Self::Barrel(detail) => props::barrel(detail),
            Self::Pickup(kind) => props::pickup(kind),
            Self::Parachute => props::parachute(),
            Self::Mine => props::mine(Detail::Near, Paint::coat(1.1)),
            Self::ThrownTrack => props::thrown_track(),
            Self::Rocket => props::rocket(),
            Self::Ball => props::ball(),
            Self::Chip => props::chip(),
            Self::Stand => props::stand(),
            Self::Board => board::board(),
            Self::Extra(extra) => extra.mesh(),
            Self::Turntable => workshop::turntable(),
            Self::Workshop => workshop::workshop(),
        }
    }
}
