//! `MPI_Comm_split_type`. The one hardware resource that we tell apart is a host's shared memory.

use crate::{Comm, Info, Result, ensure};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Locality {
    SharedMemory,
    /// The resource or process set that the info object names.
    Guided,
    /// The largest resource that only some of the ranks share.
    Unguided,
}

const RESOURCE_KEY: &str = "mpi_hw_resource_type";
const PROCESS_SET_KEY: &str = "mpi_pset_name";
const SHARED_MEMORY: &str = "mpi_shared_memory";

impl Comm {
    /// `None` for a locality is `MPI_UNDEFINED`. A resource that we do not know gives no communicator.
    pub fn split_by(
        &self,
        locality: Option<Locality>,
        key: i32,
        info: Option<&Info>,
    ) -> Result<Option<Self>> {
        let runtime = self.runtime();
        let host = runtime.host_of(runtime.me());
        // Jobs number their hosts separately, so a host is known by its first rank in this communicator.
        let on_host = |peer| runtime.host_of(peer) == host;
        let peers = &self.collective_channel().peers;
        let by_host = peers.iter().position(on_host).map(|position| position as i32);
        let hint = |key| info.and_then(|info| info.get(key));
        let color = match (locality, hint(RESOURCE_KEY), hint(PROCESS_SET_KEY)) {
            (None, ..) => None,
            (Some(Locality::SharedMemory), ..) => by_host,
            (Some(Locality::Unguided), ..) => by_host.filter(|_| !peers.iter().all(on_host)),
            (Some(Locality::Guided), Some(resource), set) => {
                ensure!(set.is_none(), Info, "info has both {RESOURCE_KEY} and {PROCESS_SET_KEY}");
                by_host.filter(|_| resource == SHARED_MEMORY)
            }
            (Some(Locality::Guided), None, set) => {
                let first =
                    set.and_then(|name| runtime.process_set(&name).ok()).map(|set| set.peers().get(0));
                first.map(|first| peers.iter().position(|peer| peer == first).unwrap_or(0) as i32)
            }
        };
        if let (Some(Locality::Unguided), Some(_), Some(info)) = (locality, color, info) {
            info.insert(RESOURCE_KEY, SHARED_MEMORY);
        }
        self.split(color, key)
    }
}
