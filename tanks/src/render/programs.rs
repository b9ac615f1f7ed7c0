//! Compiles the shaders of `resources/tanks/shaders`.

use anyhow::Context;
use glium::Program;
use shared::content::Files;
use shared::options::Quality;

use crate::window::Display;

/// Joins files into one program: those ending `.vert` make its vertex shader, and the rest its fragment shader.
pub fn compile(display: &Display, files: &Files, defines: &str, names: &[&str]) -> anyhow::Result<Program> {
    let mut sources = [(); 2].map(|()| format!("#version 330 core\n{defines}"));
    for name in names {
        sources[usize::from(!name.ends_with(".vert"))] += &format!("\n#line 1\n{}", files.text(name)?);
    }
    let program = Program::from_source(display, &sources[0], &sources[1], None);
    program.with_context(|| format!("the shaders {} did not compile", names.join(", ")))
}

/// The world's programs for one quality.
pub struct Programs {
    pub solid: Program,
    pub tank: Program,
    pub ground: Program,
    pub water: Program,
}

impl Programs {
    pub fn new(display: &Display, files: &Files, quality: Quality) -> anyhow::Result<Self> {
        let defines = ["", "#define SHADOW_MAP", "#define SHADOW_MAP\n#define EVERY_SHADOW"][quality as usize];
        let lit = |defines, names: &[&str]| {
            compile(display, files, defines, &[&["light.vert", "light.frag"], names].concat())
        };
        // With only tanks in the shadow map, looking it up for every wall and tree would buy next to nothing.
        let for_solids = if quality == Quality::High { defines } else { "" };
        Ok(Self {
            solid: lit(for_solids, &["instance.vert", "solid.vert", "solid.frag"])?,
            tank: lit(defines, &["instance.vert", "tank.vert", "tank.frag"])?,
            ground: lit(defines, &["ground.vert", "ground.frag"])?,
            water: lit(defines, &["water.vert", "water.frag"])?,
        })
    }
}
