//! Slint's usual backend, with a text cursor that doesn't blink: a blinking one would wake the game twice a second
//! for as long as it is open.

use std::rc::Rc;
use std::time::Duration;

use i_slint_backend_winit::Backend;
use i_slint_core::{InternalToken, SlintContextWeak};
use slint::PlatformError;
use slint::platform::{Clipboard, EventLoopProxy, Platform, WindowAdapter};

struct SteadyCursor(Backend);

pub fn install() -> Result<(), PlatformError> {
    slint::platform::set_platform(Box::new(SteadyCursor(Backend::new()?))).map_err(PlatformError::SetPlatformError)
}

impl Platform for SteadyCursor {
    fn cursor_flash_cycle(&self) -> Duration {
        Duration::ZERO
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
