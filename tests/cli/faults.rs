//! What happens to `solutions.db` and to answers when files, disks and processes fail.

use std::fs;
use std::path::Path;
use std::process::{Child, Stdio};

use math24::store::solutions::{Database, Location};
use math24::{Library, Source, Target, Want};
use rusqlite::Connection;

use crate::program::{Home, Run};

const ASK: &str = "solve 3 3 8 8 --format json";

fn assert_answers(run: &Run, source: &str, warning: &str) {
    let answer = run.json();
    assert!(answer["solutions"][0] == "8/(3-8/3)" && answer["source"] == source, "{run:?}");
    assert!(run.status == 0 && run.stderr.contains(warning), "{run:?}");
}

fn assert_sound(home: &Home) {
    let run = home.run(ASK);
    assert!(run.json()["source"] == "database" && run.stderr.is_empty(), "{run:?}");
}

fn assert_rebuilt_after(notice: &str, harm: impl Fn(&Path)) {
    let home = Home::with_database();
    harm(&home.path("solutions.db"));
    assert_answers(&home.run(ASK), "database", notice);
    assert_sound(&home);
}

fn change(sql: &'static str) -> impl Fn(&Path) {
    move |path| Connection::open(path).unwrap().execute_batch(sql).unwrap()
}

#[test]
fn an_empty_database_is_rebuilt() {
    assert_rebuilt_after("it is empty; rebuilding", |path| fs::write(path, "").unwrap());
}

#[test]
fn a_truncated_database_is_rebuilt() {
    assert_rebuilt_after("cut short; rebuilding", |path| {
        fs::File::options().write(true).open(path).unwrap().set_len(fs::metadata(path).unwrap().len() - 1).unwrap();
    });
}

#[test]
fn an_overwritten_database_is_rebuilt() {
    assert_rebuilt_after("damaged", |path| fs::write(path, "not a database ".repeat(100)).unwrap());
}

#[test]
fn one_overwritten_character_is_noticed() {
    assert_rebuilt_after("3 3 8 8 is missing or altered", |path| {
        let mut bytes = fs::read(path).unwrap();
        let places: Vec<usize> = memchr::memmem::find_iter(&bytes, "8/(3-8/3)").collect();
        places.into_iter().for_each(|at| bytes[at + 1] = b'*');
        fs::write(path, bytes).unwrap();
    });
}

#[test]
fn a_missing_row_is_not_read_as_no_solution() {
    assert_rebuilt_after("missing or altered", change("DELETE FROM listings WHERE id = 0x3388"));
}

#[test]
fn an_outdated_database_is_rebuilt() {
    assert_rebuilt_after("another release", change("PRAGMA user_version = 0"));
    assert_rebuilt_after("another release", change("UPDATE generator SET model = model / 2 + 1"));
}

#[test]
fn a_named_file_that_is_not_ours_is_left_alone() {
    let home = Home::empty();
    fs::write(home.path("essay.txt"), "my homework").unwrap();
    fs::write(home.path("empty"), "").unwrap();
    change("CREATE TABLE grades (name)")(&home.path("grades.db"));
    for name in ["essay.txt", "empty", "grades.db", "."] {
        let before = fs::read(home.path(name)).ok();
        for command in ["build-db", "verify", "stats", ASK] {
            home.run(&format!("{command} --db {name}")).assert_refused("is not a Math24 solution database");
        }
        assert_eq!(fs::read(home.path(name)).ok(), before);
    }
    assert_eq!(home.files(), ["app.log", "empty", "essay.txt", "grades.db"]);
}

#[test]
fn where_nothing_can_be_written_the_live_solver_answers() {
    let home = Home::empty();
    fs::write(home.path("file"), "").unwrap();
    let run = |line: &str| -> Run {
        let mut command = home.command(&line.split(' ').collect::<Vec<_>>());
        command.env("MATH24_HOME", home.path("file/folder")).output().unwrap().into()
    };
    assert_answers(&run(ASK), "live", "answers come from the live solver");
    run("build-db").assert_refused("cannot write");
}

#[cfg(unix)]
#[test]
fn a_read_only_folder_is_read_from() {
    use std::os::unix::fs::{MetadataExt, PermissionsExt};
    use std::os::unix::process::CommandExt;
    const NOBODY: u32 = 65534;

    let home = Home::with_database();
    // Permissions don't bind root, so root runs a copy that another user can reach, as that user.
    let copied = home.launch("cp").args([crate::program::PROGRAM, "program"]).status().unwrap();
    assert!(copied.success());
    let is_root = fs::metadata(home.path("program")).unwrap().uid() == 0;
    let run = |args: &str| -> Run {
        let mut command = home.launch(home.path("program").to_str().unwrap());
        if is_root {
            command.uid(NOBODY).gid(NOBODY);
        }
        command.args(args.split(' ')).output().unwrap().into()
    };
    let set_mode = |mode| fs::set_permissions(home.path(""), fs::Permissions::from_mode(mode)).unwrap();
    set_mode(0o555);
    let (stored, unbuilt) = (run(ASK), run(&format!("{ASK} --db new.db")));
    set_mode(0o755);
    assert_answers(&stored, "database", "app.log");
    assert_answers(&unbuilt, "live", "Permission denied");
    assert_eq!(home.files(), ["program", "solutions.db"]);
}

#[cfg(unix)]
#[test]
fn a_full_disk_leaves_the_old_file_whole() {
    let home = Home::with_database();
    let before = fs::read(home.path("solutions.db")).unwrap();
    // A limit on file size fails a write part of the way through, as a full disk does.
    let script = "trap '' XFSZ; ulimit -f 1000; exec \"$0\" build-db";
    let run: Run = home.launch("sh").args(["-c", script, crate::program::PROGRAM]).output().unwrap().into();
    run.assert_refused("cannot write");
    assert!(before == fs::read(home.path("solutions.db")).unwrap());
    assert_eq!(home.files(), ["app.log", "solutions.db"]);
}

fn start_build(home: &Home) -> Child {
    home.command(&["build-db"]).stdout(Stdio::null()).spawn().unwrap()
}

#[test]
fn two_builds_at_once_do_not_disturb_an_open_game() {
    let home = Home::with_database();
    let library = Library::in_folder(home.path(""));
    let ask = || library.solve("3388".parse().unwrap(), Target::CLASSIC, Want::All);
    let first = ask();
    assert_eq!(first.source, Source::Database);
    for mut build in [start_build(&home), start_build(&home)] {
        while build.try_wait().unwrap().is_none() {
            assert_eq!(ask(), first);
            // Whoever opens the file meanwhile finds it whole.
            Database::open(&Location::Named(home.path("solutions.db"))).unwrap();
            std::thread::sleep(std::time::Duration::from_millis(2));
        }
        assert!(build.wait().unwrap().success());
    }
    assert_eq!(ask(), first);
    assert_sound(&home);
    assert_eq!(home.files(), ["app.log", "solutions.db"]);
}

fn drafts(home: &Home) -> Vec<String> {
    home.files().into_iter().filter(|name| name.ends_with(".building")).collect()
}

/// Returns once the child has begun a draft that is not among the `earlier` ones.
fn await_draft(home: &Home, child: &mut Child, earlier: &[String]) {
    while drafts(home).iter().all(|draft| earlier.contains(draft)) {
        assert_eq!(child.try_wait().unwrap(), None, "it ended before it could be interrupted");
        std::thread::sleep(std::time::Duration::from_millis(1));
    }
}

#[test]
fn killed_builds_leave_the_old_file_and_no_growing_litter() {
    let home = Home::with_database();
    let written = || fs::metadata(home.path("solutions.db")).unwrap().modified().unwrap();
    let before = written();
    for _ in 0..3 {
        let earlier = drafts(&home);
        let mut build = start_build(&home);
        await_draft(&home, &mut build, &earlier);
        build.kill().unwrap();
        assert!(!build.wait().unwrap().success());
        // Its own draft shows that it was under way, and the one before has been cleared away.
        let left = drafts(&home);
        assert!(left.len() == 1 && left != earlier && written() == before, "{left:?}");
        assert_sound(&home);
    }
    assert_eq!(home.run("build-db").status, 0);
    assert_eq!(home.files(), ["app.log", "solutions.db"]);
}

#[cfg(target_os = "linux")]
#[test]
fn an_interruption_leaves_no_draft() {
    use std::io::Write;
    use std::os::unix::process::ExitStatusExt;

    // Whatever runs the tests may be ignoring these signals.
    let start = |home: &Home, handling: &str, line: &str| {
        let mut command = home.launch("env");
        command.args([handling, crate::program::PROGRAM]).args(line.split(' '));
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
        child.stdin.as_mut().unwrap().write_all(b"3 3 8 8\n").unwrap();
        await_draft(home, &mut child, &[]);
        child
    };
    let send = |home: &Home, signal: i32, child: &Child| {
        assert_eq!(home.run_script(&format!("kill -{signal} {}", child.id())).status, 0);
    };
    let batch = "batch - --no-db --out out.txt";
    let serve = cfg!(feature = "net").then_some((2, "serve --port 0"));
    for (signal, line) in [(2, "build-db"), (2, batch), (15, batch), (1, batch)].into_iter().chain(serve) {
        let home = Home::empty();
        let mut child = start(&home, "--default-signal", line);
        let _still_open = child.stdin.take();
        send(&home, signal, &child);
        assert_eq!(child.wait().unwrap().signal(), Some(signal), "{line}");
        assert!(home.files().iter().all(|name| name == "app.log"), "{line}: {:?}", home.files());
    }
    let home = Home::empty();
    let mut under_nohup = start(&home, "--ignore-signal=HUP", batch);
    send(&home, 1, &under_nohup);
    assert!(under_nohup.wait().unwrap().success() && home.read("out.txt").ends_with("1/1\n"));
}

#[test]
fn a_closed_pipe_ends_a_command_quietly() {
    let home = Home::with_database();
    for args in [&["stats"][..], &["solve", "1", "2", "3", "4", "--format", "json"], &["completions", "zsh"]] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let run: Run = home.command(args).stdout(writer).output().unwrap().into();
        assert_eq!((run.status, run.stderr.as_str()), (0, ""), "{args:?}");
    }
}
