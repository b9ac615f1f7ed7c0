//! A kit for flat-shaded, vertex-coloured meshes.

use std::f32::consts::TAU;

use nalgebra::{Isometry3, Matrix4, Point3};
use tanks_rules::Vec3;

use super::Paint;
use super::paint::SNOW;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Vertex {
    pub position: [f32; 3],
    /// `w` is how much the vertex glows.
    pub normal: [i8; 4],
    /// Alpha is how much of the instance's paint it takes.
    pub colour: [u8; 4],
    /// How it moves as a track runs: see [`Motion`].
    pub motion: [f32; 3],
}

glium::implement_vertex!(
    Vertex,
    position normalize(false),
    normal normalize(true),
    colour normalize(true),
    motion normalize(false)
);

/// One of the landscape's, which are many and are copied in every frame.
#[derive(Clone, Copy, PartialEq)]
pub struct StillVertex {
    pub position: [f32; 3],
    normal: [i8; 4],
    colour: [u8; 4],
}

glium::implement_vertex!(StillVertex, position normalize(false), normal normalize(true), colour normalize(true));

impl From<Vertex> for StillVertex {
    fn from(Vertex { position, normal, colour, .. }: Vertex) -> Self {
        Self { position, normal, colour }
    }
}

/// Running gear moves in the vertex shader, in the plane of y and z.
#[derive(Clone, Copy)]
pub enum Motion {
    Wheel {
        hub: Vec3,
        radius: f32,
    },
    /// A cleat slides to the next one's place and jumps back, which looks like an endless belt.
    Cleat {
        to_next: Vec3,
    },
}

pub const fn v(x: f32, y: f32, z: f32) -> Vec3 {
    Vec3::new(x, y, z)
}

/// A repeatable number from -1 to 1.
pub fn scatter(seed: u32) -> f32 {
    let mixed = (seed ^ seed >> 15).wrapping_add(0x9e37_79b9).wrapping_mul(0x85eb_ca6b);
    let mixed = (mixed ^ mixed >> 13).wrapping_mul(0xc2b2_ae35);
    (mixed ^ mixed >> 16) as f32 / u32::MAX as f32 * 2.0 - 1.0
}

/// A level rectangle with its back and front corners cut off.
pub fn plan(y: f32, half_width: f32, [back, front]: [f32; 2], [back_cut, front_cut]: [f32; 2]) -> Vec<Vec3> {
    let side = [
        (half_width - back_cut, back),
        (half_width, back + back_cut),
        (half_width, front - front_cut),
        (half_width - front_cut, front),
    ];
    let other_side = side.iter().rev().map(|&(x, z)| (-x, z));
    side.into_iter().chain(other_side).map(|(x, z)| v(x, y, z)).collect()
}

/// A level rectangle.
pub fn rectangle(y: f32, half_width: f32, [back, front]: [f32; 2]) -> Vec<Vec3> {
    vec![v(half_width, y, back), v(half_width, y, front), v(-half_width, y, front), v(-half_width, y, back)]
}

/// A regular polygon, anticlockwise about an axis, with a flat side at the bottom.
pub fn circle(centre: Vec3, axis: Vec3, radius: f32, sides: usize) -> Vec<Vec3> {
    let axis = axis.normalize();
    let across = if axis.y.abs() > 0.9 { Vec3::z() } else { Vec3::y() }.cross(&axis).normalize();
    let down = across.cross(&axis);
    let corner = |index| {
        let (sin, cos) = ((index as f32 + 0.5) / sides as f32 * TAU).sin_cos();
        centre + (across * sin + down * cos) * radius
    };
    (0..sides).map(corner).collect()
}

/// A level [circle] round the y axis.
pub fn hoop(y: f32, radius: f32, sides: usize) -> Vec<Vec3> {
    circle(Vec3::y() * y, Vec3::y(), radius, sides)
}

/// Unshared vertices, three to a triangle, anticlockwise from outside.
#[derive(Clone, Default)]
pub struct Mesh {
    pub vertices: Vec<Vertex>,
}

impl Mesh {
    pub fn build(parts: impl FnOnce(&mut Self)) -> Self {
        let mut mesh = Self::default();
        parts(&mut mesh);
        mesh
    }

    pub fn triangles(&self) -> impl Iterator<Item = [Vec3; 3]> + '_ {
        self.vertices.as_chunks().0.iter().map(|corners| corners.map(|corner| corner.position.into()))
    }

    pub fn triangle(&mut self, corners: [Vec3; 3], paint: Paint) {
        let Some(normal) = (corners[1] - corners[0]).cross(&(corners[2] - corners[0])).try_normalize(1e-7) else {
            return;
        };
        self.vertices.extend(corners.map(|corner| Vertex {
            position: corner.into(),
            normal: pack_normal(normal, if paint.glows { i8::MAX } else { 0 }),
            colour: paint.with_alpha(f32::from(paint.coated)),
            motion: [0.0; 3],
        }));
    }

    /// A convex polygon.
    pub fn polygon(&mut self, corners: &[Vec3], paint: Paint) {
        for pair in corners[1..].windows(2) {
            self.triangle([corners[0], pair[0], pair[1]], paint);
        }
    }

    /// A convex polygon whose corners are clockwise from outside.
    pub fn lid(&mut self, corners: &[Vec3], paint: Paint) {
        self.polygon(&corners.iter().rev().copied().collect::<Vec<_>>(), paint);
    }

    /// A convex polygon that is seen from both sides.
    pub fn sheet(&mut self, corners: &[Vec3], paint: Paint) {
        self.polygon(corners, paint);
        self.lid(corners, paint);
    }

    /// A rectangle that faces `right` × `up`, which are its half sides.
    pub fn panel(&mut self, centre: Vec3, right: Vec3, up: Vec3, paint: Paint) {
        self.polygon(&[centre - right - up, centre + right - up, centre + right + up, centre - right + up], paint);
    }

    /// A closed solid through convex rings with the same number of corners, wound either way.
    pub fn loft(&mut self, rings: &[Vec<Vec3>], paint: Paint) {
        let mut solid = Self::default();
        solid.lid(&rings[0], paint);
        rings.windows(2).for_each(|pair| solid.band(&pair[0], &pair[1], paint));
        solid.polygon(&rings[rings.len() - 1], paint);
        let origin = rings[0][0];
        let volume: f32 = solid.triangles().map(|[a, b, c]| (a - origin).dot(&(b - origin).cross(&(c - origin)))).sum();
        if volume < 0.0 {
            for corners in solid.vertices.chunks_exact_mut(3) {
                corners.swap(1, 2);
                corners.iter_mut().for_each(|vertex| vertex.normal[..3].iter_mut().for_each(|axis| *axis = -*axis));
            }
        }
        self.add(&solid);
    }

    /// The quads between two rings.
    pub fn band(&mut self, from: &[Vec3], to: &[Vec3], paint: Paint) {
        for this in 0..from.len() {
            let next = (this + 1) % from.len();
            self.polygon(&[from[this], from[next], to[next], to[this]], paint);
        }
    }

    /// A solid from an outline of (z, y) points, between two values of x.
    pub fn extrude(&mut self, outline: &[(f32, f32)], across: [f32; 2], paint: Paint) {
        self.loft(&across.map(|x| outline.iter().map(|&(z, y)| v(x, y, z)).collect()), paint);
    }

    pub fn cuboid(&mut self, centre: Vec3, half: Vec3, paint: Paint) {
        self.block(centre, half, 0.0, paint);
    }

    /// A cuboid with bevelled top edges.
    pub fn block(&mut self, centre: Vec3, half: Vec3, bevel: f32, paint: Paint) {
        let ring = |y, inset: f32| {
            let corners = rectangle(y, half.x - inset, [inset - half.z, half.z - inset]);
            corners.iter().map(|corner| corner + centre).collect()
        };
        self.loft(&[ring(-half.y, 0.0), ring(half.y - bevel, 0.0), ring(half.y, bevel)], paint);
    }

    /// A turned shape: `profile` holds (distance along the axis, radius).
    pub fn lathe(&mut self, base: Vec3, axis: Vec3, profile: &[(f32, f32)], sides: usize, paint: Paint) {
        let ring = |&(along, radius)| circle(base + axis * along, axis, radius, sides);
        self.loft(&profile.iter().map(ring).collect::<Vec<_>>(), paint);
    }

    pub fn rod(&mut self, from: Vec3, to: Vec3, radius: f32, sides: usize, paint: Paint) {
        self.lathe(from, to - from, &[(0.0, radius), (1.0, radius)], sides, paint);
    }

    /// A flat disc that faces along `axis`.
    pub fn disc(&mut self, centre: Vec3, axis: Vec3, radius: f32, sides: usize, paint: Paint) {
        self.polygon(&circle(centre, axis, radius, sides), paint);
    }

    /// An icosahedron, each face split in four if `fine`, its corners moved by up to `roughness` of the radius.
    pub fn blob(&mut self, centre: Vec3, radii: Vec3, roughness: f32, fine: bool, paint: Paint) {
        let seed = (centre.sum() + radii.sum()).to_bits();
        let place = |corner: Vec3| {
            let direction = corner.normalize();
            let bump = scatter(seed ^ (direction.dot(&v(131.0, 517.0, 929.0)) + 2000.5) as u32);
            centre + direction.component_mul(&radii) * (1.0 + roughness * bump)
        };
        for [a, b, c] in icosahedron() {
            let faces: &[_] = if fine {
                &[[a, a + b, a + c], [b, b + c, a + b], [c, a + c, b + c], [a + b, b + c, a + c]]
            } else {
                &[[a, b, c]]
            };
            faces.iter().for_each(|face| self.triangle(face.map(place), paint));
        }
    }

    pub fn add(&mut self, other: &Self) {
        self.vertices.extend_from_slice(&other.vertices);
    }

    /// Adds the parts and their mirror image across x = 0.
    pub fn both_sides(&mut self, parts: impl FnOnce(&mut Self)) {
        let side = Self::build(parts);
        self.add(&side.mirrored());
        self.add(&side);
    }

    /// Adds the parts, turned by a scaled axis and then moved.
    pub fn at(&mut self, position: Vec3, turn: Vec3, parts: impl FnOnce(&mut Self)) {
        self.add(&Self::build(parts).transformed(&Isometry3::new(position, turn).to_homogeneous()));
    }

    /// Adds the parts, turned about the y axis.
    pub fn turned(&mut self, angle: f32, parts: impl FnOnce(&mut Self)) {
        self.at(Vec3::zeros(), Vec3::y() * angle, parts);
    }

    /// Adds parts that move as the track runs.
    pub fn moving(&mut self, motion: Motion, parts: impl FnOnce(&mut Self)) {
        let motion = match motion {
            Motion::Wheel { hub, radius } => [hub.y, hub.z, 1.0 / radius],
            Motion::Cleat { to_next } => [to_next.y, to_next.z, 0.0],
        };
        self.vertices.extend(Self::build(parts).vertices.iter().map(|&vertex| Vertex { motion, ..vertex }));
    }

    /// Adds parts that take the light as if they all faced one way.
    pub fn lit_as(&mut self, normal: Vec3, parts: impl FnOnce(&mut Self)) {
        let (first, normal) = (self.vertices.len(), pack_normal(normal.normalize(), 0));
        parts(self);
        self.vertices[first..].iter_mut().for_each(|vertex| vertex.normal = normal);
    }

    /// The matrix must not mirror, nor scale unevenly.
    pub fn transformed(&self, matrix: &Matrix4<f32>) -> Self {
        let moved = |vertex: &Vertex| {
            let [x, y, z, glow] = vertex.normal;
            let normal = matrix.transform_vector(&v(x.into(), y.into(), z.into())).normalize();
            let position = matrix.transform_point(&Point3::from(vertex.position)).into();
            Vertex { position, normal: pack_normal(normal, glow), ..*vertex }
        };
        Self { vertices: self.vertices.iter().map(moved).collect() }
    }

    pub fn mirrored(&self) -> Self {
        let mut mirror = self.clone();
        for vertex in &mut mirror.vertices {
            vertex.position[0] *= -1.0;
            vertex.normal[0] *= -1;
        }
        mirror.vertices.chunks_exact_mut(3).for_each(|corners| corners.swap(1, 2));
        mirror
    }

    /// Bakes in the darkening near the ground: by `amount` at height `low`, fading out at `high`.
    pub fn darken_below(&mut self, [low, high]: [f32; 2], amount: f32) {
        for vertex in &mut self.vertices {
            let factor = 1.0 - amount * ((high - vertex.position[1]) / (high - low)).clamp(0.0, 1.0);
            vertex.colour[..3].iter_mut().for_each(|channel| *channel = (f32::from(*channel) * factor) as u8);
        }
    }

    /// Whitens the faces that are level enough to hold snow.
    pub fn snow_on(&mut self) {
        let level = self.vertices.iter_mut().filter(|vertex| vertex.normal[1] > 70 && vertex.normal[3] == 0);
        level.for_each(|vertex| vertex.colour = SNOW.with_alpha(0.0));
    }

    /// Paints what lies between two distances along a direction. The stripe is cut into the surface, not laid on it,
    /// so it dents with the plate.
    pub fn stripe(&mut self, direction: Vec3, [from, to]: [f32; 2], paint: Paint) {
        self.cut(direction, from);
        self.cut(direction, to);
        for corners in self.vertices.chunks_exact_mut(3) {
            let middle = corners.iter().map(|corner| Vec3::from(corner.position).dot(&direction)).sum::<f32>() / 3.0;
            if (from..to).contains(&middle) {
                corners.iter_mut().for_each(|corner| corner.colour = paint.with_alpha(f32::from(paint.coated)));
            }
        }
    }

    /// Splits the triangles that cross a plane.
    fn cut(&mut self, normal: Vec3, distance: f32) {
        let height = |vertex: &Vertex| Vec3::from(vertex.position).dot(&normal) - distance;
        for corners in std::mem::take(&mut self.vertices).as_chunks::<3>().0 {
            let mut sides = [Vec::new(), Vec::new()];
            for (this, next) in corners.iter().zip(corners.iter().cycle().skip(1)) {
                let is_above = height(this) > 0.0;
                sides[usize::from(is_above)].push(*this);
                if is_above != (height(next) > 0.0) {
                    // Always from below, so that both triangles of an edge get the very same point.
                    let (low, high) = if is_above { (next, this) } else { (this, next) };
                    let share = height(low) / (height(low) - height(high));
                    let position = Vec3::from(low.position).lerp(&high.position.into(), share).into();
                    sides.iter_mut().for_each(|side| side.push(Vertex { position, ..*low }));
                }
            }
            for side in &sides {
                self.vertices.extend(side.windows(2).skip(1).flat_map(|pair| [side[0], pair[0], pair[1]]));
            }
        }
    }

    /// Halves every edge longer than `longest`, to give dents something to move. Neighbours split a shared edge at
    /// the same point, so no seam can open.
    pub fn subdivided(&self, longest: f32) -> Self {
        let mut done = Self::default();
        let mut waiting: Vec<[Vertex; 3]> = self.vertices.as_chunks().0.to_vec();
        while let Some(mut corners) = waiting.pop() {
            let length =
                |i: usize| (Vec3::from(corners[i].position) - Vec3::from(corners[(i + 1) % 3].position)).norm();
            let edge = (0..3).max_by(|&a, &b| length(a).total_cmp(&length(b))).unwrap_or(0);
            if length(edge) <= longest {
                done.vertices.extend(corners);
                continue;
            }
            corners.rotate_left(edge);
            let [a, b, c] = corners;
            let middle = Vertex {
                position: std::array::from_fn(|i| a.position[i].midpoint(b.position[i])),
                colour: std::array::from_fn(|i| a.colour[i].midpoint(b.colour[i])),
                ..a
            };
            waiting.extend([[a, middle, c], [middle, b, c]]);
        }
        done
    }
}

pub fn pack_normal(normal: Vec3, glow: i8) -> [i8; 4] {
    let [x, y, z] = (normal * 127.0).map(|axis| axis.round() as i8).into();
    [x, y, z, glow]
}

fn icosahedron() -> impl Iterator<Item = [Vec3; 3]> {
    let corner = |step: u8| {
        let (sin, cos) = (f32::from(step % 10) * TAU / 10.0).sin_cos();
        v(2.0 * sin, if step.is_multiple_of(2) { 1.0 } else { -1.0 }, 2.0 * cos).normalize()
    };
    (0..10).flat_map(move |step| {
        let (a, between, b) = (corner(step), corner(step + 1), corner(step + 2));
        if step.is_multiple_of(2) {
            [[a, b, Vec3::y()], [a, between, b]]
        } else {
            [[b, a, -Vec3::y()], [b, between, a]]
        }
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::models::paint::{DANGER, WHITE};

    #[test]
    fn a_stripe_is_part_of_the_surface_and_leaves_it_closed() {
        let mut mesh = Mesh::build(|mesh| mesh.cuboid(Vec3::zeros(), Vec3::repeat(1.0), WHITE));
        mesh.stripe(Vec3::x(), [-0.25, 0.25], DANGER);
        let edges: Vec<_> = mesh.triangles().flat_map(|[a, b, c]| [(a, b), (b, c), (c, a)]).collect();
        assert!(edges.iter().all(|&(from, to)| edges.contains(&(to, from))));
        let area = |paint: Paint| -> f32 {
            let triangles = mesh.triangles().zip(mesh.vertices.iter().step_by(3));
            let painted = triangles.filter(|(_, corner)| corner.colour == paint.with_alpha(0.0));
            painted.map(|([a, b, c], _)| (b - a).cross(&(c - a)).norm() / 2.0).sum()
        };
        assert!((area(DANGER) - 4.0).abs() < 1e-4 && (area(WHITE) - 20.0).abs() < 1e-4);
    }
}
