//! Bakes the SVG art into the atlas that the game embeds.

#[path = "../resources/packaging/windows_resource.rs"]
mod windows_resource;

use std::collections::BTreeMap;
use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs};

const RESOURCES: &str = "../resources/wolf";

fn main() -> Result<(), Box<dyn Error>> {
    // This also makes `include_dir!` notice new files.
    println!("cargo::rerun-if-changed={RESOURCES}");
    windows_resource::embed("Toss the Wolf", "../resources/wolf/icon.ico")?;
    let mut sources = Vec::new();
    collect(&Path::new(RESOURCES).join("art"), "", &mut sources)?;
    sources.sort();
    let mut atlas = wolf_atlas::Atlas::default();
    for error in atlas.add(sources).err().unwrap_or_default() {
        println!("cargo::error={error}");
    }
    let out = PathBuf::from(env::var("OUT_DIR")?);
    if env::var("CARGO_CFG_TARGET_FAMILY")? == "wasm" {
        // A page starts without these, and fetches them while it is being played. scripts/bundle takes them from here.
        fs::write(out.join("art.bin"), atlas.take_finest_level())?;
        fs::write(out.join("sound.bin"), postcard::to_stdvec(&[sounds("sound")?, sounds("music")?])?)?;
    }
    fs::write(out.join("atlas.bin"), atlas.to_bytes())?;
    let icon = wolf_atlas::icon(&fs::read_to_string(Path::new(RESOURCES).join("icon.svg"))?)?;
    Ok(fs::write(out.join("icon.rgba"), icon)?)
}

/// Each file's name and bytes, in order, so that one build is like another.
fn sounds(folder: &str) -> std::io::Result<BTreeMap<String, Vec<u8>>> {
    let file = |entry: fs::DirEntry| Ok((entry.file_name().display().to_string(), fs::read(entry.path())?));
    fs::read_dir(Path::new(RESOURCES).join(folder))?.map(|entry| file(entry?)).collect()
}

fn collect(folder: &Path, prefix: &str, sources: &mut Vec<(String, String)>) -> std::io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = format!("{prefix}{}", entry.file_name().display());
        if entry.file_type()?.is_dir() {
            collect(&entry.path(), &format!("{name}/"), sources)?;
        } else if let Some(name) = name.strip_suffix(".svg") {
            sources.push((name.to_owned(), fs::read_to_string(entry.path())?));
        }
    }
    Ok(())
}
