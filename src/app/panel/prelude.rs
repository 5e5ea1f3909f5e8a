//! What a panel's file needs.

pub(super) use bevy_egui::egui::{self, Button, Label, RichText, Ui, vec2};

pub(super) use super::context::PanelContext;
pub(super) use super::widgets::*;
pub(super) use crate::names::{Named, counted};
pub(super) use crate::workbench::{BookEdit, Load, Mode, Output, Request};
