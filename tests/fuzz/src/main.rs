//! Fuzzes the readers of hands, answers, puzzle IDs and hand files. From the project's root:
//!
//!     cargo fuzz run --fuzz-dir tests/fuzz --sanitizer none readers -- -max_total_time=300 -max_len=200 -dict=tests/fuzz/words.dict

#![no_main]

use math24_formats::{Size};

#[path = "../../common/any_text.rs"]
mod holds;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((&choice, bytes)) = bytes.split_first() else { return };
    let text = String::from_utf8_lossy(bytes);
    match choice % 6 {
        0 => holds::hand_reads_back(&text),
        1 => holds::id_reads_back(&text),
        2 => holds::answer_reads_back(&text),
        3 => holds::checker_agrees_with_oracle(&text, None),
        4 => holds::file_is_read_in_order(bytes, Size::CARDS),
        _ => holds::file_is_read_in_order(bytes, Size::Any),
    }
});
