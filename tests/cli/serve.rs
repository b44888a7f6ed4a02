use std::io::{BufRead, BufReader};
use std::process::{Child, Stdio};

use math24::Library;
use math24::net::server::{Config, Limits, Server};
use math24::store::player_db::PlayerDb;
use math24_core::records::{Mode, Outcome};

use crate::deals::round;
use crate::paired::{Paired, code_of, pair};
use crate::player_db::Playing;
use crate::program::{Home, Run};

pub struct Serving {
    process: Child,
    pub url: String,
}

pub fn serve(home: &Home, token: &str) -> Serving {
    let mut command = home.command(&["serve", "--port", "0"]);
    let mut process =
        command.env("MATH24_SYNC_TOKEN", token).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let first_line = BufReader::new(process.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    let serving = Serving { process, url: first_line.replace("Listening on ", "") };
    assert!(first_line.starts_with("Listening on http://127.0.0.1:"), "{first_line}");
    serving
}

impl Drop for Serving {
    fn drop(&mut self) {
        self.process.kill().unwrap();
        self.process.wait().unwrap();
    }
}

pub fn sync(home: &Home, url: &str, token: &str) -> Run {
    home.command(&["sync", url]).env("MATH24_SYNC_TOKEN", token).output().unwrap().into()
}

#[test]
fn sync_merges_with_a_server_in_both_directions() {
    let (school, pupil) = (Home::with_database(), Home::empty());
    for home in [&school, &pupil] {
        PlayerDb::new(home.path("player.db")).record(round(Mode::Timed, Outcome::Won, 4.0)).unwrap();
    }
    let server = serve(&school, "secret");
    assert_eq!(
        sync(&pupil, &server.url, "secret").stdout,
        "Results: 1 sent, 1 received. Solutions: 0 sent, 0 received.\n"
    );
    assert_eq!(pupil.run("history --format jsonl").stdout, school.run("history --format jsonl").stdout);
    sync(&pupil, &server.url, "wrong").assert_refused("token is wrong");
    sync(&pupil, &server.url, "").assert_refused("set MATH24_SYNC_TOKEN");
}

#[test]
fn a_server_without_a_token_has_sync_off_and_its_port_cannot_be_taken() {
    let home = Home::with_database();
    let server = serve(&home, "");
    sync(&Home::empty(), &server.url, "secret").assert_refused("sync is off");
    home.run(&format!("serve --port {}", server.url.rsplit(':').next().unwrap())).assert_refused("cannot listen on");
}

#[test]
fn a_tablet_that_the_window_has_paired_is_served() {
    let home = Home::with_database();
    let config = Config { bind: ([127, 0, 0, 1], 0).into(), anyone_opens_rooms: false, limits: Limits::default() };
    let window = Server::start(Library::in_folder(home.path("")).into(), config).unwrap();
    let (_, link) = pair(&window, &PlayerDb::new(home.path("player.db")), "Ann");
    drop(window);
    let server = serve(&home, "");
    Paired::open(&format!("{}/play#pair={}", server.url, code_of(&link))).unwrap().win_easy_hand();
    assert!(home.run("history --format jsonl").stdout.contains("Ann"));
}
