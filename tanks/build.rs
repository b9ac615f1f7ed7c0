//! Makes `include_dir!` notice new files.

fn main() {
    for folder in ["lang", "music", "shaders", "sound"] {
        println!("cargo::rerun-if-changed=../resources/tanks/{folder}");
    }
}
