//! Slint tells an input method where the text cursor is as if the window were never zoomed. This tells it again.

use i_slint_core::items::TextInput;
use i_slint_core::window::WindowInner;
use slint::winit_030::{WinitWindowAccessor, winit};
use slint::{LogicalPosition, LogicalSize, PhysicalPosition, PhysicalSize, Window};

/// The text cursor in the screen's pixels, if a field has the keyboard.
pub fn caret(window: &Window) -> Option<(PhysicalPosition, PhysicalSize)> {
    let inner = WindowInner::from_pub(window);
    let item = inner.focus_item.borrow().upgrade()?;
    let field = item.downcast::<TextInput>()?;
    let field = field.as_pin_ref();
    let (offset, side) = (field.cursor_position(&field.text()), field.cursor_position_affinity());
    let within = inner.window_adapter().renderer().text_input_cursor_rect_for_byte_offset(field, &item, offset, side);
    let at = item.map_to_native_window(item.geometry().origin) + within.origin.to_vector();
    let (at, size) = (LogicalPosition::new(at.x, at.y), LogicalSize::new(within.width(), within.height()));
    Some((at.to_physical(window.scale_factor()), size.to_physical(window.scale_factor())))
}

pub fn place_candidate_box(window: &Window) {
    if let Some((at, size)) = caret(window) {
        let at = winit::dpi::PhysicalPosition::new(at.x, at.y);
        window
            .with_winit_window(|it| it.set_ime_cursor_area(at, winit::dpi::PhysicalSize::new(size.width, size.height)));
    }
}
