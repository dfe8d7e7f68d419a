//! The game in the current folder, as Cargo sees it.

use serde_json::Value;
use std::io;
use std::path::PathBuf;
use std::process::{Command, Stdio};

pub struct Package {
    pub manifest: PathBuf,
    pub program: String,
    pub target_folder: PathBuf,
}

impl Package {
    pub fn here() -> Result<Self, String> {
        output(cargo().arg("--version"))?;
        let manifest = output(cargo().args(["locate-project", "--message-format=plain"]))
            .map_err(|cause| format!("{cause}\nRun this in a game's folder."))?;
        let (manifest, metadata) = (PathBuf::from(manifest.trim_end()), metadata(&["--no-deps"])?);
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

    /// Builds the program with these further arguments, and gives its path.
    pub fn build<'a>(&self, arguments: impl IntoIterator<Item = &'a str>) -> Result<PathBuf, String> {
        let mut build = cargo();
        build.args(["build", "--message-format=json-render-diagnostics", "--bin", &self.program]).args(arguments);
        let messages = output(&mut build)?;
        let mut messages = messages.lines().filter_map(|line| serde_json::from_str::<Value>(line).ok());
        messages
            .find_map(|message| message["executable"].as_str().map(PathBuf::from))
            .ok_or("no program was built".into())
    }
}

/// The manifests of the workspace's packages, and of all that they use from other folders on this machine.
pub fn local_manifests() -> Result<Vec<PathBuf>, String> {
    let metadata = metadata(&["--filter-platform=host-tuple"])?;
    let local = items(&metadata["packages"]).filter(|package| package["source"].is_null());
    let manifests = local.map(|package| &package["manifest_path"]).filter_map(Value::as_str).map(PathBuf::from);
    let root = metadata["workspace_root"].as_str().map(|root| PathBuf::from(root).join("Cargo.toml"));
    Ok(manifests.chain(root).collect())
}

fn metadata(arguments: &[&str]) -> Result<Value, String> {
    let json = output(cargo().args(["metadata", "--format-version=1"]).args(arguments))?;
    serde_json::from_str(&json).map_err(|error| format!("cargo metadata: {error}"))
}

fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}

fn cargo() -> Command {
    Command::new("cargo")
}

/// Runs a tool of Rust's, which speaks for itself on standard error.
pub fn output(command: &mut Command) -> Result<String, String> {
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
