//! Draws a frame's triangles through wgpu, which unlike ggez's own types offers mipmaps and buffers that last.

use std::pin::pin;
use std::task::{Context, Poll, Waker};

use anyhow::bail;
use shared::content::Files;
use shared::ui::epaint::Vertex;
use shared::ui::{Vec2, vec2};
use wgpu::{BindingType, BufferUsages, ShaderStages, TextureUsages, vertex_attr_array};

use super::batches::{Batches, Cloth, Paint};
use super::passes::Pass;

/// A texture that triangles can be painted with.
#[derive(Debug)]
pub struct Sheet {
    texture: wgpu::Texture,
    all_levels: wgpu::BindGroup,
    /// Each by itself, which is quicker to read.
    levels: Vec<wgpu::BindGroup>,
}

impl Sheet {
    pub fn size(&self) -> Vec2 {
        vec2(self.texture.width() as f32, self.texture.height() as f32)
    }

    fn level(&self, level: u8) -> &wgpu::BindGroup {
        &self.levels[usize::from(level).min(self.levels.len() - 1)]
    }
}

#[derive(Debug)]
pub struct Renderer {
    device: wgpu::Device,
    queue: wgpu::Queue,
    /// Of every texture. Not sRGB: the art blends in gamma space.
    format: wgpu::TextureFormat,
    layout: wgpu::BindGroupLayout,
    solid: wgpu::RenderPipeline,
    plain: wgpu::RenderPipeline,
    textured: wgpu::RenderPipeline,
    waving: wgpu::RenderPipeline,
    stretched: wgpu::RenderPipeline,
    /// While the world is drawn smaller than the window.
    world: Option<Sheet>,
    window_size: wgpu::Buffer,
    vertices: wgpu::Buffer,
    indices: wgpu::Buffer,
    cloths: wgpu::Buffer,
}

impl Renderer {
    pub fn new(
        device: &wgpu::Device,
        queue: &wgpu::Queue,
        format: wgpu::TextureFormat,
        shaders: &Files,
    ) -> anyhow::Result<Self> {
        let source = shaders.text("paint.wgsl")? + &shaders.text("flag.wgsl")?;
        // A mod can replace the shaders, and outside a scope a mistake in them is a panic.
        let scope = device.push_error_scope(wgpu::ErrorFilter::Validation);
        let module = device.create_shader_module(wgpu::ShaderModuleDescriptor {
            label: Some("paint.wgsl and flag.wgsl"),
            source: wgpu::ShaderSource::Wgsl(source.into()),
        });
        let layout = bind_group_layout(device);
        let pipeline = |vertex, fragment, blend| {
            pipeline(device, &layout, &module, vertex, fragment, wgpu::ColorTargetState { blend, ..format.into() })
        };
        let over = Some(wgpu::BlendState::PREMULTIPLIED_ALPHA_BLENDING);
        let [solid, plain] = [None, over].map(|blend| pipeline("still", "plain", blend));
        let [textured, waving] = ["still", "waving"].map(|vertex| pipeline(vertex, "textured", over));
        let stretched = pipeline("still", "textured", None);
        if let Poll::Ready(Some(error)) = pin!(scope.pop()).poll(&mut Context::from_waker(Waker::noop())) {
            bail!("the shaders cannot be used: {error}");
        }
        Ok(Self {
            device: device.clone(),
            queue: queue.clone(),
            format,
            layout,
            solid,
            plain,
            textured,
            waving,
            stretched,
            world: None,
            window_size: buffer(device, size_of::<[f32; 4]>(), BufferUsages::UNIFORM),
            vertices: buffer(device, 0, BufferUsages::VERTEX),
            indices: buffer(device, 0, BufferUsages::INDEX),
            cloths: buffer(device, 0, BufferUsages::VERTEX),
        })
    }

    /// An empty texture. `between_levels` says how its mipmaps are mixed.
    pub fn sheet(&self, size: [u32; 2], levels: u32, between_levels: wgpu::MipmapFilterMode) -> Sheet {
        self.sheet_of(
            self.texture(size, levels, TextureUsages::TEXTURE_BINDING | TextureUsages::COPY_DST),
            between_levels,
        )
    }

    fn sheet_of(&self, texture: wgpu::Texture, between_levels: wgpu::MipmapFilterMode) -> Sheet {
        let sampler = self.device.create_sampler(&wgpu::SamplerDescriptor {
            mag_filter: wgpu::FilterMode::Linear,
            min_filter: wgpu::FilterMode::Linear,
            mipmap_filter: between_levels,
            ..Default::default()
        });
        let group = |base_mip_level, mip_level_count| {
            let view = texture.create_view(&wgpu::TextureViewDescriptor {
                base_mip_level,
                mip_level_count,
                ..Default::default()
            });
            let entries = [
                wgpu::BindGroupEntry { binding: 0, resource: self.window_size.as_entire_binding() },
                wgpu::BindGroupEntry { binding: 1, resource: wgpu::BindingResource::TextureView(&view) },
                wgpu::BindGroupEntry { binding: 2, resource: wgpu::BindingResource::Sampler(&sampler) },
            ];
            let group = wgpu::BindGroupDescriptor { label: None, layout: &self.layout, entries: &entries };
            self.device.create_bind_group(&group)
        };
        let (all_levels, levels) =
            (group(0, None), (0..texture.mip_level_count()).map(|level| group(level, Some(1))).collect());
        Sheet { texture, all_levels, levels }
    }

    /// Fills a rectangle in one level of a sheet with premultiplied RGBA, from `corner`.
    pub fn fill(&self, sheet: &Sheet, level: u32, corner: [u32; 2], width: u32, mut pixels: Vec<u8>) {
        if self.format == wgpu::TextureFormat::Bgra8Unorm {
            pixels.as_chunks_mut::<4>().0.iter_mut().for_each(|pixel| pixel.swap(0, 2));
        }
        let origin = wgpu::Origin3d { x: corner[0], y: corner[1], z: 0 };
        self.queue.write_texture(
            wgpu::TexelCopyTextureInfo { mip_level: level, origin, ..sheet.texture.as_image_copy() },
            &pixels,
            wgpu::TexelCopyBufferLayout { offset: 0, bytes_per_row: Some(width * 4), rows_per_image: None },
            wgpu::Extent3d { width, height: pixels.len() as u32 / (width * 4), depth_or_array_layers: 1 },
        );
    }

    /// Waits for what [`Renderer::fill`] has queued, which frees the copy that it made.
    pub fn flush(&self) {
        self.queue.submit([]);
        // A browser does not let a page wait, and that costs only the memory.
        let _ = self.device.poll(wgpu::PollType::wait_indefinitely());
    }

    /// A texture to draw into and copy from.
    pub fn target(&self, size: [u32; 2]) -> wgpu::Texture {
        self.texture(size, 1, TextureUsages::RENDER_ATTACHMENT | TextureUsages::COPY_SRC)
    }

    fn texture(&self, [width, height]: [u32; 2], levels: u32, usage: TextureUsages) -> wgpu::Texture {
        self.device.create_texture(&wgpu::TextureDescriptor {
            label: None,
            size: wgpu::Extent3d { width, height, depth_or_array_layers: 1 },
            mip_level_count: levels,
            sample_count: 1,
            dimension: wgpu::TextureDimension::D2,
            format: self.format,
            usage,
            view_formats: &[],
        })
    }

    pub fn draw(
        &mut self,
        encoder: &mut wgpu::CommandEncoder,
        target: &wgpu::Texture,
        batches: &Batches,
        [art, font]: [&Sheet; 2],
    ) {
        let indices = Vec::from_iter(batches.passes().map(|(pass, _)| pass.indices.as_slice())).concat();
        let uploads: [(_, &[u8]); 3] = [
            (&mut self.vertices, bytemuck::cast_slice(&batches.vertices)),
            (&mut self.indices, bytemuck::cast_slice(&indices)),
            (&mut self.cloths, bytemuck::cast_slice(&batches.cloths)),
        ];
        for (kept, bytes) in uploads {
            // Every draw reads a cloth, even in a frame that has none, and an empty buffer cannot be bound.
            if kept.size() <= bytes.len() as u64 {
                *kept = buffer(&self.device, (bytes.len() + size_of::<Cloth>()).next_power_of_two(), kept.usage());
            }
            self.queue.write_buffer(kept, 0, bytes);
        }
        let size = [target.width() as f32, target.height() as f32];
        self.queue.write_buffer(&self.window_size, 0, bytemuck::bytes_of(&size));

        let world_size = batches.passes().find_map(|(pass, _)| pass.world);
        self.world.take_if(|world| Some([world.texture.width(), world.texture.height()]) != world_size);
        if let (None, Some(size)) = (&self.world, world_size) {
            let texture = self.texture(size, 1, TextureUsages::RENDER_ATTACHMENT | TextureUsages::TEXTURE_BINDING);
            self.world = Some(self.sheet_of(texture, wgpu::MipmapFilterMode::Nearest));
        }
        let mut first = 0;
        for (Pass { world, indices, draws }, clears) in batches.passes() {
            let texture = world.and(self.world.as_ref()).map_or(target, |world| &world.texture);
            let view = texture.create_view(&wgpu::TextureViewDescriptor::default());
            let load = if clears { wgpu::LoadOp::Clear(wgpu::Color::BLACK) } else { wgpu::LoadOp::Load };
            let mut pass = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
                color_attachments: &[Some(wgpu::RenderPassColorAttachment {
                    view: &view,
                    depth_slice: None,
                    resolve_target: None,
                    ops: wgpu::Operations { load, store: wgpu::StoreOp::Store },
                })],
                ..Default::default()
            });
            pass.set_vertex_buffer(0, self.vertices.slice(..));
            pass.set_vertex_buffer(1, self.cloths.slice(..));
            pass.set_index_buffer(self.indices.slice(..), wgpu::IndexFormat::Uint32);
            for (paint, run) in draws {
                let (pipeline, texture, cloth) = match *paint {
                    Paint::Solid => (&self.solid, art.level(0), 0),
                    Paint::Plain => (&self.plain, art.level(0), 0),
                    Paint::Art(level) => (&self.textured, art.level(level), 0),
                    Paint::MixedArt => (&self.textured, &art.all_levels, 0),
                    Paint::Font => (&self.textured, &font.all_levels, 0),
                    Paint::WavingArt(cloth) => (&self.waving, &art.all_levels, cloth),
                    Paint::WavingFont(cloth) => (&self.waving, &font.all_levels, cloth),
                    Paint::World => (&self.stretched, self.world.as_ref().unwrap_or(art).level(0), 0),
                };
                pass.set_pipeline(pipeline);
                pass.set_bind_group(0, texture, &[]);
                pass.draw_indexed(first + run.start..first + run.end, 0, cloth..cloth + 1);
            }
            first += indices.len() as u32;
        }
    }
}

fn buffer(device: &wgpu::Device, size: usize, usage: BufferUsages) -> wgpu::Buffer {
    let usage = usage | BufferUsages::COPY_DST;
    device.create_buffer(&wgpu::BufferDescriptor { label: None, size: size as u64, usage, mapped_at_creation: false })
}

fn bind_group_layout(device: &wgpu::Device) -> wgpu::BindGroupLayout {
    let entry = |binding, visibility, ty| wgpu::BindGroupLayoutEntry { binding, visibility, ty, count: None };
    let uniform =
        BindingType::Buffer { ty: wgpu::BufferBindingType::Uniform, has_dynamic_offset: false, min_binding_size: None };
    let image = BindingType::Texture {
        sample_type: wgpu::TextureSampleType::Float { filterable: true },
        view_dimension: wgpu::TextureViewDimension::D2,
        multisampled: false,
    };
    let entries = [
        entry(0, ShaderStages::VERTEX, uniform),
        entry(1, ShaderStages::FRAGMENT, image),
        entry(2, ShaderStages::FRAGMENT, BindingType::Sampler(wgpu::SamplerBindingType::Filtering)),
    ];
    device.create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor { label: None, entries: &entries })
}

fn pipeline(
    device: &wgpu::Device,
    group: &wgpu::BindGroupLayout,
    module: &wgpu::ShaderModule,
    vertex: &str,
    fragment: &str,
    target: wgpu::ColorTargetState,
) -> wgpu::RenderPipeline {
    let layout = wgpu::PipelineLayoutDescriptor { bind_group_layouts: &[Some(group)], ..Default::default() };
    let laid_out =
        |size, step_mode, attributes| wgpu::VertexBufferLayout { array_stride: size as u64, step_mode, attributes };
    let vertex_fields = vertex_attr_array![0 => Float32x2, 1 => Float32x2, 2 => Unorm8x4];
    let cloth_fields =
        vertex_attr_array![3 => Float32x4, 4 => Float32, 5 => Float32, 6 => Float32, 7 => Float32, 8 => Float32];
    let buffers = [
        laid_out(size_of::<Vertex>(), wgpu::VertexStepMode::Vertex, &vertex_fields),
        laid_out(size_of::<Cloth>(), wgpu::VertexStepMode::Instance, &cloth_fields),
    ];
    device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
        label: None,
        layout: Some(&device.create_pipeline_layout(&layout)),
        vertex: wgpu::VertexState {
            module,
            entry_point: Some(vertex),
            compilation_options: Default::default(),
            buffers: &buffers,
        },
        fragment: Some(wgpu::FragmentState {
            module,
            entry_point: Some(fragment),
            compilation_options: Default::default(),
            targets: &[Some(target)],
        }),
        primitive: Default::default(),
        depth_stencil: None,
        multisample: Default::default(),
        multiview_mask: None,
        cache: None,
    })
}
