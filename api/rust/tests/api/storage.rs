//! Typed files and windows.

use tutti::{Class, Communicator, File, Result, Sum, Window};

use crate::{Particle, particle, ring};

#[tutti::test(ranks = 3)]
fn files_hold_elements(world: &Communicator) -> Result<()> {
    let (rank, folder) = (world.rank(), tempfile::tempdir().unwrap());
    let path = world.broadcast_value(Some(&folder.path().join("particles").display().to_string()), 0)?;
    assert_eq!(File::<u8>::open(world, &path).err().map(|error| error.class()), Some(Class::NoSuchFile));

    let mut file = File::create(world, &path)?;
    file.write_ordered(&vec![particle(rank); rank])?;
    file.view_subarray(3, [2, 3], [0..2, rank..rank + 1])?;
    file.write_at_all(0, &[particle(10 + rank), particle(20 + rank)])?;
    file.close()?;

    let (file, mut all) = (File::<Particle>::open(world, &path)?, [particle(0); 10]);
    assert_eq!((file.count()?, file.read_at(0, &mut all)?), (9, 9));
    assert_eq!(all, [1, 2, 2, 10, 11, 12, 20, 21, 22, 0].map(particle));
    assert_eq!(file.write_at(0, &all).unwrap_err().class(), Class::ReadOnly);
    let flags = File::<bool>::open(world, &path)?;
    assert_eq!(flags.read_at_all(0, &mut [false; 19]).unwrap_err().class(), Class::Conversion);
    world.barrier()
}

#[tutti::test(ranks = 3)]
fn windows_are_read_and_changed_from_afar(world: &Communicator) -> Result<()> {
    let (rank, (left, right)) = (world.rank(), ring(world));
    let mut window = Window::new(world, &[0, 0, 7])?;
    let ticket = window.together(|access| {
        access.put(&rank, right, 0)?;
        access.accumulate(&[1], Sum, left, 2)?;
        access.fetch_and(Sum, 1, 0, 1)
    })?;
    assert_eq!(world.all_reduce(&(1 << ticket), Sum)?, 0b111);
    assert_eq!(window.to_vec()?, [left, if rank == 0 { 3 } else { 0 }, 8]);
    world.barrier()?;

    let before = window.lock(1)?.compare_and_swap(8, 9, 1, 2)?;
    assert_eq!(world.all_reduce(&before, Sum)?, 8 + 9 + 9);
    assert_eq!(window.share()?.get_into(&mut [0; 2], right, 2).unwrap_err().class(), Class::RmaRange);
    window.free()
}
