//! Fingers. One is the left button, and two pan and pinch.

use bevy::input::touch::TouchPhase;
use bevy::prelude::*;

use super::Input;

/// In logical pixels. A finger that has moved less may yet be joined by a second, so it draws nothing.
const SLOP: f32 = 6.0;

#[derive(Clone, Copy, Default, PartialEq)]
enum Gesture {
    #[default]
    Undecided,
    Drag,
    Pinch,
}

#[derive(Default)]
pub(super) struct Fingers {
    /// Each one's id and pixel.
    down: Vec<(u64, Vec2)>,
    gesture: Gesture,
}

impl Fingers {
    pub(super) fn are_down(&self) -> bool {
        !self.down.is_empty()
    }

    pub(super) fn take(&mut self, touch: &TouchInput, scale_factor: f32) -> Vec<Input> {
        const PRESS: Input = Input::Press(MouseButton::Left);
        const RELEASE: Input = Input::Release(MouseButton::Left);
        let at = touch.position * scale_factor;
        let Some(index) = self.down.iter().position(|&(id, _)| id == touch.id) else {
            if touch.phase != TouchPhase::Started {
                return Vec::new();
            }
            self.down.push((touch.id, at));
            let is_first = self.down.len() == 1;
            self.gesture = if is_first { Gesture::Undecided } else { Gesture::Pinch };
            return vec![if is_first { Input::Move(at) } else { RELEASE }];
        };
        match (touch.phase, self.gesture) {
            (TouchPhase::Ended | TouchPhase::Canceled, gesture) => {
                self.down.remove(index);
                let is_tap = gesture == Gesture::Undecided && touch.phase == TouchPhase::Ended;
                if is_tap { vec![PRESS, RELEASE] } else { vec![RELEASE] }
            }
            (_, Gesture::Undecided) if at.distance(self.down[index].1) < SLOP * scale_factor => {
                Vec::new()
            }
            (_, Gesture::Pinch) => {
                let (from, old_spread) = self.middle_and_spread();
                self.down[index].1 = at;
                let (to, spread) = self.middle_and_spread();
                vec![Input::Pinch { from, to, zoom: spread / old_spread }]
            }
            (_, gesture) => {
                (self.down[index].1, self.gesture) = (at, Gesture::Drag);
                (gesture == Gesture::Undecided)
                    .then_some(PRESS)
                    .into_iter()
                    .chain([Input::Move(at)])
                    .collect()
            }
        }
    }

    fn middle_and_spread(&self) -> (Vec2, f32) {
        let pixels = || self.down.iter().map(|&(_, pixel)| pixel);
        let middle = pixels().sum::<Vec2>() / self.down.len() as f32;
        (middle, pixels().map(|pixel| pixel.distance(middle)).sum::<f32>().max(1.0))
    }
}
