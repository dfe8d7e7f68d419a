//! `statecade web`: the game in this folder, as a static site.

use serde_json::Value;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs, io};
use wasm_bindgen_cli_support::Bindgen;

const TARGET: &str = "wasm32-unknown-unknown";
const PAGE: &str = include_str!("../templates/web/index.html");
/// What the generator calls the game's code.
const WASM: &str = "game_bg.wasm";

/// Small everywhere, and quick where the pixels are made.
const SETTINGS: [&str; 7] = [
    r#"profile.web.inherits="release""#,
    r#"profile.web.opt-level="s""#,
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
    let wasm = game.build()?;
    let mut generator = Bindgen::new();
    generator.input_path(&wasm).out_name("game").typescript(false).omit_default_module_path(false);
    generator.remove_name_section(true).remove_producers_section(true);
    let generated = generator.web(true).and_then(|generator| generator.generate(&out));
    generated.map_err(|error| format!("cannot make a site in {} from {}: {error:#}", out.display(), wasm.display()))?;
    fs::write(&page, game.page()?).map_err(|error| format!("cannot write {}: {error}", page.display()))?;
    println!("{}", out.display());
    eprintln!("Upload that folder as it is. To try it first, serve it with any web server, such as:\n");
    eprintln!("    python3 -m http.server --bind 127.0.0.1 --directory {out:?}");
    Ok(())
}

struct Package {
    manifest: PathBuf,
    program: String,
    target_folder: PathBuf,
}

impl Package {
    fn here() -> Result<Self, String> {
        output(cargo().arg("--version"))?;
        let manifest = output(cargo().args(["locate-project", "--message-format=plain"]))
            .map_err(|cause| format!("{cause}\nRun `statecade web` in a game's folder."))?;
        let manifest = PathBuf::from(manifest.trim_end());
        let metadata = output(cargo().args(["metadata", "--no-deps", "--format-version=1"]))?;
        let metadata: Value = serde_json::from_str(&metadata).map_err(|error| format!("cargo metadata: {error}"))?;
        let package =
            items(&metadata["packages"]).find(|package| package["manifest_path"].as_str() == manifest.to_str());
        let package = package.unwrap_or_default();
        let targets = items(&package["targets"]).filter(|target| target["kind"][0] == "bin");
        let programs: Vec<_> = targets.filter_map(|target| target["name"].as_str()).collect();
        let program = match (package["default_run"].as_str(), &programs[..]) {
            (Some(program), _) | (None, &[program]) => program.into(),
            (None, []) => return Err(format!("{} has no program; run this in a game's folder", manifest.display())),
            _ => return Err(format!("choose among {} with `default-run` in Cargo.toml", programs.join(", "))),
        };
        Ok(Self { manifest, program, target_folder: metadata["target_directory"].as_str().unwrap_or("target").into() })
    }

    fn build(&self) -> Result<PathBuf, String> {
        let mut build = cargo();
        build.args(["build", "--target", TARGET, "--profile=web", "--message-format=json-render-diagnostics"]);
        build.args(["--bin", &self.program]).args(SETTINGS.iter().flat_map(|setting| ["--config", setting]));
        let messages = output(&mut build)?;
        let mut messages = messages.lines().filter_map(|line| serde_json::from_str::<Value>(line).ok());
        messages
            .find_map(|message| message["executable"].as_str().map(PathBuf::from))
            .ok_or("no program was built".into())
    }

    /// The game's own `index.html`, beside its Cargo.toml, or else ours.
    fn page(&self) -> Result<Vec<u8>, String> {
        let own = self.manifest.with_file_name("index.html");
        if own.exists() {
            return fs::read(&own).map_err(|error| format!("cannot read {}: {error}", own.display()));
        }
        let title = crate::new::title(&self.program).replace('&', "&amp;").replace('<', "&lt;");
        Ok(PAGE.replace("{{title}}", &title).into())
    }
}

fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}

fn require_target() -> Result<(), String> {
    let rustc = env::var_os("RUSTC").unwrap_or_else(|| OsString::from("rustc"));
    let library = output(Command::new(rustc).args(["--print=target-libdir", "--target", TARGET]))?;
    if Path::new(library.trim_end()).is_dir() {
        return Ok(());
    }
    Err(format!("Rust's library for the web is missing. Install it with:\n\n    rustup target add {TARGET}"))
}

fn cargo() -> Command {
    Command::new("cargo")
}

/// Runs a tool of Rust's, which speaks for itself on standard error.
fn output(command: &mut Command) -> Result<String, String> {
    let tool = command.get_program().display().to_string();
    match command.stderr(Stdio::inherit()).output() {
        Ok(output) if output.status.success() => Ok(String::from_utf8_lossy(&output.stdout).into()),
        Ok(_) => Err(format!("{tool} failed")),
        Err(error) if error.kind() == io::ErrorKind::NotFound => {
            Err(format!("{tool} is missing. Get rustup from https://rustup.rs, and then:\n\n    rustup default stable"))
        }
        Err(error) => Err(format!("cannot run {tool}: {error}")),
    }
}
