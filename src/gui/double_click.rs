//! A button often changes what lies under the pointer, so the second half of a double click on one must hit nothing.
//!
//! A button is whatever gives the game a command. The table and the fields of forms take every click.

use std::time::Duration;

use slint::winit_030::winit::dpi::PhysicalPosition;
use slint::winit_030::winit::event::{ElementState, MouseButton, WindowEvent};

/// The most that the two halves are apart.
const PAUSE: Duration = Duration::from_millis(500);
const PIXELS: f64 = 10.0;

#[derive(Default)]
pub struct DoubleClicks {
    pointer: PhysicalPosition<f64>,
    /// When and where the last click ended, unless it was a second half.
    first_half: Option<(Duration, PhysicalPosition<f64>)>,
    was_on_button: bool,
    is_in_second_half: bool,
}

impl DoubleClicks {
    /// Says what the latest click has turned out to be.
    pub fn set_on_button(&mut self, is_on_button: bool) {
        self.was_on_button = is_on_button;
    }

    /// It must see all of the window's events, before Slint does.
    pub fn swallows(&mut self, event: &WindowEvent, now: Duration) -> bool {
        match event {
            WindowEvent::CursorMoved { position, .. } => {
                self.pointer = *position;
                return false;
            }
            WindowEvent::MouseInput { button: MouseButton::Left, state: ElementState::Pressed, .. } => {
                let is_close = self.first_half.is_some_and(|(time, place)| {
                    now < time + PAUSE && (place.x - self.pointer.x).hypot(place.y - self.pointer.y) <= PIXELS
                });
                self.is_in_second_half = is_close && self.was_on_button;
                self.was_on_button = false;
            }
            WindowEvent::MouseInput { button: MouseButton::Left, state: ElementState::Released, .. } => {
                self.first_half = (!self.is_in_second_half).then_some((now, self.pointer));
            }
            _ => return false,
        }
        self.is_in_second_half
    }
}

#[cfg(test)]
mod tests {
    use slint::winit_030::winit::event::DeviceId;

    use super::*;

    /// Takes each click's time in milliseconds and its place, and says which of them get through.
    fn heard(is_on_button: bool, clicks: &[(u64, f64)]) -> Vec<bool> {
        let (mut filter, device_id, mut heard) = (DoubleClicks::default(), DeviceId::dummy(), Vec::new());
        for &(ms, x) in clicks {
            let now = Duration::from_millis(ms);
            assert!(!filter.swallows(&WindowEvent::CursorMoved { device_id, position: (x, 0.0).into() }, now));
            let [press, release] = [ElementState::Pressed, ElementState::Released].map(|state| {
                !filter.swallows(&WindowEvent::MouseInput { device_id, state, button: MouseButton::Left }, now)
            });
            assert_eq!(press, release);
            if release {
                filter.set_on_button(is_on_button);
            }
            heard.push(release);
        }
        heard
    }

    #[test]
    fn only_a_quick_second_click_on_the_place_of_a_button_is_swallowed() {
        assert_eq!(heard(true, &[(0, 50.0), (200, 53.0), (400, 53.0)]), [true, false, true]);
        assert_eq!(heard(true, &[(0, 50.0), (600, 50.0), (700, 90.0)]), [true, true, true]);
        assert_eq!(heard(false, &[(0, 50.0), (200, 50.0)]), [true, true]);
    }
}
