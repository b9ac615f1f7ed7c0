//! What the world's shaders are told in each frame.

use glium::Texture2d;
use glium::uniforms::{
    DepthTextureComparison, MagnifySamplerFilter, MinifySamplerFilter, SamplerBehavior, SamplerWrapFunction,
    UniformValue, Uniforms,
};
use nalgebra::Matrix4;
use tanks_rules::{Colour, Look, Vec3};

use super::frame::{DrawList, Lamp};
use super::lamp_map::LampMap;
use super::shadow_map::ShadowMap;
use crate::landscape::air::Air;
use crate::models::Paint;
use crate::scene::view::View;

/// Sun and sky together light level ground to about its own colour.
const SUN_STRENGTH: f32 = 0.98;
const SKY_STRENGTH: f32 = 0.72;
const BOUNCE_STRENGTH: f32 = 0.72;

pub fn smooth_sampler() -> SamplerBehavior {
    let clamp = SamplerWrapFunction::Clamp;
    SamplerBehavior {
        wrap_function: (clamp, clamp, clamp),
        minify_filter: MinifySamplerFilter::Linear,
        magnify_filter: MagnifySamplerFilter::Linear,
        ..Default::default()
    }
}

pub fn sharp_sampler() -> SamplerBehavior {
    let (minify_filter, magnify_filter) = (MinifySamplerFilter::Nearest, MagnifySamplerFilter::Nearest);
    SamplerBehavior { minify_filter, magnify_filter, ..smooth_sampler() }
}

pub struct Lighting<'a> {
    values: Vec<(&'static str, UniformValue<'a>)>,
}

impl<'a> Lighting<'a> {
    pub fn new(look: &Look, view: &View, seconds: f32) -> Self {
        let colour = |colour: Colour| UniformValue::Vec3(Paint::from(colour).unit());
        let light = |paint: Paint, strength: f32| UniformValue::Vec3(paint.linear().map(|channel| channel * strength));
        let air = Air::of(look);
        let bounce = air.sun.mix(air.sky_light, 0.5);
        // Asphalt needs more light than snow to look lit.
        let ground_gain = if look.paved {
            2.0
        } else if look.snowy {
            0.8
        } else {
            1.1
        };
        let values = vec![
            ("view_projection", UniformValue::Mat4(view.matrix.into())),
            ("eye", UniformValue::Vec3(view.eye.into())),
            ("seconds", UniformValue::Float(seconds)),
            ("sun_direction", UniformValue::Vec3(air.toward_sun.normalize().into())),
            ("sun_light", light(air.sun, SUN_STRENGTH)),
            ("sky_light", light(air.sky_light, SKY_STRENGTH)),
            ("bounce_light", light(bounce, BOUNCE_STRENGTH)),
            ("haze_colour", UniformValue::Vec3(air.horizon.unit())),
            ("haze_distance", UniformValue::Float(air.haze_distance)),
            ("haze_curve", UniformValue::Float(air.haze_curve())),
            ("lamp_strength", UniformValue::Vec2([ground_gain, 0.95].map(|gain| gain * air.darkness))),
            ("figure_light", UniformValue::Vec3(air.figure_light())),
            ("road_colour", colour(look.road)),
            ("field_colour", colour(look.field)),
            ("water_colour", colour(look.water)),
        ];
        Self { values }
    }

    /// Ground so far off that a texel is smaller than a pixel need not be `filtered`, which is slow without a GPU.
    pub fn add_ground_map(&mut self, texture: &'a Texture2d, metres: f32, filtered: bool) {
        let sampler = if filtered { smooth_sampler() } else { sharp_sampler() };
        self.values.push(("ground_map", UniformValue::Texture2d(texture, Some(sampler))));
        self.values.push(("map_size", UniformValue::Float(metres)));
    }

    pub fn add_noise(&mut self, texture: &'a Texture2d) {
        let repeat = SamplerWrapFunction::Repeat;
        let sampler = SamplerBehavior { wrap_function: (repeat, repeat, repeat), ..smooth_sampler() };
        self.values.push(("noise", UniformValue::Texture2d(texture, Some(sampler))));
    }

    /// The four that light the most of the picture.
    pub fn add_lamps(&mut self, list: &DrawList) {
        let weight = |lamp: &Lamp| lamp.paint.rgb[0] * lamp.reach / (lamp.position - list.view.eye).norm();
        let mut lamps = list.lamps.clone();
        lamps.sort_by(|one, other| weight(other).total_cmp(&weight(one)));
        let (mut places, mut colours) = (Matrix4::repeat(1.0), Matrix4::zeros());
        for (column, lamp) in lamps.iter().take(4).enumerate() {
            places.set_column(column, &lamp.position.push(lamp.reach));
            colours.set_column(column, &Vec3::from(lamp.paint.unit()).push(0.0));
        }
        self.values.push(("lamp_places", UniformValue::Mat4(places.into())));
        self.values.push(("lamp_colours", UniformValue::Mat4(colours.into())));
    }

    pub fn add_lamp_map(&mut self, map: &'a LampMap, list: &DrawList) {
        let (middle, width) = map.window(&list.view);
        self.values.push(("lamp_map", UniformValue::Texture2d(&map.texture, Some(smooth_sampler()))));
        self.values.push(("lamp_window", UniformValue::Vec4([middle.x, middle.y, 1.0 / width, list.street_level])));
    }

    pub fn add_shadow_map(&mut self, map: &'a ShadowMap, view: &View) {
        let sampler =
            SamplerBehavior { depth_texture_comparison: Some(DepthTextureComparison::LessOrEqual), ..smooth_sampler() };
        self.values.push(("shadow_map", UniformValue::DepthTexture2d(&map.texture, Some(sampler))));
        self.values.push(("to_shadow_map", UniformValue::Mat4(ShadowMap::lookup(view).into())));
        self.values.push(("shadow_texel", UniformValue::Float(map.texel())));
    }
}

impl Uniforms for Lighting<'_> {
    fn visit_values<'a, F: FnMut(&str, UniformValue<'a>)>(&'a self, mut visit: F) {
        self.values.iter().for_each(|&(name, value)| visit(name, value));
    }
}
