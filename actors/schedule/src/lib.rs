//! Collective algorithms, each written once as a schedule.

mod step;

pub use step::{Operand, Place, Region, Schedule, Step};
