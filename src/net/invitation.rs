//! What a host shows so that others can join.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Invitation {
    /// `host:port`
    pub address: String,
    /// Holds the link to the room at that address.
    pub qr: QrCode,
}

/// Square rows of `#` for dark and a space for light, without the margin.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct QrCode(pub Vec<String>);

impl Invitation {
    pub fn new(address: SocketAddr, room: &str) -> Invitation {
        let code = qrcode::QrCode::new(format!("http://{address}/?room={room}"));
        let rows = code.map(|code| {
            let modules = code.to_colors();
            modules.chunks(code.width()).map(|row| row.iter().map(|module| module.select('#', ' ')).collect()).collect()
        });
        Invitation { address: address.to_string(), qr: QrCode(rows.unwrap_or_default()) }
    }
}

/// Where others can reach a server bound to `bound`, the likeliest first. It lists interfaces and sends nothing.
pub(super) fn reachable_at(bound: SocketAddr) -> Vec<SocketAddr> {
    if !bound.ip().is_unspecified() {
        return vec![bound];
    }
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    let addresses = interfaces.iter().filter(|interface| interface.is_oper_up()).map(if_addrs::Interface::ip);
    likeliest_first(addresses).into_iter().map(|ip| SocketAddr::from((ip, bound.port()))).collect()
}

fn likeliest_first(addresses: impl Iterator<Item = IpAddr>) -> Vec<Ipv4Addr> {
    let usable = |address| match address {
        IpAddr::V4(ip) if !ip.is_loopback() => Some(ip),
        _ => None,
    };
    let mut addresses = Vec::from_iter(addresses.filter_map(usable));
    // Home routers give out 192.168, schools 10; 172 is more often a virtual machine's bridge.
    addresses.sort_by_key(|ip| (!ip.is_private(), ip.is_link_local(), ip.octets()[0] != 192, *ip));
    if addresses.is_empty() { vec![Ipv4Addr::LOCALHOST] } else { addresses }
}

#[cfg(test)]
mod tests {
    use super::likeliest_first;

    fn ordered(addresses: &[&str]) -> Vec<String> {
        likeliest_first(addresses.iter().map(|text| text.parse().unwrap())).iter().map(ToString::to_string).collect()
    }

    #[test]
    fn the_wifi_address_comes_before_bridges_and_loopback_only_as_a_last_resort() {
        let found = ["127.0.0.1", "172.17.0.1", "fe80::1", "10.1.2.3", "192.168.1.5"];
        assert_eq!(ordered(&found), ["192.168.1.5", "10.1.2.3", "172.17.0.1"]);
        assert_eq!(ordered(&["127.0.0.1", "::1"]), ["127.0.0.1"]);
    }
}
