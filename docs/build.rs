//! Lists the pages, so that a new one is tested without being named anywhere, and assembles the tutorial's programs.

use std::{env, fs, io, path::Path};

const TUTORIAL: &str = "tutorial.md";

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=.");
    let (here, out) = (env::current_dir()?, env::var_os("OUT_DIR").unwrap_or_default());
    let mut pages = vec![here.join("../README.md")];
    for entry in fs::read_dir(&here)? {
        pages.push(entry?.path());
    }
    pages.retain(|page| page.extension().is_some_and(|ending| ending == "md") && !page.ends_with(TUTORIAL));
    let modules = pages.iter().map(|page| {
        let name = page.file_stem().unwrap_or_default().to_string_lossy().to_lowercase().replace('-', "_");
        format!("#[doc = include_str!({page:?})]\nmod page_{name} {{}}\n")
    });
    fs::write(Path::new(&out).join("pages.rs"), modules.collect::<String>())?;
    fs::write(Path::new(&out).join("tutorial.rs"), tutorial_steps(&fs::read_to_string(TUTORIAL)?))
}

/// A module for each step, with what a reader's `main.rs` holds by then.
fn tutorial_steps(page: &str) -> String {
    let (page, mut steps) = (page.replace('\r', ""), String::new());
    let mut program: Vec<String> = Vec::new();
    for (step, block) in page.split("```rust\n").skip(1).filter_map(|rest| rest.split("```").next()).enumerate() {
        let mut item = String::new();
        for line in block.lines() {
            item += &format!("{line}\n");
            if !line.starts_with(' ') && line.ends_with([';', '}']) {
                program.retain(|old| heading(old) != heading(&item));
                program.push(std::mem::take(&mut item));
            }
        }
        steps += &format!("mod step_{} {{\n{}\nplays!();\n}}\n", step + 1, program.concat());
    }
    steps
}

/// What an item defines, such as `struct Apple` or `impl Actor for Apple`.
fn heading(item: &str) -> Option<&str> {
    let line = item.lines().find(|line| line.starts_with(char::is_alphabetic))?;
    line.split(['{', '(', ';', '=']).next().map(str::trim)
}
