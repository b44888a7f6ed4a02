//! `report --class`

use calamine::{Data, Reader, Xlsx, open_workbook};
use math24::store::player_db::PlayerDb;
use math24_core::records::{ClassId, ClassMember, PupilId};
use serde_json::json;

use crate::class::{NAMES, lesson};
use crate::program::Home;

/// The last of the lesson's four players is not on the list, and a second lesson is no class's.
fn after_a_lesson() -> Home {
    let (home, class) = (Home::empty(), ClassId("c".into()));
    let file = PlayerDb::new(home.path("player.db"));
    let mut records = file.records().unwrap();
    records.name_class(&class, "4B");
    for (name, place) in NAMES[..3].iter().zip(7..) {
        let (id, number) = (PupilId(place.to_string()), format!("{place:03}"));
        records.set_pupil(&class, &ClassMember { id, number, name: name.parse().unwrap(), place });
    }
    records.add_sitting(&class, "ours");
    for change in records.take_changes() {
        file.save(&change).unwrap();
    }
    for id in ["ours", "theirs"] {
        file.save_report(&lesson(id, 1_800_000_000_000)).unwrap();
    }
    home
}

#[test]
fn the_term_has_a_line_for_each_pupil() {
    let home = after_a_lesson();
    let run = home.run("report --class 4b --format jsonl");
    let second = json!({"number": "008", "name": "pupil 10", "hands": 3, "solved": 1,
        "trend": null, "weakest": null, "needs_help": false});
    assert_eq!((run.json_lines().len(), &run.json_lines()[1]), (3, &second));
    assert!(run.stderr.contains("\"Pupil 2\""), "{run:?}");
    let text = home.run("report --class 4B --lang en").stdout;
    assert_eq!(Vec::from_iter(text.lines().nth(3).unwrap().split_whitespace()), ["007", "王小明", "100%", "3/3"]);
    home.run("report --class 5C").assert_refused("no class is called \"5C\"; the classes are \"4B\"");
    home.run("report --format xlsx").assert_refused("--class");
}

#[test]
fn the_workbook_keeps_numbers_and_names_as_text() {
    let home = after_a_lesson();
    assert_eq!(home.run("report --class 4B --lang zh-Hans --out term.xlsx").status, 0);
    let mut workbook: Xlsx<_> = open_workbook(home.path("term.xlsx")).unwrap();
    let (sheet, text) = (workbook.worksheet_range("学期总览").unwrap(), |text: &str| Data::String(text.into()));
    let rows = Vec::from_iter(sheet.rows());
    assert_eq!(rows[0][..2], [text("学号"), text("姓名")]);
    assert_eq!(rows[1][..5], [text("007"), text("王小明"), Data::Float(3.0), Data::Float(3.0), Data::Float(1.0)]);
    assert_eq!(rows[3][1], text("=1+1"));
}
