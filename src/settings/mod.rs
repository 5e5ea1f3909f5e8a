//! What the views keep between runs: the look, speed and layout, and copies of unsaved work.

mod recovery;

use std::path::{Path, PathBuf};

pub(crate) use recovery::{Offer, Recovery};
use serde::{Deserialize, Serialize};

use crate::appearance::WallStyle;
use crate::error::Result;
use crate::file;
use crate::import::StripSource;
use crate::platform::store;
use crate::playback::Speed;
use crate::tiles::Look;

const FILE_NAME: &str = "settings.json";

/// A field that is missing takes its default, and one that is unknown is passed over.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[expect(clippy::struct_excessive_bools, reason = "each is a switch of its own")]
pub(crate) struct Settings {
    /// As `--speed` takes it.
    speed: String,
    /// A built-in look's name, used when there is no `strip` or that is set aside.
    look: String,
    strip: Option<PathBuf>,
    tile_order: Option<String>,
    strip_set_aside: bool,
    /// For the default look.
    pub(crate) wall_style: WallStyle,
    pub(crate) reduced_motion: bool,
    pub(crate) dark: bool,
    pub(crate) text_scale: f32,
    pub(crate) left_panel_open: bool,
    /// Until the user folds or opens it, the window's width decides.
    pub(crate) right_panel_open: Option<bool>,
    pub(crate) right_panel_tab: String,
    pub(crate) panel_widths: [f32; 2],
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            speed: Speed::Auto.to_string(),
            look: Look::default().to_string(),
            strip: None,
            tile_order: None,
            strip_set_aside: false,
            wall_style: WallStyle::default(),
            reduced_motion: false,
            dark: true,
            text_scale: 1.0,
            left_panel_open: true,
            right_panel_open: None,
            right_panel_tab: String::new(),
            panel_widths: [232.0, 300.0],
        }
    }
}

impl Settings {
    pub(crate) fn path() -> Option<PathBuf> {
        store::settings_path(FILE_NAME)
    }

    pub(crate) fn of_user() -> Self {
        Self::path().map(|path| Self::load(&path)).unwrap_or_default()
    }

    /// A missing or damaged file gives the defaults.
    fn load(path: &Path) -> Self {
        file::read_whole(path)
            .ok()
            .and_then(|bytes| serde_json::from_slice(&bytes).ok())
            .unwrap_or_default()
    }

    pub(crate) fn save(&self, path: &Path) -> Result<()> {
        if let Some(folder) = path.parent() {
            store::make_folder(folder)?;
        }
        file::write_whole(path, |out| {
            Ok(serde_json::to_writer_pretty(out, self).map_err(std::io::Error::from)?)
        })
    }

    pub(crate) fn speed(&self) -> Speed {
        self.speed.parse().unwrap_or_default()
    }

    pub(crate) fn set_speed(&mut self, speed: Speed) {
        self.speed = speed.to_string();
    }

    pub(crate) fn tiles(&self) -> StripSource {
        let look = StripSource::BuiltIn(self.look.parse().unwrap_or_default());
        self.own_tiles().filter(|_| !self.strip_set_aside).unwrap_or(look)
    }

    /// The user's own strip, whether or not it is in use.
    pub(crate) fn own_tiles(&self) -> Option<StripSource> {
        Some(StripSource::File { path: self.strip.clone()?, order: self.tile_order.clone() })
    }

    pub(crate) fn set_tiles(&mut self, source: &StripSource) {
        self.strip_set_aside = matches!(source, StripSource::BuiltIn(_));
        match source {
            StripSource::BuiltIn(look) => self.look = look.to_string(),
            StripSource::File { path, order } => {
                (self.strip, self.tile_order) = (store::keep(path), order.clone());
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_users_own_strip_stays_on_offer_under_another_look() {
        let path = std::path::absolute("strip.png").unwrap();
        let (own, hedges) =
            (StripSource::File { path, order: None }, StripSource::BuiltIn(Look::Hedges));
        let mut settings = Settings::default();
        for source in [&own, &hedges, &own] {
            settings.set_tiles(source);
            assert!(settings.tiles() == *source && settings.own_tiles().as_ref() == Some(&own));
        }
    }

    #[test]
    fn settings_come_back_and_a_damaged_file_gives_the_defaults() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("new").join(FILE_NAME);
        let mut settings = Settings { dark: false, ..Settings::default() };
        settings.set_speed(Speed::StepsPerSecond(250.0));
        settings.save(&path).unwrap();
        assert_eq!(Settings::load(&path).speed(), Speed::StepsPerSecond(250.0));
        assert_eq!(Settings::load(&path), settings);
        std::fs::write(&path, "{\"dark\": fa").unwrap();
        assert_eq!(Settings::load(&path), Settings::default());
    }
}
