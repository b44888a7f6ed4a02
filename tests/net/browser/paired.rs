//! The game's page on a paired tablet.

use math24_core::records::Outcome;

use crate::guest::Rig;
use crate::paired::{EASY_HAND, Paired, code_of, pair};
use crate::player_db::Playing;
use crate::tablets::restart;
use crate::webdriver::Browser;

fn multiply(page: &Browser, [first, second]: [u8; 2]) {
    let card = |slot| format!("button[data-slot='{slot}']");
    if page.evaluate("document.querySelector('[data-slot][aria-pressed=true]') === null") == true {
        page.tap(&card(first));
    }
    page.tap("button[data-sign=mul]");
    page.tap(&card(second));
    page.until("document.getElementById('game').dataset.current === 'true'");
}

#[test]
#[ignore = "needs a browser"]
fn a_hand_is_won_across_a_restart_of_the_computer() {
    let (rig, page) = (Rig::start(), Browser::start("en"));
    let (player, link) = pair(&rig.server, rig.library.player_db(), "Ann");
    rig.library.player_db().edit(|records| {
        records.choose(&player);
        records.remember("taught-board", "yes");
    });
    let address = link.split('#').next().unwrap();
    page.open(address);
    page.see("This device is not paired");
    page.open(&link);
    page.see("Ann");
    assert!(page.evaluate("location.hash").as_str().unwrap().ends_with(code_of(&link)));
    page.open(&format!("{address}#{EASY_HAND}"));
    page.until("document.querySelector('[data-slot]') !== null");
    multiply(&page, [1, 2]);

    let rig = restart(rig, || {
        page.see("The computer can't be reached");
        page.picture("paired-unreachable");
        page.assert_accessible("paired-unreachable");
    });
    let is_back = "!document.getElementById('game').inert && document.querySelector('[data-slot]') !== null";
    page.until(is_back);
    let mut other = Paired::open(&link).unwrap();
    page.see("Your game is open on another screen");
    page.tap("[role=alertdialog] button");
    assert_eq!(other.farewell(), "elsewhere");
    page.until(is_back);
    multiply(&page, [2, 3]);
    multiply(&page, [3, 4]);
    page.see("Correct");
    page.picture("paired-won");
    let file = rig.library.player_db();
    assert_eq!(Vec::from_iter(file.players_rounds().iter().map(|record| record.round.outcome)), [Outcome::Won]);

    // As from another program, which the server is not told of.
    file.edit(|records| records.end_pairing(&records.pairings()[0].id.clone()));
    page.see("The pairing was ended");
}
