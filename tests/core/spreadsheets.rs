//! Text in a CSV stays that text in a spreadsheet, and numbers stay numbers.

use math24_formats::{Cell, Csv, spreadsheet_safe};

#[test]
fn a_name_that_would_become_another_value_is_marked() {
    let numbers = ["007", "００７", " 7", "202601020304", "110101201801011234", "1e5", "12E3", "3.10", ".5", "1,000"];
    let others = ["+8613800000000", "50%", "$5", "￥5", "(5)", "TRUE", "false", "#N/A", "May5", "5 pm", "1:30 AM"];
    for name in numbers.into_iter().chain(others) {
        assert_eq!(spreadsheet_safe(name), format!("'{name}"));
    }
}

#[test]
fn a_name_that_survives_is_left_as_it_is() {
    let names = ["0", "7", "20260102030", "3.1", "007号", "Nan", "inf", "e5", "5A", "Mary5", "Truth", "#1", "."];
    for text in names.into_iter().chain(["1,2,3,4", "10,10,4,4", "5 5 A", "A 5", "(1+2)", "3+4", "1-2-3-4"]) {
        assert_eq!(spreadsheet_safe(text), text);
    }
}

#[test]
fn a_column_of_numbers_is_never_marked() {
    let mut table = Csv::default();
    table.row([Cell::Text("007"), Cell::Value(&"4.250"), Cell::Value(&-5), Cell::Value(&true)]);
    assert_eq!(table.into_bytes(), b"'007,4.250,-5,true\n");
}
