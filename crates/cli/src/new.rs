//! `statecade new`: a small, complete game to start from.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

const TEXTS: [(&str, &str); 9] = [
    ("Cargo.toml", include_str!("../templates/game/Cargo.toml.in")),
    (".cargo/config.toml", include_str!("../templates/game/config.toml")),
    (".gitignore", "/target\n"),
    ("README.md", include_str!("../templates/game/README.md")),
    ("build.rs", include_str!("../templates/game/build.rs")),
    ("src/main.rs", include_str!("../templates/game/src/main.rs")),
    ("src/actors.rs", include_str!("../templates/game/src/actors.rs")),
    ("src/scenes.rs", include_str!("../templates/game/src/scenes.rs")),
    ("src/tests.rs", include_str!("../templates/game/src/tests.rs")),
];
const GEM: (&str, &[u8]) = ("assets/gem.png", include_bytes!("../templates/game/assets/gem.png"));

const LONGEST_NAME: usize = 64;

/// Names that a package cannot have, by who has taken them.
const TAKEN: [(&str, &str); 4] = [
    (
        "Rust",
        "abstract alloc as async await become box break const continue core crate do dyn else enum extern false final \
         fn for gen if impl in let loop macro match mod move mut override priv proc_macro pub ref return self static \
         std struct super test trait true try type typeof unsafe unsized use virtual where while yield",
    ),
    ("Cargo", "build deps examples incremental"),
    (
        "Windows",
        "aux con nul prn com1 com2 com3 com4 com5 com6 com7 com8 com9 lpt1 lpt2 lpt3 lpt4 lpt5 lpt6 lpt7 lpt8 lpt9",
    ),
    ("Statecade", "statecade statecade_assets statecade_chart statecade_core statecade_platform statecade_render"),
];

/// What to call the game, and where it finds Statecade.
#[derive(clap::Args)]
pub struct Arguments {
    /// The name of the game and of its new folder, such as moon-miner
    #[arg(value_parser = parse_name)]
    name: String,

    /// A path or git URL of Statecade. The default is the source that this command was built from
    #[arg(long, value_name = "SOURCE")]
    from: Option<String>,
}

/// Writes the game, or nothing if it is refused.
pub fn run(Arguments { name, from }: Arguments) -> Result<(), String> {
    let source = from.as_deref().map_or_else(Source::of_this_command, Source::parse)?;
    let folder = Path::new(&name);
    match fs::read_dir(folder).map(|mut entries| entries.next().is_none()) {
        Ok(true) => {}
        Ok(false) => return Err(format!("the folder {name} is not empty")),
        Err(error) if error.kind() == io::ErrorKind::NotFound => {}
        Err(error) => return Err(format!("cannot use {name} as a folder: {error}")),
    }
    let (title, dependency) = (title(&name), source.dependency()?);
    for (path, text) in TEXTS {
        // The source comes last, as a path may hold any text.
        let text = text.replace("{{name}}", &name).replace("{{title}}", &title).replace("{{source}}", &dependency);
        write(&folder.join(path), text.as_bytes())?;
    }
    write(&folder.join(GEM.0), GEM.1)?;
    // The game starts on the versions that Statecade was tested with. Cargo drops those that it does not need.
    if let Source::Path(package) = &source
        && let Ok(lock) = fs::read(package.join("../../Cargo.lock"))
    {
        write(&folder.join("Cargo.lock"), &lock)?;
    }
    eprintln!("Created {title}. To play it:\n\n    cd {name}\n    cargo run");
    Ok(())
}

fn write(path: &Path, bytes: &[u8]) -> Result<(), String> {
    let written = path.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| fs::write(path, bytes));
    written.map_err(|error| format!("cannot write {}: {error}", path.display()))
}

fn parse_name(name: &str) -> Result<String, String> {
    let is_plain = name.chars().all(|c| c.is_ascii_alphanumeric() || c == '-' || c == '_');
    if !is_plain || !name.starts_with(|c: char| c.is_ascii_alphabetic()) {
        return Err("a name starts with a letter, and has only a to z, digits, `-` and `_`".into());
    }
    if name.len() > LONGEST_NAME {
        return Err(format!("a name has at most {LONGEST_NAME} characters"));
    }
    let as_crate = name.to_lowercase().replace('-', "_");
    match TAKEN.iter().find(|(_, names)| names.split(' ').any(|taken| taken == as_crate)) {
        Some((owner, _)) => Err(format!("{owner} keeps that name for itself; try {name}-game")),
        None => Ok(name.into()),
    }
}

/// `moon-miner` is shown as `Moon Miner`.
pub fn title(name: &str) -> String {
    let capitalised = |word: &str| {
        let mut letters = word.chars();
        Some(letters.next()?.to_uppercase().chain(letters).collect::<String>())
    };
    name.split(['-', '_']).filter_map(capitalised).collect::<Vec<_>>().join(" ")
}

/// Where a game finds the `statecade` crate.
enum Source {
    Path(PathBuf),
    Git { url: String, commit: Option<String> },
}

impl Source {
    fn parse(text: &str) -> Result<Self, String> {
        if text.contains("://") {
            return Ok(Self::Git { url: text.into(), commit: None });
        }
        Self::within(Path::new(text)).ok_or_else(|| match text.split_once(':') {
            Some((host, path)) if host.contains('@') => format!("Cargo needs that git URL as ssh://{host}/{path}"),
            _ => format!("{text} is neither a git URL nor a folder with Statecade's source"),
        })
    }

    /// Accepts the top of a checkout, or the crate's own folder.
    fn within(folder: &Path) -> Option<Self> {
        let is_statecade = |package: &PathBuf| {
            let manifest = fs::read_to_string(package.join("Cargo.toml")).ok()?.parse::<toml::Table>().ok()?;
            Some(manifest.get("package")?.get("name")?.as_str()? == "statecade")
        };
        let mut packages = [folder.join("crates/statecade"), folder.into()].into_iter();
        dunce::canonicalize(packages.find(|package| is_statecade(package) == Some(true))?).ok().map(Self::Path)
    }

    fn of_this_command() -> Result<Self, String> {
        let built_in = Path::new(env!("CARGO_MANIFEST_DIR"));
        Self::installed_from_git().or_else(|| Self::within(&built_in.with_file_name("statecade"))).ok_or_else(|| {
            let place = built_in.display();
            format!("this command was built in {place}, and Statecade is no longer there; say where with --from")
        })
    }

    /// Cargo deletes its own checkouts in time, so the game must name the repository. `cargo install` notes it.
    fn installed_from_git() -> Option<Self> {
        let list = fs::read_to_string(env::current_exe().ok()?.parent()?.with_file_name(".crates.toml")).ok()?;
        let list = list.parse::<toml::Table>().ok()?;
        let entry = list.get("v1")?.as_table()?.keys().find(|entry| entry.starts_with("statecade-cli "))?;
        let (location, commit) = entry.split_once(" (git+")?.1.strip_suffix(')')?.rsplit_once('#')?;
        let url = location.split_once('?').map_or(location, |(url, _branch)| url);
        Some(Self::Git { url: url.into(), commit: Some(commit.into()) })
    }

    fn dependency(&self) -> Result<String, String> {
        let quoted = toml::Value::from;
        Ok(match self {
            Self::Path(path) => {
                let text =
                    path.to_str().ok_or_else(|| format!("Cargo.toml cannot hold the path {}", path.display()))?;
                format!("{{ path = {} }}", quoted(text))
            }
            Self::Git { url, commit: None } => format!("{{ git = {} }}", quoted(url)),
            Self::Git { url, commit: Some(commit) } => format!("{{ git = {}, rev = {} }}", quoted(url), quoted(commit)),
        })
    }
}
