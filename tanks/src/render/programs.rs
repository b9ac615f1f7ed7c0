//! Compiles the shaders of `resources/tanks/shaders`.

use anyhow::anyhow;
use glium::{Program, ProgramCreationError};
use shared::content::{Files, Mistake};
use shared::options::Quality;

use super::Display;
use super::lamp_map::LampMap;
use super::shadow_map::ShadowMap;
use crate::landscape::EDGE;

/// Each file's lines are numbered from a multiple of this, since Mesa drops a `#line`'s file number from most errors.
const LINES_PER_FILE: usize = 10_000;

/// Joins files into one program: those ending `.vert` make its vertex shader, and the rest its fragment shader.
pub fn compile(display: &Display, files: &Files, defines: &str, names: &[&str]) -> anyhow::Result<Program> {
    let mut sources = [(); 2].map(|()| format!("#version 330 core\n{defines}"));
    for (number, name) in (1..).zip(names) {
        let first_line = number * LINES_PER_FILE + 1;
        sources[usize::from(!name.ends_with(".vert"))] += &format!("\n#line {first_line}\n{}", files.text(name)?);
    }
    Program::from_source(display, &sources[0], &sources[1], None).map_err(|error| {
        let mistake = match &error {
            ProgramCreationError::CompilationError(log, _) => first_error(log, files, names),
            _ => None,
        };
        mistake.map_or_else(|| anyhow!("the shaders {} did not compile: {error}", names.join(", ")), Into::into)
    })
}

/// Drivers punctuate an error as they please, but all give its line.
fn first_error(log: &str, files: &Files, names: &[&str]) -> Option<Mistake> {
    let error = log.lines().find(|line| line.to_lowercase().contains("error"))?;
    let mut numbers = error.split(|letter: char| !letter.is_ascii_digit()).flat_map(str::parse::<usize>);
    let line = numbers.find(|&number| number > LINES_PER_FILE)?;
    let name = names.get(line / LINES_PER_FILE - 1)?;
    let cause = error.split_once("error: ").map_or(error, |(_, cause)| cause);
    Some(files.mistake_on_line(name, line % LINES_PER_FILE, cause))
}

/// The world's programs for one quality, by day or in the dark, and its shadow map if it has one.
pub struct Programs {
    pub solid: Program,
    pub tank: Program,
    pub ground: Program,
    pub blank_ground: Program,
    pub water: Program,
    pub ice: Program,
    pub shadow_map: Option<ShadowMap>,
    pub lamp_map: Option<LampMap>,
}

impl Programs {
    pub fn new(display: &Display, files: &Files, quality: Quality, dark: bool) -> anyhow::Result<Self> {
        let shadows = ["", "#define SHADOW_MAP\n", "#define SHADOW_MAP\n#define EVERY_SHADOW\n"][quality as usize];
        // A mod's shader may know nothing of lamps, and then has only the moon.
        let dark = dark && files.text("light.vert")?.contains("LAMP_MAP");
        let lit = |defines: &str, lamps_by_pixel: bool, names: &[&str]| {
            let lamps = match (dark, lamps_by_pixel) {
                (false, _) => "",
                (true, false) => "#define LAMP_MAP",
                (true, true) => "#define LAMP_MAP\n#define LAMPS_BY_PIXEL",
            };
            compile(display, files, &format!("{defines}{lamps}"), &[&["light.vert", "light.frag"], names].concat())
        };
        // With only tanks in the shadow map, looking it up for every wall and tree would buy next to nothing.
        let is_high = quality == Quality::High;
        let ground =
            format!("#define GROUND\n#define EDGE_START {}\n#define EDGE_END {}\n", EDGE[0], EDGE[1]) + shadows;
        Ok(Self {
            solid: lit(if is_high { shadows } else { "" }, is_high, &["instance.vert", "solid.vert", "solid.frag"])?,
            tank: lit(&format!("#define FIGURE\n{shadows}"), is_high, &["instance.vert", "tank.vert", "tank.frag"])?,
            ground: lit(&ground, true, &["ground.vert", "ground.frag"])?,
            blank_ground: lit(&ground, true, &["blank.vert", "solid.frag"])?,
            water: lit(shadows, true, &["water.vert", "water.frag"])?,
            ice: lit(shadows, true, &["ice.vert", "ice.frag"])?,
            shadow_map: ShadowMap::new(display, files, quality)?,
            lamp_map: dark.then(|| LampMap::new(display, files, quality)).transpose()?,
        })
    }
}
