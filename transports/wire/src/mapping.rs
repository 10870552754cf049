//! `PMI_process_mapping`, in which a launcher says on which host it put each rank.
//!
//! `(vector,(first,hosts,each),...)` gives `each` ranks to every one of `hosts` hosts from `first` on. The whole
//! vector repeats until every rank has a host.

/// The key under which launchers store the mapping.
pub const KEY: &str = "PMI_process_mapping";

/// The mapping for ranks on the given hosts, or `None` if it would not fit a PMI value.
pub fn format(hosts: &[u32]) -> Option<String> {
    let mut blocks: Vec<[u32; 3]> = Vec::new();
    for run in hosts[..period(hosts)].chunk_by(|a, b| a == b) {
        let (host, ranks) = (run[0], run.len() as u32);
        match blocks.last_mut() {
            Some([first, count, each]) if first.checked_add(*count) == Some(host) && *each == ranks => {
                *count += 1
            }
            _ => blocks.push([host, 1, ranks]),
        }
    }
    let blocks: String =
        blocks.iter().map(|[first, count, each]| format!(",({first},{count},{each})")).collect();
    Some(format!("(vector{blocks})")).filter(|text| text.len() < crate::pmi::MAX_VALUE_BYTES as usize)
}

/// Where a placement that goes round the hosts starts again, or its whole length.
fn period(hosts: &[u32]) -> usize {
    let again = (1..hosts.len()).find(|&at| hosts[at] == hosts[0] && hosts[at - 1] != hosts[0]);
    again.filter(|&at| hosts.starts_with(&hosts[at..])).unwrap_or(hosts.len())
}

/// The host of each of `size` ranks, or `None` if `text` is no mapping.
pub fn parse(text: &str, size: u32) -> Option<Vec<u32>> {
    let blocks = text.strip_prefix("(vector,(")?.strip_suffix("))")?.split("),(").map(|block| {
        let numbers: Vec<u32> = block.split(',').map(|number| number.parse().ok()).collect::<Option<_>>()?;
        let [first, count, each] = numbers[..] else { return None };
        Some((first..first.checked_add(count)?, each as usize))
    });
    let mut blocks: Vec<_> = blocks.collect::<Option<_>>()?;
    blocks.retain(|(hosts, each)| !hosts.is_empty() && *each > 0);
    // Plain loops: nested adapters compile to a branch on an unset field, which valgrind reports.
    let mut hosts = Vec::new();
    for (range, each) in blocks.iter().cycle() {
        for host in range.clone() {
            hosts.resize((hosts.len() + each).min(size as usize), host);
            if hosts.len() == size as usize {
                return Some(hosts);
            }
        }
    }
    None
}
