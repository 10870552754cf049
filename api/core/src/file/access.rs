//! Reading and writing, in all their forms. Each goes through the same steps: convert, claim a position, move the
//! bytes, convert back. A nonblocking call moves its bytes before it returns, and waits for no other rank.
#![allow(unsafe_code)]

use std::mem::discriminant;
use std::sync::Arc;

use super::aggregate::{Intent, Plan};
use super::hints::Hints;
use super::sieve::Sieve;
use super::view::{Region, Survey};
use super::{Datarep, Direction, File, View, agree, on_first};
use crate::collective::Ready;
use crate::{Class, Datatype, Error, Op, Operation, Request, Result, Span, Status, bail, ensure};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Position {
    /// An offset in elementary types.
    At(i64),
    Individual,
    /// In a collective call, the ranks take their turns in order.
    Shared,
}

/// The program's side of an access.
pub struct Memory<'a> {
    pub span: Span,
    /// What the span was made from, for a registered representation's functions.
    pub base: *mut u8,
    pub datatype: &'a Datatype,
}

pub struct Transfer<'a> {
    pub direction: Direction,
    pub position: Position,
    pub memory: Memory<'a>,
}

/// A checked transfer, and its bytes as the file has them.
struct Staged {
    view: Arc<View>,
    hints: Hints,
    atomic: bool,
    /// The program's memory, or `converted`.
    data: Span,
    converted: Option<Vec<u8>>,
    /// In elementary types.
    count: i64,
}

impl File {
    fn stage(&self, Transfer { direction, position, memory }: &Transfer<'_>) -> Result<Staged> {
        self.mode.check_allows(*direction)?;
        if *position != Position::Shared {
            self.mode.check_random_access()?;
        }
        let state = self.state.lock();
        let (view, hints, atomic) = (state.view.clone(), state.hints, state.atomic);
        drop(state);
        let (mut data, mut converted) = (memory.span.clone(), None);
        if !matches!(view.datarep, Datarep::Native(_)) && !data.is_empty() {
            let each = view.datarep.geometry(memory.datatype)?.layout.size();
            let bytes = converted.insert(vec![0; data.len() / memory.datatype.size() * each]);
            if *direction == Direction::Write {
                view.datarep.encode(memory, bytes)?;
            }
            // SAFETY: the vector's bytes stay put, and are next touched when the span is done with.
            data = unsafe { Span::dense(bytes.as_mut_ptr(), bytes.len()) };
        }
        let (bytes, unit) = (data.len(), view.unit);
        ensure!(bytes.is_multiple_of(unit), Io, "the access has {bytes} bytes, but each etype has {unit}");
        Ok(Staged { view, hints, atomic, data, converted, count: (bytes / unit) as i64 })
    }

    /// Moves the pointer past `count` elementary types, and gives where they start.
    fn claim(&self, position: Position, count: i64) -> Result<i64> {
        match position {
            Position::At(offset) => Ok(offset),
            Position::Shared => self.shared.advance(count),
            Position::Individual => {
                let pointer = &mut self.state.lock().position;
                Ok(std::mem::replace(pointer, pointer.saturating_add(count)))
            }
        }
    }

    /// The same for all the ranks in order.
    fn claim_in_turn(&self, count: i64) -> Result<i64> {
        let counts = self.comm.gather_values(count)?;
        let first = on_first(&self.comm, || self.shared.advance(counts.iter().sum()))?;
        Ok(first + counts[..self.comm.rank() as usize].iter().sum::<i64>())
    }

    /// A read that is sieved or exchanged does not notice the end of the file, so it is cut short here. Any
    /// collective access may be exchanged.
    fn locate(
        &self,
        staged: &Staged,
        direction: Direction,
        offset: i64,
        is_collective: bool,
    ) -> Result<(Region, Survey)> {
        let mut region = staged.view.region(offset, staged.data.len())?;
        ensure!(
            direction == Direction::Read || region.len == staged.data.len(),
            Io,
            "the view has no room for data"
        );
        let mut survey = region.survey()?;
        if direction == Direction::Read && !survey.backtracks && (is_collective || survey.runs > 1) {
            let size = self.size()?;
            if size < survey.hull.end {
                region.len = region.bytes_before(size);
                survey = region.survey()?;
            }
        }
        Ok((region, survey))
    }

    fn move_alone(
        &self,
        staged: &Staged,
        direction: Direction,
        region: &Region,
        survey: &Survey,
    ) -> Result<usize> {
        let _lock = (staged.atomic && region.len > 0)
            .then(|| self.storage.lock(survey.hull.clone(), direction))
            .transpose()?;
        Sieve::new(&self.storage, staged.hints.stripe_bytes, staged.atomic).transfer(
            direction,
            region,
            survey,
            &staged.data,
        )
    }

    /// An independent access.
    pub fn transfer(&self, transfer: &Transfer<'_>) -> Result<Status> {
        let (staged, direction) = (self.stage(transfer)?, transfer.direction);
        let (region, survey) =
            self.locate(&staged, direction, self.claim(transfer.position, staged.count)?, false)?;
        let moved = self.move_alone(&staged, direction, &region, &survey)?;
        staged.finish(transfer, moved)
    }

    /// A collective access. A rank whose arguments are wrong takes part with no data, and then all fail.
    pub fn transfer_all(&self, transfer: &Transfer<'_>) -> Result<Status> {
        let (staged, direction) =
            (self.check_no_split().and_then(|()| self.stage(transfer)), transfer.direction);
        let count = staged.as_ref().map_or(0, |staged| staged.count);
        let offset = match transfer.position {
            Position::Shared => self.claim_in_turn(count)?,
            position => self.claim(position, count)?,
        };
        let located = staged
            .and_then(|staged| self.locate(&staged, direction, offset, true).map(|at| (staged, at.0, at.1)));
        let intent = match &located {
            Ok((staged, region, survey)) => Intent::new(region, survey, staged.hints, staged.atomic),
            Err(_) => Intent::NONE,
        };
        let outcome = match (Plan::agree(&self.comm, intent)?, located) {
            (None, Ok((staged, region, survey))) => self
                .move_alone(&staged, direction, &region, &survey)
                .and_then(|moved| staged.finish(transfer, moved)),
            (None, Err(error)) => Err(error),
            (Some(plan), located) => self.move_together(&plan, transfer, located),
        };
        agree(&self.comm, outcome)
    }

    fn move_together(
        &self,
        plan: &Plan,
        transfer: &Transfer<'_>,
        located: Result<(Staged, Region, Survey)>,
    ) -> Result<Status> {
        let nothing = (Span::empty(), self.view().region(0, 0)?);
        let (data, region) =
            located.as_ref().map_or((&nothing.0, &nothing.1), |(staged, region, _)| (&staged.data, region));
        let moved = plan.transfer(
            &self.comm,
            &mut Sieve::new(&self.storage, 0, false),
            transfer.direction,
            region,
            data,
        );
        let (staged, region, _) = located?;
        moved.and_then(|()| staged.finish(transfer, region.len))
    }

    /// A nonblocking independent access.
    pub fn start(&self, transfer: &Transfer<'_>) -> Result<Request> {
        let status = self.transfer(transfer)?;
        Ok(self.comm.runtime().then(Request::DONE, move |_| Ok(status)))
    }

    /// A nonblocking collective access. Only the agreement on its outcome is left for later.
    pub fn start_all(&self, transfer: &Transfer<'_>) -> Result<Request> {
        let (outcome, runtime) = (self.transfer(transfer), self.comm.runtime());
        let mut worst = vec![
            outcome
                .as_ref()
                .map_or_else(|error| [error.class() as i32, self.comm.rank() as i32], |_| [-1, 0]),
        ];
        // SAFETY: the request's last step keeps the vector until it ends.
        let span = unsafe { Span::dense(worst.as_mut_ptr().cast(), size_of_val(&worst[..])) };
        let maxloc =
            Op::predefined(Operation::MaxLoc).reducer(&Datatype::named(crate::datatype::Named::TwoInt))?;
        let agreeing = self.comm.allreduce(None, span, &maxloc, Ready::launch)?;
        // A collective that ends at once has no owner, and an error must go to this file's handler.
        let owned = runtime.manual(self.context());
        runtime.complete_manual(owned)?;
        let status = *outcome.as_ref().unwrap_or(&Status::EMPTY);
        let request = runtime.then(runtime.both(owned, agreeing), move |agreed| {
            match Class::ALL.get(worst[0][0] as usize) {
                Some(&class) => {
                    Err(Error::new(class, format_args!("the access failed on rank {}", worst[0][1])))
                }
                None => agreed.and(Ok(status)),
            }
        });
        outcome.map(|_| request).inspect_err(|_| _ = runtime.free(request))
    }

    /// Begins a split collective, and does all its work.
    pub fn begin(&self, transfer: &Transfer<'_>) -> Result<()> {
        let status = self.transfer_all(transfer)?;
        self.state.lock().split = Some((transfer.direction, transfer.position, status));
        Ok(())
    }

    /// Only the kind of `position` counts.
    pub fn end(&self, direction: Direction, position: Position) -> Result<Status> {
        let matches = |begun: &mut (Direction, Position, _)| {
            begun.0 == direction && discriminant(&begun.1) == discriminant(&position)
        };
        let Some((.., status)) = self.state.lock().split.take_if(matches) else {
            bail!(Io, "no split collective of this kind has been begun on the file")
        };
        Ok(status)
    }
}

impl Staged {
    /// `moved` counts the file's bytes, and the status those in memory.
    fn finish(self, Transfer { direction, memory, .. }: &Transfer<'_>, moved: usize) -> Result<Status> {
        let Some(mut converted) = self.converted.filter(|bytes| !bytes.is_empty()) else {
            return Ok(Status { bytes: moved, ..Status::EMPTY });
        };
        let size = memory.datatype.size();
        let each = converted.len() / (memory.span.len() / size);
        let bytes = moved / each * size;
        if *direction == Direction::Read && bytes > 0 {
            self.view.datarep.decode(&mut converted[..moved - moved % each], memory, bytes)?;
        }
        Ok(Status { bytes, ..Status::EMPTY })
    }
}
