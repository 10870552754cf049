//! Ends the launcher when one of its actors panics. The executor would drop that actor and leave the rest waiting.

use std::cell::Cell;
use std::future::poll_fn;
use std::task::{Poll, Waker};

thread_local! {
    static FALLEN: Cell<Option<&'static str>> = const { Cell::new(None) };
    static WATCHER: Cell<Option<Waker>> = const { Cell::new(None) };
}

/// A field of the actor that it names.
pub struct Tripwire(pub &'static str);

impl Drop for Tripwire {
    fn drop(&mut self) {
        if std::thread::panicking() {
            FALLEN.set(Some(self.0));
            WATCHER.take().into_iter().for_each(Waker::wake);
        }
    }
}

/// The name of an actor of this thread that has panicked.
pub async fn tripped() -> &'static str {
    poll_fn(|task| {
        WATCHER.set(Some(task.waker().clone()));
        FALLEN.take().map_or(Poll::Pending, Poll::Ready)
    })
    .await
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use actix::prelude::*;

    use super::*;

    struct Clumsy {
        _tripwire: Tripwire,
    }

    impl Actor for Clumsy {
        type Context = Context<Self>;

        fn started(&mut self, _: &mut Context<Self>) {
            panic!("on purpose");
        }
    }

    #[test]
    fn a_panic_is_heard_with_the_actors_name() {
        let heard = System::new().block_on(async {
            let _address = Clumsy { _tripwire: Tripwire("clumsy") }.start();
            tokio::time::timeout(Duration::from_secs(60), tripped()).await
        });
        assert_eq!(heard, Ok("clumsy"));
    }
}
