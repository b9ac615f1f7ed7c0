//! One frame of the world, as plain data for the renderer.

use std::collections::BTreeMap;
use std::f32::consts::TAU;

use nalgebra::Matrix4;
use shared::options::Quality;
use shared::ui::Rect;
use tanks_rules::{Arena, Look, Shape, Vec2, Vec3, flat, mix, smoothstep};

use crate::landscape::Landscape;
use crate::models::paint::WHITE;
use crate::models::tank::Part;
use crate::models::{Detail, MeshId, Paint};
use crate::scene::horizon::{Bounds, Horizon};
use crate::scene::minimap::Minimap;
use crate::scene::view::View;

/// A sprite with less opacity is not worth its pixels.
const FAINTEST: f32 = 0.09;

/// What is behind the menus in one frame.
pub struct Frame<'a> {
    pub look: &'a Look,
    /// None for models against a plain backdrop.
    pub land: Option<(&'a Arena, &'a mut Landscape)>,
    /// One for each pane. They share the window's width, from the left.
    pub pictures: Vec<Picture>,
}

impl<'a> Frame<'a> {
    /// With one picture, and nothing over it.
    pub fn plain(look: &'a Look, land: Option<(&'a Arena, &'a mut Landscape)>, list: DrawList) -> Self {
        Self { look, land, pictures: vec![Picture { list, minimap: None, inset: None }] }
    }
}

pub struct Picture {
    pub list: DrawList,
    pub minimap: Option<Minimap>,
    pub inset: Option<Inset>,
}

/// A second, small view of the same world, over the first and under the HUD.
pub struct Inset {
    /// From the top left.
    pub pixels: Rect,
    pub list: DrawList,
}

#[derive(Clone, Copy, Debug)]
pub struct Instance {
    row_x: [f32; 4],
    row_y: [f32; 4],
    row_z: [f32; 4],
    /// Alpha is how much sun it stands in.
    paint: [f32; 4],
    /// Glow; a tank's damage; and how far a track has run.
    state: [f32; 3],
}

glium::implement_vertex!(Instance, row_x, row_y, row_z, paint, state);

impl Instance {
    pub fn new(place: &Matrix4<f32>, paint: Paint) -> Self {
        let ([row_x, row_y, row_z, _], [red, green, blue]) = (place.transpose().into(), paint.unit());
        Self { row_x, row_y, row_z, paint: [red, green, blue, 1.0], state: [0.0; 3] }
    }

    pub fn in_sun(mut self, sun: f32) -> Self {
        self.paint[3] = sun;
        self
    }

    pub fn glowing(mut self, glow: f32) -> Self {
        self.state[0] = glow;
        self
    }

    pub fn worn(mut self, damage: f32, track_run: f32) -> Self {
        (self.state[1], self.state[2]) = (damage, track_run);
        self
    }
}

impl From<&Instance> for Matrix4<f32> {
    /// Its place.
    fn from(instance: &Instance) -> Self {
        Self::from([instance.row_x, instance.row_y, instance.row_z, [0.0, 0.0, 0.0, 1.0]]).transpose()
    }
}

/// Takes no light. Its alpha is premultiplied, so a colour with none adds light.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct FlatVertex {
    pub position: [f32; 3],
    pub colour: Tint,
}

glium::implement_vertex!(FlatVertex, position normalize(false), colour normalize(true));

pub type Tint = [u8; 4];
pub const CLEAR: Tint = [0; 4];

/// Covers what is behind it by `alpha`.
pub fn blended(paint: Paint, alpha: f32) -> Tint {
    paint.shade(alpha).with_alpha(alpha)
}

/// Mostly adds light to what is behind it; it covers a little, to keep its hue against a bright ground.
pub fn additive(paint: Paint, strength: f32) -> Tint {
    paint.shade(strength).with_alpha(strength * 0.45)
}

/// A soft patch of smoke, dust or fire that faces the camera.
#[derive(Clone, Copy, Debug)]
pub struct Sprite {
    pub centre: Vec3,
    pub radius: f32,
    /// Its height over its width. Above 1 it is a flame, which narrows and sways toward its tip.
    pub stature: f32,
    /// Where it does not burn.
    pub paint: Paint,
    pub opacity: f32,
    /// From 0 to 1: how much of it has been eaten away, the thinnest parts first.
    pub erosion: f32,
    /// At 1 its middle is yellow.
    pub heat: f32,
    /// Where it is cut from the tile of noise. Moving this makes it churn.
    pub noise: Vec2,
}

impl Sprite {
    pub fn smoke(centre: Vec3, radius: f32, paint: Paint, opacity: f32, noise: Vec2) -> Self {
        Self { centre, radius, stature: 1.0, paint, opacity, erosion: 0.0, heat: 0.0, noise }
    }
}

/// A flash or a fire that lights what is near it, by day and at high quality.
#[derive(Clone, Copy, Debug)]
pub struct Lamp {
    pub position: Vec3,
    pub reach: f32,
    pub paint: Paint,
}

/// A patch of light on the ground and on what stands there, in the dark.
#[derive(Clone, Copy, Debug)]
pub struct Pool {
    pub centre: Vec2,
    /// From its middle to its far end.
    pub along: Vec2,
    pub half_width: f32,
    /// From 0, an ellipse, to nearly 1, a beam that starts as a point.
    pub taper: f32,
    pub paint: Paint,
}

/// Something that is drawn by itself, over the rest, because it is translucent, hidden, or has left its place.
#[derive(Clone, Copy, Debug)]
pub struct Loose {
    pub body: Body,
    pub instance: Instance,
    pub opacity: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Body {
    Mesh(MeshId),
    /// Of the landscape.
    Piece(usize),
    /// Flat, and drawn only where it is hidden.
    Silhouette(MeshId),
}

/// What chooses shaders: the quality, and whether it is dark.
pub type Style = (Quality, bool);

/// Everything that moves, as one view sees it.
pub struct DrawList {
    pub view: View,
    pub horizon: Horizon,
    /// Drives what moves by itself, such as water.
    pub seconds: f32,
    pub instances: BTreeMap<MeshId, Vec<Instance>>,
    /// Translucent triangles, blended over the world in order.
    pub translucent: Vec<FlatVertex>,
    pub sprites: Vec<Sprite>,
    pub lamps: Vec<Lamp>,
    /// Whether it is dark enough for pools of light.
    pub dark: bool,
    pub pools: Vec<Pool>,
    /// The height from which their light thins upward.
    pub street_level: f32,
    pub loose: Vec<Loose>,
    /// The points that smoke and fire must not hide.
    pub subjects: Vec<Vec3>,
}

impl DrawList {
    pub fn new(view: View, seconds: f32) -> Self {
        Self {
            view,
            horizon: Horizon::default(),
            seconds,
            instances: BTreeMap::new(),
            translucent: Vec::new(),
            sprites: Vec::new(),
            lamps: Vec::new(),
            dark: false,
            pools: Vec::new(),
            street_level: 0.0,
            loose: Vec::new(),
            subjects: Vec::new(),
        }
    }

    /// Whether any of something is in view and not behind a hill or a building.
    pub fn shows(&self, bounds: Bounds) -> bool {
        self.view.sees_box(bounds.centre, Vec3::new(bounds.radius, bounds.half_height, bounds.radius))
            && !self.horizon.hides(bounds)
    }

    /// One of each thing that has a program or a blend of its own.
    pub fn samples(mut view: View, quality: Quality, dark: bool) -> Self {
        view.quality = quality;
        let (mut list, place) = (Self { dark, ..Self::new(view, 0.0) }, view.eye + view.forward * 30.0);
        let instance = Instance::new(&Matrix4::new_translation(&place), WHITE);
        let tank = MeshId::Tank { detail: Detail::Far, shape: Shape::Line, gun_centimetres: 0, part: Part::Hull };
        [tank, MeshId::Chip].into_iter().for_each(|id| list.add(id, instance));
        list.loose.extend([Body::Mesh(tank), Body::Silhouette(tank)].map(|body| Loose {
            body,
            instance,
            opacity: 0.5,
        }));
        list.sprites.push(Sprite::smoke(place, 1.0, WHITE, 1.0, Vec2::zeros()));
        list.glow(place, 1.0, CLEAR);
        list.pool(place, 1.0, WHITE);
        list
    }

    pub fn add(&mut self, id: MeshId, instance: Instance) {
        self.instances.entry(id).or_default().push(instance);
    }

    pub fn is_loose(&self, piece: usize) -> bool {
        self.loose.iter().any(|loose| loose.body == Body::Piece(piece))
    }

    /// Thins it where it would fill the screen, which also bounds the cost of blending, and before a subject.
    pub fn sprite(&mut self, mut sprite: Sprite) {
        let (view, offset) = (&self.view, sprite.centre - self.view.eye);
        let pixels = sprite.radius / (offset.norm() * view.pixel_angle());
        let most = [135.0, 210.0, 320.0][view.quality as usize];
        sprite.opacity *= smoothstep(most, 0.55 * most, pixels);
        if sprite.opacity < FAINTEST || pixels < 1.5 || !view.sees(sprite.centre, sprite.radius * sprite.stature) {
            return;
        }
        let clearance = |subject: &Vec3| {
            let sight = subject - view.eye;
            let along = offset.dot(&sight) / sight.norm_squared();
            if along < 1.15 { (offset - sight * along).norm() / (sprite.radius + 1.2 * along) } else { 1.0 }
        };
        let clearance = self.subjects.iter().map(clearance).fold(1.0, f32::min);
        sprite.opacity *= mix(0.2 + 0.14 * sprite.heat.min(1.0), 1.0, smoothstep(0.4, 1.0, clearance));
        if sprite.opacity >= FAINTEST {
            self.sprites.push(sprite);
        }
    }

    pub fn lamp(&mut self, position: Vec3, reach: f32, paint: Paint) {
        if self.dark {
            self.pool(position, 1.6 * reach, paint.shade(0.7));
        } else if self.view.quality == Quality::High && self.view.sees(position, reach) {
            self.lamps.push(Lamp { position, reach, paint });
        }
    }

    /// A round one.
    pub fn pool(&mut self, position: Vec3, radius: f32, paint: Paint) {
        if self.view.sees(position, radius) {
            self.pools.push(Pool {
                centre: flat(position),
                along: Vec2::y() * radius,
                half_width: radius,
                taper: 0.0,
                paint,
            });
        }
    }

    pub fn style(&self) -> Style {
        (self.view.quality, self.dark)
    }

    pub fn triangle(&mut self, corners: [(Vec3, Tint); 3]) {
        self.translucent.extend(corners.map(|(position, colour)| FlatVertex { position: position.into(), colour }));
    }

    /// The strip between two rows of points.
    pub fn strip(&mut self, one: (&[Vec3], Tint), other: (&[Vec3], Tint)) {
        for (near, far) in one.0.windows(2).zip(other.0.windows(2)) {
            self.triangle([(near[0], one.1), (near[1], one.1), (far[1], other.1)]);
            self.triangle([(near[0], one.1), (far[1], other.1), (far[0], other.1)]);
        }
    }

    pub fn fan(&mut self, centre: (Vec3, Tint), rim: (&[Vec3], Tint)) {
        for pair in rim.0.windows(2) {
            self.triangle([centre, (pair[0], rim.1), (pair[1], rim.1)]);
        }
    }

    /// A circle that faces the camera, with its first point repeated at the end.
    pub fn halo(&self, centre: Vec3, radius: f32, sides: u8) -> Vec<Vec3> {
        turns(sides).map(|(sin, cos)| centre + (self.view.right * sin + self.view.up * cos) * radius).collect()
    }

    /// A soft ball of light.
    pub fn glow(&mut self, centre: Vec3, radius: f32, tint: Tint) {
        // Each pixel of it is blended, so it must not fill the screen.
        let radius = radius.min((centre - self.view.eye).norm() * 0.22);
        if self.view.sees(centre, radius) {
            self.fan((centre, tint), (&self.halo(centre, radius, 10), CLEAR));
        }
    }

    /// A line that faces the camera; each end has its half width and tint.
    pub fn streak(&mut self, from: (Vec3, f32, Tint), to: (Vec3, f32, Tint)) {
        let Some(across) = (to.0 - from.0).cross(&(from.0 - self.view.eye)).try_normalize(1e-6) else { return };
        let edge = |(point, width, _): (Vec3, f32, Tint)| [point - across * width, point + across * width];
        self.strip((&edge(from), from.2), (&edge(to), to.2));
    }
}

/// The sine and cosine at each corner of a regular polygon, the first repeated at the end.
pub fn turns(sides: u8) -> impl Iterator<Item = (f32, f32)> {
    (0..=sides).map(move |side| (f32::from(side) / f32::from(sides) * TAU).sin_cos())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn smoke_thins_before_a_subject_and_never_fills_the_screen() {
        let opacity = |x: f32, z: f32| {
            let mut list = DrawList::new(View::perspective(Vec3::zeros(), Vec3::z(), 0.9, 1.8, Quality::Low), 0.0);
            list.subjects.push(Vec3::z() * 30.0);
            list.sprite(Sprite::smoke(Vec3::new(x, 0.0, z), 1.5, WHITE, 1.0, Vec2::zeros()));
            list.sprites.first().map_or(0.0, |sprite| sprite.opacity)
        };
        let [before, beside, behind, in_the_face] =
            [opacity(0.0, 20.0), opacity(6.0, 20.0), opacity(0.0, 40.0), opacity(3.0, 5.0)];
        assert!(before < 0.35 && beside == 1.0 && behind == 1.0 && in_the_face == 0.0);
    }
}
