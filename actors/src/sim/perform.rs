//! One rank's performance of a random program, checking every result against MPI's rules.

use std::sync::Arc;

use super::program::{Batch, Event, Message, Receive, Receiving, Sending};
use super::rank::{Participation, Rank};
use crate::engine::{Outbound, Pattern};
use crate::requests::{Ending, Outcome, RequestId};
use crate::{Channel, ContextId, PeerId, Span};

const UNWRITTEN: u8 = 0xEE;

enum Pending<'p> {
    Send(RequestId, Span),
    Batch(&'p Batch, Vec<(Reception, Span)>),
    Collective(Participation),
}

enum Reception {
    Posted(RequestId),
    Done(Outcome),
}

impl Rank<'_> {
    pub async fn perform(&self, program: &[Event]) {
        let mut pending = Vec::new();
        let everyone: Vec<u32> = (0..self.job.size() as u32).collect();
        for (number, event) in (1..).zip(program) {
            self.compute().await;
            match event {
                Event::Batch(batch) => {
                    let channel =
                        if batch.is_private() { self.channel(number, &everyone) } else { self.world.clone() };
                    for message in batch.messages.iter().filter(|message| message.from == self.me) {
                        pending.extend(self.send(&channel, batch.to, message).await);
                    }
                    if batch.to == self.me {
                        let mut receptions = Vec::new();
                        for receive in &batch.receives {
                            let span = self.buffer(&vec![UNWRITTEN; receive.room_bytes]);
                            receptions.push((self.receive(&channel, receive, &span).await, span));
                        }
                        pending.push(Pending::Batch(batch, receptions));
                    }
                }
                Event::Collective { members: Some(members), .. } if !members.contains(&self.me) => {}
                Event::Collective { members, case } => {
                    let channel =
                        members.as_ref().map_or(self.world.clone(), |members| self.channel(number, members));
                    let participation = self.start(&channel, case);
                    match self.job.chance(0.5) {
                        true => self.finish(participation).await,
                        false => pending.push(Pending::Collective(participation)),
                    }
                }
                Event::Unwanted { message, to } => {
                    self.cancel_unwanted(&self.channel(number, &everyone), message, *to).await
                }
                Event::Settle(rank) if *rank == self.me => self.settle(&mut pending).await,
                Event::Settle(_) => {}
                Event::Window => self.use_window(&self.channel(number, &everyone)).await,
            }
        }
        self.settle(&mut pending).await;
    }

    /// A channel for one event, in which every member has picked a different context.
    fn channel(&self, event: u64, members: &[u32]) -> Arc<Channel> {
        let context = |member: u32| ContextId(event << 32 | u64::from(member));
        let rank = members.iter().position(|&member| member == self.me).unwrap() as u32;
        let peers = members.iter().map(|&member| PeerId(member)).collect();
        Channel::new(rank, context(self.me), peers, members.iter().map(|&member| context(member)).collect())
    }

    fn start_send(&self, channel: &Channel, to: u32, message: &Message, span: &Span) -> RequestId {
        let Message { tag, id: label, synchronous, .. } = *message;
        self.engine().send(Outbound { channel, to, tag, label, span, synchronous })
    }

    async fn cancel(&self, request: RequestId) -> Outcome {
        self.compute().await;
        self.engine().cancel(request);
        self.wait(request).await
    }

    /// Waits, and then reuses the buffer as a program may.
    async fn complete_send(&self, request: RequestId, span: &Span) {
        assert_eq!(self.wait(request).await.ending, Ending::Completed);
        span.write(0, &vec![0; span.len()]);
    }

    async fn send(&self, channel: &Channel, to: u32, message: &Message) -> Option<Pending<'static>> {
        let span = self.buffer(&message.contents());
        let mut request = self.start_send(channel, to, message, &span);
        match message.sending {
            Sending::Blocking => {
                self.engine().detach(request, self.job.chance(0.5));
                self.complete_send(request, &span).await;
                return None;
            }
            Sending::Freed => {
                self.engine().requests().free(request);
                return None;
            }
            Sending::Regretted if self.cancel(request).await.ending == Ending::Cancelled => {
                request = self.start_send(channel, to, message, &span);
            }
            Sending::Regretted => request = RequestId::SENT,
            Sending::Nonblocking => {}
        }
        Some(Pending::Send(request, span))
    }

    async fn receive(&self, channel: &Channel, receive: &Receive, span: &Span) -> Reception {
        let pattern = Pattern { channel, from: receive.from, tag: receive.tag };
        let post = |pattern| self.engine().receive(pattern, span);
        match receive.receiving {
            Receiving::Nonblocking => Reception::Posted(post(pattern)),
            Receiving::Blocking => {
                let at_once = self.engine().receive_now(pattern, span, 2);
                Reception::Done(match at_once {
                    Some(outcome) => outcome,
                    None => self.wait(post(pattern)).await,
                })
            }
            Receiving::Probed => {
                let envelope = self.until(|engine| engine.probe(pattern)).await;
                self.compute().await;
                let outcome = self
                    .wait(post(Pattern { from: envelope.key.source(), tag: envelope.key.tag(), channel }))
                    .await;
                assert_eq!(
                    outcome.envelope, envelope,
                    "a receive took another message than its probe showed"
                );
                Reception::Done(outcome)
            }
            Receiving::Claimed => {
                let arrival = self.until(|engine| engine.claim(pattern)).await;
                self.compute().await;
                Reception::Posted(self.engine().receive_claimed(arrival, span))
            }
            Receiving::Regretted => match self.cancel(post(pattern)).await {
                Outcome { ending: Ending::Cancelled, .. } => Reception::Posted(post(pattern)),
                outcome => Reception::Done(outcome),
            },
        }
    }

    async fn cancel_unwanted(&self, channel: &Channel, message: &Message, to: u32) {
        if message.from == self.me {
            let request = self.start_send(channel, to, message, &self.buffer(&message.contents()));
            let ending = self.cancel(request).await.ending;
            assert!(
                ending == Ending::Cancelled || !message.synchronous,
                "a synchronous send completed unmatched"
            );
        }
        if to == self.me {
            let request = self
                .engine()
                .receive(Pattern { channel, from: None, tag: Some(message.tag + 1) }, &Span::empty());
            assert_eq!(self.cancel(request).await.ending, Ending::Cancelled);
        }
    }

    async fn settle(&self, pending: &mut Vec<Pending<'_>>) {
        for started in pending.drain(..).rev() {
            match started {
                Pending::Send(request, span) => self.complete_send(request, &span).await,
                Pending::Collective(participation) => self.finish(participation).await,
                Pending::Batch(batch, receptions) => {
                    let mut unmatched = batch.messages.clone();
                    for (receive, (reception, span)) in batch.receives.iter().zip(receptions) {
                        let outcome = match reception {
                            Reception::Posted(request) => self.wait(request).await,
                            Reception::Done(outcome) => outcome,
                        };
                        check(receive, outcome, &span, &mut unmatched);
                    }
                }
            }
        }
    }
}

fn check(receive: &Receive, outcome: Outcome, span: &Span, unmatched: &mut Vec<Message>) {
    let Outcome { envelope, bytes, ending } = outcome;
    let message = envelope.key.source().and_then(|source| receive.take(source, unmatched));
    let message = message.unwrap_or_else(|| panic!("{receive:?} cannot match {envelope:?}"));
    assert_eq!(
        (envelope.label, envelope.key.tag(), envelope.bytes, bytes, ending),
        (message.id, Some(message.tag), message.bytes, message.bytes.min(span.len()), Ending::Completed),
        "{receive:?} should have taken {message:?}"
    );
    let mut expected = message.contents();
    expected.resize(span.len(), UNWRITTEN);
    assert!(span.to_vec() == expected, "{message:?} arrived with the wrong bytes");
}
