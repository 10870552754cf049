//! The CPU quota of this process's control group, which no affinity mask shows.

use std::fs::read_to_string;
use std::path::Path;
use std::sync::LazyLock;

/// Whether the quota allows fewer cores than `ranks`.
pub(super) fn is_short_of(ranks: usize) -> bool {
    static CORES: LazyLock<Option<f64>> =
        LazyLock::new(|| cores(&read_to_string("/proc/self/cgroup").ok()?, Path::new("/sys/fs/cgroup")));
    CORES.is_some_and(|cores| cores < ranks as f64)
}

/// The tightest quota of the process's group and those above it, in either version of cgroups.
fn cores(memberships: &str, mount: &Path) -> Option<f64> {
    let quotas = memberships.lines().filter_map(|line| {
        let (controllers, group) = line.split_once(':')?.1.split_once(':')?;
        let is_unified = controllers.is_empty();
        let root = if is_unified { mount.to_owned() } else { mount.join("cpu") };
        let groups = Path::new(group.trim_start_matches('/')).ancestors();
        let quota = move |group| quota(&root.join(group), is_unified);
        (is_unified || controllers.split(',').any(|name| name == "cpu")).then(|| groups.filter_map(quota))
    });
    quotas.flatten().min_by(f64::total_cmp)
}

fn quota(group: &Path, is_unified: bool) -> Option<f64> {
    let read = |file| read_to_string(group.join(file)).ok();
    let text =
        if is_unified { read("cpu.max")? } else { read("cpu.cfs_quota_us")? + &read("cpu.cfs_period_us")? };
    // No limit is written as "max" or -1.
    let mut microseconds = text.split_whitespace().map(|number| number.parse::<u32>().ok().map(f64::from));
    Some(microseconds.next()?? / microseconds.next()??)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_tightest_quota_above_the_process_counts() {
        let mount = std::env::temp_dir().join(format!("tutti-quota-{}", std::process::id()));
        std::fs::create_dir_all(mount.join("a/b")).unwrap();
        std::fs::create_dir_all(mount.join("cpu/c")).unwrap();
        for (file, text) in [
            ("a/cpu.max", "150000 100000\n"),
            ("a/b/cpu.max", "max 100000\n"),
            ("cpu/cpu.cfs_quota_us", "-1\n"),
            ("cpu/cpu.cfs_period_us", "100000\n"),
            ("cpu/c/cpu.cfs_quota_us", "50000\n"),
            ("cpu/c/cpu.cfs_period_us", "100000\n"),
        ] {
            std::fs::write(mount.join(file), text).unwrap();
        }
        assert_eq!(cores("0::/a/b\n", &mount), Some(1.5));
        assert_eq!(cores("3:cpuset:/x\n2:cpu,cpuacct:/c\n", &mount), Some(0.5));
        assert_eq!(cores("2:cpu:/\n0::/\n", &mount), None);
        std::fs::remove_dir_all(mount).unwrap();
    }
}
