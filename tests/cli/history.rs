use math24::game::{Mode, Outcome};
use math24::store::player::{Player, Record};

use crate::deals::round;
use crate::program::Home;

fn played() -> Home {
    let home = Home::empty();
    let player = Player::new(home.path("player.db"));
    player.record(round(Mode::Timed, Outcome::Lost, 30.0)).unwrap();
    player.keep(Record::new("=1+1,\"x\"".parse().unwrap(), round(Mode::Daily, Outcome::Won, 4.25))).unwrap();
    home
}

#[test]
fn results_are_printed_oldest_first_in_each_format() {
    let home = played();
    let text = home.run("history").stdout;
    let lines = Vec::from_iter(text.lines());
    assert!(lines[0].contains("timed      lost        30.0 s  Player        3-9-2-10  10+2+3+9"), "{text}");
    assert!(lines[1].contains("daily"), "{text}");

    let last = home.run("history --last 1 --format jsonl").json();
    assert_eq!((&last["player"], &last["time_ms"]), (&"=1+1,\"x\"".into(), &4250.into()));
    assert_eq!(last["attempts"][0]["puzzle"], "3-9-2-10");

    let csv = home.run("history --format csv").stdout;
    let rows = Vec::from_iter(csv::Reader::from_reader(csv.as_bytes()).into_records().map(Result::unwrap));
    assert_eq!((&rows[1][2], &rows[1][5]), ("'=1+1,\"x\"", "4.250"));

    home.run("history --format csv --out results.csv");
    assert_eq!(home.read("results.csv"), format!("\u{FEFF}{csv}"));
    home.run("history --out player.db").assert_refused("is a database");
}

#[test]
fn a_damaged_file_is_set_aside_with_a_warning() {
    let home = Home::empty();
    std::fs::write(home.path("player.db"), [7; 5000]).unwrap();
    let run = home.run("history");
    assert!(run.status == 0 && run.stdout.is_empty() && run.stderr.contains("player.db.damaged-"), "{run:?}");
}

#[test]
fn an_unreadable_result_is_left_out_with_a_warning() {
    let home = played();
    let file = rusqlite::Connection::open(home.path("player.db")).unwrap();
    file.execute("UPDATE results SET round = '{' WHERE seq = 1", []).unwrap();
    let run = home.run("history");
    assert!(run.stdout.lines().count() == 1 && run.stderr.contains("left out: 1"), "{run:?}");
}
