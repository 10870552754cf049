//! A queue that keeps its items side by side, so that taking the first is one addition.

pub(super) struct Queue<T> {
    items: Vec<T>,
    /// The items before this have been taken.
    first: usize,
}

impl<T> Default for Queue<T> {
    fn default() -> Self {
        Self { items: Vec::new(), first: 0 }
    }
}

impl<T: Copy> Queue<T> {
    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.first >= self.items.len()
    }

    pub fn as_slice(&self) -> &[T] {
        &self.items[self.first..]
    }

    #[inline(always)]
    pub fn first(&self) -> Option<&T> {
        self.items.get(self.first)
    }

    #[inline(always)]
    pub fn has_room(&self) -> bool {
        self.items.len() != self.items.capacity()
    }

    #[inline(always)]
    pub fn push(&mut self, item: T) {
        if !self.has_room() {
            self.make_room();
        }
        self.items.push(item);
    }

    #[cold]
    fn make_room(&mut self) {
        self.items.drain(..std::mem::take(&mut self.first));
        self.items.reserve(self.items.len().max(256));
    }

    #[inline(always)]
    pub fn drop_first(&mut self) {
        self.first += 1;
    }

    /// Costs as much as `position` is deep.
    pub fn remove(&mut self, position: usize) -> T {
        self.items[self.first..=self.first + position].rotate_right(1);
        self.first += 1;
        self.items[self.first - 1]
    }

    pub fn clear(&mut self) {
        self.items.clear();
        self.first = 0;
    }
}
