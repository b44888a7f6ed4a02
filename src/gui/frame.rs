//! The window's size, from one run to the next.

use std::rc::Rc;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use slint::winit_030::WinitWindowAccessor;
use slint::{ComponentHandle, PhysicalSize, Timer, TimerMode};

use super::App;

const KEY: &str = "window";
/// A size is stored once the dragging has stopped for this long.
const REST: Duration = Duration::from_millis(300);

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
struct Shape {
    /// In the screen's pixels, when it was last not maximized.
    size: Option<(u16, u16)>,
    maximized: bool,
}

fn stored(app: &App) -> Shape {
    app.setting(KEY).and_then(|json| serde_json::from_str(&json).ok()).unwrap_or_default()
}

/// Call it before the window is shown, and call what it returns whenever the window is resized.
pub fn restore(app: &Rc<App>) -> impl Fn() + use<> {
    let (shape, app, resting) = (stored(app), Rc::clone(app), Timer::default());
    if let Some((width, height)) = shape.size {
        app.ui.window().set_size(PhysicalSize::new(width.into(), height.into()));
    }
    app.ui.window().set_maximized(shape.maximized);
    move || {
        let app = Rc::clone(&app);
        resting.start(TimerMode::SingleShot, REST, move || remember(&app));
    }
}

fn remember(app: &Rc<App>) {
    let state = app.ui.window().with_winit_window(|it| (it.inner_size(), it.is_maximized(), it.fullscreen().is_some()));
    // A minimized window may report no size at all.
    if let Some((size, maximized, false)) = state.filter(|(size, ..)| size.width > 0 && size.height > 0) {
        let size =
            if maximized { stored(app).size } else { size.width.try_into().ok().zip(size.height.try_into().ok()) };
        app.remember(KEY, serde_json::json!(Shape { size, maximized }).to_string());
    }
}
