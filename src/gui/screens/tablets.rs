use std::rc::Rc;

use crate::app::screens::tablets::{Input, View};
use crate::gui::view::{PairedDevice, TabletsView};
use crate::gui::wording::IntoPhrase;
use crate::gui::{App, show};

pub fn connect(app: &Rc<App>) {
    let screen = app.global::<TabletsView>();
    screen.on_pair(app.takes(|place: i32| Input::Pair(place as usize)));
    screen.on_other_address(app.sends(Input::OtherAddress));
    screen.on_end(app.takes(|id: slint::SharedString| Input::End(id.into())));
}

pub fn draw(app: &App, view: &View, drawn: Option<&View>) {
    let (screen, offer) = (app.global::<TabletsView>(), view.offer.as_ref());
    if let Some(players) = show::changed(view, drawn, |view| &view.players) {
        screen.set_players(show::model(players.iter().map(show::player)));
    }
    screen.set_chosen(show::index(offer.map(|offer| offer.player)));
    let invitation = offer.map(|offer| offer.invitation.clone()).unwrap_or_default();
    screen.set_qr(show::qr_image(&invitation.qr));
    screen.set_link(invitation.address.into());
    screen.set_has_other_address(offer.is_some_and(|offer| offer.has_other_address));
    screen.set_note(show::note(&view.note));
    screen.set_advice(view.advice.phrase());
    if let Some(devices) = show::changed(view, drawn, |view| &view.devices) {
        screen.set_devices(show::model(devices.iter().map(|device| PairedDevice {
            id: device.id.as_str().into(),
            player: show::player(&device.player),
            since: show::local_time(device.since_ms, "%Y-%m-%d %H:%M"),
            connected: device.is_connected,
        })));
    }
}
