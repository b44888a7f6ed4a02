//! The window's size: within the monitor, and kept from one run to the next.

use std::rc::Rc;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use slint::winit_030::WinitWindowAccessor;
use slint::winit_030::winit::monitor::MonitorHandle;
use slint::{ComponentHandle, LogicalSize, PhysicalPosition, PhysicalSize, Timer, TimerMode};

use super::App;
use crate::app::Action;

const FIRST_SIZE: LogicalSize = LogicalSize::new(1000.0, 700.0);
/// What a title bar, borders and a task bar take of a monitor. The system can't be asked before there is a window.
const BARS: LogicalSize = LogicalSize::new(16.0, 96.0);
/// A size is stored once the dragging has stopped for this long.
const REST: Duration = Duration::from_millis(300);

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
struct Shape {
    /// In the screen's pixels, when it was last not maximized.
    size: Option<(u16, u16)>,
    maximized: bool,
}

fn stored(app: &App) -> Shape {
    app.game.borrow().window_shape().and_then(|json| serde_json::from_str(json).ok()).unwrap_or_default()
}

/// Call it before the window is made.
pub fn restore(app: &App, monitor: Option<&MonitorHandle>) {
    let (shape, window) = (stored(app), app.ui.window());
    let kept = shape.size.map(|(width, height)| PhysicalSize::new(width.into(), height.into()));
    kept.into_iter().for_each(|size| window.set_size(size));
    if let Some(monitor) = monitor.filter(|monitor| monitor.size().height > 0) {
        let (scale, whole, corner) = (monitor.scale_factor() as f32, monitor.size(), monitor.position());
        let (wanted, bars) = (kept.unwrap_or(FIRST_SIZE.to_physical(scale)), BARS.to_physical(scale));
        let room = PhysicalSize::new(whole.width.saturating_sub(bars.width), whole.height.saturating_sub(bars.height));
        let size = PhysicalSize::new(wanted.width.min(room.width), wanted.height.min(room.height));
        // Windows places a new window with no regard to its size.
        if size != wanted || cfg!(windows) {
            let (left, top) = ((room.width - size.width) / 2, (room.height - size.height) / 2);
            window.set_size(size);
            window.set_position(PhysicalPosition::new(corner.x + left as i32, corner.y + top as i32));
        }
    }
    window.set_maximized(shape.maximized);
}

/// Call what it returns whenever the window is resized.
pub fn watch(app: &Rc<App>) -> impl Fn() + use<> {
    let (app, resting) = (Rc::clone(app), Timer::default());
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
        app.act(Action::WindowShape(serde_json::json!(Shape { size, maximized }).to_string()));
    }
}
