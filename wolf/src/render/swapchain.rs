//! Draws straight into the pictures that a window shows.

use wgpu::CurrentSurfaceTexture::{Suboptimal, Success};

pub struct Swapchain {
    surface: wgpu::Surface<'static>,
    device: wgpu::Device,
    queue: wgpu::Queue,
    configuration: wgpu::SurfaceConfiguration,
}

impl Swapchain {
    pub fn new(
        surface: wgpu::Surface<'static>,
        (device, queue): (wgpu::Device, wgpu::Queue),
        format: wgpu::TextureFormat,
        vsync: bool,
    ) -> Self {
        let configuration = wgpu::SurfaceConfiguration {
            usage: wgpu::TextureUsages::RENDER_ATTACHMENT,
            format,
            width: 0,
            height: 0,
            present_mode: if vsync { wgpu::PresentMode::AutoVsync } else { wgpu::PresentMode::AutoNoVsync },
            desired_maximum_frame_latency: 2,
            alpha_mode: wgpu::CompositeAlphaMode::Opaque,
            view_formats: Vec::new(),
        };
        Self { surface, device, queue, configuration }
    }

    /// Makes pictures of this size, unless there are some.
    pub fn fit(&mut self, [width, height]: [u32; 2]) {
        if [self.configuration.width, self.configuration.height] != [width, height] {
            (self.configuration.width, self.configuration.height) = (width, height);
            self.surface.configure(&self.device, &self.configuration);
        }
    }

    /// Shows what `draw` draws, unless the window has no picture to give now.
    pub fn show(&mut self, size: [u32; 2], draw: impl FnOnce(&mut wgpu::CommandEncoder, &wgpu::Texture)) {
        self.fit(size);
        let (Success(frame) | Suboptimal(frame)) = self.surface.get_current_texture() else {
            // So that the next frame makes them anew.
            self.configuration.width = 0;
            return;
        };
        let mut encoder = self.device.create_command_encoder(&Default::default());
        draw(&mut encoder, &frame.texture);
        self.queue.submit([encoder.finish()]);
        frame.present();
    }
}
