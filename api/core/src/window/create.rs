//! Making and freeing windows, and the memory that they own. A failure on one rank is a failure on all.
#![allow(unsafe_code)]

use std::ptr::{self, NonNull};
use std::sync::Arc;
use std::sync::atomic::Ordering;

use bytemuck::{Pod, Zeroable};
use tutti_actors::RemoteKey;
use tutti_actors::window::{Gate, Milestone, RemoteMemory};

use super::epochs::Epochs;
use super::{Flavor, Inner, Part, Window, hints};
use crate::collective::Ready;
use crate::{
    Attributes, Comm, Errhandler, Handle, HandlerSlot, Info, ObjectKind, Result, Runtime, bail, ensure,
};

/// The size of this rank's part of a window, and the bytes that a displacement into it counts in.
#[derive(Clone, Copy, Debug)]
pub struct Shape {
    pub bytes: i64,
    pub unit: i64,
}

impl Shape {
    fn check(self) -> Result<()> {
        ensure!(self.bytes >= 0, Size, "size is {}, and must not be negative", self.bytes);
        ensure!(self.unit > 0, Disp, "disp_unit is {}, and must be positive", self.unit);
        Ok(())
    }
}

/// The blocks that a window allocated, by address.
#[derive(Default)]
pub(super) struct Holdings(Vec<usize>);

impl Holdings {
    /// From memory that neighbours can map, if there is any. `None` if there is no memory at all.
    fn allocate(&mut self, runtime: &Runtime, bytes: usize, alignment: usize) -> Option<usize> {
        // The shared heap aligns a block to a page once it is as large as one.
        let least = if alignment > Gate::ALIGNMENT { PAGE_BYTES } else { 0 };
        let shared =
            (alignment <= PAGE_BYTES).then(|| runtime.process().heap().allocate(bytes.max(least))).flatten();
        let block = shared.or_else(|| runtime.allocate(bytes.try_into().ok()?, Some(alignment)).ok())?;
        self.0.push(block.as_ptr().expose_provenance());
        self.0.last().copied()
    }

    fn release(&mut self, runtime: &Runtime) -> Result<()> {
        // SAFETY: the window is gone on every rank, or never came to be.
        self.0
            .drain(..)
            .try_for_each(|block| unsafe { runtime.deallocate(ptr::with_exposed_provenance_mut(block)) })
    }
}

const PAGE_BYTES: usize = 4096;

/// Some of a rank's memory, as it describes it to the others.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Block {
    address: usize,
    bytes: usize,
    /// Zeros unless it is in the shared heap.
    key: [u64; 2],
}

impl Block {
    fn new(runtime: &Runtime, address: usize, bytes: usize) -> Self {
        let key = runtime.process().heap().locate(ptr::without_provenance(address), bytes);
        Self { address, bytes, key: key.map_or([0; 2], |key| key.0) }
    }

    /// Where it is in this process, if it can be mapped here.
    fn map(&self, comm: &Comm, owner: u32) -> Option<usize> {
        let runtime = comm.runtime();
        if owner == comm.rank() {
            return Some(self.address);
        }
        let mapped = (is_near(comm, owner) && self.key != [0; 2])
            .then(|| runtime.process().heap().map(RemoteKey(self.key), self.bytes));
        mapped.flatten().map(|start| start.as_ptr().expose_provenance()).or((self.bytes == 0).then_some(0))
    }
}

/// What each rank says when a window is made.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Card {
    /// In a shared window, the first rank's block holds every part.
    memory: Block,
    gate: Block,
    bytes: usize,
    unit: i64,
    pid: usize,
    /// Where the rank has its [`token`] until all have agreed.
    token_address: usize,
}

/// Bytes that only one process has.
fn token(comm: &Comm, rank: u32) -> [u128; 2] {
    let name = comm.runtime().process().name_of(comm.channel().peers.get(rank));
    [name.job, name.rank.into()]
}

fn is_near(comm: &Comm, rank: u32) -> bool {
    let runtime = comm.runtime();
    runtime.host_of(comm.channel().peers.get(rank)) == runtime.host_of(runtime.me())
}

/// A window that is being made.
struct Draft {
    comm: Comm,
    flavor: Flavor,
    shape: Shape,
    holdings: Holdings,
}

impl Draft {
    fn new(parent: &Comm, flavor: Flavor, shape: Shape) -> Result<Self> {
        parent.check_intra()?;
        shape.check()?;
        Ok(Self { comm: parent.duplicate()?, flavor, shape, holdings: Holdings::default() })
    }

    fn allocate(&mut self, bytes: usize, info: Option<&Info>) -> Option<Block> {
        let hint =
            info.and_then(|info| info.get("mpi_minimum_memory_alignment")?.trim().parse::<usize>().ok());
        let alignment = hint.filter(|hint| hint.is_power_of_two()).unwrap_or(Gate::ALIGNMENT);
        let address = self.holdings.allocate(self.comm.runtime(), bytes, alignment)?;
        Some(Block::new(self.comm.runtime(), address, bytes))
    }

    /// `memory` is `None` if this rank could not allocate it.
    fn finish(mut self, memory: Option<Block>, info: Option<&Info>) -> Result<Window> {
        let parts = self.agree(memory).inspect_err(|_| _ = self.holdings.release(self.comm.runtime()))?;
        let Self { comm, flavor, shape, holdings } = self;
        let window = Window(Arc::new(Inner {
            flavor,
            epochs: Epochs::new(comm.size()),
            comm,
            parts,
            holdings: holdings.into(),
            spins: 0.into(),
            hints: hints::defaults(),
            name: Default::default(),
            errhandler: HandlerSlot::new(ObjectKind::Window, Errhandler::Fatal),
            attributes: Attributes::new(),
            handle: 0.into(),
            size: Arc::new(shape.bytes as isize),
            unit: Arc::new(shape.unit.try_into().unwrap_or(i32::MAX)),
        }));
        window.set_hints(info);
        window.set_name("");
        if !window.is_mapped() {
            let (Part { address, bytes, .. }, mut turn) = (*window.own(), window.enter());
            turn.open_window(window.0.comm.channel());
            if flavor != Flavor::Dynamic {
                // SAFETY: the memory is the window's own, or the program vouches for it.
                unsafe { turn.attach(window.context(), address..address + bytes) };
            }
            drop(turn);
            window.0.comm.barrier(Ready::run)?;
        }
        Ok(window)
    }

    fn agree(&mut self, memory: Option<Block>) -> Result<Box<[Part]>> {
        let gate = self.allocate(Gate::bytes(self.comm.size()), None);
        // SAFETY: the block is ours, and no other rank knows of it yet.
        gate.inspect(|gate| unsafe {
            ptr::with_exposed_provenance_mut::<u8>(gate.address).write_bytes(0, gate.bytes)
        });
        let (memory, gate) = memory.zip(gate).unwrap_or((Block::zeroed(), Block::zeroed()));
        let (own_token, Shape { bytes, unit }) = (token(&self.comm, self.comm.rank()), self.shape);
        let (pid, token_address) = (std::process::id() as usize, own_token.as_ptr().expose_provenance());
        let cards = self.comm.gather_values(Card {
            memory,
            gate,
            bytes: bytes as usize,
            unit,
            pid,
            token_address,
        })?;
        if let Some(rank) = cards.iter().position(|card| card.gate.bytes == 0) {
            bail!(NoMem, "rank {rank} cannot allocate the window's memory");
        }
        let mapped = self.map(&cards);
        let apart = self.apart(&cards, mapped.is_none());
        let all_mapped =
            self.comm.gather_values(u8::from(mapped.is_some()))?.iter().all(|&mapped| mapped == 1);
        ensure!(
            all_mapped || self.flavor != Flavor::Shared,
            RmaShared,
            "the ranks of comm do not all share memory"
        );
        Ok(mapped.filter(|_| all_mapped).unwrap_or(apart))
    }

    /// The parts of a window that is not mapped. If `probe`, it asks the kernel which it will copy to.
    fn apart(&self, cards: &[Card], probe: bool) -> Box<[Part]> {
        let part = |(card, rank): (&Card, u32)| {
            let prove = || {
                RemoteMemory::prove(
                    card.pid as u32,
                    card.token_address,
                    bytemuck::bytes_of(&token(&self.comm, rank)),
                )
            };
            let remote = (probe && card.bytes > 0 && is_near(&self.comm, rank)).then(prove).flatten();
            Part { address: card.memory.address, bytes: card.bytes, unit: card.unit, gate: None, remote }
        };
        cards.iter().zip(0..).map(part).collect()
    }

    fn map(&self, cards: &[Card]) -> Option<Box<[Part]>> {
        let mut next = cards[0].memory.map(&self.comm, 0).filter(|_| self.flavor != Flavor::Dynamic)?;
        let part = |(card, rank): (&Card, u32)| {
            let address =
                if self.flavor == Flavor::Shared { next } else { card.memory.map(&self.comm, rank)? };
            next = next.wrapping_add(card.bytes);
            let words = NonNull::new(ptr::with_exposed_provenance_mut(card.gate.map(&self.comm, rank)?))?;
            // SAFETY: its owner zeroed it before telling us of it, and frees it only with the window.
            let gate = unsafe { Gate::at(words, self.comm.size()) };
            Some(Part { address, bytes: card.bytes, unit: card.unit, gate: Some(gate), remote: None })
        };
        cards.iter().zip(0..).map(part).collect()
    }
}

impl Window {
    /// A window over the program's own memory.
    ///
    /// # Safety
    /// The memory stays valid until the window is freed.
    pub unsafe fn create(comm: &Comm, base: *mut u8, shape: Shape, info: Option<&Info>) -> Result<Self> {
        ensure!(
            !base.is_null() || shape.bytes <= 0,
            Arg,
            "base is a null pointer, but size is {}",
            shape.bytes
        );
        let memory = Block::new(comm.runtime(), base.expose_provenance(), shape.bytes as usize);
        Draft::new(comm, Flavor::Create, shape)?.finish(Some(memory), info)
    }

    pub fn allocate(comm: &Comm, shape: Shape, info: Option<&Info>) -> Result<Self> {
        let mut draft = Draft::new(comm, Flavor::Allocate, shape)?;
        let memory = draft.allocate(shape.bytes as usize, info);
        draft.finish(memory, info)
    }

    /// The parts lie end to end, in rank order.
    pub fn allocate_shared(comm: &Comm, shape: Shape, info: Option<&Info>) -> Result<Self> {
        let mut draft = Draft::new(comm, Flavor::Shared, shape)?;
        let total =
            draft.comm.gather_values(shape.bytes as usize)?.into_iter().fold(0, usize::saturating_add);
        let memory = if comm.rank() == 0 { draft.allocate(total, info) } else { Some(Block::zeroed()) };
        draft.finish(memory, info)
    }

    pub fn dynamic(comm: &Comm, info: Option<&Info>) -> Result<Self> {
        Draft::new(comm, Flavor::Dynamic, Shape { bytes: 0, unit: 1 })?.finish(Some(Block::zeroed()), info)
    }

    fn check_dynamic(&self) -> Result<()> {
        ensure!(self.flavor() == Flavor::Dynamic, RmaFlavor, "the window is not from MPI_Win_create_dynamic");
        Ok(())
    }

    /// # Safety
    /// The memory stays valid until it is detached or the window is freed.
    pub unsafe fn attach(&self, base: *mut u8, bytes: i64) -> Result<()> {
        self.check_dynamic()?;
        Shape { bytes, unit: 1 }.check()?;
        ensure!(!base.is_null() || bytes == 0, Arg, "base is a null pointer, but size is {bytes}");
        let start = base.expose_provenance();
        // SAFETY: the caller's promise.
        let attached =
            unsafe { self.enter().attach(self.context(), start..start.saturating_add(bytes as usize)) };
        ensure!(attached, RmaAttach, "some of the {bytes} bytes at {base:p} are already attached");
        Ok(())
    }

    pub fn detach(&self, base: *const u8) -> Result<()> {
        self.check_dynamic()?;
        let detached = self.enter().detach_region(self.context(), base.addr());
        ensure!(detached, Base, "base is {base:p}, where no attached memory starts");
        Ok(())
    }

    /// Returns once no rank can touch this one's memory any more.
    pub fn free(&self) -> Result<()> {
        self.0.epochs.check_quiet()?;
        self.attributes().clear(Handle(self.0.handle.load(Ordering::Relaxed)))?;
        self.reach(self.ranks(), Milestone::Remote)?;
        self.0.epochs.close();
        self.0.comm.barrier(Ready::run)?;
        self.enter().close_window(self.context());
        self.0.comm.free()?;
        self.0.holdings.lock().release(self.0.comm.runtime())
    }
}
