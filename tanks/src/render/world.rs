//! Draws a draw list and its landscape, nearest first, so that hidden pixels are never shaded.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;
use std::ops::Range;

use glium::buffer::BufferType;
use glium::draw_parameters::PolygonOffset;
use glium::framebuffer::SimpleFrameBuffer;
use glium::index::{NoIndices, PrimitiveType};
use glium::{BackfaceCullingMode, Depth, DepthTest, DrawParameters, Program, Surface, uniform};
use nalgebra::Matrix4;
use shared::content::Files;
use shared::options::Quality;
use tanks_rules::{Arena, Look, Vec3};

use super::geometry::{Geometry, share};
use super::land::Land;
use super::patchwork::Patchwork;
use super::premultiplied;
use super::programs::{Programs, compile};
use super::stream::Stream;
use super::uniforms::Lighting;
use crate::landscape::{Landscape, Layer};
use crate::models::mesh::Vertex;
use crate::models::paint::WHITE;
use crate::models::{MeshId, Paint};
use crate::render::frame::{DrawList, FlatVertex, Instance};
use crate::scene::view::View;
use crate::window::Display;

const TRIANGLES: NoIndices = NoIndices(PrimitiveType::TrianglesList);

struct Batch {
    mesh: Geometry<Vertex>,
    corners: usize,
    instances: Stream<Instance>,
}

pub struct World {
    display: Display,
    shaders: Files,
    programs: BTreeMap<Quality, Programs>,
    /// The quality whose programs have all been used.
    warmed: Option<Quality>,
    flat: Program,
    /// Of the arena that was drawn last.
    land: Option<Land>,
    batches: BTreeMap<MeshId, Batch>,
    /// The one instance of things that are already in the world's space.
    in_place: Stream<Instance>,
    translucent: Stream<FlatVertex>,
    layers: Patchwork<Vertex>,
    backdrop: Patchwork<FlatVertex>,
}

impl World {
    pub fn new(display: &Display, shaders: Files) -> anyhow::Result<Self> {
        let mut in_place = Stream::new(display, BufferType::ArrayBuffer)?;
        in_place.fill(&[Instance::new(&Matrix4::identity(), WHITE)])?;
        Ok(Self {
            display: display.clone(),
            programs: BTreeMap::new(),
            flat: compile(display, &shaders, "", &["flat.vert", "flat.frag"])?,
            shaders,
            warmed: None,
            land: None,
            batches: BTreeMap::new(),
            in_place,
            translucent: Stream::new(display, BufferType::ArrayBuffer)?,
            layers: Patchwork::new(display)?,
            backdrop: Patchwork::new(display)?,
        })
    }

    /// Takes in a new landscape, or what has been painted on the last one.
    pub fn follow(&mut self, arena: &Arena, landscape: &mut Landscape) -> anyhow::Result<()> {
        let land = match self.land.take() {
            Some(land) if land.id == landscape.id => land,
            last => Land::new(&self.display, arena, landscape, last)?,
        };
        self.land.insert(land).begin_frame(arena, landscape);
        Ok(())
    }

    pub fn draw<T: Surface>(
        &mut self,
        target: &mut T,
        look: &Look,
        land: Option<(&Arena, &Landscape)>,
        list: &DrawList,
    ) -> anyhow::Result<()> {
        let view = &list.view;
        self.prepare(list)?;
        let sun_view = self.cast_shadows(look, land, list)?;
        let cold = land.is_some() && self.warmed.replace(view.quality) != Some(view.quality);

        let seen = self.gather(land, list, |landscape| landscape.layers(list, view, look.haze_distance))?;
        let backdrop = land.and(self.land.as_ref()).map(|held| held.gather_backdrop(list, &mut self.backdrop));
        self.backdrop.send()?;

        let (programs, mut lighting) = (&self.programs[&view.quality], Lighting::new(look, view, list.seconds));
        if let Some((map, sun_view)) = programs.shadow_map.as_ref().zip(sun_view) {
            lighting.add_shadow_map(map, &sun_view);
        }
        let mut from_afar = lighting.clone();
        if let (Some((_, landscape)), Some(land)) = (land, &self.land) {
            lighting.add_ground_map(&land.ground_map, landscape.ground.size, true);
            from_afar.add_ground_map(&land.ground_map, landscape.ground.size, false);
        }
        let draw_layer = |target: &mut T, layer, part| {
            let (program, lighting) = match layer {
                Layer::Solids | Layer::PlainSolids => (&programs.solid, &lighting),
                Layer::Water => (&programs.water, &lighting),
                Layer::Ground { painted: false, .. } => (&programs.blank_ground, &lighting),
                Layer::Ground { coarse: false, .. } => (&programs.ground, &lighting),
                Layer::Ground { .. } | Layer::Seams | Layer::Clutter => (&programs.ground, &from_afar),
            };
            let mut parameters = opaque();
            if layer == Layer::Clutter {
                parameters.backface_culling = BackfaceCullingMode::CullingDisabled;
            }
            self.draw_layer(target, part, program, lighting, &parameters)
        };
        // Drivers finish compiling a program at its first use, which must not be when the river comes into view.
        if let Some((_, part)) = seen.iter().find(|(_, part)| cold && !part.is_empty()) {
            seen.iter().try_for_each(|(layer, _)| draw_layer(target, *layer, part.clone()))?;
        }

        let [red, green, blue] = Paint::from(look.sky_horizon).unit();
        target.clear_color_srgb_and_depth((red, green, blue, 1.0), 1.0);
        self.draw_figures(target, list, [Some(&programs.tank), Some(&programs.solid)], &lighting, &opaque())?;
        seen.into_iter().try_for_each(|(layer, part)| draw_layer(target, layer, part))?;
        if let Some(part) = backdrop {
            let (vertices, indices) = (self.backdrop.sent.vertices.per_vertex(), self.backdrop.sent.triangles(part));
            let with_camera: [[f32; 4]; 4] = view.matrix.prepend_translation(&view.eye).into();
            target.draw(vertices, indices, &self.flat, &uniform! { view_projection: with_camera }, &opaque())?;
        }
        if !list.translucent.is_empty() {
            let depth = Depth { test: DepthTest::IfLess, ..Default::default() };
            let parameters = DrawParameters { depth, blend: premultiplied(), ..Default::default() };
            target.draw(self.translucent.per_vertex(), TRIANGLES, &self.flat, &lighting, &parameters)?;
        }
        Ok(())
    }

    /// Compiles and uploads whatever the picture needs.
    fn prepare(&mut self, list: &DrawList) -> anyhow::Result<()> {
        let (display, quality) = (&self.display, list.view.quality);
        if let Entry::Vacant(entry) = self.programs.entry(quality) {
            entry.insert(Programs::new(display, &self.shaders, quality)?);
        }
        for (&id, instances) in &list.instances {
            let batch = match self.batches.entry(id) {
                Entry::Occupied(entry) => entry.into_mut(),
                Entry::Vacant(entry) => {
                    let (mut mesh, (vertices, indices)) = (Geometry::new(display)?, share(&id.mesh().vertices));
                    mesh.fill(&vertices, &indices)?;
                    let instances = Stream::new(display, BufferType::ArrayBuffer)?;
                    entry.insert(Batch { mesh, corners: indices.len(), instances })
                }
            };
            batch.instances.fill(instances)?;
        }
        self.translucent.fill(&list.translucent)
    }

    /// Sends what the view shows of the chosen layers, and says which part of `self.layers` each is.
    fn gather(
        &mut self,
        land: Option<(&Arena, &Landscape)>,
        list: &DrawList,
        choose: impl FnOnce(&Landscape) -> Vec<(Layer, Vec<usize>)>,
    ) -> anyhow::Result<Vec<(Layer, Range<usize>)>> {
        let (Some(land), Some(held)) = (land, &mut self.land) else { return Ok(Vec::new()) };
        let parts = (choose(land.1).into_iter())
            .map(|(layer, chunks)| (layer, held.gather(land, (layer, &chunks), list, &mut self.layers)))
            .collect();
        self.layers.send()?;
        Ok(parts)
    }

    fn draw_layer(
        &self,
        target: &mut impl Surface,
        part: Range<usize>,
        program: &Program,
        lighting: &Lighting,
        parameters: &DrawParameters,
    ) -> anyhow::Result<()> {
        if part.is_empty() {
            return Ok(());
        }
        let sources = (self.layers.sent.vertices.per_vertex(), self.in_place.per_instance());
        Ok(target.draw(sources, self.layers.sent.triangles(part), program, lighting, parameters)?)
    }

    /// Fills the shadow map, if this quality has one, and gives its view.
    fn cast_shadows(
        &mut self,
        look: &Look,
        land: Option<(&Arena, &Landscape)>,
        list: &DrawList,
    ) -> anyhow::Result<Option<View>> {
        let quality = list.view.quality;
        let Some(map) = &self.programs[&quality].shadow_map else { return Ok(None) };
        let sun_view = map.view(&list.view, Vec3::from(look.sun_direction));
        let everything = quality == Quality::High;
        let sun = DrawList::new(sun_view, list.seconds);
        let casters = self.gather(land.filter(|_| everything), &sun, |landscape| {
            let layers = landscape.layers(&sun, &list.view, f32::MAX).into_iter();
            layers.filter(|(layer, _)| matches!(layer, Layer::Solids | Layer::PlainSolids)).collect()
        })?;

        let Some(map) = &self.programs[&quality].shadow_map else { return Ok(None) };
        let mut target = SimpleFrameBuffer::depth_only(&self.display, &map.texture)?;
        target.clear_depth(1.0);
        let lighting = Lighting::new(look, &sun_view, list.seconds);
        let polygon_offset = PolygonOffset { factor: 1.6, units: 6.0, fill: true, ..Default::default() };
        let parameters = DrawParameters { polygon_offset, ..opaque() };
        let programs = [Some(&map.tank), everything.then_some(&map.solid)];
        self.draw_figures(&mut target, list, programs, &lighting, &parameters)?;
        for (_, part) in casters {
            self.draw_layer(&mut target, part, &map.solid, &lighting, &parameters)?;
        }
        Ok(Some(sun_view))
    }

    /// Figures with no program are left out.
    fn draw_figures(
        &self,
        target: &mut impl Surface,
        list: &DrawList,
        [for_tanks, for_the_rest]: [Option<&Program>; 2],
        lighting: &Lighting,
        parameters: &DrawParameters,
    ) -> anyhow::Result<()> {
        for id in list.instances.keys() {
            let Some(program) = (if matches!(id, MeshId::Tank { .. }) { for_tanks } else { for_the_rest }) else {
                continue;
            };
            let Batch { mesh, corners, instances } = &self.batches[id];
            let sources = (mesh.vertices.per_vertex(), instances.per_instance());
            target.draw(sources, mesh.triangles(0..*corners), program, lighting, parameters)?;
        }
        Ok(())
    }
}

fn opaque() -> DrawParameters<'static> {
    DrawParameters {
        depth: Depth { test: DepthTest::IfLess, write: true, ..Default::default() },
        backface_culling: BackfaceCullingMode::CullClockwise,
        ..Default::default()
    }
}
