//! The one error type.

use std::io;

pub(crate) type Result<T, E = Error> = std::result::Result<T, E>;

/// Why something could not be done. Its message names the cause, and is fit to show to a user.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The request or the input makes no sense, such as an end outside the maze.
    #[error("{0}")]
    Invalid(String),
    /// The request is past a limit.
    #[error("{0}")]
    Limit(String),
    /// A read or a write failed.
    #[error("{action}: {source}")]
    #[non_exhaustive]
    Io {
        /// What was tried, as in `cannot read maze.txt`.
        action: String,
        /// What the system answered.
        source: io::Error,
    },
    /// The work was called off.
    #[error("cancelled")]
    Cancelled,
}

impl Error {
    pub(crate) fn invalid(message: impl Into<String>) -> Self {
        Self::Invalid(message.into())
    }

    pub(crate) fn io(action: impl Into<String>, source: io::Error) -> Self {
        Self::Io { action: action.into(), source }
    }
}

/// For writers, which do not know where their bytes go. Whoever does puts the name in.
impl From<io::Error> for Error {
    fn from(source: io::Error) -> Self {
        Self::io("cannot write", source)
    }
}
