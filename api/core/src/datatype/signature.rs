//! The sequence of basic types in a datatype, without their places: what statuses count and external32 converts.

use std::sync::Arc;

use super::{Family, Named, external32};

#[derive(Debug)]
pub(super) struct Signature {
    form: Form,
    pub size: usize,
    pub external_size: usize,
    /// How many basic types there are. A pair is two.
    elements: usize,
    /// The one predefined type of which everything is made, if there is one.
    pub uniform: Option<Named>,
}

#[derive(Debug)]
enum Form {
    Basic(Named),
    /// So many copies of each part in turn. No part is empty.
    Sequence(Vec<(usize, Arc<Signature>)>),
}

impl Signature {
    pub fn named(named: Named) -> Arc<Self> {
        let uniform = Some(named);
        Arc::new(match named.family() {
            Family::Pair(value, index) => {
                Self { uniform, ..Self::sequence([value, index].map(|n| (1, Self::named(n)))) }
            }
            Family::Marker => Self::sequence([]),
            _ => Self {
                form: Form::Basic(named),
                size: named.size(),
                external_size: external32::size_of(named),
                elements: 1,
                uniform,
            },
        })
    }

    /// The total size is known to fit.
    pub fn sequence(parts: impl IntoIterator<Item = (usize, Arc<Self>)>) -> Self {
        let mut joined = Vec::<(usize, Arc<Self>)>::new();
        for (count, part) in parts.into_iter().filter(|(count, part)| count * part.size > 0) {
            match joined.last_mut() {
                Some(last) if Arc::ptr_eq(&last.1, &part) => last.0 += count,
                _ => joined.push((count, part)),
            }
        }
        let total = |of: fn(&Self) -> usize| joined.iter().map(|(count, part)| count * of(part)).sum();
        let first = joined.first().and_then(|(_, part)| part.uniform);
        Self {
            size: total(|part| part.size),
            external_size: total(|part| part.external_size),
            elements: total(|part| part.elements),
            uniform: first.filter(|_| joined.iter().all(|(_, part)| part.uniform == first)),
            form: Form::Sequence(joined),
        }
    }

    /// How many basic types fill the first `bytes` of repeated copies, unless that cuts one in two.
    pub fn elements_in(&self, bytes: usize) -> Option<usize> {
        self.convert(bytes, |part| part.size, |part| part.elements)
    }

    /// How many bytes the first `elements` basic types of repeated copies fill.
    pub fn bytes_in(&self, elements: usize) -> Option<usize> {
        self.convert(elements, |part| part.elements, |part| part.size)
    }

    /// Measures a prefix, of length `amount` in one unit, in another.
    fn convert(&self, amount: usize, from: fn(&Self) -> usize, to: fn(&Self) -> usize) -> Option<usize> {
        if amount == 0 {
            return Some(0);
        }
        let mut result = amount.checked_div(from(self))?.checked_mul(to(self))?;
        let mut left = amount % from(self);
        let Form::Sequence(parts) = &self.form else { return (left == 0).then_some(result) };
        for (count, part) in parts {
            if left < count * from(part) {
                return result.checked_add(part.convert(left, from, to)?);
            }
            left -= count * from(part);
            result = result.checked_add(count * to(part))?;
        }
        Some(result)
    }

    /// Calls `visit(type, how many)` along `count` copies.
    pub fn for_each_basic(&self, count: usize, visit: &mut dyn FnMut(Named, usize)) {
        match &self.form {
            Form::Basic(named) => visit(*named, count),
            Form::Sequence(parts) => match &parts[..] {
                [] => {}
                [(each, only)] => only.for_each_basic(count * each, visit),
                _ => {
                    (0..count).flat_map(|_| parts).for_each(|(each, part)| part.for_each_basic(*each, visit))
                }
            },
        }
    }
}
