//! Rows of symbols, which characters and tables both give.

use std::borrow::Cow;

use super::page::Page;

pub(super) struct Row<'a> {
    pub(super) source: &'a str,
    pub(super) symbols: Cow<'a, str>,
}

pub(super) struct SymbolGrid<'a> {
    pub(super) page: &'a Page<'a>,
    pub(super) rows: Vec<Row<'a>>,
    pub(super) separator: Option<char>,
    /// The character or field of each line that its first symbol is, and the step to the next.
    pub(super) first: usize,
    pub(super) step: usize,
}
