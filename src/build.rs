//! Lists the extension's files for the binary to embed.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

/// What the browser never loads. The WebAssembly core is left out because the binary is the host.
const LEFT_OUT: [&str; 3] = ["packaging", "messages.d.ts", "decant.wasm"];

fn collect(folder: &Path, files: &mut Vec<PathBuf>) -> io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if LEFT_OUT.iter().any(|name| path.ends_with(name)) {
            continue;
        }
        if path.is_dir() { collect(&path, files)? } else { files.push(path) }
    }
    Ok(())
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-changed=src/build.rs");
    if env::var("CARGO_CFG_TARGET_ARCH")? == "wasm32" {
        return Ok(());
    }
    println!("cargo::rerun-if-changed=extension");
    let root = Path::new(&env::var("CARGO_MANIFEST_DIR")?).join("extension");
    let mut files = Vec::new();
    collect(&root, &mut files)?;
    files.sort();
    let mut list = String::new();
    for file in files {
        list += &format!("({:?}, include_bytes!({file:?})),\n", file.strip_prefix(&root)?);
    }
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("extension.rs"), format!("&[{list}]"))?)
}
