use clap::builder::{PossibleValuesParser, TypedValueParser};
use statecade_platform::Renderer;
use std::path::{Path, PathBuf};

/// The flags that every game has.
#[derive(Clone, Debug, Default, clap::Parser)]
#[command(group = clap::ArgGroup::new("length").args(["ticks", "replay"]).multiple(true))]
#[non_exhaustive]
pub struct Flags {
    /// No window or sound, as fast as possible. The player's settings and scores are neither read nor written
    #[arg(long, requires = "length")]
    pub headless: bool,

    /// Stop after N ticks, or sooner if the game quits
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub ticks: Option<u64>,

    /// Seed the rules. The default is 0 when headless, and otherwise fresh
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub seed: Option<u64>,

    /// Input as text: one `TICK down|up|tap ACTION` a line, with `#` comments
    #[arg(long, value_name = "FILE")]
    pub script: Option<PathBuf>,

    /// At the end, print the tick, the scenes, the checksum and the watched values as JSON
    #[arg(long)]
    pub report: bool,

    /// Write the last frame, at the game's own resolution
    #[arg(long, value_name = "FILE.png")]
    pub screenshot: Option<PathBuf>,

    /// Print each scene change and transition, with its tick, on standard error
    #[arg(long)]
    pub trace: bool,

    /// Write the run to a recording as it goes
    #[arg(long, value_name = "FILE")]
    pub record: Option<PathBuf>,

    /// Play a recording, and fail at the first tick that differs from it
    #[arg(long, value_name = "FILE", conflicts_with_all = ["seed", "script", "load"])]
    pub replay: Option<PathBuf>,

    /// Save the game at the end
    #[arg(long, value_name = "FILE")]
    pub save: Option<PathBuf>,

    /// Resume a saved game. --ticks then counts further ticks, and a script goes on from the saved tick
    #[arg(long, value_name = "FILE")]
    pub load: Option<PathBuf>,

    /// Roll back and rerun every tick, and fail at the first difference
    #[arg(long)]
    pub check: bool,

    /// Search for panics and broken invariants for --ticks ticks, and write a short recording of each to DIR
    #[arg(long, value_name = "DIR", requires = "ticks")]
    #[arg(conflicts_with_all = ["script", "report", "screenshot", "trace", "record", "replay", "save", "check"])]
    pub explore: Option<PathBuf>,

    /// Wait for a second player on another machine, at an address such as 0.0.0.0:7777
    #[arg(long, value_name = "ADDRESS", conflicts_with_all = ["replay", "explore"], hide = !cfg!(feature = "net"))]
    pub host: Option<String>,

    /// Be the second player of the game that is hosted at this address
    #[arg(long, value_name = "ADDRESS", hide = !cfg!(feature = "net"))]
    #[arg(conflicts_with_all = ["host", "replay", "explore", "seed", "load"])]
    pub join: Option<String>,

    /// What paints the picture. The default is the GPU where there is one, and the CPU when headless
    #[arg(long, ignore_case = true, value_parser = PossibleValuesParser::new(["cpu", "gpu"]).map(renderer))]
    pub renderer: Option<Renderer>,
}

impl Flags {
    /// Says so if one flag would write over another's file. Only `--save` may replace what `--load` read.
    pub(super) fn clash(&self) -> Option<String> {
        let written = [("record", &self.record), ("save", &self.save), ("screenshot", &self.screenshot)];
        let read = [("replay", &self.replay), ("load", &self.load), ("script", &self.script)];
        written.iter().enumerate().find_map(|(index, &(flag, path))| {
            let path = path.as_deref().filter(|path| path.is_file() || !path.exists())?;
            let mut others = written[..index].iter().chain(&read).filter(|other| (flag, other.0) != ("save", "load"));
            let (other, _) = others.find(|other| other.1.as_deref().is_some_and(|other| real(other) == real(path)))?;
            Some(format!("--{flag} would write over {}, which is the file of --{other}", path.display()))
        })
    }
}

fn real(path: &Path) -> PathBuf {
    path.canonicalize().or_else(|_| std::path::absolute(path)).unwrap_or_else(|_| path.into())
}

fn renderer(name: String) -> Renderer {
    if name.eq_ignore_ascii_case("gpu") { Renderer::Gpu } else { Renderer::Cpu }
}
