//! Choosing a port, and the address by which it is known.

use std::cmp::Reverse;
use std::ffi::CStr;
use std::io;
use std::net::Ipv6Addr;
use std::rc::Rc;

use ibverbs_sys::*;

/// `IBV_QPF_GRH_REQUIRED`, which the bindings leave out.
const NEEDS_GLOBAL_ROUTE: u8 = 1;

pub struct Context(pub *mut ibv_context);

impl Drop for Context {
    fn drop(&mut self) {
        // SAFETY: it is open, and whatever was made from it has gone.
        unsafe { ibv_close_device(self.0) };
    }
}

pub struct Port {
    pub context: Rc<Context>,
    pub name: String,
    pub number: u8,
    pub limits: ibv_device_attr,
    pub state: ibv_port_attr,
    pub gid: ibv_gid_entry,
}

impl Port {
    /// InfiniBand before Ethernet, then the fastest, then the first by name, so that hosts built alike choose alike.
    pub fn best() -> Result<Self, String> {
        let mut count = 0;
        // SAFETY: it has no preconditions.
        let list = unsafe { ibv_get_device_list(&mut count) };
        if list.is_null() {
            return Err(format!("libibverbs cannot list the devices: {}", io::Error::last_os_error()));
        }
        // SAFETY: the list has that many devices.
        let devices = unsafe { std::slice::from_raw_parts(list, count as usize) };
        let mut why = String::from("libibverbs has no provider for it, or /dev/infiniband is missing");
        let mut ports = Vec::new();
        for &device in devices {
            // SAFETY: the list has not been freed.
            match unsafe { Self::all_of(device) } {
                Ok(found) => ports.extend(found),
                Err(reason) => why = reason,
            }
        }
        // SAFETY: devices that are open outlive their list.
        unsafe { ibv_free_device_list(list) };
        let merit = |port: &Self| (port.is_ethernet(), Reverse(port.rate()), port.name.clone());
        ports.into_iter().min_by_key(merit).ok_or(why)
    }

    /// At least one.
    unsafe fn all_of(device: *mut ibv_device) -> Result<Vec<Self>, String> {
        // SAFETY: the device is alive, and has a name.
        let (name, transport) = unsafe {
            (CStr::from_ptr(ibv_get_device_name(device)).to_string_lossy(), (*device).transport_type)
        };
        if transport != IBV_TRANSPORT_IB {
            return Err(format!("{name} is neither InfiniBand nor RoCE"));
        }
        // SAFETY: as above.
        let context = unsafe { ibv_open_device(device) };
        if context.is_null() {
            return Err(format!("cannot open {name}: {}", io::Error::last_os_error()));
        }
        let (context, mut limits) = (Rc::new(Context(context)), ibv_device_attr::default());
        // SAFETY: the context is open.
        if unsafe { ibv_query_device(context.0, &mut limits) } != 0 || limits.max_srq == 0 {
            return Err(format!("{name} has no shared receive queues"));
        }
        let active = (1..=limits.phys_port_cnt).filter_map(|number| {
            let mut state = ibv_port_attr::default();
            // SAFETY: the context is open, and the old form of the structure is a prefix of the new.
            let status = unsafe { ibv_query_port(context.0, number, (&raw mut state).cast()) };
            if status != 0 || state.state != ibv_port_state::IBV_PORT_ACTIVE {
                return None;
            }
            let gids = (0..state.gid_tbl_len as u32).filter_map(|index| gid_at(&context, number, index));
            let (gid, name) = (gids.min_by_key(remoteness)?, format!("{name}:{number}"));
            Some(Self { context: context.clone(), name, number, limits, state, gid })
        });
        Some(active.collect::<Vec<_>>())
            .filter(|ports| !ports.is_empty())
            .ok_or_else(|| format!("{name} has no active port"))
    }

    fn is_ethernet(&self) -> bool {
        u32::from(self.state.link_layer) == IBV_LINK_LAYER_ETHERNET
    }

    /// Whether packets are addressed by GID, and not by LID alone.
    pub fn needs_gid(&self) -> bool {
        self.is_ethernet() || self.state.flags & NEEDS_GLOBAL_ROUTE != 0
    }

    /// In tenths of a Gb/s.
    fn rate(&self) -> u32 {
        // Each is one bit, whose position stands for these.
        let pick = |values: &[u32], bit: u8| values.get(bit.trailing_zeros() as usize).copied().unwrap_or(1);
        pick(&[1, 4, 8, 12, 2], self.state.active_width)
            * pick(&[25, 50, 100, 100, 140, 250, 500, 1000], self.state.active_speed)
    }
}

/// `None` for an empty entry.
fn gid_at(context: &Context, port: u8, index: u32) -> Option<ibv_gid_entry> {
    let mut entry = ibv_gid_entry::default();
    // SAFETY: the context is open, and the size is the entry's.
    let status =
        unsafe { _ibv_query_gid_ex(context.0, port.into(), index, &mut entry, 0, size_of_val(&entry)) };
    (status == 0).then_some(entry)
}

pub fn bytes_of(entry: &ibv_gid_entry) -> [u8; 16] {
    // SAFETY: any bits are bytes.
    unsafe { entry.gid.raw }
}

/// Lowest for the GID that other hosts are likeliest to reach: RoCE v2 with an address that somebody has configured.
fn remoteness(entry: &ibv_gid_entry) -> u8 {
    let address = Ipv6Addr::from(bytes_of(entry));
    match address.to_ipv4_mapped() {
        _ if entry.gid_type != IBV_GID_TYPE_ROCE_V2 => 3,
        Some(address) if !address.is_link_local() => 0,
        None if !address.is_unicast_link_local() => 1,
        _ => 2,
    }
}
