//! Games on the same network, announced and found by multicast DNS.

use std::collections::BTreeMap;
use std::net::{IpAddr, Ipv4Addr, SocketAddr};

use if_addrs::{IfAddr, Ifv4Addr, Interface};
use mdns_sd::{IfKind, ResolvedService, ServiceDaemon, ServiceEvent, ServiceInfo};

use super::protocol::{Name, Nearby, ServerAddress, VERSION};
use super::random;

const SERVICE: &str = "_xiangqi._tcp.local.";
/// More than a screen can show; the rest of a flood of announcements is ignored.
const MOST_LISTED: usize = 20;

/// Announces or browses until it is dropped.
pub struct Beacon {
    daemon: ServiceDaemon,
    announced: Option<String>,
}

impl Beacon {
    pub fn announce(host: &Name, port: u16) -> Result<Self, mdns_sd::Error> {
        // Any unique label will do, but the room's own code must stay off the air.
        let label = format!("xiangqi-{}", random::code()).to_lowercase();
        let properties = [("name", host.as_str()), ("version", &VERSION.to_string())];
        let hostname = format!("{label}.local.");
        let service = ServiceInfo::new(SERVICE, &label, &hostname, (), port, &properties[..])?;
        let announced = Some(service.get_fullname().to_owned());
        let beacon = Self { daemon: daemon()?, announced };
        beacon.daemon.register(service.enable_addr_auto())?;
        Ok(beacon)
    }

    /// Reports the whole list whenever it changes.
    pub fn browse(
        mut report: impl FnMut(Vec<Nearby>) + Send + 'static,
    ) -> Result<Self, mdns_sd::Error> {
        let beacon = Self { daemon: daemon()?, announced: None };
        let events = beacon.daemon.browse(SERVICE)?;
        std::thread::spawn(move || {
            let mut games = BTreeMap::new();
            for event in events.iter() {
                match event {
                    ServiceEvent::ServiceResolved(service) if games.len() < MOST_LISTED => {
                        games.extend(game_of(&service).map(|game| (service.fullname, game)));
                    }
                    ServiceEvent::ServiceRemoved(_, name) => drop(games.remove(&name)),
                    _ => continue,
                }
                report(games.values().cloned().collect());
            }
        });
        Ok(beacon)
    }
}

impl Drop for Beacon {
    fn drop(&mut self) {
        if let Some(name) = &self.announced {
            let _ = self.daemon.unregister(name);
        }
        let _ = self.daemon.shutdown();
    }
}

/// A guest needs the host's IPv4 address on the network. An answer over IPv6 or loopback lacks it,
/// yet if it comes first it makes the browser's later queries say that the answer is known, and the
/// game is never listed.
fn daemon() -> Result<ServiceDaemon, mdns_sd::Error> {
    let daemon = ServiceDaemon::new()?;
    daemon.disable_interface(vec![IfKind::IPv6, IfKind::LoopbackV4])?;
    Ok(daemon)
}

/// Of a host's addresses, one on a network that this device is on too.
fn game_of(service: &ResolvedService) -> Option<Nearby> {
    let own = networks();
    let is_local = |address: &Ipv4Addr| {
        own.iter().any(|(_, own)| own.ip & own.netmask == *address & own.netmask)
    };
    let address = service.get_addresses_v4().into_iter().filter(is_local).min()?;
    Some(Nearby {
        host: Name::new(service.get_property_val_str("name").unwrap_or_default()),
        server: ServerAddress::plain(SocketAddr::from((address, service.get_port()))),
    })
}

fn networks() -> Vec<(String, Ifv4Addr)> {
    let usable = |interface: Interface| match interface.addr {
        IfAddr::V4(address) if !address.is_loopback() => Some((interface.name, address)),
        _ => None,
    };
    if_addrs::get_if_addrs().unwrap_or_default().into_iter().filter_map(usable).collect()
}

/// The address at which a guest at the same table is likeliest to reach this device.
pub fn own_address() -> Option<IpAddr> {
    best_address(networks().into_iter().map(|(name, address)| (name, address.ip))).map(IpAddr::V4)
}

fn best_address(interfaces: impl Iterator<Item = (String, Ipv4Addr)>) -> Option<Ipv4Addr> {
    const UNREACHABLE: [&str; 9] =
        ["rmnet", "ccmni", "seth", "v4-", "clat", "tun", "utun", "docker", "virbr"];
    const HOTSPOT_THEN_WIFI: [&str; 4] = ["ap", "swlan", "softap", "wl"];
    let rank = |name: &str| HOTSPOT_THEN_WIFI.iter().position(|prefix| name.starts_with(prefix));
    interfaces
        .filter(|(name, _)| !UNREACHABLE.iter().any(|prefix| name.starts_with(prefix)))
        .min_by_key(|(name, address)| (rank(name).unwrap_or(usize::MAX), !address.is_private()))
        .map(|(_, address)| address)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_guest_is_sent_to_the_hotspot_or_the_wifi_and_never_to_mobile_data() {
        let best = |names: &[&str]| {
            let numbered =
                names.iter().zip(0..).map(|(&name, n)| (name.into(), [10, 0, 0, n].into()));
            best_address(numbered).map(|address| address.octets()[3])
        };
        assert_eq!(best(&["rmnet_data0", "eth0", "wlan0"]), Some(2));
        assert_eq!(best(&["wlan0", "swlan0"]), Some(1));
        assert_eq!(best(&["ccmni1", "tun0"]), None);
    }
}
