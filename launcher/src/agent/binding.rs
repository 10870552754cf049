//! Which of this host's CPUs each rank may use. Ranks never leave the set that the agent itself was allowed.

use std::fs;

use rustix::thread::{CpuSet, sched_getaffinity};

use crate::protocol::Binding;

/// The allowed CPUs as cores, each with its hardware threads, in an order that keeps a package together.
pub struct Cores(Vec<Vec<usize>>);

impl Cores {
    pub fn allowed() -> Self {
        let mut cpus = allowed_cpus();
        // With two CPUs there is only one way to share them out, and reading sysfs takes time.
        if cpus.len() <= 2 {
            return Self(cpus.into_iter().map(|cpu| vec![cpu]).collect());
        }
        cpus = group(&cpus, package_of).concat();
        Self(group(&cpus, |cpu| cpu_list(format!("cpu/cpu{cpu}/topology/thread_siblings_list"))))
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }

    pub fn threads(&self) -> Vec<usize> {
        self.0.concat()
    }

    /// The parts of the host that `binding` counts in.
    pub fn units(&self, binding: Binding) -> Vec<Vec<usize>> {
        let threads = self.threads();
        // Where the kernel names no such part, the host is one.
        let or_all = |part: Vec<usize>| if part.is_empty() { threads.clone() } else { part };
        match binding {
            Binding::None => vec![threads],
            Binding::Share | Binding::Cores(_) => self.0.clone(),
            Binding::Threads(_) => threads.into_iter().map(|cpu| vec![cpu]).collect(),
            Binding::Cache => {
                group(&threads, |cpu| or_all(cpu_list(format!("cpu/cpu{cpu}/cache/index3/shared_cpu_list"))))
            }
            Binding::Package => group(&threads, |cpu| or_all(package_of(cpu))),
            Binding::Numa => {
                let nodes = cpu_list("node/online".into()).into_iter();
                let nodes: Vec<_> = nodes.map(|node| cpu_list(format!("node/node{node}/cpulist"))).collect();
                group(&threads, |cpu| {
                    or_all(nodes.iter().find(|node| node.contains(&cpu)).cloned().unwrap_or_default())
                })
            }
        }
    }

    /// The CPUs of each of `ranks` ranks.
    pub fn share_out(&self, binding: Binding, ranks: usize) -> Vec<Vec<usize>> {
        let (units, each) = match binding {
            Binding::Share if ranks > self.count() => (self.units(Binding::Threads(1)), None),
            Binding::Share => (self.units(binding), None),
            Binding::Cores(each) | Binding::Threads(each) => (self.units(binding), Some(each as usize)),
            _ => (self.units(binding), Some(1)),
        };
        let share = |rank: usize| {
            let (first, count) = match each {
                Some(each) if ranks * each <= units.len() => (rank * each, each),
                Some(each) => (rank * units.len() / ranks, each.min(units.len())),
                None => {
                    let first = rank * units.len() / ranks;
                    (first, ((rank + 1) * units.len() / ranks - first).max(1))
                }
            };
            units.iter().cycle().skip(first).take(count).flatten().copied().collect()
        };
        (0..ranks).map(share).collect()
    }
}

pub fn cpu_set(cpus: &[usize]) -> CpuSet {
    let mut set = CpuSet::new();
    cpus.iter().for_each(|&cpu| set.set(cpu));
    set
}

fn allowed_cpus() -> Vec<usize> {
    match sched_getaffinity(None) {
        Ok(set) => (0..CpuSet::MAX_CPU).filter(|&cpu| set.is_set(cpu)).take(set.count() as usize).collect(),
        // More CPUs than the set can hold.
        Err(_) => (0..CpuSet::MAX_CPU).collect(),
    }
}

fn package_of(cpu: usize) -> Vec<usize> {
    cpu_list(format!("cpu/cpu{cpu}/topology/core_siblings_list"))
}

/// Parts `cpus` into those that belong together, asking once for each part.
fn group(cpus: &[usize], siblings_of: impl Fn(usize) -> Vec<usize>) -> Vec<Vec<usize>> {
    let mut rest = cpus.to_vec();
    let mut groups = Vec::new();
    while let Some(&first) = rest.first() {
        let siblings = siblings_of(first);
        groups.push(rest.extract_if(.., |cpu| *cpu == first || siblings.contains(cpu)).collect());
    }
    groups
}

/// Reads a list such as `0-3,8`; empty where the kernel does not offer it.
fn cpu_list(file: String) -> Vec<usize> {
    let text = fs::read_to_string(format!("/sys/devices/system/{file}")).unwrap_or_default();
    let range = |part: &str| {
        let (first, last) = part.split_once('-').unwrap_or((part, part));
        Some(first.parse().ok()?..=last.parse().ok()?)
    };
    text.trim().split(',').filter_map(range).flatten().collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn four_cores_of_two_threads() -> Cores {
        Cores((0..4).map(|core| vec![core, core + 4]).collect())
    }

    #[test]
    fn shares_are_whole_cores_while_there_are_enough() {
        assert_eq!(four_cores_of_two_threads().share_out(Binding::Share, 2), [[0, 4, 1, 5], [2, 6, 3, 7]]);
    }

    #[test]
    fn neighbours_share_a_cpu_when_there_are_too_few() {
        let cores = Cores(vec![vec![2], vec![5]]);
        assert_eq!(cores.share_out(Binding::Share, 5), [[2], [2], [2], [5], [5]]);
    }

    #[test]
    fn a_stated_width_is_kept() {
        let cores = four_cores_of_two_threads();
        assert_eq!(cores.share_out(Binding::Cores(1), 2), [[0, 4], [1, 5]]);
        assert_eq!(cores.share_out(Binding::Threads(3), 2), [[0, 4, 1], [5, 2, 6]]);
    }
}
