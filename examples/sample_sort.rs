//! Sorts records across ranks: regular samples choose the splitters, and one exchange moves every record.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use tutti::{Communicator, Sum, Xor};

const EACH: usize = 20_000;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, tutti::Data)]
struct Record {
    key: u64,
    origin: u16,
}

#[tutti::main(ranks = 4)]
fn main(world: &Communicator) -> tutti::Result<()> {
    let (rank, size) = (world.rank(), world.size());
    let key = |index| BuildHasherDefault::<DefaultHasher>::new().hash_one((rank, index));
    let mut records: Vec<_> =
        (0..EACH).map(|index| Record { key: key(index), origin: rank as u16 }).collect();
    let checksum =
        |records: &[Record]| world.all_reduce(&records.iter().fold(0, |all, one| all ^ one.key), Xor);
    let before = checksum(&records)?;

    records.sort();
    let mut samples = world.all_gather(&Vec::from_iter((0..size).map(|i| records[i * EACH / size])))?;
    samples.sort();
    let mut counts = vec![0; size];
    let splitters = Vec::from_iter(samples.into_iter().step_by(size).skip(1));
    records.iter().for_each(|record| counts[splitters.partition_point(|splitter| splitter <= record)] += 1);
    let (mut sorted, _) = world.all_to_all_varying(&records, &counts)?;
    sorted.sort();

    let ends = world
        .all_gather_varying(&Vec::from_iter(sorted.first().into_iter().chain(sorted.last()).copied()))?;
    assert!(ends.is_sorted() && checksum(&sorted)? == before);
    if let Some(total) = world.reduce(&sorted.len(), Sum, 0)? {
        assert_eq!(total, EACH * size);
        println!("{total} records sorted, and the answer is right");
    }
    Ok(())
}
