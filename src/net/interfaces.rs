//! Which of a computer's addresses a phone can most likely reach.

use std::net::{IpAddr, Ipv4Addr};

/// One address of a network interface that is up.
#[derive(Clone, Debug)]
pub(super) struct Interface {
    pub name: String,
    pub ip: IpAddr,
    pub point_to_point: bool,
    pub hardware: Option<[u8; 6]>,
}

/// The likeliest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Kind {
    Wireless,
    Wired,
    /// A bridge may be the computer's own hotspot, or the network of its virtual machines.
    Doubtful,
    /// A VPN, or a virtual machine's network.
    Virtual,
    /// No router gave this address out.
    Unconfigured,
}

const WIRELESS_NAMES: [&str; 4] = ["wl", "wi-fi", "wifi", "wireless"];
const VIRTUAL_PREFIXES: [&str; 13] =
    ["br-", "cni", "docker", "ipsec", "lxc", "lxd", "podman", "ppp", "tap", "tun", "utun", "wg", "zt"];
const VIRTUAL_WORDS: [&str; 13] = [
    "hamachi",
    "tailscale",
    "vbox",
    "veth",
    "virbr",
    "virtual",
    "vmnet",
    "vmware",
    "vnic",
    "vpn",
    "warp",
    "wireguard",
    "zerotier",
];
/// Windows calls VirtualBox's and VMware's adapters "Ethernet 2" at times, but their hardware addresses tell.
const VIRTUAL_MAKERS: [[u8; 3]; 2] = [[0x0A, 0x00, 0x27], [0x00, 0x50, 0x56]];

impl Interface {
    pub fn all_that_are_up() -> Vec<Interface> {
        let found = if_addrs::get_if_addrs().unwrap_or_default().into_iter().filter(if_addrs::Interface::is_oper_up);
        Vec::from_iter(found.map(|found| Interface {
            ip: found.ip(),
            point_to_point: found.is_p2p(),
            hardware: found.mac_addr().map(|address| address.octets()),
            name: found.name,
        }))
    }

    fn kind(&self, ip: Ipv4Addr) -> Kind {
        let name = self.name.to_lowercase();
        let is_virtual = self.point_to_point
            || VIRTUAL_PREFIXES.iter().any(|prefix| name.starts_with(prefix))
            || VIRTUAL_WORDS.iter().any(|word| name.contains(word))
            || self.hardware.is_some_and(|address| VIRTUAL_MAKERS.iter().any(|maker| address.starts_with(maker)));
        match ip.octets() {
            _ if ip.is_link_local() => Kind::Unconfigured,
            _ if is_virtual => Kind::Virtual,
            _ if WIRELESS_NAMES.iter().any(|prefix| name.starts_with(prefix)) => Kind::Wireless,
            // VirtualBox's default, and the range that proxies take for their tunnels.
            [192, 168, 56, 1] | [198, 18 | 19, ..] => Kind::Virtual,
            // A computer that is the first of its network made that network itself.
            [.., 1] => Kind::Doubtful,
            _ => Kind::Wired,
        }
    }
}

/// Loopback is given only if there is nothing else.
pub(super) fn likeliest_first(interfaces: &[Interface]) -> Vec<Ipv4Addr> {
    let mut usable = Vec::from_iter(interfaces.iter().filter_map(|interface| match interface.ip {
        IpAddr::V4(ip) if !ip.is_loopback() => Some((interface.kind(ip), ip)),
        _ => None,
    }));
    // Home routers give out 192.168, schools 10; 172 is more often a virtual machine's bridge.
    usable.sort_by_key(|&(kind, ip)| (kind, !ip.is_private(), ip.octets()[0] != 192, ip));
    if usable.is_empty() { vec![Ipv4Addr::LOCALHOST] } else { usable.into_iter().map(|(_, ip)| ip).collect() }
}

#[cfg(test)]
mod tests {
    use super::{Interface, likeliest_first};

    fn plain(name: &str, ip: &str) -> Interface {
        Interface { name: name.into(), ip: ip.parse().unwrap(), point_to_point: false, hardware: None }
    }

    fn ordered(interfaces: &[Interface]) -> Vec<String> {
        likeliest_first(interfaces).iter().map(ToString::to_string).collect()
    }

    #[test]
    fn the_real_network_comes_before_every_virtual_one_on_each_system() {
        let others = [
            plain("vboxnet0", "192.168.57.3"),
            plain("Ethernet 2", "192.168.56.1"),
            Interface { hardware: Some([0x0A, 0, 0x27, 0, 0, 9]), ..plain("Ethernet 3", "192.168.33.10") },
            plain("VMware Network Adapter VMnet8", "192.168.80.2"),
            plain("vEthernet (WSL)", "192.168.16.2"),
            plain("bridge100", "192.168.64.1"),
            plain("docker0", "172.17.0.1"),
            plain("utun3", "192.168.2.7"),
            plain("OpenVPN TAP-Windows6", "10.8.0.6"),
            Interface { point_to_point: true, ..plain("Office", "10.0.0.9") },
            plain("Meta", "198.18.0.2"),
            plain("wlan1", "169.254.3.4"),
        ];
        let real = [("en0", "10.20.3.4"), ("Wi-Fi", "172.20.10.2"), ("WLAN", "192.168.56.7"), ("eth0", "131.1.2.3")];
        for (name, ip) in real {
            for other in &others {
                assert_eq!(ordered(&[other.clone(), plain(name, ip)]), [ip.into(), other.ip.to_string()]);
            }
        }
    }

    #[test]
    fn wifi_comes_before_a_cable_and_loopback_only_as_a_last_resort() {
        let found = [plain("lo", "127.0.0.1"), plain("eth0", "192.168.1.5"), plain("wlp2s0", "10.1.2.3")];
        assert_eq!(ordered(&found), ["10.1.2.3", "192.168.1.5"]);
        assert_eq!(ordered(&[plain("lo", "127.0.0.1"), plain("en0", "fe80::1")]), ["127.0.0.1"]);
    }
}
