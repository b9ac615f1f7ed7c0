//! Draws a draw list and its landscape, nearest first, so that hidden pixels are never shaded.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;
use std::ops::Range;

use glium::buffer::BufferType;
use glium::draw_parameters::PolygonOffset;
use glium::framebuffer::SimpleFrameBuffer;
use glium::index::{NoIndices, PrimitiveType};
use glium::{BackfaceCullingMode, Depth, DepthTest, DrawParameters, Program, Surface, Texture2d, uniform};
use nalgebra::Matrix4;
use shared::content::Files;
use shared::options::Quality;
use tanks_rules::{Arena, Look, Vec3};

use super::Display;
use super::coverage::Coverage;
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
use crate::models::mesh::{StillVertex, Vertex};
use crate::models::paint::WHITE;
use crate::render::frame::{Body, DrawList, FlatVertex, Instance, Loose, Style};
use crate::scene::view::View;

/// The opacity below which a loose thing hides nothing.
const FAINT: f32 = 0.6;
/// Round a tank, in metres. It allows for dents, running cleats, and the texels round a lookup.
const SHADOW_MARGIN: f32 = 0.4;
const TRIANGLES: NoIndices = NoIndices(PrimitiveType::TrianglesList);

struct Batch {
    mesh: Geometry<Vertex>,
    corners: usize,
    /// The low corner of its box, and the high.
    bounds: [Vec3; 2],
    instances: Stream<Instance>,
}

/// Where a picture is set.
#[derive(Clone, Copy)]
pub struct Setting<'a> {
    pub look: &'a Look,
    pub land: Option<(&'a Arena, &'a Landscape)>,
}

pub struct World {
    display: Display,
    shaders: Files,
    programs: BTreeMap<Style, Programs>,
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
    layers: Patchwork<StillVertex>,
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

    pub fn draw(&mut self, target: &mut Target<impl Surface>, setting: Setting, list: &DrawList) -> anyhow::Result<()> {
        self.draw_list(target, setting, list, false)
    }

    /// Uses every program of a quality in every way, from the view of a `list`.
    pub fn rehearse(
        &mut self,
        target: &mut Target<impl Surface>,
        setting: Setting,
        list: &DrawList,
        quality: Quality,
    ) -> anyhow::Result<()> {
        self.draw_list(target, setting, &DrawList::samples(list.view, quality, list.dark), true)
    }

    fn draw_list(
        &mut self,
        target: &mut Target<impl Surface>,
        setting @ Setting { look, land }: Setting,
        list: &DrawList,
        is_rehearsal: bool,
    ) -> anyhow::Result<()> {
        let (view, air) = (&list.view, Air::of(look));
        self.prepare(list)?;
        let shadows = self.cast_shadows(setting, list)?;
        let (sun_view, shadows) = shadows.unzip();
        let seen = self.gather(land, list, |landscape| landscape.layers(list, view, air.haze_distance));
        let mut seen = self.sift(seen, list, shadows);
        if let Some((_, some, _)) = seen.iter().find(|(_, part, _)| is_rehearsal && !part.is_empty()).cloned() {
            seen.iter_mut().for_each(|(_, part, _)| *part = some.start..some.start + 3);
        }
        let loose = self.gather_loose(land, list);
        self.layers.send()?;
        let backdrop = land.and(self.land.as_ref()).map(|held| held.gather_backdrop(list, &mut self.backdrop));
        self.backdrop.send()?;

        let [lighting, from_afar] =
            [true, false].map(|filtered| self.lighting(setting, list, sun_view.as_ref(), filtered));
        if target.is_first() || list.dark || sun_view.is_some() {
            self.display.end_pass();
        }
        let [red, green, blue] = air.horizon.unit();
        target.clear((red, green, blue, 1.0));
        let Programs { tank, solid, .. } = &self.programs[&list.style()];
        self.draw_figures(target, &list.instances, [Some(tank), Some(solid)], &lighting, &opaque())?;
        for (layer, part, style) in seen {
            let programs = &self.programs[&style];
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
            self.draw_layer(target, part, program, lighting, &parameters)?;
        }
        if let Some(part) = backdrop {
            let (vertices, indices) = self.backdrop.sent.sources(part);
            let with_camera: [[f32; 4]; 4] = view.matrix.prepend_translation(&view.eye).into();
            target.draw(vertices, indices, &self.flat, &uniform! { view_projection: with_camera }, &opaque())?;
        }
        // The faint ones come last, so that shells and smoke show through them.
        let (faint, firm): (Vec<_>, Vec<_>) = (list.loose.iter().zip(loose).zip(1..))
            .filter(|((loose, _), _)| loose.opacity > 0.0)
            .map(|((loose, part), single)| (loose, part, single))
            .partition(|(loose, ..)| loose.opacity < FAINT);
        self.draw_loose(target, &firm, solid, &lighting)?;
        let depth = Depth { test: DepthTest::IfLess, ..Default::default() };
        let parameters = DrawParameters { depth, blend: premultiplied(), ..Default::default() };
        if !list.translucent.is_empty() {
            target.draw(self.translucent.per_vertex(), TRIANGLES, &self.flat, &lighting, &parameters)?;
        }
        if !list.sprites.is_empty() {
            let triangles = self.sprites.triangles(0..sprites::INDICES.len() * list.sprites.len());
            target.draw(self.sprites.vertices.per_vertex(), triangles, &self.sprite, &lighting, &parameters)?;
        }
        self.draw_loose(target, &faint, solid, &lighting)
    }

    /// Leaves out the triangles that cannot be seen, and gives the rest the plainest style that draws them the same.
    fn sift(
        &mut self,
        seen: Vec<(Layer, Range<usize>)>,
        list: &DrawList,
        shadows: Option<Coverage>,
    ) -> Vec<(Layer, Range<usize>, Style)> {
        let lamps = self.programs[&list.style()].lamp_map.as_ref().map(|map| map.coverage(list));
        let mut sifted = Vec::new();
        for (layer, mut part) in seen {
            if layer.is_solid() {
                // Half of their triangles face away, which Mesa finds out only after shading their vertices.
                let [front, _] = self.layers.split(part, |triangle| list.view.faces(triangle));
                sifted.push((layer, front, list.style()));
                continue;
            }
            for style @ (quality, dark) in Self::styles(list) {
                let needed = match quality {
                    Quality::High => None,
                    Quality::Medium => shadows.as_ref(),
                    Quality::Low => lamps.as_ref().filter(|_| dark),
                };
                let own;
                [own, part] = match needed {
                    Some(coverage) => self.layers.split(part, |triangle| coverage.may_reach(triangle)),
                    None => [part, 0..0],
                };
                sifted.push((layer, own, style));
            }
        }
        sifted
    }

    /// A list's own style, and then the same with no shadow map, and with no lamps either.
    fn styles(list: &DrawList) -> Vec<Style> {
        let mut styles = vec![list.style()];
        if list.view.quality < Quality::High {
            styles.extend([(Quality::Low, list.dark), (Quality::Low, false)]);
        }
        styles.dedup();
        styles
    }

    fn lighting(&self, setting: Setting, list: &DrawList, sun_view: Option<&View>, filtered: bool) -> Lighting<'_> {
        let (programs, mut lighting) =
            (&self.programs[&list.style()], Lighting::new(setting.look, &list.view, list.seconds));
        if let Some((map, sun_view)) = programs.shadow_map.as_ref().zip(sun_view) {
            lighting.add_shadow_map(map, sun_view);
        }
        if let Some(map) = &programs.lamp_map {
            lighting.add_lamp_map(map, list);
        }
        lighting.add_noise(&self.noise);
        lighting.add_lamps(list);
        if let Some(((_, landscape), land)) = setting.land.zip(self.land.as_ref()) {
            lighting.add_ground_map(&land.ground_map, landscape.ground.size, filtered);
        }
        lighting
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
                let (vertices, triangles) = match loose.body {
                    Body::Mesh(id) | Body::Silhouette(id) => {
                        self.batches[&id].mesh.sources(0..self.batches[&id].corners)
                    }
                    Body::Piece(_) if part.is_empty() => continue,
                    Body::Piece(_) => self.layers.sent.sources(part.clone()),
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
                let sources = (vertices, self.singles.per_instance(*single..single + 1));
                target.draw(sources, triangles, program, lighting, &parameters)?;
            }
        }
        Ok(())
    }

    /// Compiles and uploads whatever the picture needs.
    fn prepare(&mut self, list: &DrawList) -> anyhow::Result<()> {
        let display = &self.display;
        for (quality, dark) in Self::styles(list) {
            if let Entry::Vacant(entry) = self.programs.entry((quality, dark)) {
                entry.insert(Programs::new(display, &self.shaders, quality, dark)?);
            }
        }
        if let Some(map) = self.programs.get_mut(&list.style()).and_then(|programs| programs.lamp_map.as_mut()) {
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
                let points = || vertices.iter().map(|vertex| Vec3::from(vertex.position));
                let bounds = [Vec3::inf, Vec3::sup]
                    .map(|pick| points().reduce(|one, other| pick(&one, &other)).unwrap_or_default());
                entry.insert(Batch { mesh, corners: indices.len(), bounds, instances })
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

    /// Fills the shadow map, if this quality has one, and gives its view and the tanks in it.
    fn cast_shadows(
        &mut self,
        Setting { look, land }: Setting,
        list: &DrawList,
    ) -> anyhow::Result<Option<(View, Coverage)>> {
        let quality = list.view.quality;
        let Some(map) = &self.programs[&list.style()].shadow_map else { return Ok(None) };
        let sun_view = map.view(&list.view, toward_sun(look));
        let everything = quality == Quality::High;
        let sun = DrawList::new(sun_view, list.seconds);
        let pieces = self.gather(land.filter(|_| everything), &sun, |landscape| {
            let layers = landscape.layers(&sun, &list.view, f32::MAX).into_iter();
            layers.filter(|(layer, _)| layer.has_pieces()).collect()
        });
        self.layers.send()?;

        let Some(map) = &self.programs[&list.style()].shadow_map else { return Ok(None) };
        self.display.end_pass();
        let mut target = SimpleFrameBuffer::depth_only(&self.display, &map.texture)?;
        target.clear_depth(1.0);
        let mut target = Target::whole(&mut target);
        let lighting = Lighting::new(look, &sun_view, list.seconds);
        let polygon_offset = PolygonOffset { factor: 1.6, units: 6.0, fill: true, ..Default::default() };
        let parameters = DrawParameters { polygon_offset, ..opaque() };
        let programs = [Some(&map.tank), everything.then_some(&map.solid)];
        let mut coverage = Coverage::new(sun_view.matrix.fixed_rows::<2>(0).into());
        let in_map = list.instances.iter().filter(|&(id, placed)| {
            let [low, high] = self.batches[id].bounds;
            let (middle, half) = ((low + high) / 2.0, ((high - low) / 2.0).add_scalar(SHADOW_MARGIN));
            everything
                || (id.is_tank() && placed.iter().filter(|&one| coverage.add(&one.into(), middle, half)).count() > 0)
        });
        self.draw_figures(&mut target, in_map, programs, &lighting, &parameters)?;
        for (_, part) in pieces {
            self.draw_layer(&mut target, part, &map.solid, &lighting, &parameters)?;
        }
        Ok(Some((sun_view, coverage)))
    }

    /// Figures with no program are left out.
    fn draw_figures<'a>(
        &self,
        target: &mut Target<impl Surface>,
        figures: impl IntoIterator<Item = (&'a MeshId, &'a Vec<Instance>)>,
        [for_tanks, for_the_rest]: [Option<&Program>; 2],
        lighting: &Lighting,
        parameters: &DrawParameters,
    ) -> anyhow::Result<()> {
        for (id, placed) in figures {
            let Some(program) = (if id.is_tank() { for_tanks } else { for_the_rest }) else {
                continue;
            };
            let Batch { mesh, corners, instances, .. } = &self.batches[id];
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
