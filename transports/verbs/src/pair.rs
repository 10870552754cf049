//! A reliable queue pair, from its making to its end.

use std::ffi::c_int;
use std::hash::{BuildHasher, RandomState};
use std::ptr;

use ibverbs_sys::{ibv_qp_attr_mask as Mask, *};

use crate::abi::{Address, Handle, Verb, Work};
use crate::device::{Device, gather};
use crate::port;

/// No query tells what a device takes inline, so these are tried in turn.
const INLINE_BYTES: [u32; 3] = [128, 32, 0];
/// 4.096 µs times two to this power is about a second, so a silent peer is given some seven seconds.
const TIMEOUT: u8 = 18;
/// Soft-RoCE takes 7, the most, to mean for ever.
const RETRIES: u8 = 6;
/// For ever: a receiver that has no buffer may only be stopped in a debugger.
const RETRIES_WHEN_NOT_READY: u8 = 7;
/// 0.64 ms.
const PAUSE_WHEN_NOT_READY: u8 = 12;
const MOST_READS: c_int = 16;
const HOP_LIMIT: u8 = 64;

pub unsafe extern "C" fn create(device: Handle, depth: u32, ours: &mut Address) -> Handle {
    // SAFETY: the device is open.
    let Device { port, domain, completions, receives, .. } = unsafe { Device::of(device) };
    for inline_bytes in INLINE_BYTES {
        let cap = ibv_qp_cap {
            max_send_wr: depth,
            max_send_sge: 1,
            max_inline_data: inline_bytes,
            ..Default::default()
        };
        let mut wishes = ibv_qp_init_attr {
            send_cq: *completions,
            recv_cq: *completions,
            srq: *receives,
            cap,
            qp_type: ibv_qp_type::IBV_QPT_RC,
            ..Default::default()
        };
        // SAFETY: the queues are the domain's.
        let Some(pair) = (unsafe { ibv_create_qp(*domain, &mut wishes).as_mut() }) else { continue };
        *ours = Address {
            gid: port::bytes_of(&port.gid),
            pair: pair.qp_num,
            // So that stray packets for an earlier pair of this number are out of sequence.
            first_packet: RandomState::new().hash_one(pair.qp_num) as u32 & 0xff_ffff,
            lid: port.state.lid,
            mtu: port.state.active_mtu as u8,
            reads: port.limits.max_qp_rd_atom.min(port.limits.max_qp_init_rd_atom).min(MOST_READS) as u8,
            link_layer: port.state.link_layer,
            needs_gid: port.needs_gid().into(),
            inline_bytes: inline_bytes as u16,
        };
        return ptr::from_mut(pair).cast();
    }
    ptr::null_mut()
}

pub unsafe extern "C" fn connect(device: Handle, pair: Handle, ours: &Address, theirs: &Address) -> c_int {
    // SAFETY: the device is open.
    let port = unsafe { &Device::of(device).port };
    let grh = ibv_global_route {
        dgid: ibv_gid { raw: theirs.gid },
        sgid_index: port.gid.gid_index as u8,
        hop_limit: HOP_LIMIT,
        ..Default::default()
    };
    let is_global = ours.needs_gid | theirs.needs_gid;
    let mut terms = ibv_qp_attr {
        port_num: port.number,
        qp_access_flags: (ibv_access_flags::IBV_ACCESS_REMOTE_READ
            | ibv_access_flags::IBV_ACCESS_REMOTE_WRITE)
            .0,
        ah_attr: ibv_ah_attr {
            grh,
            dlid: theirs.lid,
            is_global,
            port_num: port.number,
            ..Default::default()
        },
        path_mtu: ours.mtu.min(theirs.mtu).into(),
        dest_qp_num: theirs.pair,
        rq_psn: theirs.first_packet,
        sq_psn: ours.first_packet,
        max_dest_rd_atomic: ours.reads,
        max_rd_atomic: ours.reads.min(theirs.reads),
        min_rnr_timer: PAUSE_WHEN_NOT_READY,
        timeout: TIMEOUT,
        retry_cnt: RETRIES,
        rnr_retry: RETRIES_WHEN_NOT_READY,
        ..Default::default()
    };
    let steps = [
        (ibv_qp_state::IBV_QPS_INIT, Mask::IBV_QP_PKEY_INDEX | Mask::IBV_QP_PORT | Mask::IBV_QP_ACCESS_FLAGS),
        (
            ibv_qp_state::IBV_QPS_RTR,
            Mask::IBV_QP_AV
                | Mask::IBV_QP_PATH_MTU
                | Mask::IBV_QP_DEST_QPN
                | Mask::IBV_QP_RQ_PSN
                | Mask::IBV_QP_MAX_DEST_RD_ATOMIC
                | Mask::IBV_QP_MIN_RNR_TIMER,
        ),
        (
            ibv_qp_state::IBV_QPS_RTS,
            Mask::IBV_QP_SQ_PSN
                | Mask::IBV_QP_MAX_QP_RD_ATOMIC
                | Mask::IBV_QP_TIMEOUT
                | Mask::IBV_QP_RETRY_CNT
                | Mask::IBV_QP_RNR_RETRY,
        ),
    ];
    for (state, mask) in steps {
        terms.qp_state = state;
        // SAFETY: the pair is alive.
        match unsafe { ibv_modify_qp(pair.cast(), &mut terms, (mask | Mask::IBV_QP_STATE).0 as c_int) } {
            0 => {}
            error => return error,
        }
    }
    0
}

pub unsafe extern "C" fn post(pair: Handle, work: &Work) -> c_int {
    let mut segment = gather(work.local);
    let flag = |is_set: bool, flag: ibv_send_flags| if is_set { flag.0 } else { 0 };
    let mut request = ibv_send_wr {
        wr_id: work.id,
        sg_list: &mut segment,
        // To some devices a segment of no bytes is one of 2 GiB.
        num_sge: (work.local.bytes > 0).into(),
        opcode: match work.verb {
            Verb::Send | Verb::SendInline => ibv_wr_opcode::IBV_WR_SEND_WITH_IMM,
            Verb::Read => ibv_wr_opcode::IBV_WR_RDMA_READ,
            Verb::Write => ibv_wr_opcode::IBV_WR_RDMA_WRITE,
        },
        send_flags: flag(work.is_signalled, ibv_send_flags::IBV_SEND_SIGNALED)
            | flag(work.verb == Verb::SendInline, ibv_send_flags::IBV_SEND_INLINE),
        ..Default::default()
    };
    request.__bindgen_anon_1.imm_data = work.immediate.to_be();
    request.wr.rdma.remote_addr = work.remote_address;
    request.wr.rdma.rkey = work.remote_key;
    let pair = pair.cast::<ibv_qp>();
    // SAFETY: the pair is alive, and the request is copied before the call returns.
    unsafe {
        let post = (*(*pair).context).ops.post_send.expect("libibverbs fills the table");
        post(pair, &mut request, &mut ptr::null_mut())
    }
}

pub unsafe extern "C" fn halt(pair: Handle) -> c_int {
    let mut terms = ibv_qp_attr { qp_state: ibv_qp_state::IBV_QPS_ERR, ..Default::default() };
    // SAFETY: the pair is alive.
    unsafe { ibv_modify_qp(pair.cast(), &mut terms, Mask::IBV_QP_STATE.0 as c_int) }
}

pub unsafe extern "C" fn destroy(pair: Handle) {
    // SAFETY: the pair is alive, and its events have been acknowledged.
    unsafe { ibv_destroy_qp(pair.cast()) };
}
