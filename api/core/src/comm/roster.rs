//! How processes are named to other processes, whose own numbering of peers may differ.

use tutti_actors::{ContextId, PeerId};

use crate::{Result, Runtime};

impl Runtime {
    /// The same on every process: a job, and a rank of its world.
    pub(crate) fn identity(&self, peer: PeerId) -> (u128, u32) {
        (self.place().job, peer.0)
    }

    /// Describes a group's members and the contexts that they picked.
    pub(super) fn write_roster(&self, members: &[(PeerId, ContextId)]) -> Result<Vec<u8>> {
        Ok(members
            .iter()
            .flat_map(|(peer, context)| [peer.0.into(), context.0])
            .flat_map(u64::to_le_bytes)
            .collect())
    }

    pub(super) fn read_roster(&self, roster: &[u8]) -> Result<Vec<(PeerId, ContextId)>> {
        let entries = roster.chunks_exact(16).map(bytemuck::pod_read_unaligned::<[u64; 2]>);
        Ok(entries.map(|[rank, context]| (PeerId(rank as u32), ContextId(context))).collect())
    }
}
