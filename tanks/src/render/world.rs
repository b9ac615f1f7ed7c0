//! Draws a draw list and its landscape, nearest first, so that hidden pixels are never shaded.

use std::collections::btree_map::Entry;
use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use glium::buffer::BufferType;
use glium::draw_parameters::PolygonOffset;
use glium::framebuffer::SimpleFrameBuffer;
use glium::index::{NoIndices, PrimitiveType};
use glium::{BackfaceCullingMode, Depth, DepthTest, DrawParameters, Program, Surface, Texture2d, uniform};
use nalgebra::Matrix4;
use shared::content::Files;
use shared::options::Quality;
use tanks_rules::{Arena, Look};

use super::geometry::{Geometry, share};
use super::land::Land;
use super::patchwork::Patchwork;
use super::programs::{Programs, compile};
use super::sprites::{self, SpriteVertex};
use super::stream::Stream;
use super::target::Target;
use super::uniforms::Lighting;
use super::{premultiplied, translucent_by};
use crate::landscape::air::{Air, toward_sun};
use crate::landscape::{Landscape, Layer};
use crate::models::MeshId;
use crate::models::mesh::Vertex;
use crate::models::paint::WHITE;
use crate::render::frame::{Body, DrawList, FlatVertex, Instance, Loose};
use crate::scene::view::View;
use crate::window::Display;

/// The opacity below which a loose thing hides nothing.
const FAINT: f32 = 0.6;
const TRIANGLES: NoIndices = NoIndices(PrimitiveType::TrianglesList);

struct Batch {
    mesh: Geometry<Vertex>,
    corners: usize,
    instances: Stream<Instance>,
}

pub struct World {
    display: Display,
    shaders: Files,
    /// By quality, and whether it is dark.
    programs: BTreeMap<(Quality, bool), Programs>,
    /// Those of them that have all been used.
    warmed: BTreeSet<(Quality, bool)>,
    flat: Program,
    sprite: Program,
    silhouette: Program,
    noise: Texture2d,
    /// Of the arena that was drawn last.
    land: Option<Land>,
    batches: BTreeMap<MeshId, Batch>,
    /// First the instance of things that are already in the world's space, and then those of loose things.
    singles: Stream<Instance>,
    sprites: Geometry<SpriteVertex>,
    translucent: Stream<FlatVertex>,
    layers: Patchwork<Vertex>,
    backdrop: Patchwork<FlatVertex>,
}

impl World {
    pub fn new(display: &Display, shaders: Files) -> anyhow::Result<Self> {
        Ok(Self {
            display: display.clone(),
            programs: BTreeMap::new(),
            flat: compile(display, &shaders, "", &["flat.vert", "flat.frag"])?,
            sprite: compile(display, &shaders, "#define FIGURE", &["light.vert", "sprite.vert", "sprite.frag"])?,
            silhouette: compile(
                display,
                &shaders,
                "",
                &["light.vert", "instance.vert", "silhouette.vert", "flat.frag"],
            )?,
            noise: sprites::noise_texture(display)?,
            shaders,
            warmed: BTreeSet::new(),
            land: None,
            batches: BTreeMap::new(),
            singles: Stream::new(display, BufferType::ArrayBuffer)?,
            sprites: Geometry::new(display)?,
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
        target: &mut Target<T>,
        look: &Look,
        land: Option<(&Arena, &Landscape)>,
        list: &DrawList,
    ) -> anyhow::Result<()> {
        let (view, air) = (&list.view, Air::of(look));
        self.prepare(list)?;
        let sun_view = self.cast_shadows(look, land, list)?;
        let cold = land.is_some() && self.warmed.insert(list.style());

        let seen = self.gather(land, list, |landscape| landscape.layers(list, view, air.haze_distance));
        let loose = self.gather_loose(land, list);
        self.layers.send()?;
        let backdrop = land.and(self.land.as_ref()).map(|held| held.gather_backdrop(list, &mut self.backdrop));
        self.backdrop.send()?;

        let (programs, mut lighting) = (&self.programs[&list.style()], Lighting::new(look, view, list.seconds));
        if let Some((map, sun_view)) = programs.shadow_map.as_ref().zip(sun_view) {
            lighting.add_shadow_map(map, &sun_view);
        }
        if let Some(map) = &programs.lamp_map {
            lighting.add_lamp_map(map, list);
        }
        lighting.add_noise(&self.noise);
        lighting.add_lamps(list);
        let mut from_afar = lighting.clone();
        if let (Some((_, landscape)), Some(land)) = (land, &self.land) {
            lighting.add_ground_map(&land.ground_map, landscape.ground.size, true);
            from_afar.add_ground_map(&land.ground_map, landscape.ground.size, false);
        }
        let draw_layer = |target: &mut Target<T>, layer, part| {
            let (program, lighting) = match layer {
                Layer::Solids | Layer::PlainSolids | Layer::Railways => (&programs.solid, &lighting),
                Layer::Water => (&programs.water, &lighting),
                Layer::Ice => (&programs.ice, &lighting),
                Layer::Ground { painted: false, .. } => (&programs.blank_ground, &lighting),
                Layer::Ground { coarse: false, .. } => (&programs.ground, &lighting),
                Layer::Ground { .. } | Layer::Seams | Layer::Clutter | Layer::Meadow => (&programs.ground, &from_afar),
            };
            let mut parameters = opaque();
            if layer.reach().is_some() {
                parameters.backface_culling = BackfaceCullingMode::CullingDisabled;
            }
            self.draw_layer(target, part, program, lighting, &parameters)
        };
        // Drivers finish compiling a program at its first use, which must not be when the river comes into view.
        if let Some((_, part)) = seen.iter().find(|(_, part)| cold && !part.is_empty()) {
            seen.iter().try_for_each(|(layer, _)| draw_layer(target, *layer, part.clone()))?;
        }

        let [red, green, blue] = air.horizon.unit();
        target.clear((red, green, blue, 1.0));
        self.draw_figures(target, list, [Some(&programs.tank), Some(&programs.solid)], &lighting, &opaque())?;
        seen.into_iter().try_for_each(|(layer, part)| draw_layer(target, layer, part))?;
        if let Some(part) = backdrop {
            let (vertices, indices) = (self.backdrop.sent.vertices.per_vertex(), self.backdrop.sent.triangles(part));
            let with_camera: [[f32; 4]; 4] = view.matrix.prepend_translation(&view.eye).into();
            target.draw(vertices, indices, &self.flat, &uniform! { view_projection: with_camera }, &opaque())?;
        }
        // The faint ones come last, so that shells and smoke show through them.
        let (faint, firm): (Vec<_>, Vec<_>) = (list.loose.iter().zip(loose).zip(1..))
            .filter(|((loose, _), _)| loose.opacity > 0.0)
            .map(|((loose, part), single)| (loose, part, single))
            .partition(|(loose, ..)| loose.opacity < FAINT);
        self.draw_loose(target, &firm, &programs.solid, &lighting)?;
        let depth = Depth { test: DepthTest::IfLess, ..Default::default() };
        let parameters = DrawParameters { depth, blend: premultiplied(), ..Default::default() };
        if !list.translucent.is_empty() {
            target.draw(self.translucent.per_vertex(), TRIANGLES, &self.flat, &lighting, &parameters)?;
        }
        if !list.sprites.is_empty() {
            let triangles = self.sprites.triangles(0..sprites::INDICES.len() * list.sprites.len());
            target.draw(self.sprites.vertices.per_vertex(), triangles, &self.sprite, &lighting, &parameters)?;
        }
        self.draw_loose(target, &faint, &programs.solid, &lighting)
    }

    /// Each has its part of `self.layers` and its index in `self.singles`.
    /// Their depth is drawn first, so that only the nearest surface of them all is blended.
    fn draw_loose(
        &self,
        target: &mut Target<impl Surface>,
        things: &[(&Loose, Range<usize>, usize)],
        solid: &Program,
        lighting: &Lighting,
    ) -> anyhow::Result<()> {
        for depth_only in [true, false] {
            for (loose, part, single) in things {
                let (mesh, part) = match loose.body {
                    Body::Mesh(id) | Body::Silhouette(id) => (&self.batches[&id].mesh, 0..self.batches[&id].corners),
                    Body::Piece(_) => (&self.layers.sent, part.clone()),
                };
                let blended = |test| DrawParameters {
                    depth: Depth { test, ..Default::default() },
                    blend: translucent_by(loose.opacity),
                    ..opaque()
                };
                let (program, parameters) = match (loose.body, depth_only) {
                    (Body::Silhouette(_), true) => continue,
                    (Body::Silhouette(_), false) => (&self.silhouette, blended(DepthTest::IfMore)),
                    (_, true) => (solid, DrawParameters { color_mask: (false, false, false, false), ..opaque() }),
                    (_, false) => (solid, blended(DepthTest::IfLessOrEqual)),
                };
                if !part.is_empty() {
                    let sources = (mesh.vertices.per_vertex(), self.singles.per_instance(*single..single + 1));
                    target.draw(sources, mesh.triangles(part), program, lighting, &parameters)?;
                }
            }
        }
        Ok(())
    }

    /// Compiles and uploads whatever the picture needs.
    fn prepare(&mut self, list: &DrawList) -> anyhow::Result<()> {
        let (display, (quality, dark)) = (&self.display, list.style());
        let programs = match self.programs.entry(list.style()) {
            Entry::Occupied(entry) => entry.into_mut(),
            Entry::Vacant(entry) => entry.insert(Programs::new(display, &self.shaders, quality, dark)?),
        };
        if let Some(map) = &mut programs.lamp_map {
            map.fill(display, list)?;
        }
        for (&id, instances) in &list.instances {
            self.batch(id)?.instances.fill(instances)?;
        }
        let mut singles = vec![Instance::new(&Matrix4::identity(), WHITE)];
        for loose in &list.loose {
            singles.push(loose.instance);
            if let Body::Mesh(id) | Body::Silhouette(id) = loose.body {
                self.batch(id)?;
            }
        }
        self.singles.fill(&singles)?;
        sprites::fill(&mut self.sprites, list)?;
        self.translucent.fill(&list.translucent)
    }

    /// A mesh is built at its first use.
    fn batch(&mut self, id: MeshId) -> anyhow::Result<&mut Batch> {
        Ok(match self.batches.entry(id) {
            Entry::Occupied(entry) => entry.into_mut(),
            Entry::Vacant(entry) => {
                let (mut mesh, (vertices, indices)) = (Geometry::new(&self.display)?, share(&id.mesh().vertices));
                mesh.fill(&vertices, &indices)?;
                let instances = Stream::new(&self.display, BufferType::ArrayBuffer)?;
                entry.insert(Batch { mesh, corners: indices.len(), instances })
            }
        })
    }

    /// Adds what the view shows of the chosen layers to `self.layers`, and says which part of it each is.
    fn gather(
        &mut self,
        land: Option<(&Arena, &Landscape)>,
        list: &DrawList,
        choose: impl FnOnce(&Landscape) -> Vec<(Layer, Vec<usize>)>,
    ) -> Vec<(Layer, Range<usize>)> {
        let (Some(land), Some(held)) = (land, &mut self.land) else { return Vec::new() };
        (choose(land.1).into_iter())
            .map(|(layer, chunks)| (layer, held.gather(land, (layer, &chunks), list, &mut self.layers)))
            .collect()
    }

    /// Likewise for each loose thing. Only a piece of the landscape has anything to add.
    fn gather_loose(&mut self, land: Option<(&Arena, &Landscape)>, list: &DrawList) -> Vec<Range<usize>> {
        let gather = |loose: &Loose| match (loose.body, land, &self.land) {
            (Body::Piece(piece), Some((_, landscape)), Some(held)) => {
                held.gather_piece(landscape, piece, list.view.eye, &mut self.layers)
            }
            _ => 0..0,
        };
        list.loose.iter().map(gather).collect()
    }

    fn draw_layer(
        &self,
        target: &mut Target<impl Surface>,
        part: Range<usize>,
        program: &Program,
        lighting: &Lighting,
        parameters: &DrawParameters,
    ) -> anyhow::Result<()> {
        if part.is_empty() {
            return Ok(());
        }
        let sources = (self.layers.sent.vertices.per_vertex(), self.singles.per_instance(0..1));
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
        let Some(map) = &self.programs[&list.style()].shadow_map else { return Ok(None) };
        let sun_view = map.view(&list.view, toward_sun(look));
        let everything = quality == Quality::High;
        let sun = DrawList::new(sun_view, list.seconds);
        let casters = self.gather(land.filter(|_| everything), &sun, |landscape| {
            let layers = landscape.layers(&sun, &list.view, f32::MAX).into_iter();
            layers.filter(|(layer, _)| layer.has_pieces()).collect()
        });
        self.layers.send()?;

        let Some(map) = &self.programs[&list.style()].shadow_map else { return Ok(None) };
        let mut target = SimpleFrameBuffer::depth_only(&self.display, &map.texture)?;
        target.clear_depth(1.0);
        let mut target = Target::whole(&mut target);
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
        target: &mut Target<impl Surface>,
        list: &DrawList,
        [for_tanks, for_the_rest]: [Option<&Program>; 2],
        lighting: &Lighting,
        parameters: &DrawParameters,
    ) -> anyhow::Result<()> {
        for (id, placed) in &list.instances {
            let Some(program) = (if matches!(id, MeshId::Tank { .. }) { for_tanks } else { for_the_rest }) else {
                continue;
            };
            let Batch { mesh, corners, instances } = &self.batches[id];
            let sources = (mesh.vertices.per_vertex(), instances.per_instance(0..placed.len()));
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
