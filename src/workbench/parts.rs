//! The workbench's parts. The terminal owns them together, and the window as a resource each.

use super::analysis::Analysis;
use super::book::BookEditor;
use super::generation::Generation;
use super::loading::Loading;
use super::notices::Notices;
use super::options::Options;
use super::path::ShortestPath;
use super::play::Play;
use super::practice::Practice;
use super::request::Requests;
use super::saving::Saving;
use super::solving::Solving;
use crate::algorithm::Touched;
use crate::edit::Editor;

/// What a view has to redraw.
#[derive(Default)]
pub(crate) struct Changes {
    pub(crate) cells: Touched,
    /// Whether another maze has taken the place of the last.
    pub(crate) new_maze: bool,
}

/// Calls a macro with the list of parts, so that the list is written once.
macro_rules! with_parts {
    ($define:ident) => {
        $define! {
            requests: Requests, editor: Editor, options: Options, loading: Loading,
            generation: Generation, solving: Solving, path: ShortestPath, analysis: Analysis,
            play: Play, practice: Practice,
            book: BookEditor, saving: Saving, notices: Notices, changes: Changes
        }
    };
}
pub(crate) use with_parts;

macro_rules! define_holders {
    ($($part:ident: $type:ty),*) => {
        #[derive(Default)]
        pub(crate) struct Parts {
            $(pub(crate) $part: $type,)*
        }

        /// All the parts, borrowed to be changed. Rules that span several parts are its methods.
        pub(crate) struct Workbench<'a> {
            $(pub(crate) $part: &'a mut $type,)*
        }

        /// All the parts, borrowed to be drawn.
        #[derive(Clone, Copy)]
        #[allow(dead_code, reason = "no view draws the changes")]
        pub(crate) struct ViewState<'a> {
            $(pub(crate) $part: &'a $type,)*
        }

        impl Parts {
            pub(crate) fn workbench(&mut self) -> Workbench<'_> {
                Workbench { $($part: &mut self.$part,)* }
            }

            pub(crate) fn view(&self) -> ViewState<'_> {
                ViewState { $($part: &self.$part,)* }
            }
        }

        impl Workbench<'_> {
            pub(crate) fn view(&self) -> ViewState<'_> {
                ViewState { $($part: self.$part,)* }
            }
        }
    };
}
with_parts!(define_holders);
