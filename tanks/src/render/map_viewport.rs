//! The minimap's viewport: a framed disc of the ground round the player, through an orthographic projection.

use std::f32::consts::{FRAC_PI_4, FRAC_PI_8};

use glium::buffer::BufferType;
use glium::index::{NoIndices, PrimitiveType};
use glium::uniforms::{MagnifySamplerFilter, Sampler};
use glium::{BlitTarget, DrawParameters, Frame, Program, Surface, Texture2d, uniform};
use shared::content::Files;
use tanks_rules::{Arena, facing};

use super::Display;
use super::offscreen::Offscreen;
use super::premultiplied;
use super::programs::compile;
use super::stream::Stream;
use super::target::Target;
use super::uniforms::smooth_sampler;
use super::world::{Setting, World};
use crate::landscape::Landscape;
use crate::scene::minimap::Minimap;
use crate::theme::{CREAM, THEME};

/// In texels.
const TILE_SIDE: u32 = 160;
/// The corners of an octagon, in the order of a strip.
const OCTAGON: [u8; 8] = [0, 1, 7, 2, 6, 3, 5, 4];

#[derive(Clone, Copy)]
struct Corner {
    position: [f32; 2],
    uv: [f32; 2],
}

glium::implement_vertex!(Corner, position, uv);

/// A landscape from above.
struct Survey {
    landscape: u64,
    /// How many pieces it had.
    pieces: usize,
    image: Texture2d,
}

pub struct MapViewport {
    display: Display,
    program: Program,
    corners: Stream<Corner>,
    survey: Option<Survey>,
}

impl MapViewport {
    pub fn new(display: &Display, shaders: &Files) -> anyhow::Result<Self> {
        Ok(Self {
            display: display.clone(),
            program: compile(display, shaders, "", &["minimap.vert", "minimap.frag"])?,
            corners: Stream::new(display, BufferType::ArrayBuffer)?,
            survey: None,
        })
    }

    /// Draws the minimap's ground, once for each landscape, and again where a building has fallen.
    pub fn survey(&mut self, world: &mut World, arena: &Arena, landscape: &Landscape) -> anyhow::Result<()> {
        let last = self.survey.take().filter(|survey| survey.landscape == landscape.id);
        let new_pieces = &landscape.pieces[last.as_ref().map_or(0, |survey| survey.pieces)..];
        let (display, tiles, is_fresh) = (&self.display, Minimap::SURVEY_TILES, last.is_none());
        let image =
            last.map_or_else(|| display.bgra_texture((tiles * TILE_SIDE, tiles * TILE_SIDE)), |last| last.image);
        let Survey { image, .. } =
            self.survey.insert(Survey { landscape: landscape.id, pieces: landscape.pieces.len(), image });
        if !is_fresh && new_pieces.is_empty() {
            return Ok(());
        }
        let tile = Offscreen::new(display, (TILE_SIDE, TILE_SIDE))?;
        let look = arena.look.for_a_map();
        let mut target = tile.surface(display)?;
        for place in (0..tiles * tiles).map(|index| [index % tiles, index / tiles]) {
            let list = Minimap::survey(arena, place);
            if !is_fresh && !new_pieces.iter().any(|piece| list.view.sees(piece.block.centre, piece.block.half.norm()))
            {
                continue;
            }
            world.draw(
                &mut Target::whole(&mut target),
                Setting { look: &look, land: Some((arena, landscape)) },
                &list,
            )?;
            let [left, bottom] = place.map(|tile| tile * TILE_SIDE);
            let onto = BlitTarget { left, bottom, width: TILE_SIDE as i32, height: TILE_SIDE as i32 };
            target.blit_whole_color_to(&image.as_surface(), &onto, MagnifySamplerFilter::Nearest);
        }
        Ok(())
    }

    pub fn draw(&mut self, frame: &mut Frame, minimap: &Minimap) -> anyhow::Result<()> {
        let Some(Survey { image, .. }) = &self.survey else { return Ok(()) };
        let corner = |corner: u8| {
            let way = facing(minimap.heading + FRAC_PI_8 + f32::from(corner) * FRAC_PI_4);
            let point = minimap.centre + way * Minimap::RANGE * Minimap::FRAMED / FRAC_PI_8.cos();
            Corner { position: point.into(), uv: minimap.on_survey(point) }
        };
        self.corners.fill(&OCTAGON.map(corner))?;

        let (place, side) = (minimap.pixels.left_bottom().round(), minimap.pixels.width().round() as u32);
        let bottom = frame.get_dimensions().1.saturating_sub(place.y as u32);
        let viewport = Some(glium::Rect { left: place.x as u32, bottom, width: side, height: side });
        let (projection, half_viewport): ([[f32; 4]; 4], _) = (minimap.projection().into(), side as f32 / 2.0);
        let uniforms = uniform! {
            projection: projection,
            half_viewport: half_viewport,
            image: Sampler(image, smooth_sampler()),
            line_colour: CREAM.to_normalized_gamma_f32(),
            frame_colour: THEME.panel.to_normalized_gamma_f32(),
            frame_radii: Minimap::FRAME.map(|radius| radius / Minimap::FRAMED * half_viewport),
        };
        let parameters = DrawParameters { viewport, blend: premultiplied(), ..Default::default() };
        let strip = NoIndices(PrimitiveType::TriangleStrip);
        Ok(frame.draw(self.corners.per_vertex(), strip, &self.program, &uniforms, &parameters)?)
    }
}
