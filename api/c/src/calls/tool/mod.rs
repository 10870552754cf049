//! The tool interface. Its control variables are our settings and its performance variables are the engine's
//! counters, each kind in a category. It has no enumerations and no events.

pub mod control;
pub mod performance;

use std::collections::BTreeMap;

use parking_lot::{Mutex, MutexGuard};

use super::lifetime::LEVELS;
use crate::boundary::Refusal;
use crate::prelude::*;

type Answer<T = ()> = Result<T, Refusal>;

/// What a handle stands for. A variable is known by its index.
#[derive(Clone, Copy, PartialEq)]
enum Item {
    Control(usize),
    Session,
    Performance { session: usize, index: usize, origin: u64 },
}

struct Interface {
    users: usize,
    items: BTreeMap<usize, Item>,
    last_handle: usize,
}

// Handles begin above MPI_T_PVAR_ALL_HANDLES.
static INTERFACE: Mutex<Interface> =
    Mutex::new(Interface { users: 0, items: BTreeMap::new(), last_handle: 1 });

impl Interface {
    fn open() -> Answer<MutexGuard<'static, Self>> {
        Some(INTERFACE.lock())
            .filter(|interface| interface.users > 0)
            .ok_or(Refusal(MPI_T_ERR_NOT_INITIALIZED))
    }

    fn add(&mut self, item: Item) -> usize {
        self.last_handle += 1;
        self.items.insert(self.last_handle, item);
        self.last_handle
    }
}

/// Every output of an inquiry may be a null pointer.
fn tell<T: Copy>(out: Option<Out<T>>, value: impl Into<T>) {
    out.inspect(|out| out.set(value));
}

/// The interface's rule for strings: lengths count the terminator, and a length of zero asks for the length.
fn tell_text(out: Option<TextOut>, length: Option<Out<i32>>, text: &str) {
    let Some(length) = length else { return };
    match out.filter(|_| length.get() > 0) {
        Some(out) => length.set(out.set(text, length.get()) + 1),
        None => length.set(text.len() as i32 + 1),
    }
}

fn checked(index: i32, count: usize) -> Answer<usize> {
    drop(Interface::open()?);
    usize::try_from(index).ok().filter(|&index| index < count).ok_or(Refusal(MPI_T_ERR_INVALID_INDEX))
}

fn give_number(out: Out<i32>, number: usize) -> Answer {
    Interface::open().map(|_| out.set(number as i32))
}

fn give_position(out: Out<i32>, position: Option<usize>) -> Answer {
    position.map_or_else(no_such_name, |position| give_number(out, position))
}

pub fn no_such_name() -> Answer {
    Interface::open().and(Err(Refusal(MPI_T_ERR_INVALID_NAME)))
}

pub fn no_such_index() -> Answer {
    Interface::open().and(Err(Refusal(MPI_T_ERR_INVALID_INDEX)))
}

pub fn no_such_handle() -> Answer {
    Interface::open().and(Err(Refusal(MPI_T_ERR_INVALID_HANDLE)))
}

pub fn t_init_thread(required: i32, provided: Out<i32>) -> Answer {
    choose("required", required, Class::Arg, &LEVELS)?;
    INTERFACE.lock().users += 1;
    provided.set(required);
    Ok(())
}

pub fn t_finalize() -> Answer {
    let mut interface = Interface::open()?;
    interface.users -= 1;
    if interface.users == 0 {
        interface.items.clear();
    }
    Ok(())
}

pub fn t_event_get_num(count: Out<i32>) -> Answer {
    give_number(count, 0)
}

const CATEGORIES: [(&str, &str); 2] =
    [("settings", "Tutti's settings"), ("activity", "What this rank's runtime has done and is doing")];

/// How many control and performance variables a category has.
fn members(category: i32) -> Answer<(usize, usize)> {
    Ok([(control::count(), 0), (0, performance::count())][checked(category, CATEGORIES.len())?])
}

fn list(count: usize, room: i32, indices: Array<i32>) -> Answer {
    Ok(indices.set(0..room.min(count as i32))?)
}

pub fn t_category_get_num(count: Out<i32>) -> Answer {
    give_number(count, CATEGORIES.len())
}

pub fn t_category_changed(update_number: Out<i32>) -> Answer {
    give_number(update_number, 0)
}

pub fn t_category_get_index(name: &str, index: Out<i32>) -> Answer {
    give_position(index, CATEGORIES.iter().position(|category| category.0 == name))
}

pub fn t_category_get_info(
    index: i32,
    name: Option<TextOut>,
    name_len: Option<Out<i32>>,
    desc: Option<TextOut>,
    desc_len: Option<Out<i32>>,
    num_cvars: Option<Out<i32>>,
    num_pvars: Option<Out<i32>>,
    num_categories: Option<Out<i32>>,
) -> Answer {
    let (controls, performances) = members(index)?;
    tell_text(name, name_len, CATEGORIES[index as usize].0);
    tell_text(desc, desc_len, CATEGORIES[index as usize].1);
    tell(num_cvars, controls as i32);
    tell(num_pvars, performances as i32);
    tell(num_categories, 0);
    Ok(())
}

pub fn t_category_get_num_events(index: i32, count: Out<i32>) -> Answer {
    members(index).map(|_| count.set(0))
}

pub fn t_category_get_cvars(index: i32, room: i32, indices: Array<i32>) -> Answer {
    list(members(index)?.0, room, indices)
}

pub fn t_category_get_pvars(index: i32, room: i32, indices: Array<i32>) -> Answer {
    list(members(index)?.1, room, indices)
}

pub fn t_category_get_categories(index: i32, _room: i32, _indices: Array<i32>) -> Answer {
    members(index).map(drop)
}
