//! Makes `include_dir!` notice new files.

fn main() {
    println!("cargo::rerun-if-changed=../resources/shared");
}
