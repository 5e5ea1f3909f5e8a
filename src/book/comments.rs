//! The user's comments in a plan. Each stays with its key, section or puzzle, wherever that moves.

use std::collections::BTreeMap;

/// The comments of one line, each with its `#`.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct LineComments {
    pub(super) above: Vec<String>,
    pub(super) after: Option<String>,
}

/// By key.
pub(crate) type TableComments = BTreeMap<&'static str, LineComments>;
