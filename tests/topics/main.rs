//! Tutti as its users meet it, a topic to a module. `cargo test -p tutti-tests TOPIC` runs one.

mod build_systems;
mod collectives;
mod communicators;
mod confinement;
mod datatypes;
mod diagnosis;
mod dynamic;
mod files;
mod fortran;
mod headers;
mod insight;
mod installing;
mod launcher;
mod manual;
mod memory;
mod network;
mod other_mpis;
mod p2p;
mod progress;
mod promises;
mod rdma;
mod windows;
