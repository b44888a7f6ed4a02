use std::io::{BufRead, BufReader};
use std::process::Stdio;

use math24::store::player_db::PlayerDb;
use math24_core::puzzle::{Puzzle, daily_cards};
use math24_core::records::{Mode, Outcome};

use crate::deals::round;
use crate::player_db::{Playing, new_record};
use crate::program::{Home, Run};
use crate::records::{FIRST_RELEASE, fill, results_in_copy, zero_a_page};

fn played() -> Home {
    let home = Home::empty();
    let player = PlayerDb::new(home.path("player.db"));
    player.record(round(Mode::Timed, Outcome::Lost, 30.0)).unwrap();
    player.keep(new_record("=1+1,\"x\"".parse().unwrap(), round(Mode::Daily, Outcome::Won, 4.25))).unwrap();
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

#[cfg(unix)]
#[test]
fn a_file_of_the_first_release_prints_as_it_did() {
    let home = Home::empty();
    home.write("player.db", FIRST_RELEASE);
    let printed = home.run_script("TZ=UTC \"$0\" history --format jsonl").stdout;
    // All that is new is whose each round is, and the three guests' are nobody's.
    let mut parts = printed.split(r#","player_id":""#);
    let as_it_was = String::from_iter(parts.next().into_iter().chain(parts.map(|it| it.split_once('"').unwrap().1)));
    assert_eq!((as_it_was.as_str(), printed.matches("player_id").count()), (crate::records::FIRST_RELEASE_HISTORY, 42));
}

fn ids(run: &Run) -> Vec<String> {
    run.json_lines().iter().map(|result| result["id"].as_str().unwrap().to_owned()).collect()
}

/// A file with a bad page in its middle, and the IDs that can be rescued.
fn damaged() -> (Home, Vec<String>) {
    let home = Home::empty();
    let spared = zero_a_page(&home.path("player.db"), &fill(&home.path("player.db"), 2000));
    (home, spared.into_iter().map(|record| record.id).collect())
}

#[test]
fn damage_that_is_met_on_the_way_neither_doubles_nor_drops_a_line() {
    let (home, spared) = damaged();
    let run = home.run("history --format jsonl");
    assert!(ids(&run) == spared && run.stderr.contains(&format!("rescued: {}", spared.len())), "{}", run.stderr);
    assert_eq!(home.run("history --last 1").stderr, "");
}

#[test]
fn a_rescue_that_is_killed_is_finished_and_told_by_the_next_run() {
    let (home, spared) = damaged();
    let mut killed = home.command(&["history", "--format", "jsonl"]).stdout(Stdio::piped()).spawn().unwrap();
    // This lets it reach the damage. Nobody reads the rest, so it can't end, and tell, before it is killed.
    assert_eq!(BufReader::new(killed.stdout.as_mut().unwrap()).lines().take(800).count(), 800);
    while !home.files().iter().any(|name| name.contains("damaged")) {
        assert_eq!(killed.try_wait().unwrap(), None);
    }
    killed.kill().unwrap();
    assert!(!killed.wait().unwrap().success());
    let run = home.run("history --format jsonl");
    assert!(ids(&run) == spared && run.stderr.contains("player.db.damaged-"), "{}", run.stderr);
}

#[test]
fn a_pager_that_reads_no_further_keeps_no_round_out_of_the_file() {
    let home = Home::empty();
    let player = PlayerDb::new(home.path("player.db"));
    fill(player.path(), 1000);
    let mut paged = home.command(&["history", "--format", "jsonl"]).stdout(Stdio::piped()).spawn().unwrap();
    let mut lines = BufReader::new(paged.stdout.take().unwrap()).lines();
    lines.next().unwrap().unwrap();
    player.record(round(Mode::Timed, Outcome::Won, 3.0)).unwrap();
    assert_eq!((results_in_copy(player.path()), paged.try_wait().unwrap()), (1001, None));
    assert!(lines.count() >= 999 && paged.wait().unwrap().success());
}

#[test]
fn a_long_history_has_each_round_once_and_in_order() {
    let home = Home::empty();
    let all = Vec::from_iter(fill(&home.path("player.db"), 900).into_iter().map(|record| record.id));
    for last in [0, 400, 401, 800, 900, 901] {
        let printed = ids(&home.run(&format!("history --format jsonl --last {last}")));
        assert!(printed == all[all.len().saturating_sub(last)..], "{last}");
    }
}

/// No file can grow, as on a full disk.
#[cfg(unix)]
const WITHOUT_SPACE: &str = "trap '' XFSZ; ulimit -f 0; \"$0\" history --format jsonl";

#[cfg(unix)]
#[test]
fn a_rescue_on_a_full_disk_shows_all_and_is_tried_again() {
    let (home, spared) = damaged();
    for run in [home.run_script(WITHOUT_SPACE), home.run_script(WITHOUT_SPACE), home.run("history --format jsonl")] {
        assert!(ids(&run) == spared && run.stderr.contains("player.db.damaged-"), "{}", run.stderr);
    }
}

/// The same three rounds: all in the file; one in its log, as release 0.1 leaves it; one waiting for a lock.
#[cfg(unix)]
fn three_rounds() -> [Home; 3] {
    let homes = [(); 3].map(|()| played());
    let [closed, journal, waiting] = homes.each_ref().map(|home| PlayerDb::new(home.path("player.db")));
    let locking = rusqlite::Connection::open(waiting.path()).unwrap();
    locking.execute_batch("BEGIN IMMEDIATE").unwrap();
    for player in [closed, journal, waiting] {
        player.record(round(Mode::Rewind, Outcome::Won, 3.0)).unwrap();
    }
    drop(locking);
    crate::records::move_to_log(&homes[1].path("player.db"), 2);
    std::fs::remove_file(homes[1].path("player.db-shm")).unwrap();
    homes
}

#[cfg(unix)]
#[test]
fn it_reads_on_a_full_disk() {
    for home in three_rounds() {
        let run = home.run_script(WITHOUT_SPACE);
        assert!(run.status == 0 && ids(&run).len() == 3, "{run:?}");
    }
}

#[cfg(unix)]
#[test]
fn it_reads_from_a_read_only_folder() {
    use std::os::unix::fs::MetadataExt;
    use std::os::unix::process::CommandExt;
    // Root may write anywhere, so it runs the program as nobody, from where nobody can reach it.
    let public = Home::empty();
    public.run_script("cp \"$0\" program && chmod -R a+rX .");
    for home in three_rounds() {
        home.run_script("chmod -R a=rX .");
        let (before, mut command) = (home.files(), home.launch(public.path("program").to_str().unwrap()));
        if std::fs::metadata(home.path("player.db")).unwrap().uid() == 0 {
            command.uid(65534);
        }
        let run = Run::from(command.args(["history", "--format", "jsonl"]).output().unwrap());
        home.run_script("chmod -R u+w .");
        assert!(run.status == 0 && ids(&run).len() == 3 && home.files() == before, "{run:?}");
    }
}

#[test]
fn in_a_spreadsheet_a_score_is_no_date_but_a_day_is() {
    let home = Home::empty();
    home.write("player.db", FIRST_RELEASE);
    let csv = home.run("history --format csv").stdout;
    assert!(csv.contains(",'2/3\n") && !csv.contains(",2/3\n") && csv.contains(",2026-12-04\n"), "{csv}");
}

#[test]
fn a_players_rounds_are_found_by_name_with_those_from_elsewhere() {
    let home = Home::empty();
    home.run("history --player Ann").assert_refused("no player is called \"Ann\"");
    assert!(!home.path("player.db").exists());

    home.write("player.db", FIRST_RELEASE);
    let rounds = |flags: &str| home.run(&format!("history --format jsonl --player {flags}")).json_lines();
    assert_eq!(["小明", "ANN", "Teacher"].map(|name| rounds(name).len()), [20, 16, 3]);
    assert_eq!(rounds("ann --last 2"), rounds("Ann")[14..]);
    home.run("history --player Anne --out Anne.txt").assert_refused("the players are \"小明\", \"Ann\", ");
    assert!(!home.path("Anne.txt").exists());
}

#[test]
fn todays_solution_is_kept_from_a_player_who_has_yet_to_play() {
    let home = Home::empty();
    let (file, today) = (PlayerDb::new(home.path("player.db")), chrono::Local::now().date_naive());
    let keep = |name: &str, outcome| {
        let mut round = round(Mode::Daily, outcome, 4.0);
        round.note = today.to_string();
        round.attempts[0].puzzle = Puzzle::classic(daily_cards(today), math24::Target::CLASSIC);
        (round.attempts[0].answer, round.attempts[0].solution) = ("SECRET".into(), "SECRET".into());
        file.keep(new_record(name.parse().unwrap(), round)).unwrap();
    };
    keep("Ann", Outcome::Won);
    keep("Bo", Outcome::Abandoned);
    file.edit(|records| records.choose(&math24_core::records::PlayerId("id of Bo".into())));
    let tells = |flags: &str| home.run(&format!("history {flags}")).stdout.contains("SECRET");
    assert_eq!(["", "--player Bo", "--player Bo --format jsonl", "--player Bo --format csv"].map(tells), [false; 4]);
    assert_eq!(["--player Ann", "--format jsonl"].map(tells), [true; 2]);
    keep("Bo", Outcome::Lost);
    assert!(tells("--player Bo"));
}
