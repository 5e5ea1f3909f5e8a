//! Text in lines of a given width.

use textwrap::{Options, WordSplitter};

/// Breaks text at spaces, or inside a word that is too long. Unlike a wrapping widget, it tells
/// how many lines there are before they are drawn.
pub(super) fn wrapped(text: &str, width: u16) -> Vec<String> {
    let options = Options::new(width.max(1).into()).word_splitter(WordSplitter::NoHyphenation);
    let text = text.split_whitespace().collect::<Vec<_>>().join(" ");
    textwrap::wrap(&text, options).into_iter().filter(|it| !it.is_empty()).map(Into::into).collect()
}
