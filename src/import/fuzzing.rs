//! The entry point for the targets in `fuzz/`.

use super::{ReadOptions, Reading, from_bytes, mask};
use crate::job::Progress;
use crate::json;

/// Opens `bytes` under the flags that `flags` picks.
///
/// # Panics
/// If a maze is opened that breaks a rule, which the `json` reader would find.
pub fn fuzz_open(flags: u8, bytes: &[u8]) {
    let options = ReadOptions {
        reading: [None, Some(Reading::Costs), Some(Reading::Cells), Some(Reading::Tiles)]
            [usize::from(flags & 3)],
        wall: [None, None, Some("1,10,255"), Some("#1")][usize::from(flags >> 2 & 3)]
            .map(Into::into),
        invert: flags & 48 == 48,
        ..ReadOptions::default()
    };
    let progress = Progress::default();
    if flags >> 6 == 3 {
        drop(mask::from_bytes(String::new(), bytes));
    } else if let Ok(opened) = from_bytes(bytes, &options, &progress) {
        let mut saved = Vec::new();
        json::write(&opened.maze, &crate::playback::Snapshot::default(), &mut saved, &progress)
            .expect("memory takes any write");
        assert_eq!(json::read(&saved).expect("what was opened is a sound maze").0, opened.maze);
    }
}
