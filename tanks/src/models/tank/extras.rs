//! What upgrades bolt to a hull. They are made for the standard tank's, and stretched to fit another.

use tanks_rules::Vec3;

use super::fittings::*;
use super::garage::plough;
use crate::models::mesh::v;
use crate::models::paint::{DANGER, HAZARD, SOOT, STEEL, WHITE};
use crate::models::{Detail, Mesh, Paint};

const SPARK: Paint = Paint::hex(0x8fe4ff).glowing();

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Extra {
    Plates,
    Bricks,
    Plough,
    Boosters,
    Coil,
    Dish,
    Magnet,
    MineRack,
    Crates,
}

impl Extra {
    pub fn mesh(self) -> Mesh {
        Mesh::build(|mesh| match self {
            Self::Plates => mesh.both_sides(|mesh| {
                for z in [-1.2, -0.4, 0.4, 1.2] {
                    mesh.block(v(1.4, 0.72, z), v(0.08, 0.38, 0.37), 0.06, STEEL.shade(1.35));
                }
                mesh.block(v(0.98, 0.66, -1.88), v(0.36, 0.3, 0.06), 0.04, STEEL.shade(1.35));
            }),
            Self::Bricks => mesh.both_sides(|mesh| {
                for z in [-1.0, -0.6, -0.2, 0.2, 0.6] {
                    mesh.at(v(1.2, 1.2, z), Vec3::z() * -0.7, |mesh| {
                        mesh.block(Vec3::zeros(), v(0.17, 0.07, 0.17), 0.03, DANGER);
                    });
                }
            }),
            Self::Plough => plough(mesh, 1.3, 1.7, Detail::Near),
            Self::Boosters => mesh.both_sides(|mesh| {
                let nozzle = v(1.42, 1.22, -1.1);
                mesh.lathe(nozzle, -Vec3::z(), &[(-0.3, 0.0), (0.0, 0.19), (0.55, 0.19), (0.65, 0.13)], 8, HAZARD);
                mesh.lathe(nozzle, -Vec3::z(), &[(0.62, 0.13), (0.85, 0.21)], 8, SOOT);
                mesh.lathe(nozzle, -Vec3::z(), &[(0.85, 0.16), (1.25, 0.0)], 8, SPARK);
            }),
            Self::Coil => {
                let foot = v(0.92, 1.2, -1.5);
                mesh.lathe(foot, Vec3::y(), &[(0.0, 0.14), (0.15, 0.06), (0.9, 0.04)], 6, SOOT);
                for (y, radius) in [(0.3, 0.2), (0.48, 0.17), (0.66, 0.14)] {
                    mesh.lathe(foot, Vec3::y(), &[(y, radius), (y + 0.06, radius)], 8, BRASS);
                }
                mesh.blob(foot + Vec3::y(), Vec3::repeat(0.17), 0.0, false, SPARK);
            }
            Self::Dish => {
                let (top, way) = (v(-0.92, 1.9, -1.5), v(-0.5, 0.7, 0.45).normalize());
                mesh.rod(v(-0.92, 1.2, -1.5), top, 0.04, 4, SOOT);
                mesh.lathe(top, way, &[(0.0, 0.05), (0.14, 0.28)], 10, WHITE);
                mesh.lathe(top, way, &[(0.14, 0.05), (0.4, 0.02)], 4, DANGER.glowing());
            }
            Self::Magnet => {
                mesh.cuboid(v(0.0, 1.38, -1.72), v(0.26, 0.07, 0.07), DANGER);
                mesh.both_sides(|mesh| {
                    mesh.cuboid(v(0.2, 1.56, -1.72), v(0.07, 0.14, 0.07), DANGER);
                    mesh.cuboid(v(0.2, 1.76, -1.72), v(0.07, 0.06, 0.07), WHITE);
                });
            }
            Self::MineRack => {
                mesh.cuboid(v(0.0, 0.42, -1.95), v(0.5, 0.03, 0.24), SOOT);
                mesh.both_sides(|mesh| {
                    mesh.lathe(v(0.25, 0.45, -2.0), Vec3::y(), &[(0.0, 0.23), (0.12, 0.21), (0.2, 0.08)], 8, SPARK);
                });
            }
            Self::Crates => mesh.both_sides(|mesh| {
                mesh.block(v(1.0, 1.3, 1.1), v(0.2, 0.16, 0.3), 0.03, Paint::hex(0xff7a33));
            }),
        })
    }
}
