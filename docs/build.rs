//! Lists the pages, so that a new one is tested without being named anywhere.

use std::{env, fs, io, path::Path};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=.");
    let here = env::current_dir()?;
    let mut pages = vec![here.join("../README.md")];
    for entry in fs::read_dir(&here)? {
        pages.push(entry?.path());
    }
    let modules = pages.iter().filter(|page| page.extension().is_some_and(|ending| ending == "md")).map(|page| {
        let name = page.file_stem().unwrap_or_default().to_string_lossy().to_lowercase().replace('-', "_");
        format!("#[doc = include_str!({page:?})]\nmod page_{name} {{}}\n")
    });
    fs::write(Path::new(&env::var_os("OUT_DIR").unwrap_or_default()).join("pages.rs"), modules.collect::<String>())
}
