use std::fs;

use math24::store::player_db::{PlayerDb, PlayerError};
use rusqlite::Connection;
use tempfile::{TempDir, tempdir};

fn player(folder: &TempDir) -> PlayerDb {
    PlayerDb::new(folder.path().join("player.db"))
}

#[test]
fn a_file_that_is_no_database_is_set_aside_whole() {
    let folder = tempdir().unwrap();
    let player = player(&folder);
    let rubbish = "not a database ".repeat(500);
    fs::write(player.path(), &rubbish).unwrap();

    assert_eq!(player.identity().unwrap(), player.identity().unwrap());
    assert_eq!(fs::read_to_string(player.take_set_aside().unwrap().kept_as).unwrap(), rubbish);
    assert_eq!(player.take_set_aside(), None);
}

#[test]
fn a_file_from_a_newer_release_is_left_untouched() {
    let folder = tempdir().unwrap();
    player(&folder).identity().unwrap();
    let player = player(&folder);
    Connection::open(player.path()).unwrap().pragma_update(None, "user_version", 99).unwrap();
    let before = fs::read(player.path()).unwrap();

    let refusal = player.identity();
    assert!(matches!(refusal, Err(PlayerError::Newer { .. })), "{refusal:?}");
    assert_eq!(fs::read(player.path()).unwrap(), before);
}

#[test]
fn many_writers_can_create_the_file_at_once() {
    let folder = &tempdir().unwrap();
    let identities = std::thread::scope(|scope| {
        [(); 8].map(|()| scope.spawn(|| player(folder).identity().unwrap())).map(|writer| writer.join().unwrap())
    });
    assert!(identities.iter().all(|identity| *identity == identities[0]));
}
