//! The window's size, from one run to the next.

use std::cell::Cell;
use std::rc::Rc;

use serde::{Deserialize, Serialize};
use slint::winit_030::WinitWindowAccessor;
use slint::{ComponentHandle, PhysicalSize, Window};

use super::App;

const KEY: &str = "window";

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
struct Shape {
    /// In the screen's pixels, when it was last not maximized.
    size: Option<(u16, u16)>,
    maximized: bool,
}

pub struct Frame(Cell<Shape>);

impl Frame {
    /// Call it before the window is shown.
    pub fn restore(app: &App) -> Frame {
        let shape: Shape = app.setting(KEY).and_then(|json| serde_json::from_str(&json).ok()).unwrap_or_default();
        if let Some((width, height)) = shape.size {
            app.ui.window().set_size(PhysicalSize::new(width.into(), height.into()));
        }
        app.ui.window().set_maximized(shape.maximized);
        Frame(Cell::new(shape))
    }

    pub fn resized(&self, window: &Window, width: u32, height: u32) {
        // A minimized window may report no size at all.
        let size = width.try_into().ok().zip(height.try_into().ok()).filter(|_| width > 0 && height > 0);
        if size.is_some() && !window.is_fullscreen() {
            let maximized = window.with_winit_window(|window| window.is_maximized()).unwrap_or_default();
            self.0.set(Shape { size: if maximized { self.0.get().size } else { size }, maximized });
        }
    }

    pub fn remember(&self, app: &Rc<App>) {
        app.remember(KEY, serde_json::json!(self.0.get()).to_string());
    }
}
