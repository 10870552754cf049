//! How a collective combines two operands.

use std::sync::Arc;

use tutti_reduce::Kernel;

/// Replaces its second argument, the right operand, with the result. Both are packed bytes.
pub type Callback = Arc<dyn Fn(&[u8], &mut [u8]) + Send + Sync>;

#[derive(Clone)]
pub enum Reducer {
    Kernel(Kernel),
    /// The program's own operation. It runs on a program thread with the baton released.
    Callback(Callback),
}
