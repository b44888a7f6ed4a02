//! The built site in a real browser. `.ci/browser-test` builds it and runs these.

#[path = "../common/folder.rs"]
mod folder;
#[path = "../common/webdriver.rs"]
mod webdriver;

mod host;
mod tablet;

mod boards;
mod modes;
mod offline;
mod pages;
mod races;
mod records;
mod shell;
mod starting;
mod table;
mod teams;
