//! Keeping quick shortcuts whole.
//!
//! `bevy_egui` gives every key of a frame the modifiers that are down at the frame's end, so a
//! Ctrl+Z that fits within one slow frame would arrive as a plain Z.

use std::collections::VecDeque;

use bevy::ecs::message::MessageCursor;
use bevy::input::InputSystems;
use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::*;
use bevy::window::RequestRedraw;
use bevy_egui::EguiPreUpdateSet;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        PreUpdate,
        hold_back_modifiers.before(InputSystems).before(EguiPreUpdateSet::ProcessInput),
    );
}

/// Puts off, until the next frame, a change of modifiers that follows a key, and all after it.
fn hold_back_modifiers(
    mut messages: ResMut<Messages<KeyboardInput>>,
    mut seen: Local<MessageCursor<KeyboardInput>>,
    mut waiting: Local<VecDeque<KeyboardInput>>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    waiting.extend(seen.read(&messages).cloned());
    let is_modifier = |input: &&KeyboardInput| {
        matches!(input.logical_key, Key::Control | Key::Shift | Key::Alt | Key::Super | Key::Meta)
    };
    let leading = waiting.iter().take_while(is_modifier).count();
    let due =
        leading + waiting.iter().skip(leading).take_while(|input| !is_modifier(input)).count();
    messages.clear();
    messages.write_batch(waiting.drain(..due));
    seen.clear(&messages);
    if !waiting.is_empty() {
        redraw.write(RequestRedraw);
    }
}
