//! What a picture suggests is wrong: a cycle of waits, and messages that nearly match a receive.

use rustc_hash::FxHashMap;
use tutti_wire::picture::{Message, Operation, Purpose};

use super::Scene;

const MOST_NEAR_MISSES: usize = 5;
/// A longer cycle is shown by its ends.
const LONGEST_CYCLE: usize = 8;

/// A line for each clue.
pub(super) fn find(scene: &Scene<'_>) -> Vec<String> {
    let mut misses = near_misses(scene);
    let unlisted = misses.len().saturating_sub(MOST_NEAR_MISSES);
    misses.truncate(MOST_NEAR_MISSES);
    misses.extend((unlisted > 0).then(|| format!("and {unlisted} more")));
    let misses = misses.into_iter().map(|miss| format!("  near miss: {miss}"));
    cycle(scene)
        .map(|cycle| format!("  cycle: {}", describe_cycle(&cycle)))
        .into_iter()
        .chain(misses)
        .collect()
}

/// Ranks that each wait for the next, and the last for the first. It visits each wait once.
fn cycle(scene: &Scene<'_>) -> Option<Vec<u32>> {
    let size = scene.standings.len();
    let mut unvisited: Vec<Vec<u32>> = vec![Vec::new(); size];
    for (rank, operation) in scene.operations() {
        unvisited[rank as usize].extend(operation.peers().iter().filter(|&&peer| (peer as usize) < size));
    }
    let mut on_path = vec![false; size];
    for start in 0..size as u32 {
        let mut path = vec![start];
        while let Some(&rank) = path.last() {
            on_path[rank as usize] = true;
            match unvisited[rank as usize].pop() {
                Some(peer) if on_path[peer as usize] => {
                    return Some(path.into_iter().skip_while(|&rank| rank != peer).collect());
                }
                Some(peer) => path.push(peer),
                None => {
                    on_path[rank as usize] = false;
                    path.pop();
                }
            }
        }
    }
    None
}

fn describe_cycle(cycle: &[u32]) -> String {
    let mut steps: Vec<String> = cycle.iter().chain(&cycle[..1]).map(u32::to_string).collect();
    if cycle.len() > LONGEST_CYCLE {
        steps.splice(3..cycle.len() - 1, ["...".into()]);
    }
    format!("{} (each rank waits for the next)", steps.join(" -> "))
}

fn near_misses(scene: &Scene<'_>) -> Vec<String> {
    // Contexts differ from rank to rank, so across ranks a communicator goes by its name.
    let mut holders = FxHashMap::default();
    for (holder, picture) in scene.pictures() {
        for message in &picture.unmatched {
            if let Purpose::Tagged(tag) = message.purpose {
                holders.insert((message.from, tag, &message.comm.name), (holder, message));
            }
        }
    }
    let mut misses = Vec::new();
    for (rank, operation) in scene.operations() {
        let mut held = scene.pictures[rank as usize].iter().flat_map(|picture| &picture.unmatched);
        let here = held.find_map(|message| {
            Some(format!("rank {rank} holds {}, but {}", describe(message), difference(operation, message)?))
        });
        misses.extend(here.or_else(|| {
            let Operation::Receive { from: Some(from), tag: Some(tag), comm } = operation else {
                return None;
            };
            let (holder, message) =
                holders.get(&(*from, *tag, &comm.name)).filter(|(holder, _)| *holder != rank)?;
            Some(format!(
                "rank {holder} holds {}, but it is rank {rank} that waits for one",
                describe(message)
            ))
        }));
    }
    misses.dedup();
    misses
}

fn describe(Message { from, comm, purpose }: &Message) -> String {
    match purpose {
        Purpose::Tagged(tag) => format!("a message from rank {from} with tag {tag} on {}", comm.name),
        Purpose::Collective(call) => format!("rank {from}'s part of {call} on {}", comm.name),
    }
}

/// What keeps `message` from ending the wait, if that is only one thing.
fn difference(operation: &Operation, message: &Message) -> Option<String> {
    match (operation, &message.purpose) {
        (Operation::Receive { from, tag, comm }, Purpose::Tagged(held_tag)) => {
            let from = from.filter(|&from| from != message.from);
            match (from, tag.filter(|tag| tag != held_tag), comm.context != message.comm.context) {
                (Some(from), None, false) => Some(format!("waits for one from rank {from}")),
                (None, Some(tag), false) => Some(format!("waits for tag {tag}")),
                (None, None, true) => Some(format!("waits on {}", comm.name)),
                _ => None,
            }
        }
        (Operation::Collective { call, comm, .. }, Purpose::Collective(held_call)) => {
            let differs = call != held_call || comm.context != message.comm.context;
            differs.then(|| format!("is in {call} on {}", comm.name))
        }
        (Operation::Receive { .. } | Operation::Finalize, Purpose::Collective(_)) => {
            Some("has not called it".into())
        }
        (Operation::Finalize, Purpose::Tagged(_)) => Some("finalizes without receiving it".into()),
        _ => None,
    }
}
