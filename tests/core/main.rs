//! Tests of the library, without a window or a process.

#[path = "../common/class.rs"]
mod class;
#[path = "../common/deals.rs"]
mod deals;
#[path = "../common/family.rs"]
mod family;
#[path = "../common/folder.rs"]
mod folder;
#[path = "../common/player_db.rs"]
mod player_db;
#[path = "../common/records.rs"]
mod records;
#[path = "../common/seeded.rs"]
mod seeded;
#[path = "../common/sources.rs"]
mod sources;

mod answers_in_steps;
mod any_text;
mod board;
mod board_search;
mod catalogue;
mod census;
mod commitment;
mod daily_backups;
mod dealing;
mod difficulty;
mod driver;
mod erasing;
mod expressions;
mod extraction;
mod file_targets;
mod first_release;
mod first_solution;
mod hand_files;
mod leading_minus;
mod loading;
mod memo;
mod nearest_and_odds;
mod one_file;
mod pace;
mod play;
mod player_file;
mod players;
mod practice;
mod puzzle_ids;
mod rating;
mod reports;
mod rescue;
mod results;
mod saving;
mod solving;
mod spreadsheets;
mod states;
mod techniques;
mod typed_hands;
mod verdicts;
mod week;
mod weights;
mod words;
mod worksheets;
