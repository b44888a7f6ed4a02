//! Each mode, from Home to a win.

use crate::tablet::Tablet;

#[test]
#[ignore = "needs a browser and the built site"]
fn practice_is_played_to_a_win() {
    let tablet = Tablet::start();
    tablet.press("Practice");
    tablet.picture("modes-practice");
    tablet.win();
    assert!(tablet.offers("Next"));
    tablet.assert_no_errors();
}
