use std::fs;

use rusqlite::Connection;

use crate::program::Home;

#[test]
fn the_file_is_the_same_whatever_the_threads_and_its_views_hold_the_figures() {
    let home = Home::empty();
    let summary = home.run("build-db --db one.db --threads 1");
    assert!(summary.status == 0 && summary.stdout.contains("92368") && summary.stderr.is_empty(), "{summary:?}");
    assert_eq!(home.run("build-db --db three.db --threads 3").status, 0);
    let content = fs::read(home.path("one.db")).unwrap();
    assert!(content == fs::read(home.path("three.db")).unwrap());
    assert!(content.len() <= 16_000_000);
    assert_eq!(home.files(), ["app.log", "one.db", "three.db"]);

    let database = Connection::open(home.path("one.db")).unwrap();
    let number = |sql: &str| database.query_row(sql, [], |row| row.get::<_, i64>(0)).unwrap();
    assert_eq!(number("SELECT count(*) FROM puzzles WHERE a <= b AND b <= c AND c <= d"), 182_000);
    assert_eq!(number("SELECT count(*) FROM puzzles WHERE solution_count > 0"), 92_368);
    assert_eq!(number("SELECT sum(needs_fractions) FROM puzzles WHERE target = 24"), 16);
    assert_eq!(number("SELECT count(*) FROM solutions WHERE target = 24"), 3017);
    assert_eq!(number("SELECT count(*) FROM solutions WHERE target = 24 AND rank = 1"), 1362);
    assert_eq!(number("SELECT count(*) FROM solutions"), number("SELECT sum(solution_count) FROM puzzles"));
}

#[test]
fn a_missing_database_builds_itself() {
    let home = Home::empty();
    assert_eq!(home.run("solve 1 2 3 4 --format json").json()["source"], "database");
    assert_eq!(home.files(), ["app.log", "solutions.db"]);
}

#[test]
fn verify_names_exactly_what_differs_and_changes_nothing() {
    let home = Home::with_database();
    let changes = "
        DELETE FROM entries WHERE id = 0x1234 * 128 + 24;
        UPDATE listings SET listing = replace(listing, '8/(3-8/3)', '(8*3+8-3)') WHERE id = 0x3388;
        UPDATE entries SET solution_count = 0, hundredths = NULL WHERE id = 0x1118 * 128 + 24;
        UPDATE entries SET hundredths = hundredths + 1 WHERE id = 0x6666 * 128 + 24;
        UPDATE listings SET checksum = 0 WHERE id = 0xDDDD;
        UPDATE profiles SET profile = CAST(x'01' || substr(profile, 2) AS BLOB) WHERE id = 0xCCCC;";
    let database = Connection::open(home.path("solutions.db")).unwrap();
    database.execute_batch(changes).unwrap();
    // As a faulty build would leave it: a solution that the views don't show, under a sound checksum.
    let listing: String =
        database.query_row("SELECT listing FROM listings WHERE id = 0x1111", [], |row| row.get(0)).unwrap();
    let (listing, mut checksum) =
        (format!("{}1\n", &listing[..listing.len() - 1]), crc32fast::Hasher::new_with_initial(0x1111));
    checksum.update(listing.as_bytes());
    let change = "UPDATE listings SET listing = ?, checksum = ? WHERE id = 0x1111";
    database.execute(change, (listing, checksum.finalize() as i32)).unwrap();
    drop(database);
    let before = fs::read(home.path("solutions.db")).unwrap();

    let run = home.run("verify");
    assert_eq!(run.status, 1);
    let expected = [
        "1 1 1 1 = 100: the game reads other solutions than the view shows",
        "1 1 1 8 = 24: solution_count is 0, but brute force finds 1",
        "1 1 1 8 = 24: seconds and level don't fit the puzzle",
        "1 1 1 8 = 24: the solution ",
        "1 2 3 4 = 24: the row is missing",
        "3 3 8 8: the row does not match its checksum",
        "3 3 8 8 = 24: \"(8*3+8-3)\" is not a solution",
        "3 3 8 8 = 24: the solution 8/(3-8/3) is missing",
        "6 6 6 6 = 24: seconds and level don't fit the puzzle",
        "12 12 12 12: the row does not match its checksum",
        "12 12 12 12 = 1: add_sub should be 0",
        "13 13 13 13: the row does not match its checksum",
        "Differences in ",
    ];
    assert_eq!(run.stdout.lines().count(), expected.len(), "{run:?}");
    assert!(run.stdout.lines().zip(expected).all(|(line, start)| line.starts_with(start)), "{run:?}");
    assert!(before == fs::read(home.path("solutions.db")).unwrap());
}

#[test]
fn verify_never_builds() {
    let home = Home::empty();
    home.run("verify").assert_refused("does not exist");
    fs::write(home.path("solutions.db"), "").unwrap();
    let run = home.run("verify");
    assert!(run.status == 1 && run.stdout.contains("it is empty"), "{run:?}");
    assert_eq!(fs::read(home.path("solutions.db")).unwrap(), b"");
}

#[test]
fn the_traits_view_has_the_figures_of_the_house_rules() {
    let home = Home::with_database();
    let database = Connection::open(home.path("solutions.db")).unwrap();
    let sums = |filter: &str| -> (i64, i64, i64, i64, i64) {
        let query =
            format!("SELECT count(*), sum(add_sub), sum(no_div), sum(whole), count(why) FROM puzzle_traits {filter}");
        database.query_row(&query, [], |row| row.try_into()).unwrap()
    };
    assert_eq!(sums(""), (182_000, 11_056, 74_936, 89_216, 92_368));
    assert_eq!(sums("WHERE target = 24"), (1820, 220, 1163, 1346, 1362));
    assert_eq!(sums("WHERE target = 24 AND why = 'needs_fraction'"), (16, 0, 0, 0, 16));
}

#[test]
fn an_altered_profile_is_never_taken_for_an_answer() {
    let home = Home::with_database();
    let change = "UPDATE profiles SET profile = zeroblob(length(profile)) WHERE id = 0x3388";
    Connection::open(home.path("solutions.db")).unwrap().execute_batch(change).unwrap();
    let run = home.run("find --with 3,3,8,8 --limit 1");
    assert!(run.stdout.contains("8/(3-8/3)") && run.stderr.contains("rebuilding"), "{run:?}");
}

#[test]
fn long_lists_are_read_from_the_database_and_are_what_the_live_solver_gives() {
    let home = Home::with_database();
    let line = |n: u32| format!("{} {} {} {} = {}\n", 1 + n % 13, 1 + n / 13 % 13, 1 + n % 11, 1 + n % 14, n % 103);
    fs::write(home.path("h.txt"), String::from_iter((0..3000).map(line))).unwrap();
    let commands = [
        "batch h.txt --format csv",
        "batch h.txt --format csv --all --faces 10",
        "export --format csv --unsolvable --max-card 6",
        "export --format jsonl --target 20-29 --faces 10 --needs division --split both",
        "find --target 1-100 --max-card 5 --sort seconds",
    ];
    for command in commands {
        let change = "UPDATE listings SET listing = replace(listing, '+', '-') WHERE id = 0x1234";
        Connection::open(home.path("solutions.db")).unwrap().execute_batch(change).unwrap();
        let [live, stored] = ["--no-db", ""].map(|flag| home.run(&format!("{command} {flag}")));
        assert!(stored.stderr.contains("1 2 3 4 is missing or altered; rebuilding"), "{command}: {}", stored.stderr);
        assert!(stored.status == 0 && stored.stdout.lines().count() > 100 && stored.stdout == live.stdout, "{command}");
    }
}
