//! A region cut into one piece for each member of a team, so that neighbouring pieces go as one message.

use std::ops::Range;

use crate::Region;
use crate::builder::Builder;

pub struct Pieces {
    pub whole: Region,
    offsets: Vec<usize>,
}

impl Pieces {
    /// Nearly equal pieces of whole elements.
    pub fn even(b: &Builder, whole: Region, parts: usize) -> Self {
        Self { whole, offsets: b.cut(whole.len, parts) }
    }

    pub fn sized(whole: Region, sizes: impl Iterator<Item = usize>) -> Self {
        let mut offsets = vec![0];
        for size in sizes {
            offsets.push(offsets[offsets.len() - 1] + size);
        }
        Self { whole, offsets }
    }

    /// The same cuts in another region.
    pub fn over(&self, whole: Region) -> Self {
        Self { whole, offsets: self.offsets.clone() }
    }

    /// Has `fill` write `blocks` as pieces of one region: where they are if they lie end to end, or else in
    /// scratch memory, from which they are then copied.
    pub fn staging(b: &mut Builder, blocks: &[Region], fill: impl FnOnce(&mut Builder, &Self)) {
        let len = blocks.iter().map(|block| block.len).sum();
        let adjacent =
            blocks.is_sorted_by(|a, next| (a.place, a.offset + a.len) == (next.place, next.offset));
        let whole = if adjacent { Region { len, ..blocks[0] } } else { b.scratch(len) };
        let pieces = Self::sized(whole, blocks.iter().map(|block| block.len));
        fill(b, &pieces);
        b.wait();
        for (index, &block) in blocks.iter().enumerate() {
            b.copy(pieces.get(index), block);
        }
    }

    pub fn offset(&self, index: usize) -> usize {
        self.offsets[index]
    }

    pub fn get(&self, index: usize) -> Region {
        self.run(index..index + 1)
    }

    pub fn run(&self, pieces: Range<usize>) -> Region {
        self.whole.slice(self.offsets[pieces.start]..self.offsets[pieces.end])
    }

    /// `count` pieces from `first` on, in a circle: those before the end, and those after it.
    pub fn arc(&self, first: usize, count: usize) -> [Region; 2] {
        let parts = self.offsets.len() - 1;
        [self.run(first..parts.min(first + count)), self.run(0..(first + count).saturating_sub(parts))]
    }
}
