//! Renders with no window, and reads the pixels back.

use std::pin::pin;
use std::task::{Context, Poll, Waker};

use shared::ui::epaint::{Mesh, TextureId};
use shared::ui::{Color32, Rect, pos2};

use super::batches::{ART, Batches, CLOTH_FROM_LEFT, CLOTH_FROM_RIGHT, Cloth, END_OF_WORLD, Framing, PLAIN};
use super::cache::Cache;
use super::renderer::{Renderer, Sheet};
use crate::resources::Resources;

const SIZE: [u32; 2] = [256, 128];
/// The cloth at rest spans the whole width, between these rows.
const TOP: i32 = 40;
const BOTTOM: i32 = 88;

/// wgpu's futures are ready at once everywhere but in a browser.
fn ready<T>(future: impl Future<Output = T>) -> T {
    let Poll::Ready(value) = pin!(future).poll(&mut Context::from_waker(Waker::noop())) else { panic!("not ready") };
    value
}

const WHOLE: Rect = Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0));

/// The sheet is one sprite.
fn batches(meshes: &[Mesh], sheet: &Sheet, world_scale: f32) -> Batches {
    Batches::new(
        meshes,
        Framing { window: SIZE, world_scale, sheet: (sheet.size(), false), parts_rectangles: true, seconds: 0.0 },
        |_| Some(WHOLE),
    )
}

fn square(texture: TextureId, left: f32, side: f32, colour: Color32) -> Mesh {
    let mut mesh = Mesh::with_texture(texture);
    mesh.add_rect_with_uv(Rect::from_min_max(pos2(left, 0.0), pos2(left + side, side)), WHOLE, colour);
    mesh
}

struct Bench {
    device: wgpu::Device,
    queue: wgpu::Queue,
    renderer: Renderer,
}

impl Bench {
    fn new() -> Self {
        let options = wgpu::InstanceDescriptor::new_without_display_handle();
        let instance = wgpu::Instance::new(wgpu::InstanceDescriptor { backends: wgpu::Backends::PRIMARY, ..options });
        let adapter = ready(instance.request_adapter(&Default::default())).expect("a Vulkan driver");
        let (device, queue) = ready(adapter.request_device(&Default::default())).unwrap();
        let renderer =
            Renderer::new(&device, &queue, crate::window::FORMAT, &Resources::load(None).unwrap().shaders).unwrap();
        Self { device, queue, renderer }
    }

    /// Red, green and blue, by rows.
    fn draw(&mut self, batches: &Batches, sheet: &Sheet) -> Vec<[u8; 3]> {
        let target = self.renderer.target(SIZE);
        let copy = self.device.create_buffer(&wgpu::BufferDescriptor {
            label: None,
            size: u64::from(SIZE[0] * SIZE[1] * 4),
            usage: wgpu::BufferUsages::COPY_DST | wgpu::BufferUsages::MAP_READ,
            mapped_at_creation: false,
        });
        let mut encoder = self.device.create_command_encoder(&Default::default());
        self.renderer.draw(&mut encoder, &target, batches, [sheet, sheet]);
        let layout = wgpu::TexelCopyBufferLayout { bytes_per_row: Some(SIZE[0] * 4), ..Default::default() };
        encoder.copy_texture_to_buffer(
            target.as_image_copy(),
            wgpu::TexelCopyBufferInfo { buffer: &copy, layout },
            target.size(),
        );
        self.queue.submit([encoder.finish()]);
        copy.map_async(wgpu::MapMode::Read, .., Result::unwrap);
        self.renderer.flush();

        copy.get_mapped_range(..).as_chunks().0.iter().map(|&[blue, green, red, _]| [red, green, blue]).collect()
    }

    /// For each column of pixels, how far the top edge of the last mesh lies below its place at rest.
    fn edge(&mut self, textures: &[TextureId], tune: impl Fn(&mut Cloth)) -> Vec<i32> {
        let meshes = textures.iter().enumerate().map(|(index, &texture)| {
            let colour = if index + 1 == textures.len() { Color32::WHITE } else { Color32::TRANSPARENT };
            let mut mesh = Mesh::with_texture(texture);
            for left in (0..SIZE[0]).step_by(4).map(|left| left as f32) {
                let strip = Rect::from_min_max(pos2(left, TOP as f32), pos2(left + 4.0, BOTTOM as f32));
                mesh.add_rect_with_uv(strip, Rect::from_min_max(pos2(0.5, 0.5), pos2(0.5, 0.5)), colour);
            }
            mesh
        });
        let white = self.renderer.sheet([1, 1], 1, wgpu::MipmapFilterMode::Nearest);
        self.renderer.fill(&white, 0, [0, 0], 1, vec![255; 4]);
        let mut batches = batches(&meshes.collect::<Vec<_>>(), &white, 1.0);
        batches.cloths.iter_mut().for_each(tune);

        let pixels = self.draw(&batches, &white);
        let lit = |x: u32, y: u32| pixels[(y * SIZE[0] + x) as usize][0] > 128;
        (0..SIZE[0]).map(|x| (0..SIZE[1]).find(|&y| lit(x, y)).expect("the cloth has no gaps") as i32 - TOP).collect()
    }

    fn wave(&mut self, amplitude: f32, frequency: f32, speed: f32, seconds: f32) -> Vec<i32> {
        self.edge(&[CLOTH_FROM_LEFT], |cloth| *cloth = Cloth { amplitude, frequency, speed, seconds, ..*cloth })
    }
}

#[track_caller]
fn assert_alike(edge: &[i32], expected: impl IntoIterator<Item = i32>) {
    let worst = edge.iter().zip(expected).map(|(found, expected)| (found - expected).abs()).max();
    assert!(worst <= Some(1), "off by {worst:?} px: {edge:?}");
}

#[test]
fn the_cloth_is_a_sine_of_time_and_place_that_is_pinned_at_the_pole() {
    let mut bench = Bench::new();
    for (amplitude, frequency, speed, seconds) in [(0.0, 1.0, 1.0, 0.3), (20.0, 1.0, 1.0, 0.25), (12.0, 2.5, 0.5, 1.7)]
    {
        let edge = bench.wave(amplitude, frequency, speed, seconds);
        let expected = (0..SIZE[0]).map(|x| {
            let along = (x as f32 + 0.5) / SIZE[0] as f32;
            let free = (along / 0.45).min(1.0);
            let sine = (std::f32::consts::TAU * (along * frequency - seconds * speed)).sin();
            (amplitude * sine * free * free * (3.0 - 2.0 * free)).round() as i32
        });
        assert_alike(&edge, expected);
        assert_eq!(edge[..4], [0; 4], "the pole holds it");
    }

    let stretch = |cloth: &mut Cloth| (cloth.amplitude, cloth.seconds) = (20.0, 0.2);
    let from_left = bench.edge(&[CLOTH_FROM_LEFT], stretch);
    assert!(from_left.iter().any(|offset| offset.abs() >= 19));
    assert_alike(&bench.edge(&[CLOTH_FROM_RIGHT], stretch), from_left.iter().rev().copied());
    // The writing waves with the cloth under it, and other text does not.
    assert_alike(&bench.edge(&[CLOTH_FROM_LEFT, TextureId::default()], stretch), from_left);
    assert_eq!(bench.edge(&[TextureId::default()], stretch), [0; SIZE[0] as usize]);
}

#[test]
fn sprites_keep_their_colours_and_way_up_and_small_ones_read_the_mipmap() {
    const QUARTERS: [[u8; 4]; 4] = [[200, 0, 0, 255], [0, 200, 0, 255], [0, 0, 200, 255], [0; 4]];
    const MIPMAP: [u8; 4] = [10, 70, 130, 255];
    let mut bench = Bench::new();
    let sheet = bench.renderer.sheet([16, 16], 2, wgpu::MipmapFilterMode::Nearest);
    bench.renderer.fill(&sheet, 0, [0, 0], 16, (0..256).flat_map(|at| QUARTERS[at / 128 * 2 + at % 16 / 8]).collect());
    bench.renderer.fill(&sheet, 1, [0, 0], 8, MIPMAP.repeat(64));
    let meshes = [
        square(PLAIN, -100.0, 500.0, Color32::from_rgb(90, 60, 30)),
        square(ART, -16.0, 64.0, Color32::WHITE),
        square(ART, 100.0, 64.0, Color32::from_rgb(255, 128, 64)),
        square(ART, 200.0, 8.0, Color32::WHITE),
    ];
    let pixels = bench.draw(&batches(&meshes, &sheet, 1.0), &sheet);
    for ([x, y], expected) in [
        ([4, 16], [200, 0, 0]),
        ([28, 16], [0, 200, 0]),
        ([4, 48], [0, 0, 200]),
        ([28, 48], [90, 60, 30]),
        ([116, 16], [200, 0, 0]),
        ([148, 16], [0, 100, 0]),
        ([116, 48], [0, 0, 50]),
        ([204, 4], [10, 70, 130]),
        ([255, 127], [90, 60, 30]),
    ] {
        let found = pixels[(y * SIZE[0] + x) as usize];
        assert!(
            found.iter().zip(expected).all(|(found, expected)| found.abs_diff(expected) <= 1),
            "{found:?} at {x}, {y}"
        );
    }
}

#[test]
fn a_world_at_half_scale_keeps_its_place_and_only_what_follows_it_stays_sharp() {
    let mut bench = Bench::new();
    let sheet = bench.renderer.sheet([1, 1], 1, wgpu::MipmapFilterMode::Nearest);
    let meshes = [
        square(PLAIN, 40.0, 20.0, Color32::WHITE),
        square(END_OF_WORLD, 0.0, 0.0, Color32::WHITE),
        square(PLAIN, 101.0, 20.0, Color32::WHITE),
    ];
    for (world_scale, edge) in [(0.5, [0, 64, 191, 255]), (1.0, [0, 0, 255, 255])] {
        let pixels = bench.draw(&batches(&meshes, &sheet, world_scale), &sheet);
        let row = Vec::from_iter(pixels[10 * SIZE[0] as usize..].iter().map(|pixel| i32::from(pixel[0])));
        assert_alike(&row[38..42], edge);
        assert_eq!(row[99..103], [0, 0, 255, 255]);
        assert_eq!(pixels[25 * SIZE[0] as usize + 50], [0; 3]);
    }
}

#[test]
fn the_roomy_sheet_holds_all_the_art_at_once() {
    let atlas = Resources::load(None).unwrap().art.atlas;
    let mut cache = Cache::new(atlas.roomy_size(), atlas.sprites.iter().map(|sprite| sprite.cell()).collect());
    assert_eq!(cache.admit(&Vec::from_iter(0..atlas.sprites.len())).len(), atlas.sprites.len());
}
