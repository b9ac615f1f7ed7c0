//! Both games' build scripts include this.

use std::{env, io};

/// Gives a Windows program the icon, name and version that Explorer and the Task Manager show.
pub fn embed(title: &str, icon: &str) -> io::Result<()> {
    if env::var_os("CARGO_CFG_WINDOWS").is_none() {
        return Ok(());
    }
    println!("cargo::rerun-if-changed={icon}");
    winresource::WindowsResource::new()
        .set_icon(icon)
        .set("ProductName", title)
        .set("FileDescription", title)
        .set("LegalCopyright", env!("CARGO_PKG_AUTHORS"))
        .compile()
}
