//! The OpenGL context, and the one kind of texture that glium cannot make.

use std::ffi::{CStr, c_void};
use std::rc::Rc;

use glium::Texture2d;
use glium::backend::{Context, Facade};
use glium::texture::{Dimensions, MipmapsOption};
use glutin::context::PossiblyCurrentContext;
use glutin::display::{GetGlDisplay, GlDisplay};
use glutin::surface::{Surface, WindowSurface};

const SOFTWARE: [&str; 5] = ["llvmpipe", "softpipe", "swiftshader", "software", "basic render"];
const TEXTURE_2D: u32 = 0x0de1;
const TEXTURE_BINDING_2D: u32 = 0x8069;
const TEXTURE_MAX_LEVEL: u32 = 0x813d;
const UNSIGNED_BYTE: u32 = 0x1401;
const RGBA: i32 = 0x1908;
const BGRA: u32 = 0x80e1;

#[derive(Clone)]
pub struct Display {
    glium: glium::Display<WindowSurface>,
    driver: glutin::display::Display,
    /// Whether it draws with no GPU.
    pub is_software: bool,
}

impl Facade for Display {
    fn get_context(&self) -> &Rc<Context> {
        self.glium.get_context()
    }
}

impl Display {
    pub fn new(context: PossiblyCurrentContext, surface: Surface<WindowSurface>) -> anyhow::Result<Self> {
        let (driver, glium) = (context.display(), glium::Display::new(context, surface)?);
        let renderer = glium.get_opengl_renderer_string().to_lowercase();
        Ok(Self { driver, glium, is_software: SOFTWARE.iter().any(|name| renderer.contains(name)) })
    }

    pub fn resize(&self, size: (u32, u32)) {
        self.glium.resize(size);
    }

    /// Call before drawing on another target. With no GPU, Mesa loses track of what two passes at once have drawn on:
    /// vertex shaders read a texture before it is ready, and later frames are broken up to wait for nothing.
    pub fn end_pass(&self) {
        if self.is_software {
            self.glium.finish();
        }
    }

    /// Mesa stretches one into another nearly four times as fast as it does RGBA.
    #[expect(unsafe_code, reason = "glium asks only for sized formats, and Mesa keeps none of those as BGRA")]
    pub fn bgra_texture(&self, (width, height): (u32, u32)) -> Texture2d {
        use std::mem::transmute;
        type TexImage2d = extern "system" fn(u32, i32, i32, i32, i32, i32, u32, u32, *const c_void);
        let (find, mut id, mut bound) = (|name: &CStr| self.driver.get_proc_address(name), 0, 0);
        // SAFETY: these are OpenGL 1.1's functions, with their signatures, and its context is current. No buffer is
        // bound for unpacking, so the null pointer is not read, and the binding that glium remembers is put back.
        unsafe {
            let get: extern "system" fn(u32, &mut u32) = transmute(find(c"glGetIntegerv"));
            let generate: extern "system" fn(i32, &mut u32) = transmute(find(c"glGenTextures"));
            let bind: extern "system" fn(u32, u32) = transmute(find(c"glBindTexture"));
            let set: extern "system" fn(u32, u32, i32) = transmute(find(c"glTexParameteri"));
            let allocate: TexImage2d = transmute(find(c"glTexImage2D"));
            get(TEXTURE_BINDING_2D, &mut bound);
            generate(1, &mut id);
            bind(TEXTURE_2D, id);
            set(TEXTURE_2D, TEXTURE_MAX_LEVEL, 0);
            allocate(TEXTURE_2D, 0, RGBA, width as i32, height as i32, 0, BGRA, UNSIGNED_BYTE, std::ptr::null());
            bind(TEXTURE_2D, bound);
            let size = Dimensions::Texture2d { width, height };
            Texture2d::from_id(self, super::RGBA, id, true, MipmapsOption::NoMipmap, size)
        }
    }
}
