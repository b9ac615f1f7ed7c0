//! Makes `include_dir!` notice new files.

#[path = "../resources/packaging/windows_resource.rs"]
mod windows_resource;

fn main() -> std::io::Result<()> {
    for folder in ["lang", "music", "shaders", "sound"] {
        println!("cargo::rerun-if-changed=../resources/tanks/{folder}");
    }
    windows_resource::embed("Tanks", "../resources/tanks/icon.ico")
}
