//! The one error type.

use std::io;

use crate::message::{Control, Message};

pub(crate) type Result<T, E = Error> = std::result::Result<T, E>;

/// Why something could not be done. Its message names the cause, and is fit to show to a user.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The request or the input makes no sense in any other way.
    #[error("{0}")]
    Invalid(String),
    /// The input makes no sense as it was read, and an option would change that.
    #[error("{}", .0.text)]
    #[doc(hidden)]
    Fixable(Message),
    /// A point is not a cell of the maze, or two that have to touch do not.
    #[error("{0}")]
    NotInMaze(String),
    /// Bytes are not a maze that can be read.
    #[error("{0}")]
    Unreadable(String),
    /// The maze cannot be written or laid out in that way.
    #[error("{0}")]
    Unsupported(String),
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
    /// The work was cancelled.
    #[error("cancelled")]
    Cancelled,
}

/// An [`Error::Invalid`] with a formatted message.
macro_rules! invalid {
    ($($message:tt)*) => { $crate::error::Error::Invalid(format!($($message)*)) };
}

/// An [`Error::Limit`] with a formatted message.
macro_rules! over_limit {
    ($($message:tt)*) => { $crate::error::Error::Limit(format!($($message)*)) };
}

/// Returns an [`Error::Invalid`] with a formatted message.
macro_rules! bail {
    ($($message:tt)*) => { return Err($crate::error::invalid!($($message)*)) };
}
pub(crate) use {bail, invalid, over_limit};

impl Error {
    pub(crate) fn invalid(message: impl Into<String>) -> Self {
        Self::Invalid(message.into())
    }

    pub(crate) fn advise(self, control: Control, effect: &'static str) -> Self {
        Self::Fixable(self.message().advise(control, effect))
    }

    /// Tells a library's caller what kind of request has made no sense.
    pub(crate) fn of_kind(self, kind: fn(String) -> Self) -> Self {
        match self {
            Self::Invalid(text) | Self::Fixable(Message { text, .. }) => kind(text),
            other => other,
        }
    }

    pub(crate) fn message(&self) -> Message {
        match self {
            Self::Fixable(message) => message.clone(),
            other => Message::new(other.to_string()),
        }
    }

    /// Puts a file's name in front of a complaint about its content.
    pub(crate) fn in_file(mut self, name: &str) -> Self {
        if let Self::Invalid(text) | Self::Limit(text) | Self::Fixable(Message { text, .. }) =
            &mut self
        {
            text.insert_str(0, &format!("{name}: "));
        }
        self
    }

    pub(crate) fn io(action: impl Into<String>, source: io::Error) -> Self {
        Self::Io { action: action.into(), source }
    }
}

/// For writers, which do not know where their bytes go. The caller adds the name.
impl From<io::Error> for Error {
    fn from(source: io::Error) -> Self {
        Self::io("cannot write", source)
    }
}
