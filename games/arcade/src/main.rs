//! The arcade as a program of its own, which `statecade web` can build.

fn main() -> std::process::ExitCode {
    arcade::run()
}
