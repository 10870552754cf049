//! The picture of a job in words. Ranks in the same state share an entry, so that a large job fits a screen.

use rustc_hash::FxHashMap;
use tutti_wire::picture::Wait;

use super::symbols::Symbols;
use super::{Scene, Standing, clues, ranks};

/// States beyond this many are counted, not listed.
const MOST_ENTRIES: usize = 12;

/// What every rank is doing, and what looks wrong.
pub(super) fn picture(scene: &Scene<'_>) -> String {
    let mut symbols = Symbols::default();
    let size = scene.standings.len() as u32;
    let is_starting = scene.standings.contains(&Standing::NotStarted);
    // Each state is put in two ways, with peers as they are and as they lie from the rank.
    let mut states: Vec<(u32, [String; 2])> = Vec::new();
    for (rank, (standing, picture)) in (0..).zip(scene.standings.iter().zip(scene.pictures)) {
        let words = match (standing, picture) {
            (Standing::NotStarted, _) => "has not called MPI_Init, or uses another MPI library",
            (Standing::Finalized, _) => "outside MPI, has finalized",
            (Standing::Exited, _) => "has exited",
            (_, None) if is_starting => "in MPI_Init, waiting for the other ranks to call it",
            (_, None) => "does not answer: it may be stopped, or in a debugger",
            (_, Some(picture)) if picture.busy => "at work inside MPI",
            (_, Some(picture)) if picture.waits.is_empty() => "not blocked: outside MPI, or polling",
            (_, Some(picture)) => {
                let ways: [&dyn Fn(u32) -> String; 2] =
                    [&|peer| format!("rank {peer}"), &|peer| relative(peer, rank, size)];
                states.extend(
                    picture.waits.iter().map(|wait| (rank, ways.map(|way| blocked(wait, way, &mut symbols)))),
                );
                continue;
            }
        };
        states.push((rank, [words.into(), words.into()]));
    }

    let mut sharers: FxHashMap<(usize, &str), usize> = FxHashMap::default();
    for (way, words) in states.iter().flat_map(|(_, ways)| ways.iter().enumerate()) {
        *sharers.entry((way, words)).or_default() += 1;
    }
    let chosen = states.iter().map(|(rank, [absolute, relative])| {
        // Two ranks are easier to read by their numbers.
        let is_pattern = sharers[&(1, &**relative)] > sharers[&(0, &**absolute)].max(2);
        (*rank, if is_pattern { relative.as_str() } else { absolute })
    });
    [entries(chosen)].into_iter().chain(clues::find(scene)).collect::<Vec<_>>().join("\n")
}

/// Why a standstill is not proof.
pub(super) fn doubts(scene: &Scene<'_>) -> String {
    entries(
        scene
            .pictures()
            .flat_map(|(rank, picture)| picture.doubts.iter().map(move |doubt| (rank, doubt.as_str()))),
    )
}

fn blocked(wait: &Wait, name: &dyn Fn(u32) -> String, symbols: &mut Symbols) -> String {
    let site = symbols.call_site(&wait.stack);
    let call = site.call.as_deref().unwrap_or("MPI");
    let place = site.place.map(|place| format!("\n      called from {place}")).unwrap_or_default();
    format!("in {call}, waiting for {}{place}", wait.describe(name).join("\n      and "))
}

/// A peer by its distance round the ring of ranks, whichever way is shorter.
fn relative(peer: u32, rank: u32, size: u32) -> String {
    if peer >= size {
        return format!("rank {peer}");
    }
    match (peer + size - rank) % size {
        0 => "itself".into(),
        ahead if ahead <= size / 2 => format!("rank+{ahead}"),
        ahead => format!("rank-{}", size - ahead),
    }
}

/// An entry for each distinct text, in order of first appearance.
fn entries<'a>(states: impl Iterator<Item = (u32, &'a str)>) -> String {
    let mut positions = FxHashMap::default();
    let mut groups: Vec<(&str, Vec<u32>)> = Vec::new();
    for (rank, words) in states {
        let position = *positions.entry(words).or_insert(groups.len());
        if position == groups.len() {
            groups.push((words, Vec::new()));
        }
        let members = &mut groups[position].1;
        members.extend(Some(rank).filter(|rank| members.last() != Some(rank)));
    }
    let (listed, unlisted) = groups.split_at(groups.len().min(MOST_ENTRIES));
    let mut lines: Vec<String> =
        listed.iter().map(|(words, members)| format!("  {}: {words}", ranks::name(members))).collect();
    let mut others: Vec<u32> = unlisted.iter().flat_map(|(_, members)| members).copied().collect();
    others.sort_unstable();
    others.dedup();
    if !others.is_empty() {
        lines.push(format!("  {}: in {} other states", ranks::name(&others), unlisted.len()));
    }
    lines.join("\n")
}
