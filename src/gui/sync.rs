//! The Sync screen.

use std::rc::Rc;

use super::view::{Screen, SyncView, Tone};
use super::{App, show};
use crate::i18n::{Say, msg};
use crate::net::Address;
use crate::net::sync::{Report, SyncError, Token, sync};
use crate::store::player::Player;

const ADDRESS: &str = "sync-address";
const TOKEN: &str = "sync-token";

struct SyncScreen {
    app: Rc<App>,
}

pub fn connect(app: &Rc<App>) {
    let screen = Rc::new(SyncScreen { app: Rc::clone(app) });
    screen.view().on_sync(call!(screen.start()));
    app.on_open(Screen::Sync, call!(screen.fill_in()));
}

impl SyncScreen {
    fn view(&self) -> SyncView<'_> {
        self.app.view()
    }

    /// With what worked last time.
    fn fill_in(self: &Rc<Self>) {
        let screen = Rc::clone(self);
        self.app.with_player(
            |player| Ok(player.setting(ADDRESS)?.zip(player.setting(TOKEN)?)),
            move |saved| {
                let view = screen.view();
                let Some((address, token)) = saved.flatten().filter(|_| view.get_address().is_empty()) else { return };
                view.set_address(address.into());
                view.set_token(token.into());
            },
        );
    }

    fn start(self: &Rc<Self>) {
        let view = self.view();
        let (address, token): (Address, Token) = match (view.get_address().parse(), view.get_token().parse()) {
            _ if view.get_busy() => return,
            (Ok(address), Ok(token)) => (address, token),
            (Err(error), _) => return view.set_note(show::said(Tone::Warning, &error)),
            (_, Err(error)) => return view.set_note(show::said(Tone::Warning, &error)),
        };
        view.set_busy(true);
        self.show_progress(Report::default());
        let progress = self.app.tasks.mailbox(call!(self.show_progress(report)));
        let work = move |player: &Player| {
            let report = sync(player, &address, &token, |report| progress.send(report))?;
            player.set_setting(ADDRESS, &address.to_string())?;
            player.set_setting(TOKEN, token.as_str())?;
            Ok(report)
        };
        self.app.with_library(move |library| work(library.player()), call!(self.finish(outcome)));
    }

    fn show_progress(&self, report: Report) {
        self.view().set_note(show::note(Tone::Info, msg!("sync-syncing"), report.message()));
    }

    fn finish(&self, outcome: Result<Report, SyncError>) {
        self.view().set_busy(false);
        self.view().set_note(match outcome {
            Ok(report) => show::note(Tone::Good, msg!("sync-done"), report.message()),
            Err(error) => show::said(Tone::Bad, &error),
        });
        // Any job on the file tells the player if it was found damaged meanwhile.
        self.app.with_player(|_| Ok(()), drop);
    }
}
