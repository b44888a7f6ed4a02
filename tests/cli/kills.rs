//! The built program is killed while it upgrades a folder or forgets a match, and nothing is the worse for it.

use std::fs;
use std::process::Stdio;
use std::time::{Duration, Instant};

use crate::folder::{copy_release_0_1, files_showing};
use crate::program::Home;
use crate::records::leave_in_log;

const KILLS: u32 = 12;

/// Release 0.1's, with its first rounds many times over. Half of the copies are known by name alone.
fn large_folder() -> Home {
    let home = Home::empty();
    copy_release_0_1(&home.path(""));
    leave_in_log(
        &home.path("player.db"),
        "WITH RECURSIVE copies(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM copies WHERE n < 300)
         INSERT INTO results (id, finished_ms, player, round, mode, outcome, max_card, time_ms)
         SELECT n || id, finished_ms - n, player, iif(n % 2, round, json_remove(round, '$.player_id')),
                mode, outcome, max_card, time_ms
         FROM results, copies WHERE seq <= 7",
    );
    home
}

/// Kills the command at moments spread over the time that it takes, each in a new folder.
fn after_kills(prepare: impl Fn() -> Home, args: &[&str], check: impl Fn(&Home)) {
    let start = |home: &Home| home.command(args).stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
    let (home, mut killed) = (prepare(), 0);
    let began = Instant::now();
    assert!(start(&home).wait().unwrap().success());
    let takes = began.elapsed().max(Duration::from_millis(1));
    for moment in 0..KILLS {
        let home = prepare();
        let mut process = start(&home);
        std::thread::sleep(takes * moment / KILLS);
        process.kill().unwrap();
        killed += u32::from(!process.wait().unwrap().success());
        check(&home);
    }
    assert!(killed > 0);
}

fn backup(home: &Home) -> Vec<u8> {
    let run = home.run("backup --out all.jsonl");
    assert!(run.status == 0 && !run.stderr.contains("warning"), "{run:?}");
    fs::read(home.path("all.jsonl")).unwrap()
}

#[test]
fn a_kill_during_the_upgrade_loses_nothing() {
    let whole = backup(&large_folder());
    assert!(whole.len() > 500_000);
    after_kills(large_folder, &["report", "--list"], |home| assert!(backup(home) == whole));
}

#[test]
fn a_match_is_forgotten_wholly_or_not_at_all() {
    let upgraded = || {
        let home = large_folder();
        let file = math24::store::player_db::PlayerDb::new(home.path("player.db"));
        file.save_report(&crate::class::lesson("class", 0)).unwrap();
        file.back_up_daily("2026-01-05".parse().unwrap()).unwrap();
        home
    };
    after_kills(upgraded, &["report", "--forget", "class"], |home| {
        let (listed, showing) = (home.run("report --list --format jsonl"), files_showing(&home.path(""), "pupil 10"));
        assert!(matches!((listed.json_lines().len(), showing.len()), (2, 0) | (3, 2)), "{listed:?} {showing:?}");
        assert_eq!(listed.stderr, "");
    });
}
