//! Which host each rank goes to.

use super::hosts::Host;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Policy {
    /// Replaces every host's slots.
    pub per_host: Option<u32>,
    /// Deals ranks out one to a host, instead of filling a host before the next.
    pub round_robin: bool,
}

impl Policy {
    /// How many ranks the hosts take without going round twice.
    pub fn capacity(self, hosts: &[Host]) -> u64 {
        hosts.iter().map(|host| u64::from(self.per_host.or(host.slots).unwrap_or(1))).sum()
    }

    /// For each of `ranks` ranks, an index into `hosts`. With more ranks than slots it goes round again; hosts
    /// that state no slots at all get equal runs, which keeps neighbouring ranks together.
    pub fn place(self, hosts: &[Host], ranks: usize) -> Vec<usize> {
        let unstated = self.per_host.is_none() && hosts.iter().all(|host| host.slots.is_none());
        let slots = |index: usize| match self.per_host.or(hosts[index].slots) {
            _ if unstated => ranks / hosts.len() + usize::from(index < ranks % hosts.len()),
            slots => slots.unwrap_or(1) as usize,
        };
        let round: Vec<usize> = if self.round_robin {
            let turns = (0..hosts.len()).map(slots).max().unwrap_or(0);
            let turn = |turn| (0..hosts.len()).filter(move |&index| slots(index) > turn);
            (0..turns).flat_map(turn).take(ranks).collect()
        } else {
            (0..hosts.len()).flat_map(|index| std::iter::repeat_n(index, slots(index))).take(ranks).collect()
        };
        round.into_iter().cycle().take(ranks).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::plan::hosts::parse_list;

    fn place(list: &str, ranks: usize, per_host: Option<u32>, round_robin: bool) -> Vec<usize> {
        Policy { per_host, round_robin }.place(&parse_list(list).unwrap(), ranks)
    }

    #[test]
    fn slots_fill_in_order_and_then_again() {
        assert_eq!(place("a:2,b", 5, None, false), [0, 0, 1, 0, 0]);
        assert_eq!(place("a:9,b:9", 4, Some(1), false), [0, 1, 0, 1]);
    }

    #[test]
    fn hosts_without_slots_get_equal_runs() {
        assert_eq!(place("a,b,c", 7, None, false), [0, 0, 0, 1, 1, 2, 2]);
        assert_eq!(place("a,b,c", 2, None, false), [0, 1]);
    }

    #[test]
    fn round_robin_skips_full_hosts() {
        assert_eq!(place("a:1,b:3", 4, None, true), [0, 1, 1, 1]);
    }
}
