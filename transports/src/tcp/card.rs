//! A process's address card: who it is, and every address at which it might be reached.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, TcpListener};
use std::str::FromStr;
use std::{fmt, io};

use socket2::{Domain, Socket, Type};

/// Keeps a card within a PMI value.
const MOST_ADDRESSES: usize = 16;

/// Tells a process from every other, in any job.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Name {
    pub job: u128,
    pub rank: u32,
}

/// From where a port can be reached.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    Machine,
    Anywhere,
}

/// Public. As text it holds no white space.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Card {
    pub name: Name,
    /// Only for messages: it is never looked up.
    pub host: String,
    port: u16,
    /// Besides loopback.
    addresses: Vec<IpAddr>,
}

impl Card {
    /// Opens a port, for both IPv6 and IPv4 where the kernel has both.
    pub fn listen(name: Name, reach: Reach) -> io::Result<(Self, TcpListener)> {
        let (listener, addresses) = match reach {
            Reach::Machine => {
                (bind(Ipv4Addr::LOCALHOST.into()).or_else(|_| bind(Ipv6Addr::LOCALHOST.into()))?, Vec::new())
            }
            Reach::Anywhere => {
                let listener =
                    bind(Ipv6Addr::UNSPECIFIED.into()).or_else(|_| bind(Ipv4Addr::UNSPECIFIED.into()))?;
                (listener, own_addresses()?)
            }
        };
        let host = rustix::system::uname()
            .nodename()
            .to_string_lossy()
            .replace(|c: char| !c.is_ascii_graphic() || ",=;".contains(c), "_");
        Ok((Self { name, host, port: listener.local_addr()?.port(), addresses }, listener))
    }

    /// Where the holder of `ours` should look for this process, likeliest first.
    pub fn routes_from(&self, ours: &Self) -> Vec<SocketAddr> {
        // An address that both hosts have, such as a container bridge's, would lead back to our own.
        let mut routes: Vec<IpAddr> =
            self.addresses.iter().filter(|it| !ours.addresses.contains(it)).copied().collect();
        let likeness = |route: &IpAddr| ours.addresses.iter().map(|own| shared_bits(own, route)).max();
        routes.sort_by_key(|route| std::cmp::Reverse(likeness(route)));
        if routes.is_empty() || ours.host == self.host {
            routes.splice(..0, [Ipv4Addr::LOCALHOST.into(), Ipv6Addr::LOCALHOST.into()]);
        }
        routes.into_iter().map(|address| SocketAddr::new(address, self.port)).collect()
    }
}

/// How alike two addresses begin, as a share of 128.
fn shared_bits(a: &IpAddr, b: &IpAddr) -> u32 {
    match (a, b) {
        (IpAddr::V4(a), IpAddr::V4(b)) => 4 * (a.to_bits() ^ b.to_bits()).leading_zeros(),
        (IpAddr::V6(a), IpAddr::V6(b)) => (a.to_bits() ^ b.to_bits()).leading_zeros(),
        _ => 0,
    }
}

/// A nonblocking socket to connect to `address`, or to listen at it.
pub fn socket_for(address: SocketAddr) -> io::Result<Socket> {
    let socket = Socket::new(Domain::for_address(address), Type::STREAM.nonblocking(), None)?;
    if address.ip().is_loopback() {
        // Loopback has no congestion, and a default that paces, such as BBR, makes long messages take 1.7 times as
        // long. Every kernel has Reno, and one that refuses it is only slower.
        let _ = socket.set_tcp_congestion(b"reno");
    }
    Ok(socket)
}

fn bind(address: IpAddr) -> io::Result<TcpListener> {
    let address = SocketAddr::new(address, 0);
    let socket = socket_for(address)?;
    if address.is_ipv6() {
        socket.set_only_v6(false)?;
    }
    socket.bind(&address.into())?;
    socket.listen(i32::MAX)?;
    Ok(socket.into())
}

fn own_addresses() -> io::Result<Vec<IpAddr>> {
    let mut interfaces = if_addrs::get_if_addrs()?;
    // A link-local IPv6 address means nothing without the name of an interface on the dialling host.
    interfaces
        .retain(|it| !it.is_loopback() && !matches!(it.ip(), IpAddr::V6(ip) if ip.is_unicast_link_local()));
    interfaces.sort_by_key(|it| !it.is_oper_up());
    Ok(interfaces.iter().map(if_addrs::Interface::ip).take(MOST_ADDRESSES).collect())
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:x},{},{},{}", self.name.job, self.name.rank, self.host, self.port)?;
        self.addresses.iter().try_for_each(|address| write!(f, ",{address}"))
    }
}

impl FromStr for Card {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let parse = || {
            let mut fields = text.split(',');
            Some(Self {
                name: Name {
                    job: u128::from_str_radix(fields.next()?, 16).ok()?,
                    rank: fields.next()?.parse().ok()?,
                },
                host: fields.next()?.into(),
                port: fields.next()?.parse().ok()?,
                addresses: fields.map(|address| address.parse().ok()).collect::<Option<_>>()?,
            })
        };
        parse().ok_or_else(|| format!("`{text}` is not the address of a Tutti process"))
    }
}
