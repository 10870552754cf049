//! The only code in Tutti that links to libibverbs. It turns the calls of `abi.rs` into verbs, and holds no protocol.
//!
//! Every unsafe function here is an entry of the table, and relies on its caller for the same things: each handle
//! came from this table and is still alive, and one thread at a time uses a device.

#[path = "../../src/rdma/abi.rs"]
pub mod abi;
mod device;
mod pair;
mod port;

/// Its name is [`abi::SYMBOL`].
#[unsafe(export_name = "tutti_verbs_1")]
pub static TABLE: abi::Table = abi::Table {
    open: device::open,
    close: device::close,
    register: device::register,
    deregister: device::deregister,
    receive: device::receive,
    poll: device::poll,
    arm: device::arm,
    next_alarm: device::next_alarm,
    create_pair: pair::create,
    connect: pair::connect,
    post: pair::post,
    halt: pair::halt,
    destroy_pair: pair::destroy,
};
