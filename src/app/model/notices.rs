//! Messages for the user. They stay until they are closed or another maze comes.

use bevy::prelude::*;

use crate::error::Error;
use crate::names::printable;

const MOST_SHOWN: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Notice {
    pub(crate) text: String,
    pub(crate) is_error: bool,
}

#[derive(Resource, Default)]
pub(crate) struct Notices(pub(crate) Vec<Notice>);

impl Notices {
    pub(crate) fn tell(&mut self, text: &str) {
        self.add(text, false);
    }

    pub(crate) fn fail(&mut self, error: &Error) {
        if !matches!(error, Error::Cancelled) {
            self.add(&error.to_string(), true);
        }
    }

    fn add(&mut self, text: &str, is_error: bool) {
        let notice = Notice { text: printable(text), is_error };
        self.0.retain(|old| *old != notice);
        if self.0.len() == MOST_SHOWN {
            self.0.remove(0);
        }
        self.0.push(notice);
    }
}
