use clap::builder::{PossibleValuesParser, TypedValueParser};
use statecade_platform::Renderer;
use std::path::PathBuf;

/// The flags that every game has.
#[derive(Clone, Debug, Default, clap::Parser)]
#[non_exhaustive]
pub struct Flags {
    /// No window or sound, as fast as possible. The player's settings and scores are neither read nor written
    #[arg(long, requires = "ticks")]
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

    /// What paints the picture. The default is the GPU where there is one, and the CPU when headless
    #[arg(long, ignore_case = true, value_parser = PossibleValuesParser::new(["cpu", "gpu"]).map(renderer))]
    pub renderer: Option<Renderer>,
}

fn renderer(name: String) -> Renderer {
    if name.eq_ignore_ascii_case("gpu") { Renderer::Gpu } else { Renderer::Cpu }
}
