//! What only Windows needs.

/// With no console, the game has no other way to say why it can't run.
pub fn alert(problem: &str) {
    let dialog = rfd::MessageDialog::new().set_level(rfd::MessageLevel::Error);
    dialog.set_title("Math24 cannot run").set_description(problem).show();
}

/// Windows reports a monitor's default refresh rate as 0 or 1 Hz, and Slint 1.18 divides by it, with no way to step in
/// between. So the linker is given this in place of the function that winit asks, and that nothing else here calls.
#[cfg(target_env = "gnu")]
#[unsafe(export_name = "EnumDisplaySettingsExW")]
unsafe extern "system" fn display_settings(
    device: *const u16,
    number: u32,
    mode: *mut windows_sys::Win32::Graphics::Gdi::DEVMODEW,
    _flags: u32,
) -> i32 {
    // SAFETY: the caller's duties are those of the function that is called, which has filled in `mode` if it succeeds.
    unsafe {
        let found = windows_sys::Win32::Graphics::Gdi::EnumDisplaySettingsW(device, number, mode);
        if found != 0 && (*mode).dmDisplayFrequency <= 1 {
            (*mode).dmDisplayFrequency = 60;
        }
        found
    }
}
