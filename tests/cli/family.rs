//! Players and their rounds in a data folder, put there as the game does and read back through the program.
#![allow(dead_code, reason = "the tests of sync need the network")]

use math24::store::player_db::PlayerDb;
use math24_core::math::{HouseRules, Rank};
use math24_core::records::{Mode, Outcome, Picture, PlayerId, Records, Round, Stars};
use serde_json::{Value, json};

use crate::deals::{deal, round, seconds};
use crate::player_db::{Playing, new_record};
use crate::program::Home;

impl Home {
    pub fn player_db(&self) -> PlayerDb {
        PlayerDb::new(self.path("player.db"))
    }

    pub fn edit(&self, edit: impl FnOnce(&mut Records)) {
        self.player_db().edit(|records| {
            records.set_time(chrono::Utc::now().timestamp_millis());
            edit(records);
        });
    }

    /// A new player, who then wins so many rounds.
    pub fn add_player(&self, name: &str, picture: Picture, rounds: usize) -> PlayerId {
        let mut id = PlayerId::default();
        self.edit(|records| id = records.add_player(name.parse().unwrap(), picture).unwrap());
        self.play(&id, vec![round(Mode::Timed, Outcome::Won, 4.0); rounds]);
        id
    }

    pub fn play(&self, id: &PlayerId, rounds: Vec<Round>) {
        self.edit(|records| {
            records.choose(id);
            for round in rounds {
                records.add(new_record(records.playing().name.clone(), round));
            }
        });
    }

    /// A player with her own rules, two stars, a streak of two days and a rating.
    pub fn add_keen_player(&self, name: &str) -> PlayerId {
        let id = self.add_player(name, Picture::Owl, 0);
        let hand = |solution| deal(solution, 900).attempt(Outcome::Won, solution, seconds(7.0), 0);
        let lesson = Stars::default().next();
        let mut rounds = vec![lesson.round([].into_iter(), vec![hand("3+9+2+10"); 3]), daily(1), daily(2)];
        for solution in ["1*2*3*4", "4*6+3-3", "8/(3-8/3)", "5*(5-1/5)", "6+6+6+6"] {
            rounds.push(Round::single(Mode::Practice, Rank::KING, hand(solution)));
        }
        self.play(&id, rounds);
        self.edit(|records| records.set_house(HouseRules::up_to(Rank::TEN)));
        id
    }

    /// The name and the number of rounds of each player, sorted.
    pub fn players(&self) -> Vec<(String, u64)> {
        let players = self.run("players --format jsonl").json_lines();
        let brief = |player: &Value| (player["name"].as_str().unwrap().into(), player["rounds"].as_u64().unwrap());
        let mut players = Vec::from_iter(players.iter().map(brief));
        players.sort();
        players
    }

    #[track_caller]
    pub fn assert_players(&self, expected: &[(&str, u64)]) {
        assert_eq!(self.players(), Vec::from_iter(expected.iter().map(|&(name, rounds)| (name.into(), rounds))));
    }

    /// All that should be the same of each player wherever their records go.
    pub fn standings(&self) -> Vec<Value> {
        let standing = |player: Value| {
            let id = player["id"].as_str().unwrap();
            let records = self.player_db().loaded().seen_by(&PlayerId(id.into()));
            json!({
                "progress": self.run(&format!("progress --format json --player {id}")).json(),
                "rules": records.house().to_string(),
                "stars": records.stars().total(),
                "streak": records.account().days().best_streak(),
                "player": player,
            })
        };
        self.run("players --format jsonl").json_lines().into_iter().map(standing).collect()
    }

    pub fn back_up(&self) -> String {
        let run = self.run("backup --out backup.jsonl");
        assert_eq!((run.status, run.stdout.as_str()), (0, ""), "{run:?}");
        self.read("backup.jsonl")
    }

    /// Gives what the program says.
    pub fn restore(&self, backup: &str) -> String {
        self.write("given.jsonl", backup);
        let run = self.run("restore given.jsonl");
        assert_eq!((run.status, run.stderr.as_str()), (0, ""), "{run:?}");
        run.stdout
    }
}

/// Won on that day of March.
pub fn daily(day: u32) -> Round {
    Round { note: format!("2026-03-{day:02}"), ..round(Mode::Daily, Outcome::Won, 9.0) }
}
