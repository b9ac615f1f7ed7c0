//! What the world's shaders are told in each frame.

use glium::Texture2d;
use glium::uniforms::{
    DepthTextureComparison, MagnifySamplerFilter, MinifySamplerFilter, SamplerBehavior, SamplerWrapFunction,
    UniformValue, Uniforms,
};
use nalgebra::Matrix4;
use tanks_rules::{Colour, Look, Vec3};

use super::frame::{DrawList, Lamp};
use super::shadow_map::ShadowMap;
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

#[derive(Clone)]
pub struct Lighting<'a> {
    values: Vec<(&'static str, UniformValue<'a>)>,
}

impl<'a> Lighting<'a> {
    pub fn new(look: &Look, view: &View, seconds: f32) -> Self {
        let colour = |colour: Colour| UniformValue::Vec3(Paint::from(colour).unit());
        let light = |paint: Paint, strength: f32| UniformValue::Vec3(paint.linear().map(|channel| channel * strength));
        let bounce = Paint::from(look.sun_colour).mix(look.sky_light.into(), 0.5);
        let values = vec![
            ("view_projection", UniformValue::Mat4(view.matrix.into())),
            ("eye", UniformValue::Vec3(view.eye.into())),
            ("seconds", UniformValue::Float(seconds)),
            ("sun_direction", UniformValue::Vec3(Vec3::from(look.sun_direction).normalize().into())),
            ("sun_light", light(look.sun_colour.into(), SUN_STRENGTH)),
            ("sky_light", light(look.sky_light.into(), SKY_STRENGTH)),
            ("bounce_light", light(bounce, BOUNCE_STRENGTH)),
            ("haze_colour", colour(look.sky_horizon)),
            ("haze_distance", UniformValue::Float(look.haze_distance)),
            ("road_colour", colour(look.road)),
            ("field_colour", colour(look.field)),
            ("water_colour", colour(look.water)),
        ];
        Self { values }
    }

    /// Ground so far off that a texel is smaller than a pixel need not be `filtered`, which is slow without a GPU.
    pub fn add_ground_map(&mut self, texture: &'a Texture2d, metres: f32, filtered: bool) {
        let mut sampler = smooth_sampler();
        if !filtered {
            (sampler.minify_filter, sampler.magnify_filter) =
                (MinifySamplerFilter::Nearest, MagnifySamplerFilter::Nearest);
        }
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
