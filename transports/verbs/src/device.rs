//! An open port, with the queues that all its pairs share, and its registered memory.

use std::ffi::{c_char, c_int, c_void};
use std::mem::MaybeUninit;
use std::{io, ptr};

use ibverbs_sys::*;

use crate::abi::{Access, Completion, Depths, Facts, Handle, Keys, Segment};
use crate::port::Port;

/// A pointer is null only while the device is being made.
pub struct Device {
    pub port: Port,
    pub domain: *mut ibv_pd,
    channel: *mut ibv_comp_channel,
    pub completions: *mut ibv_cq,
    pub receives: *mut ibv_srq,
}

impl Device {
    fn new(depths: Depths) -> Result<Self, String> {
        let port = Port::best()?;
        let (context, name) = (port.context.0, port.name.clone());
        let mut it = Self {
            port,
            domain: ptr::null_mut(),
            channel: ptr::null_mut(),
            completions: ptr::null_mut(),
            receives: ptr::null_mut(),
        };
        let attr = ibv_srq_attr { max_wr: depths.receives, max_sge: 1, srq_limit: 0 };
        let entries = depths.completions as c_int;
        // SAFETY: the context is open, and each step uses only what those before it have made.
        unsafe {
            it.domain = made(ibv_alloc_pd(context), "a protection domain", &name)?;
            it.channel = made(ibv_create_comp_channel(context), "a completion channel", &name)?;
            let queue = ibv_create_cq(context, entries, ptr::null_mut(), it.channel, 0);
            it.completions = made(queue, "a completion queue", &name)?;
            let queue = ibv_create_srq(it.domain, &mut ibv_srq_init_attr { attr, ..Default::default() });
            it.receives = made(queue, "a shared receive queue", &name)?;
            for descriptor in it.descriptors() {
                libc::fcntl(descriptor, libc::F_SETFL, libc::O_NONBLOCK);
            }
        }
        Ok(it)
    }

    /// # Safety
    /// The handle came from [`open`], and is not closed.
    pub unsafe fn of<'a>(handle: Handle) -> &'a Self {
        // SAFETY: the caller's promise.
        unsafe { &*handle.cast() }
    }

    fn descriptors(&self) -> [c_int; 2] {
        // SAFETY: both live as long as we do.
        unsafe { [(*self.channel).fd, (*self.port.context.0).async_fd] }
    }

    /// The verbs that C has inline go through this table.
    fn verbs(&self) -> &ibv_context_ops {
        // SAFETY: the context lives as long as we do.
        unsafe { &(*self.port.context.0).ops }
    }
}

fn made<T>(object: *mut T, what: &str, port: &str) -> Result<*mut T, String> {
    match object.is_null() {
        true => Err(format!("cannot make {what} on {port}: {}", io::Error::last_os_error())),
        false => Ok(object),
    }
}

impl Drop for Device {
    fn drop(&mut self) {
        // SAFETY: each goes before what it was made from, and every event has been acknowledged.
        unsafe {
            self.receives.as_mut().map(|queue| ibv_destroy_srq(queue));
            self.completions.as_mut().map(|queue| ibv_destroy_cq(queue));
            self.channel.as_mut().map(|channel| ibv_destroy_comp_channel(channel));
            self.domain.as_mut().map(|domain| ibv_dealloc_pd(domain));
        }
    }
}

pub unsafe extern "C" fn open(depths: Depths, facts: &mut Facts) -> Handle {
    // SAFETY: neither has preconditions. The second keeps a fork from parting us from the provider's queues.
    unsafe {
        facts.is_copied_on_fork = ibv_is_fork_initialized() == IBV_FORK_UNNEEDED;
        if !facts.is_copied_on_fork {
            ibv_fork_init();
        }
    }
    let device = Device::new(depths);
    let text = device.as_ref().map_or_else(String::as_str, |device| &device.port.name);
    facts.text.iter_mut().zip(text.bytes()).for_each(|(place, byte)| *place = byte);
    let Ok(device) = device else { return ptr::null_mut() };
    facts.largest_message_bytes = device.port.state.max_msg_sz;
    facts.descriptors = device.descriptors();
    Box::into_raw(Box::new(device)).cast()
}

pub unsafe extern "C" fn close(device: Handle) {
    // SAFETY: `open` made the box.
    drop(unsafe { Box::from_raw(device.cast::<Device>()) });
}

pub unsafe extern "C" fn register(
    device: Handle,
    start: *mut c_void,
    bytes: usize,
    access: Access,
    keys: &mut Keys,
) -> Handle {
    let writable = ibv_access_flags::IBV_ACCESS_LOCAL_WRITE;
    let rights = match access {
        Access::Local => writable,
        Access::RemoteRead => ibv_access_flags::IBV_ACCESS_REMOTE_READ,
        Access::RemoteWrite => writable | ibv_access_flags::IBV_ACCESS_REMOTE_WRITE,
        Access::Source => ibv_access_flags(0),
    };
    // SAFETY: the device is open, and the kernel checks the range.
    unsafe {
        let region = ibv_reg_mr(Device::of(device).domain, start, bytes, rights.0 as c_int);
        if let Some(region) = region.as_ref() {
            *keys = Keys { local: region.lkey, remote: region.rkey };
        }
        region.cast()
    }
}

pub unsafe extern "C" fn deregister(region: Handle) {
    // SAFETY: `register` made it. This fails only while a memory window is bound, and we bind none.
    unsafe { ibv_dereg_mr(region.cast()) };
}

pub fn gather(segment: Segment) -> ibv_sge {
    ibv_sge { addr: segment.address, length: segment.bytes, lkey: segment.key }
}

pub unsafe extern "C" fn receive(device: Handle, id: u64, segment: Segment) -> c_int {
    let mut segment = gather(segment);
    let mut work = ibv_recv_wr { wr_id: id, next: ptr::null_mut(), sg_list: &mut segment, num_sge: 1 };
    // SAFETY: the device is open, and the request is copied before the call returns.
    unsafe {
        let device = Device::of(device);
        let post = device.verbs().post_srq_recv.expect("libibverbs fills the table");
        post(device.receives, &mut work, &mut ptr::null_mut())
    }
}

pub unsafe extern "C" fn poll(device: Handle, out: &mut [Completion; 16]) -> usize {
    let mut found = [MaybeUninit::<ibv_wc>::zeroed(); 16];
    // SAFETY: the device is open, and there is room for as many as we ask for.
    let count = unsafe {
        let device = Device::of(device);
        let poll = device.verbs().poll_cq.expect("libibverbs fills the table");
        poll(device.completions, found.len() as c_int, found.as_mut_ptr().cast())
    };
    // A queue that has failed also raises an asynchronous event.
    let count = usize::try_from(count).unwrap_or(0);
    for (out, found) in out.iter_mut().zip(&found[..count]) {
        // SAFETY: any bits are a completion.
        let found = unsafe { found.assume_init_ref() };
        *out = Completion {
            id: found.wr_id(),
            pair: found.qp_num,
            bytes: found.len() as u32,
            immediate: u32::from_be(found.imm_data),
            // SAFETY: it takes any status.
            failure: found.error().map_or(ptr::null(), |(status, _)| unsafe { ibv_wc_status_str(status) }),
        };
    }
    count
}

pub unsafe extern "C" fn arm(device: Handle) -> c_int {
    // SAFETY: the device is open.
    unsafe {
        let device = Device::of(device);
        device.verbs().req_notify_cq.expect("libibverbs fills the table")(device.completions, 0)
    }
}

pub unsafe extern "C" fn next_alarm(device: Handle, pair: &mut u32) -> *const c_char {
    let mut event = ibv_async_event::default();
    // SAFETY: the device is open, and an event's type says which member of its union is set. Each is acknowledged,
    // without which destroying its queue would wait for ever.
    unsafe {
        let device = Device::of(device);
        while ibv_get_cq_event(device.channel, &mut ptr::null_mut(), &mut ptr::null_mut()) == 0 {
            ibv_ack_cq_events(device.completions, 1);
        }
        while ibv_get_async_event(device.port.context.0, &mut event) == 0 {
            let failed = match event.event_type {
                IBV_EVENT_QP_FATAL | IBV_EVENT_QP_REQ_ERR | IBV_EVENT_QP_ACCESS_ERR => {
                    Some((*event.element.qp).qp_num)
                }
                IBV_EVENT_PORT_ERR if event.element.port_num == c_int::from(device.port.number) => Some(0),
                IBV_EVENT_DEVICE_FATAL | IBV_EVENT_CQ_ERR | IBV_EVENT_SRQ_ERR => Some(0),
                _ => None,
            };
            ibv_ack_async_event(&mut event);
            if let Some(number) = failed {
                *pair = number;
                return ibv_event_type_str(event.event_type);
            }
        }
    }
    ptr::null()
}
