//! The hosts and slots of the Slurm allocation that mpiexec runs in.

use std::env;

use super::hosts::Host;

/// Far more than any cluster has; it keeps a garbled range from filling memory.
const MOST_HOSTS: usize = 1 << 20;

/// `None` outside an allocation.
pub fn allocation() -> Result<Option<Vec<Host>>, String> {
    let (Ok(_), Ok(nodes)) = (env::var("SLURM_JOB_ID"), env::var("SLURM_JOB_NODELIST")) else {
        return Ok(None);
    };
    let names = expand_names(&nodes).ok_or_else(|| format!("cannot read SLURM_JOB_NODELIST={nodes}"))?;
    // Inside a step the first variable counts only the step's nodes.
    let slots = ["SLURM_TASKS_PER_NODE", "SLURM_JOB_CPUS_PER_NODE"]
        .into_iter()
        .filter_map(|name| expand_counts(&env::var(name).ok()?))
        .find(|counts| counts.len() == names.len());
    let host =
        |(index, name): (usize, &String)| Host::named(name, slots.as_ref().map(|counts| counts[index]));
    Ok(Some(names.iter().enumerate().map(host).collect()))
}

/// Expands `a[01-03,7],b[1-2]x[1-2]`.
fn expand_names(list: &str) -> Option<Vec<String>> {
    let mut in_brackets = false;
    let patterns = list.split(|letter| {
        in_brackets = letter == '[' || (in_brackets && letter != ']');
        letter == ',' && !in_brackets
    });
    Some(patterns.map(expand_pattern).collect::<Option<Vec<_>>>()?.concat())
}

fn expand_pattern(pattern: &str) -> Option<Vec<String>> {
    let Some((prefix, rest)) = pattern.split_once('[') else { return Some(vec![pattern.to_owned()]) };
    let (ranges, rest) = rest.split_once(']')?;
    let suffixes = expand_pattern(rest)?;
    let mut names = Vec::new();
    for range in ranges.split(',') {
        let (first, last) = range.split_once('-').unwrap_or((range, range));
        let width = first.len();
        for number in first.parse::<u64>().ok()?..=last.parse().ok()? {
            names.extend(suffixes.iter().map(|suffix| format!("{prefix}{number:0width$}{suffix}")));
            if names.len() > MOST_HOSTS {
                return None;
            }
        }
    }
    Some(names)
}

/// Expands `2(x3),1`.
fn expand_counts(list: &str) -> Option<Vec<u32>> {
    let mut counts = Vec::new();
    for part in list.split(',') {
        let (count, repeats) =
            part.strip_suffix(')').and_then(|part| part.split_once("(x")).unwrap_or((part, "1"));
        let count: u32 = count.parse().ok().filter(|&count| count > 0)?;
        counts.extend(std::iter::repeat_n(
            count,
            repeats.parse().ok().filter(|&repeats| repeats <= MOST_HOSTS)?,
        ));
    }
    Some(counts)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn compressed_lists_expand() {
        assert_eq!(
            expand_names("a[09-10,7],b,c[1-2]x[3]").unwrap(),
            ["a09", "a10", "a7", "b", "c1x3", "c2x3"]
        );
        assert_eq!(expand_counts("2(x2),1").unwrap(), [2, 2, 1]);
        assert_eq!(expand_names("a[1-"), None);
    }
}
