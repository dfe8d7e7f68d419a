//! Why an asset could not be had.

use std::fmt;

/// What a [`Load`](crate::Load) found wrong. Any error or string converts into it.
pub type Cause = Box<dyn std::error::Error>;

/// A missing or bad file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    /// The file's path, or its name if it is embedded or missing.
    pub path: String,
    /// What is wrong with it.
    pub cause: String,
}

impl Error {
    pub(crate) fn new(path: impl fmt::Display, cause: impl fmt::Display) -> Self {
        Self { path: path.to_string(), cause: cause.to_string() }
    }

    /// Says this on standard error, and unwinds with it as the payload. A running game then ends with exit status 1.
    ///
    /// It is no fault in the code, so it goes past the panic hook and its backtrace.
    #[cold]
    pub fn raise(self) -> ! {
        // The web has neither standard error nor unwinding, so there the panic hook has to show it.
        if cfg!(target_family = "wasm") {
            panic!("{self}");
        }
        eprintln!("{self}");
        std::panic::resume_unwind(Box::new(self))
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "cannot load {}: {}", self.path, self.cause)
    }
}

impl std::error::Error for Error {}
