//! What the game asks of the system beneath Slint.

mod caret;
#[cfg(windows)]
pub mod console;
#[cfg(windows)]
pub mod windows;

use std::rc::Rc;
use std::time::Duration;

use i_slint_backend_winit::{Backend, CustomApplicationHandler};
use i_slint_core::window::WindowInner;
use i_slint_core::{InternalToken, SlintContextWeak};
use slint::PlatformError;
use slint::platform::{Clipboard, EventLoopProxy, Platform, WindowAdapter};

pub use caret::{caret, place_candidate_box};

/// Slint's usual backend, but for a cursor that would wake the game twice a second to blink.
struct SteadyCursor(Backend);

pub fn install(handler: impl CustomApplicationHandler + 'static) -> Result<(), PlatformError> {
    let backend = Backend::builder().with_custom_application_handler(Box::new(handler)).build()?;
    slint::platform::set_platform(Box::new(SteadyCursor(backend))).map_err(PlatformError::SetPlatformError)
}

/// False once the focused element has gone away, after which Slint hands keys to nobody.
pub fn has_focused_element(window: &slint::Window) -> bool {
    WindowInner::from_pub(window).focus_item.borrow().upgrade().is_some()
}

impl Platform for SteadyCursor {
    fn cursor_flash_cycle(&self) -> Duration {
        Duration::ZERO
    }

    /// Remarks such as "no desktop portal" would look like errors in a terminal.
    fn debug_log(&self, remark: std::fmt::Arguments<'_>) {
        log::debug!("{remark}");
    }

    fn bind_context(&self, context: SlintContextWeak, token: InternalToken) {
        self.0.bind_context(context, token);
    }

    fn create_window_adapter(&self) -> Result<Rc<dyn WindowAdapter>, PlatformError> {
        self.0.create_window_adapter()
    }

    fn run_event_loop(&self) -> Result<(), PlatformError> {
        self.0.run_event_loop()
    }

    fn new_event_loop_proxy(&self) -> Option<Box<dyn EventLoopProxy>> {
        self.0.new_event_loop_proxy()
    }

    fn set_clipboard_text(&self, text: &str, clipboard: Clipboard) {
        self.0.set_clipboard_text(text, clipboard);
    }

    fn clipboard_text(&self, clipboard: Clipboard) -> Option<String> {
        self.0.clipboard_text(clipboard)
    }

    fn open_url(&self, url: &str) -> Result<(), PlatformError> {
        self.0.open_url(url)
    }
}
