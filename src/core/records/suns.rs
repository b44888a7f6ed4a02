//! A sun for each of the player's own days on which they have finished a sitting of Today.
//!
//! Each is a synced fact of its own, so the days of several machines add up in any order.

use chrono::NaiveDate;

use super::Records;
use super::fact::about::SUN;

impl Records {
    /// A second on one day changes nothing.
    pub fn earn_sun(&mut self, date: NaiveDate) {
        // A provisional player's facts stay on this machine.
        self.settle();
        self.remember(format!("{SUN}{date}"), "yes");
    }

    pub fn has_sun(&self, date: NaiveDate) -> bool {
        self.setting(&format!("{SUN}{date}")).is_some()
    }

    /// Today doesn't break the row until it is over.
    pub fn suns_in_a_row(&self, today: NaiveDate) -> usize {
        let earlier = std::iter::successors(today.pred_opt(), NaiveDate::pred_opt);
        earlier.take_while(|&date| self.has_sun(date)).count() + usize::from(self.has_sun(today))
    }
}
