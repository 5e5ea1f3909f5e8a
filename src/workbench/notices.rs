//! Messages for the user. They stay until a view closes them or another maze is opened.

use crate::error::Error;
use crate::message::Message;

const MOST_SHOWN: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Notice {
    pub(crate) message: Message,
    pub(crate) is_error: bool,
}

#[derive(Clone, Default, PartialEq)]
pub(crate) struct Notices(pub(crate) Vec<Notice>);

impl Notices {
    pub(crate) fn info(&mut self, message: impl Into<Message>) {
        self.add(Notice { message: message.into(), is_error: false });
    }

    pub(crate) fn error(&mut self, error: &Error) {
        if !matches!(error, Error::Cancelled) {
            self.add(Notice { message: error.message(), is_error: true });
        }
    }

    #[cfg(feature = "app")]
    pub(crate) fn clear_errors(&mut self) {
        self.0.retain(|notice| !notice.is_error);
    }

    fn add(&mut self, notice: Notice) {
        self.0.retain(|old| *old != notice);
        if self.0.len() == MOST_SHOWN {
            self.0.remove(0);
        }
        self.0.push(notice);
    }
}
