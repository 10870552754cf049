//! Lists of hosts as people write them, on a command line or in a file.

use std::collections::HashMap;
use std::net::Ipv6Addr;
use std::path::Path;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Host {
    pub name: String,
    pub user: Option<String>,
    /// `None` where the list does not say.
    pub slots: Option<u32>,
}

impl Host {
    pub fn named(name: &str, slots: Option<u32>) -> Self {
        Self { name: name.to_owned(), user: None, slots }
    }

    /// Whether this is the machine called `ours`, judged by name alone: a one-host job looks nothing up.
    pub fn is(&self, ours: &str) -> bool {
        let is_short_for = |short: &str, long: &str| {
            long.split('.').next().is_some_and(|label| label.eq_ignore_ascii_case(short))
        };
        self.user.is_none()
            && (["localhost", "127.0.0.1", "::1", ours]
                .iter()
                .any(|name| name.eq_ignore_ascii_case(&self.name))
                || is_short_for(&self.name, ours)
                || is_short_for(ours, &self.name))
    }
}

/// Parses `a,b:4,user@c`.
pub fn parse_list(list: &str) -> Result<Vec<Host>, String> {
    let hosts = entries(list).collect::<Result<Vec<_>, _>>()?;
    if hosts.is_empty() { Err("the list of hosts is empty".into()) } else { Ok(merge(hosts)) }
}

pub fn read_file(path: &Path) -> Result<Vec<Host>, String> {
    parse_file(&crate::cli::read_text(path)?).map_err(|error| format!("{}: {error}", path.display()))
}

fn parse_file(text: &str) -> Result<Vec<Host>, String> {
    let mut hosts = Vec::new();
    for (index, line) in text.lines().flat_map(|line| line.split('\r')).enumerate() {
        for host in entries(line.split('#').next().unwrap_or(line)) {
            hosts.push(host.map_err(|error| format!("line {}: {error}", index + 1))?);
        }
    }
    if hosts.is_empty() { Err("the file names no host".into()) } else { Ok(merge(hosts)) }
}

fn entries(list: &str) -> impl Iterator<Item = Result<Host, String>> {
    list.split(',').map(str::trim).filter(|entry| !entry.is_empty()).map(parse_entry)
}

fn parse_entry(entry: &str) -> Result<Host, String> {
    let tight = entry.split('=').map(str::trim).collect::<Vec<_>>().join("=");
    let mut words = tight.split_whitespace();
    let mut host = parse_address(words.next().unwrap_or_default())?;
    let mut most = None;
    for word in words {
        let (key, value) = word.split_once('=').unwrap_or(("", word));
        match key.to_ascii_lowercase().as_str() {
            "slots" | "cpu" | "count" if host.slots.is_some() => {
                return Err(format!("'{entry}' gives its slots twice"));
            }
            "slots" | "cpu" | "count" => host.slots = Some(parse_slots(value)?),
            "max_slots" | "max-slots" => most = Some(parse_slots(value)?),
            "user" | "username" => host.user = Some(checked_name(value)?),
            // MPICH's choice of interface. Ranks find the working route themselves.
            "ifhn" => {}
            _ => return Err(format!("unexpected '{word}'; write HOST, HOST:SLOTS or HOST slots=SLOTS")),
        }
    }
    host.slots = host.slots.or(most);
    Ok(host)
}

/// Parses `[user@]host[:slots]`, where an IPv6 address needs brackets to take slots.
fn parse_address(word: &str) -> Result<Host, String> {
    let (user, rest) = word.rsplit_once('@').map_or((None, word), |(user, rest)| (Some(user), rest));
    let is_ipv6 =
        |text: &str| text.split('%').next().is_some_and(|address| address.parse::<Ipv6Addr>().is_ok());
    let (name, slots) = match rest.strip_prefix('[').and_then(|inner| inner.split_once(']')) {
        Some((address, "")) if is_ipv6(address) => (address.to_owned(), None),
        Some((address, slots)) if is_ipv6(address) => {
            (address.to_owned(), Some(slots.strip_prefix(':').unwrap_or(slots)))
        }
        _ if is_ipv6(rest) => (rest.to_owned(), None),
        _ => match rest.split_once(':') {
            Some((name, slots)) => (checked_name(name)?, Some(slots)),
            None => (checked_name(rest)?, None),
        },
    };
    Ok(Host { name, user: user.map(checked_name).transpose()?, slots: slots.map(parse_slots).transpose()? })
}

/// A name goes on ssh's command line, so it must not look like an option.
fn checked_name(name: &str) -> Result<String, String> {
    let plain = name.chars().all(|letter| letter.is_ascii_alphanumeric() || "._-".contains(letter));
    if plain && !name.is_empty() && !name.starts_with('-') {
        Ok(name.to_owned())
    } else {
        Err(format!("'{}' is not the name of a host or a user", name.escape_debug()))
    }
}

fn parse_slots(text: &str) -> Result<u32, String> {
    text.parse()
        .ok()
        .filter(|&slots| slots > 0)
        .ok_or_else(|| format!("slots must be a whole number from 1, not '{text}'"))
}

/// Adds up a host's repeats, each of which counts for one slot unless it says otherwise.
fn merge(hosts: Vec<Host>) -> Vec<Host> {
    let mut merged: Vec<Host> = Vec::new();
    let mut places = HashMap::new();
    for host in hosts {
        let place =
            *places.entry((host.name.to_ascii_lowercase(), host.user.clone())).or_insert(merged.len());
        match merged.get_mut(place) {
            Some(first) => {
                first.slots = Some(first.slots.unwrap_or(1).saturating_add(host.slots.unwrap_or(1)))
            }
            None => merged.push(host),
        }
    }
    merged
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn both_families_of_files_are_read() {
        let text = "# rack 1\r\na\r\n\r\nb:4 # big\r\n c\tSlots = 2 max_slots=8\r\nA\r\nann@d\r\n2001:db8::1\r\n[2001:db8::2]:3";
        let expected = [
            Host::named("a", Some(2)),
            Host::named("b", Some(4)),
            Host::named("c", Some(2)),
            Host { user: Some("ann".into()), ..Host::named("d", None) },
            Host::named("2001:db8::1", None),
            Host::named("2001:db8::2", Some(3)),
        ];
        assert_eq!(parse_file(text).unwrap(), expected);
    }

    #[test]
    fn a_bad_line_is_named_by_number() {
        for (line, cause) in
            [("b:x", "'x'"), ("b:0", "'0'"), ("b 4", "'4'"), ("-oX", "'-oX'"), ("b:1 slots=2", "twice")]
        {
            let error = parse_file(&format!("a\r\n\r\n{line}\r\n")).unwrap_err();
            assert!(error.starts_with("line 3: ") && error.contains(cause), "{error}");
        }
    }

    #[test]
    fn a_host_is_known_by_its_short_name_but_not_by_another_domain() {
        assert!(Host::named("A", None).is("a.example"));
        assert!(Host::named("a.example", None).is("a"));
        assert!(!Host::named("a.test", None).is("a.example"));
    }

    proptest! {
        #[test]
        fn no_accepted_name_can_be_taken_for_an_option(text in "[-a1:@=,# \\[\\]%\n]{0,16}") {
            for host in parse_file(&text).unwrap_or_default() {
                prop_assert!(!host.name.is_empty() && !host.name.starts_with('-'));
            }
        }
    }
}
