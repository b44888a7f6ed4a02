//! On Windows the game opens no console. Started from one, it prints its help and its errors there.

use windows_sys::Win32::Foundation::HANDLE;
use windows_sys::Win32::System::Console::{
    ATTACH_PARENT_PROCESS, AttachConsole, FreeConsole, GetStdHandle, STD_ERROR_HANDLE, STD_HANDLE, STD_INPUT_HANDLE,
    STD_OUTPUT_HANDLE, SetStdHandle,
};

/// The parent's console, for no longer than it takes to print: closing its window ends every program attached to it.
pub struct BorrowedConsole {
    own_streams: [(STD_HANDLE, HANDLE); 3],
}

impl BorrowedConsole {
    /// `None` if the game was started by a click, or the console has been closed since.
    pub fn attach() -> Option<BorrowedConsole> {
        let streams = [STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, STD_ERROR_HANDLE];
        // SAFETY: the calls have no preconditions.
        unsafe {
            let own_streams = streams.map(|stream| (stream, GetStdHandle(stream)));
            (AttachConsole(ATTACH_PARENT_PROCESS) != 0).then(|| BorrowedConsole { own_streams })
        }
    }
}

impl Drop for BorrowedConsole {
    fn drop(&mut self) {
        // SAFETY: the handles are those that the process had before.
        unsafe {
            // The console's handles are about to be closed, and a file opened later could get one of their numbers.
            for (stream, handle) in self.own_streams {
                SetStdHandle(stream, handle);
            }
            FreeConsole();
        }
    }
}
