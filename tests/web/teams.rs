//! Class contest.

use crate::tablet::Tablet;

#[test]
#[ignore = "needs a browser and the built site"]
fn a_merged_hand_is_judged_and_its_score_outlasts_the_tab() {
    let tablet = Tablet::with_everything();
    let points = || tablet.view()["screen"]["Teams"]["teams"][0]["points"].clone();
    tablet.press("Class contest");
    tablet.picture("teams-options");
    tablet.press("By turn");
    tablet.press("Start");
    tablet.win();
    tablet.picture("teams-play");
    assert_eq!(points(), "10");

    tablet.reload();
    tablet.press("Class contest");
    tablet.press("Standings");
    tablet.picture("teams-standings");
    assert_eq!(points(), "10");
    tablet.press("Undo score");
    assert_eq!(points(), "0");
}
