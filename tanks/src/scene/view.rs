//! What a camera sees, and how finely each quality draws it.

use nalgebra::{Matrix4, Point3, Vector4};
use shared::options::Quality;
use tanks_rules::{Vec2, Vec3};

use crate::models::Detail;

pub const NEAR_PLANE: f32 = 0.3;
const FAR_PLANE: f32 = 1500.0;
/// Past this shape a wider window shows less height, rather than a fish's view.
const WIDEST_ASPECT: f32 = 2.4;
/// The angle of view that distances of detail are chosen for.
const PLAIN_FIELD: f32 = 0.9;

#[derive(Clone, Copy, Debug)]
pub struct View {
    pub eye: Vec3,
    pub forward: Vec3,
    pub right: Vec3,
    pub up: Vec3,
    pub matrix: Matrix4<f32>,
    pub quality: Quality,
    /// The frustum's sides, facing in.
    sides: [Vector4<f32>; 4],
    /// Multiplies the distances at which detail is dropped. An orthographic view has none: all is far.
    detail_scale: f32,
}

impl View {
    /// `field` is the angle of view from top to bottom.
    pub fn perspective(eye: Vec3, forward: Vec3, field: f32, aspect: f32, quality: Quality) -> Self {
        let field = 2.0 * ((field / 2.0).tan() * (WIDEST_ASPECT / aspect).min(1.0)).atan();
        let projection = Matrix4::new_perspective(aspect, field, NEAR_PLANE, FAR_PLANE);
        let detail_scale = [1.0, 1.4, 3.8][quality as usize] * (PLAIN_FIELD / field).max(1.0);
        Self { detail_scale, ..Self::new(eye, forward, Vec3::y(), projection, quality) }
    }

    /// Sees a square `2 * half_size` across, with its middle on `centre`, and all that is `depth` before and behind it.
    pub fn orthographic(centre: Vec3, forward: Vec3, half_size: f32, depth: f32, quality: Quality) -> Self {
        let projection = Matrix4::new_orthographic(-half_size, half_size, -half_size, half_size, -depth, depth);
        let up = if forward.y.abs() > 0.999 { -Vec3::z() } else { Vec3::y() };
        Self::new(centre, forward, up, projection, quality)
    }

    fn new(eye: Vec3, forward: Vec3, up: Vec3, projection: Matrix4<f32>, quality: Quality) -> Self {
        let forward = forward.normalize();
        let right = forward.cross(&up).normalize();
        let turn = Matrix4::look_at_rh(&Point3::origin(), &forward.into(), &up);
        let matrix = projection * turn.prepend_translation(&-eye);
        let sides = Self::sides(&matrix);
        Self { eye, forward, right, up: right.cross(&forward), matrix, quality, sides, detail_scale: 0.0 }
    }

    fn sides(matrix: &Matrix4<f32>) -> [Vector4<f32>; 4] {
        [(0, 1.0), (0, -1.0), (1, 1.0), (1, -1.0)].map(|(row, sign)| {
            let plane = (matrix.row(3) + matrix.row(row) * sign).transpose();
            plane / plane.xyz().norm()
        })
    }

    /// With its middle moved to the right on the screen, where 1 is the edge.
    pub fn shifted(self, right: f32) -> Self {
        let matrix = self.matrix.append_translation(&(Vec3::x() * right));
        Self { matrix, sides: Self::sides(&matrix), ..self }
    }

    /// For a picture that is this share of a window's height, and so needs less detail.
    pub fn reduced(self, share: f32) -> Self {
        Self { detail_scale: self.detail_scale * share, ..self }
    }

    /// About the angle that a pixel takes in a window 720 high.
    pub fn pixel_angle(&self) -> f32 {
        2.0 / (720.0 * self.matrix.row(1).transpose().xyz().norm())
    }

    /// Half the side of the shadow map, in metres, at a quality that has one.
    pub fn shadow_reach(quality: Quality) -> Option<f32> {
        [None, Some(30.0), Some(80.0)][quality as usize]
    }

    pub fn shadow_centre(&self) -> Vec3 {
        self.eye + self.forward * Self::shadow_reach(self.quality).unwrap_or(0.0) * 0.7
    }

    pub fn sees(&self, centre: Vec3, radius: f32) -> bool {
        self.sides.iter().all(|side| side.dot(&centre.push(1.0)) > -radius)
    }

    pub fn sees_box(&self, centre: Vec3, half: Vec3) -> bool {
        self.sides.iter().all(|side| side.dot(&centre.push(1.0)) > -side.xyz().abs().dot(&half))
    }

    /// Whether it sees the side of a triangle from which its corners run anticlockwise.
    pub fn faces(&self, [a, b, c]: [Vec3; 3]) -> bool {
        let toward_eye = if self.detail_scale > 0.0 { self.eye - a } else { -self.forward };
        (b - a).cross(&(c - a)).dot(&toward_eye) > 0.0
    }

    /// How far a point seems, for choosing detail: nearer through a sight, and at higher qualities.
    pub fn detail_distance(&self, point: Vec3) -> f32 {
        ((point - self.eye).norm() / self.detail_scale).min(FAR_PLANE)
    }

    /// The detail for something that has each level up to its distance, and is not drawn past the last.
    pub fn detail(&self, point: Vec3, distances: [f32; 3]) -> Option<Detail> {
        let detail_distance = self.detail_distance(point);
        [Detail::Near, Detail::Middle, Detail::Far].into_iter().find(|detail| detail_distance < detail.pick(distances))
    }

    /// Where a point before the camera is on the screen: from -1 to 1, with y up.
    pub fn project(&self, point: Vec3) -> Option<Vec2> {
        let clip = self.matrix * point.push(1.0);
        (clip.w > NEAR_PLANE).then(|| clip.xy() / clip.w)
    }
}
