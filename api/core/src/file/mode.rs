//! How a file is opened, and what that allows.

use super::Direction;
use crate::{Result, ensure};

bitflags::bitflags! {
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct AccessMode: u16 {
        const READ_ONLY = 1;
        const WRITE_ONLY = 1 << 1;
        const READ_WRITE = 1 << 2;
        const CREATE = 1 << 3;
        const EXCLUSIVE = 1 << 4;
        const DELETE_ON_CLOSE = 1 << 5;
        const UNIQUE_OPEN = 1 << 6;
        const SEQUENTIAL = 1 << 7;
        const APPEND = 1 << 8;
    }
}

impl AccessMode {
    pub(super) fn check(self) -> Result<()> {
        let directions = self & (Self::READ_ONLY | Self::WRITE_ONLY | Self::READ_WRITE);
        ensure!(
            directions.bits().count_ones() == 1,
            Amode,
            "amode is {self:?}, and needs one of RDONLY, WRONLY and RDWR"
        );
        let creates_to_read =
            self.contains(Self::READ_ONLY) && self.intersects(Self::CREATE | Self::EXCLUSIVE);
        ensure!(!creates_to_read, Amode, "amode has MPI_MODE_RDONLY with MPI_MODE_CREATE or MPI_MODE_EXCL");
        ensure!(
            !self.contains(Self::READ_WRITE | Self::SEQUENTIAL),
            Amode,
            "amode has MPI_MODE_RDWR with MPI_MODE_SEQUENTIAL"
        );
        Ok(())
    }

    pub(super) fn check_allows(self, direction: Direction) -> Result<()> {
        match direction {
            Direction::Read => {
                ensure!(!self.contains(Self::WRITE_ONLY), Access, "the file is open only for writing")
            }
            Direction::Write => {
                ensure!(!self.contains(Self::READ_ONLY), ReadOnly, "the file is open only for reading")
            }
        }
        Ok(())
    }

    pub(super) fn check_random_access(self) -> Result<()> {
        ensure!(
            !self.contains(Self::SEQUENTIAL),
            UnsupportedOperation,
            "the file is open in MPI_MODE_SEQUENTIAL"
        );
        Ok(())
    }
}
