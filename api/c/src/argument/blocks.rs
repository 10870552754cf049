//! The buffers of collectives, and what becomes of a checked call in each of its forms.

use tutti_core::collective::{How, Ready, Role, Root};
use tutti_core::{Comm, Datatype, Result, Span, bail};

use super::{Buffer, Counts, Form};
use crate::constants::{MPI_PROC_NULL, MPI_ROOT};
use crate::handle::{Handle, Handles};

impl Form<'_> {
    #[inline(always)]
    pub fn how(self) -> impl How<()> {
        #[inline(always)]
        move |ready: Ready<'_>| match self {
            Self::Blocking => Ready::run(ready),
            Self::Nonblocking(request) => Ready::launch(ready).map(|started| request.set(started)),
            Self::Persistent(_, request) => Ready::persist(ready).map(|made| request.set(made)),
        }
    }
}

#[inline(always)]
pub fn role(comm: &Comm, root: i32) -> Result<Role> {
    comm.role(match root {
        0.. => Root::Rank(root),
        _ if root == MPI_ROOT => Root::Here,
        _ if root == MPI_PROC_NULL => Root::Fellow,
        _ => Root::Rank(root),
    })
}

impl Buffer {
    #[inline(always)]
    pub fn unless_in_place<T>(self, describe: impl FnOnce() -> Result<T>) -> Result<Option<T>> {
        if self.is_in_place() { Ok(None) } else { describe().map(Some) }
    }

    /// One block, or `None` for `MPI_IN_PLACE`. Unless it is `used`, no argument is looked at.
    #[inline(always)]
    pub fn block(self, used: bool, count: i64, datatype: Handle<Datatype>) -> Result<Option<Span>> {
        if used {
            self.unless_in_place(|| self.span(count, datatype.get()?))
        } else {
            Ok(Some(Span::empty()))
        }
    }

    /// `blocks` of `count` elements each, end to end. With no blocks, no argument is looked at.
    #[inline(always)]
    pub fn blocks(self, blocks: usize, count: i64, datatype: Handle<Datatype>) -> Result<Span> {
        match count.checked_mul(blocks as i64) {
            _ if blocks == 0 => Ok(Span::empty()),
            Some(total) => self.span(if count < 0 { count } else { total }, datatype.get()?),
            None => bail!(Count, "count is {count}, and {blocks} blocks of that many do not fit in 63 bits"),
        }
    }

    /// The blocks of a `v` form.
    pub fn varying(
        self,
        blocks: usize,
        counts: Counts,
        displacements: Counts,
        datatype: Handle<Datatype>,
    ) -> Result<Vec<Span>> {
        let (counts, displacements) = (counts.get(blocks)?, displacements.get(blocks)?);
        counts
            .iter()
            .zip(&*displacements)
            .map(|(&count, &at)| self.span_at(at, count, datatype.get()?))
            .collect()
    }

    /// The blocks of a `w` form. As in other MPIs, an empty one needs no datatype.
    pub fn mixed(
        self,
        blocks: usize,
        counts: Counts,
        displacements: Counts,
        datatypes: Handles<Datatype>,
    ) -> Result<Vec<Span>> {
        let (counts, displacements) = (counts.get(blocks)?, displacements.get(blocks)?);
        let block = |((&count, &at), datatype): ((&i64, &i64), Handle<Datatype>)| match count {
            0 => Ok(Span::empty()),
            _ => self.span_at_byte(at, count, datatype.get()?),
        };
        counts.iter().zip(&*displacements).zip(datatypes.iter(blocks)?).map(block).collect()
    }
}
