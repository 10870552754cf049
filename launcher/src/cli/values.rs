//! The small languages within flags' values.

use std::time::Duration;

use clap::ValueEnum;

use crate::protocol::Binding;

/// What starts an agent for another host.
#[derive(ValueEnum, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Starter {
    Ssh,
    Slurm,
    /// Every host is this one.
    Fork,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct MapBy {
    pub round_robin: bool,
    /// This many ranks for each such part of a host; [`Binding::None`] is the whole host.
    pub per_unit: Option<(u32, Binding)>,
    pub cores_per_rank: Option<u32>,
}

pub fn map_by(text: &str) -> Result<MapBy, String> {
    let text = text.to_ascii_lowercase();
    let words: Vec<&str> = text.split([':', ',']).collect();
    let mut map = MapBy::default();
    let modifiers = match &words[..] {
        ["ppr", ranks, unit, modifiers @ ..] => {
            map.per_unit =
                Some((count(ranks)?, if *unit == "node" { Binding::None } else { bind_to(unit)? }));
            modifiers
        }
        ["node", modifiers @ ..] => {
            map.round_robin = true;
            modifiers
        }
        [unit, modifiers @ ..] if matches!(*unit, "" | "slot") || bind_to(unit).is_ok() => modifiers,
        _ => return Err("expected slot, node, core, socket, numa or ppr:N:UNIT".into()),
    };
    for &modifier in modifiers {
        match modifier.strip_prefix("pe=") {
            Some(cores) => map.cores_per_rank = Some(count(cores)?),
            None if matches!(modifier, "oversubscribe" | "span") => {}
            None => return Err(format!("'{modifier}' is not PE=N, OVERSUBSCRIBE or SPAN")),
        }
    }
    Ok(map)
}

pub fn bind_to(text: &str) -> Result<Binding, String> {
    let text = text.to_ascii_lowercase();
    let (unit, width) = match text.split_once(':') {
        Some((unit, "overload-allowed" | "if-supported")) => (unit, 1),
        Some((unit, width)) => (unit, count(width)?),
        None => (text.as_str(), 1),
    };
    Ok(match (unit, width) {
        ("core", _) => Binding::Cores(width),
        ("hwthread", _) => Binding::Threads(width),
        ("share", 1) => Binding::Share,
        ("none", 1) => Binding::None,
        ("l3cache", 1) => Binding::Cache,
        ("numa", 1) => Binding::Numa,
        ("socket" | "package", 1) => Binding::Package,
        _ => return Err("expected share, none, core[:N], hwthread[:N], l3cache, numa or socket".into()),
    })
}

/// Zero stands for no limit.
pub fn seconds(text: &str) -> Result<Duration, String> {
    let seconds = text.trim().parse().ok().filter(|&seconds| seconds < f64::from(u32::MAX));
    seconds
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok())
        .ok_or("expected a number of seconds".into())
}

fn count(text: &str) -> Result<u32, String> {
    text.parse()
        .ok()
        .filter(|&count| count > 0)
        .ok_or_else(|| format!("'{text}' is not a whole number from 1"))
}
