//! Who is who after a sync.

use math24_core::records::{Erasure, Mode, Outcome, Picture, Record, Round};

use crate::deals::round;
use crate::family::daily;
use crate::folder::copy_release_0_1;
use crate::player_db::{Playing, new_record};
use crate::program::Home;
use crate::serve::{Serving, serve, sync};

fn server() -> (Home, Serving) {
    let home = Home::with_database();
    let serving = serve(&home, "secret");
    (home, serving)
}

impl Home {
    fn sync(&self, server: &Serving) {
        let run = sync(self, &server.url, "secret");
        assert!(run.status == 0 && !run.stdout.contains("left out"), "{run:?}");
    }
}

fn wins(count: usize) -> Vec<Round> {
    vec![round(Mode::Timed, Outcome::Won, 4.0); count]
}

#[test]
fn two_anns_stay_two_until_they_are_joined_and_both_joining_and_parting_travel() {
    let ((theirs, serving), ours) = (server(), Home::with_database());
    let (keen, other) = (ours.add_keen_player("Ann"), theirs.add_player("Ann", Picture::Cat, 1));
    let apart = [ours.standings(), theirs.standings()].concat();
    ours.sync(&serving);
    assert_eq!([ours.standings(), theirs.standings()], [&apart[..]; 2]);

    ours.edit(|records| records.join(&other, &keen));
    ours.sync(&serving);
    theirs.assert_players(&[("Ann", 9)]);
    theirs.edit(|records| records.part(&keen));
    ours.sync(&serving);
    assert_eq!([ours.standings(), theirs.standings()], [&apart[..]; 2]);
}

#[test]
fn copies_of_an_unplayed_folder_are_different_people() {
    let (amy, bob) = (Home::with_database(), Home::empty());
    amy.edit(|records| records.remember("language", "en"));
    std::fs::copy(amy.path("player.db"), bob.path("player.db")).unwrap();
    for (home, name) in [(&amy, "Amy"), (&bob, "Bob")] {
        home.player_db().set_name(&name.parse().unwrap());
        home.player_db().record(round(Mode::Timed, Outcome::Won, 4.0)).unwrap();
    }
    bob.sync(&serve(&amy, "secret"));
    amy.assert_players(&[("Amy", 1), ("Bob", 1)]);
    bob.assert_players(&[("Amy", 1), ("Bob", 1)]);
}

#[test]
fn stars_streaks_and_the_rating_come_through_a_sync_and_a_restore_in_either_order() {
    let ((home, serving), laptop) = (server(), Home::with_database());
    let ann = home.add_keen_player("Ann");
    home.add_player("小波", Picture::Frog, 0);
    home.edit(|records| records.keep(Mode::Daily, Some("the third day's".into())));
    let backup = home.back_up();
    laptop.sync(&serving);
    assert_eq!(laptop.standings(), home.standings());
    laptop.play(&ann, vec![daily(3)]);
    laptop.sync(&serving);

    let standings = home.standings();
    assert_eq!([&standings[0]["stars"], &standings[0]["streak"]], [2, 3]);
    assert!(standings[0]["progress"]["rating"].is_u64() && standings[0]["rules"] != standings[1]["rules"]);
    let (synced_first, restored_first) = (Home::with_database(), Home::with_database());
    synced_first.sync(&serving);
    synced_first.restore(&backup);
    restored_first.restore(&backup);
    restored_first.sync(&serving);
    assert_eq!([synced_first.standings(), restored_first.standings()], [&standings[..]; 2]);
    assert_eq!(synced_first.player_db().loaded().unfinished(Mode::Daily), None, "it was finished since");
}

#[test]
fn pupils_never_leave_a_host_whether_she_serves_or_syncs() {
    let (teacher, client, (school, serving)) = (Home::with_database(), Home::empty(), server());
    copy_release_0_1(&teacher.path(""));
    let mut pupil = new_record("Newcomer".parse().unwrap(), round(Mode::Versus, Outcome::Won, 4.0));
    pupil.round.player_id = None;
    teacher.player_db().keep_for_guests(&[pupil]).unwrap();
    teacher.sync(&serving);
    client.sync(&serve(&teacher, "secret"));
    for name in ["Tom", "Zoë", "Newcomer"] {
        assert!(teacher.run("history").stdout.contains(name));
        assert!(!school.back_up().contains(name) && !client.back_up().contains(name), "{name}");
    }
    assert_eq!([school.players(), client.players()], [teacher.players(), teacher.players()]);
}

#[test]
fn a_guests_own_copy_reaches_her_other_machine_even_through_her_host() {
    let ((host, serving), hers, other) = (server(), Home::empty(), Home::empty());
    let ann = hers.add_player("Ann", Picture::Owl, 0);
    let played = new_record("Ann".parse().unwrap(), round(Mode::Versus, Outcome::Won, 4.0));
    let kept = Record {
        round: Round { note: "as the host saw it".into(), player_id: None, ..played.round.clone() },
        ..played.clone()
    };
    host.player_db().keep_for_guests(&[kept]).unwrap();
    other.sync(&serving);
    hers.edit(|records| {
        records.choose(&ann);
        records.add(played);
    });
    hers.sync(&serving);
    other.sync(&serving);
    other.assert_players(&[("Ann", 1)]);
}

#[test]
fn an_erased_player_stays_away_until_a_restore_and_no_later_round_is_skipped() {
    for eraser_serves in [false, true] {
        let ((served, serving), client) = (server(), Home::empty());
        let (eraser, other) = if eraser_serves { (&served, &client) } else { (&client, &served) };
        let (ann, bo) = (eraser.add_player("Ann", Picture::Owl, 1), eraser.add_player("Bo", Picture::Cat, 2));
        let backup = eraser.back_up();
        client.sync(&serving);
        eraser.edit(|records| records.erase(Erasure::Player(vec![bo.clone()])));
        eraser.play(&ann, wins(3));
        other.play(&bo, wins(1));
        client.sync(&serving);
        other.assert_players(&[("Ann", 4), ("Bo", 3)]);
        assert!(!eraser.back_up().contains(&bo.0));

        eraser.restore(&backup);
        client.sync(&serving);
        eraser.assert_players(&[("Ann", 4), ("Bo", 3)]);
    }
}

#[test]
fn a_class_list_stays_on_its_computer_whichever_side_that_is() {
    let ((theirs, serving), ours) = (server(), Home::with_database());
    for (home, class) in [(&ours, "3A"), (&theirs, "4B")] {
        std::fs::write(home.path("list.txt"), "1 Zelda\n2 Bo\n").unwrap();
        home.run(&format!("class add {class} list.txt"));
    }
    ours.sync(&serving);
    assert_eq!([&ours, &theirs].map(|home| home.run("class list").stdout), ["3A: 2 pupils\n", "4B: 2 pupils\n"]);
}
