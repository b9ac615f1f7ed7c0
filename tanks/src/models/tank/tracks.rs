//! Running gear: a belt with cleats round its wheels, or tyres.

use tanks_rules::{Shape, Vec3};

use crate::models::mesh::{Motion, circle, v};
use crate::models::paint::{SOOT, STEEL};
use crate::models::{Detail, Mesh, Paint};

/// Roughly how far apart cleats are, in metres. The tank shader has the same figure.
const CLEAT_PITCH: f32 = 0.36;
const BELT: f32 = 0.08;

/// The left track; the right is its mirror image.
pub struct Tracks {
    pub half_length: f32,
    pub outer: f32,
    pub width: f32,
    pub height: f32,
    wheels: u8,
    /// Where along it each tyre is. With any, it has no belt.
    tyres: &'static [f32],
}

pub fn of(shape: Shape) -> Tracks {
    let (half_length, outer, width, height, wheels) = match shape {
        Shape::Player => (1.75, 1.25, 0.56, 0.82, 5),
        Shape::LightTank => (1.55, 1.1, 0.42, 0.6, 4),
        Shape::RamTank => (1.95, 1.55, 0.74, 0.9, 4),
        Shape::Howitzer => (1.9, 1.3, 0.52, 0.74, 6),
        Shape::Scout => (1.45, 1.02, 0.42, 0.78, 3),
        Shape::Line => (1.75, 1.25, 0.52, 0.84, 4),
        Shape::Heavy => (2.0, 1.52, 0.74, 0.95, 5),
        Shape::Sniper => (1.7, 1.1, 0.44, 0.64, 5),
        Shape::Artillery => (1.85, 1.3, 0.52, 0.8, 5),
        Shape::Commander => (2.35, 1.76, 0.85, 1.08, 6),
        Shape::Battleship => (12.0, 5.0, 1.9, 2.2, 11),
        Shape::Ace | Shape::BareAce => (2.05, 1.5, 0.62, 0.82, 5),
        Shape::Locomotive => (5.5, 2.0, 0.4, 0.0, 0),
        Shape::GunWagon | Shape::RocketWagon | Shape::CannonWagon => (4.0, 1.9, 0.4, 0.0, 0),
        Shape::Keep | Shape::OpenKeep => (7.0, 7.0, 0.4, 0.0, 0),
        Shape::Bastion | Shape::GreatMortar | Shape::ConningTower => (3.3, 3.2, 0.4, 0.0, 0),
        Shape::Trolley | Shape::NavalTurret => (2.4, 1.8, 0.4, 0.0, 0),
        Shape::Sponson | Shape::RocketPod | Shape::Booster => (1.2, 1.1, 0.4, 0.0, 0),
        Shape::ArmouredCar => (1.5, 1.12, 0.42, 1.0, 0),
        Shape::RocketTruck | Shape::Truck => (2.0, 1.12, 0.4, 0.96, 0),
        Shape::Rammer => (1.45, 1.3, 0.6, 0.74, 3),
        Shape::MineLayer => (1.55, 1.14, 0.46, 0.7, 4),
        Shape::RepairTank => (1.6, 1.18, 0.48, 0.76, 4),
        Shape::ShieldBearer => (1.8, 1.38, 0.62, 0.86, 4),
        Shape::Bunker => (2.3, 2.2, 0.4, 0.0, 0),
        Shape::FuelTank | Shape::Radar | Shape::FieldGun | Shape::Headquarters => (2.1, 2.0, 0.4, 0.0, 0),
        Shape::Searchlight => (1.7, 1.6, 0.4, 0.0, 0),
    };
    let tyres: &[f32] = match shape {
        Shape::ArmouredCar => &[-0.98, 0.98],
        Shape::RocketTruck | Shape::Truck => &[-1.5, -0.48, 1.55],
        _ => &[],
    };
    Tracks { half_length, outer, width, height, wheels, tyres }
}

impl Tracks {
    /// The belt's (z, y) outline, `inset` from its outside, in the direction it runs.
    fn outline(&self, inset: f32, detail: Detail) -> Vec<(f32, f32)> {
        let (end, top) = (self.half_length - inset, self.height - inset);
        let front = match detail {
            Detail::Far => vec![(end, top), (end - 0.4, inset)],
            _ => {
                vec![(end - 0.22, top), (end, top - 0.18), (end - 0.02, self.height * 0.48), (end - 0.5, inset + 0.03)]
            }
        };
        let back = front.iter().rev().map(|&(z, y)| (-z, y));
        front.iter().copied().chain(back).collect()
    }

    fn ring(&self, inset: f32, x: f32) -> Vec<Vec3> {
        self.outline(inset, Detail::Near).iter().map(|&(z, y)| v(x, y, z)).collect()
    }

    pub fn mesh(&self, detail: Detail) -> Mesh {
        let inner = self.outer - self.width;
        let mut mesh = Mesh::default();
        if !self.tyres.is_empty() {
            self.tyres.iter().for_each(|&z| self.tyre(&mut mesh, z, detail));
            return mesh;
        }
        if detail == Detail::Near {
            let recess = self.outer - 0.14;
            let rings = [
                self.ring(0.0, inner),
                self.ring(0.0, self.outer),
                self.ring(BELT, self.outer),
                self.ring(BELT, recess),
            ];
            mesh.loft(&rings, Paint::coat(0.72));
            self.cleats(&mut mesh);
        } else {
            mesh.extrude(&self.outline(0.0, detail), [inner, self.outer], Paint::coat(0.75));
        }
        if detail != Detail::Far {
            self.wheels(&mut mesh, detail);
        }
        mesh
    }

    fn tyre(&self, mesh: &mut Mesh, z: f32, detail: Detail) {
        let radius = self.height / 2.0;
        let hub = v(self.outer, radius, z);
        let ring = |inward: f32, share: f32| {
            circle(hub - Vec3::x() * inward, Vec3::x(), radius * share, detail.pick([12, 6, 4]))
        };
        mesh.moving(Motion::Wheel { hub, radius }, |mesh| {
            if detail != Detail::Near {
                mesh.band(&ring(self.width, 1.1), &ring(0.0, 1.1), SOOT);
                mesh.polygon(&ring(0.0, 1.1), SOOT);
                if detail == Detail::Middle {
                    mesh.polygon(&ring(-0.03, 0.55), STEEL);
                }
                return;
            }
            mesh.loft(
                &[ring(self.width, 0.9), ring(self.width - 0.08, 1.0), ring(0.08, 1.0), ring(0.0, 0.85)],
                SOOT.shade(1.35),
            );
            let rim = ring(-0.01, 0.58);
            for spoke in 0..12 {
                let paint = if spoke % 4 < 2 { STEEL.shade(1.4) } else { Paint::coat(1.2) };
                mesh.triangle([hub + Vec3::x() * 0.09, rim[spoke], rim[(spoke + 1) % 12]], paint);
            }
        });
    }

    fn cleats(&self, mesh: &mut Mesh) {
        let corners = self.ring(0.0, 0.0);
        let sides = corners.iter().zip(corners.iter().cycle().skip(1));
        let mut places = Vec::new();
        for (from, to) in sides {
            let count = ((to - from).norm() / CLEAT_PITCH).round().max(1.0);
            let along = (to - from).normalize();
            places.extend((0..count as u8).map(|step| (from.lerp(to, f32::from(step) / count), along)));
        }
        for (&(place, along), &(next, _)) in places.iter().zip(places.iter().cycle().skip(1)) {
            let outward = Vec3::x().cross(&-along);
            let tooth = [place - along * 0.08, place + outward * 0.06, place + along * 0.08];
            let ring = |x| tooth.iter().map(|corner| corner + Vec3::x() * x).collect();
            mesh.moving(Motion::Cleat { to_next: next - place }, |mesh| {
                mesh.loft(&[ring(self.outer - self.width), ring(self.outer + 0.015)], Paint::coat(1.15));
            });
        }
    }

    fn wheels(&self, mesh: &mut Mesh, detail: Detail) {
        let span = self.half_length - 0.68;
        let spacing = 2.0 * span / f32::from(self.wheels - 1);
        let radius = (spacing * 0.48).min(self.height / 2.0 - BELT);
        let road = (0..self.wheels).map(|wheel| (f32::from(wheel) * spacing - span, radius + BELT, radius));
        let idlers = [-1.0, 1.0].map(|end| (end * (self.half_length - 0.28), self.height - 0.29, 0.18));
        for (z, y, radius) in road.chain(idlers) {
            let hub = v(self.outer + 0.01, y, z);
            if detail != Detail::Near {
                mesh.disc(hub, Vec3::x(), radius, 6, Paint::coat(1.25));
                continue;
            }
            mesh.moving(Motion::Wheel { hub, radius }, |mesh| {
                let tyre = circle(hub - Vec3::x() * 0.08, Vec3::x(), radius, 8);
                let rim = circle(hub, Vec3::x(), radius * 0.78, 8);
                mesh.band(&tyre, &rim, Paint::coat(0.5));
                for spoke in 0..8 {
                    let paint = Paint::coat(if spoke % 4 < 2 { 1.25 } else { 1.0 });
                    mesh.triangle([hub + Vec3::x() * 0.05, rim[spoke], rim[(spoke + 1) % 8]], paint);
                }
            });
        }
    }
}
