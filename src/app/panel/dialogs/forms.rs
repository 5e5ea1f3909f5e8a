//! What is filled in in the dialogs, which lasts from frame to frame.

use crate::appearance::WallStyle;
use crate::error::Error;
use crate::export::ExportOptions;
use crate::export::print::PageLayout;
use crate::format::Format;
use crate::lesson::Pages;
use crate::solve::SolverSpec;

pub(super) struct ExportForm {
    pub(super) options: ExportOptions,
    pub(super) with_solution: bool,
    /// Whether a picture shows the run and the caption, where there are any.
    pub(super) as_on_screen: bool,
    /// The first and the last step, if a `pdf` is to have a slide for each.
    pub(super) deck: Option<[u64; 2]>,
    /// `None` until the user says; then a look other than the default one is used.
    pub(super) in_tiles: Option<bool>,
    /// `None` until the user says; then it is the one on screen.
    pub(super) walls: Option<WallStyle>,
    /// Whose run a gif shows. `None` until the user says; then it is the one on screen.
    #[expect(clippy::option_option, reason = "the inner `None` is the generation")]
    pub(super) records: Option<Option<SolverSpec>>,
    /// Why the last picture that was chosen is not used.
    pub(super) picture_error: Option<Error>,
}

impl Default for ExportForm {
    fn default() -> Self {
        let options = ExportOptions { format: Format::Png, ..ExportOptions::default() };
        Self {
            options,
            with_solution: false,
            as_on_screen: true,
            deck: None,
            in_tiles: None,
            walls: None,
            records: None,
            picture_error: None,
        }
    }
}

pub(super) struct WorksheetForm {
    /// `None` until the user says; then it is the one chosen under Solve.
    pub(super) solver: Option<SolverSpec>,
    pub(super) is_of_this_maze: bool,
    pub(super) count: u32,
    pub(super) pages: Pages,
    pub(super) layout: PageLayout,
}

impl Default for WorksheetForm {
    fn default() -> Self {
        Self {
            solver: None,
            is_of_this_maze: false,
            count: 24,
            pages: Pages::All,
            layout: PageLayout::default(),
        }
    }
}

pub(super) struct CaptionForm {
    pub(super) typed: String,
    /// What Esc and Cancel go back to.
    pub(super) first: String,
    pub(super) is_cancelled: bool,
}
