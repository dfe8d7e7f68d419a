//! `statecade web`: the game in this folder, as a static site.

use crate::package::{Package, output};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};
use wasm_bindgen_cli_support::Bindgen;

const TARGET: &str = "wasm32-unknown-unknown";
const PAGE: &str = include_str!("../templates/web/index.html");
/// What the generator calls the game's code.
const WASM: &str = "game_bg.wasm";

/// Small everywhere, and quick where the pixels are made.
const SETTINGS: [&str; 7] = [
    r#"profile.web.inherits="release""#,
    r#"profile.web.opt-level="z""#,
    "profile.web.lto=true",
    "profile.web.codegen-units=1",
    r#"profile.web.strip="debuginfo""#,
    "profile.web.package.statecade-render.opt-level=3",
    r#"target.wasm32-unknown-unknown.rustflags=["-Ctarget-feature=+simd128"]"#,
];

/// Where the site goes.
#[derive(clap::Args)]
pub struct Arguments {
    /// The folder for the site. The default is target/web-site
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
}

/// Builds the site, and prints its folder.
pub fn run(Arguments { out }: Arguments) -> Result<(), String> {
    let game = Package::here()?;
    let out = out.unwrap_or_else(|| game.target_folder.join("web-site"));
    let page = out.join("index.html");
    if page.exists() && !out.join(WASM).exists() {
        return Err(format!("{} is some other page, and would be lost; choose another --out", page.display()));
    }
    require_target()?;
    let settings = SETTINGS.into_iter().flat_map(|setting| ["--config", setting]);
    let wasm = game.build(["--target", TARGET, "--profile=web"].into_iter().chain(settings))?;
    let mut generator = Bindgen::new();
    generator.input_path(&wasm).out_name("game").typescript(false).omit_default_module_path(false);
    generator.remove_name_section(true).remove_producers_section(true);
    let generated = generator.web(true).and_then(|generator| generator.generate(&out));
    generated.map_err(|error| format!("cannot make a site in {} from {}: {error:#}", out.display(), wasm.display()))?;
    fs::write(&page, page_of(&game)?).map_err(|error| format!("cannot write {}: {error}", page.display()))?;
    println!("{}", out.display());
    eprintln!("Upload that folder as it is. To try it first, serve it with any web server, such as:\n");
    eprintln!("    python3 -m http.server --bind 127.0.0.1 --directory {out:?}");
    Ok(())
}

/// The game's own `index.html`, beside its Cargo.toml, or else ours.
fn page_of(game: &Package) -> Result<Vec<u8>, String> {
    let own = game.manifest.with_file_name("index.html");
    if own.exists() {
        return fs::read(&own).map_err(|error| format!("cannot read {}: {error}", own.display()));
    }
    let title = crate::new::title(&game.program).replace('&', "&amp;").replace('<', "&lt;");
    Ok(PAGE.replace("{{title}}", &title).into())
}

fn require_target() -> Result<(), String> {
    let rustc = env::var_os("RUSTC").unwrap_or_else(|| OsString::from("rustc"));
    let library = output(Command::new(rustc).args(["--print=target-libdir", "--target", TARGET]))?;
    if Path::new(library.trim_end()).is_dir() {
        return Ok(());
    }
    Err(format!("Rust's library for the web is missing. Install it with:\n\n    rustup target add {TARGET}"))
}
