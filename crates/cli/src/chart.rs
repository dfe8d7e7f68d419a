//! `statecade chart`: runs, checks and draws SCXML files.

use statecade_chart::scxml::{self, Chart, MAX_BYTES, Machine, Program};
use std::fs::File;
use std::io::{self, BufWriter, Read, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

/// What to do with an SCXML file.
#[derive(clap::Subcommand)]
pub enum Command {
    /// Print the active leaf states at the start and after each step
    Run {
        /// An SCXML file
        file: PathBuf,
        /// An event's name, or a wait such as +100ms or +2s
        #[arg(value_name = "STEP", value_parser = Step::parse)]
        steps: Vec<Step>,
        /// Print each exit, transition and entry on standard error
        #[arg(long)]
        trace: bool,
    },
    /// Report errors, unreachable states, dead ends and transitions that can never fire
    Check {
        /// An SCXML file
        file: PathBuf,
    },
    /// Print a diagram
    Draw {
        /// An SCXML file
        file: PathBuf,
        /// The diagram's language
        #[arg(long, value_enum, default_value_t, ignore_case = true)]
        format: Format,
    },
}

/// A language for diagrams.
#[derive(Clone, Copy, Default, clap::ValueEnum)]
pub enum Format {
    /// Mermaid, which GitHub draws
    #[default]
    Mermaid,
    /// Graphviz
    Dot,
}

/// One step of `chart run`.
#[derive(Clone)]
pub enum Step {
    /// Sends an event.
    Event(String),
    /// Lets this many milliseconds pass.
    Wait(u64),
}

impl Step {
    fn parse(text: &str) -> Result<Self, &'static str> {
        match text.strip_prefix('+') {
            Some(time) => scxml::milliseconds(time).map(Self::Wait).ok_or("a wait looks like +100ms or +2s"),
            None if text.is_empty() || text.contains(char::is_whitespace) => Err("an event's name is one word"),
            None => Ok(Self::Event(text.into())),
        }
    }
}

enum Failure {
    Read(io::Error),
    Chart(scxml::Error),
    Write(io::Error),
}

impl From<scxml::Error> for Failure {
    fn from(error: scxml::Error) -> Self {
        Self::Chart(error)
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Write(error)
    }
}

/// Carries out a command, and reports any failure on standard error.
pub fn run(command: Command) -> ExitCode {
    let (Command::Run { file, .. } | Command::Check { file } | Command::Draw { file, .. }) = &command;
    let mut out = BufWriter::new(io::stdout().lock());
    let outcome = load(file).and_then(|chart| carry_out(&command, &chart, &mut out));
    match out.flush().map_err(Failure::Write).and(outcome) {
        Ok(status) => return status,
        // Whoever reads the output, such as `head`, has all that they want.
        Err(Failure::Write(error)) if error.kind() == io::ErrorKind::BrokenPipe => return ExitCode::SUCCESS,
        Err(Failure::Write(error)) => eprintln!("error: cannot write the output: {error}"),
        Err(Failure::Read(error)) => eprintln!("error: cannot read {}: {error}", file.display()),
        Err(Failure::Chart(error)) => eprintln!("error: {}", locate(file, &error)),
    }
    ExitCode::FAILURE
}

fn load(path: &Path) -> Result<Chart, Failure> {
    // One byte over the limit is enough for the parser to refuse the file.
    let mut bytes = Vec::new();
    File::open(path).and_then(|file| file.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)).map_err(Failure::Read)?;
    let text = str::from_utf8(&bytes).map_err(|error| {
        let line = bytes[..error.valid_up_to()].split(|&byte| byte == b'\n').count();
        scxml::Error { line, message: "this is not UTF-8: save the file in that encoding".into() }
    })?;
    Ok(Chart::parse(text)?)
}

fn locate(file: &Path, error: &scxml::Error) -> String {
    format!("{}:{}: {}", file.display(), error.line, error.message)
}

fn carry_out(command: &Command, chart: &Chart, out: &mut impl Write) -> Result<ExitCode, Failure> {
    match command {
        Command::Run { steps, trace, .. } => {
            let mut console = Console { trace: *trace };
            let mut machine = chart.start(&mut console)?;
            print_leaves(&machine, out)?;
            for step in steps {
                if *trace {
                    out.flush()?;
                }
                match step {
                    Step::Event(event) => machine.send(event, &mut console)?,
                    Step::Wait(milliseconds) => machine.wait(*milliseconds, &mut console)?,
                }
                print_leaves(&machine, out)?;
            }
        }
        Command::Check { file } => {
            for guard in chart.guards() {
                eprintln!("note: the condition `{guard}` is a guard that a program must supply");
            }
            let problems = chart.problems();
            problems.iter().try_for_each(|problem| writeln!(out, "{}", locate(file, problem)))?;
            if !problems.is_empty() {
                return Ok(ExitCode::FAILURE);
            }
            writeln!(out, "{}: no problems", file.display())?;
        }
        Command::Draw { format: Format::Mermaid, .. } => write!(out, "{}", chart.definition().mermaid())?,
        Command::Draw { format: Format::Dot, .. } => write!(out, "{}", chart.definition().dot())?,
    }
    Ok(ExitCode::SUCCESS)
}

fn print_leaves(machine: &Machine, out: &mut impl Write) -> io::Result<()> {
    let active = machine.active();
    let leaves: Vec<_> = active.leaves().map(|leaf| active.definition().name(leaf)).collect();
    serde_json::to_writer(&mut *out, &leaves)?;
    writeln!(out)
}

struct Console {
    trace: bool,
}

impl Program for Console {
    fn log(&mut self, label: &str, expr: &str) {
        eprintln!("{label}{}{expr}", if label.is_empty() || expr.is_empty() { "" } else { ": " });
    }

    fn trace(&mut self, step: statecade_chart::Step) {
        if self.trace {
            eprintln!("{step}");
        }
    }
}
