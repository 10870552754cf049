//! Datatypes. What a datatype describes never changes, and its layout is compiled as it is made; only its
//! name, its attributes and whether it is committed can change. A predefined one is a plain number.

mod access;
mod array;
mod decode;
mod external32;
mod kind;
mod map;
mod named;
mod recipe;
mod signature;
#[cfg(test)]
mod tests;

use std::fmt;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock};

pub use access::Representation;
pub use array::{Darray, Distributed, Distribution, Order, Slice, Subarray};
pub use decode::{Combiner, Contents, Integer};
pub use kind::Kind;
use map::Map;
pub use named::{Family, Named};
use parking_lot::Mutex;
pub use recipe::Recipe;
use signature::Signature;
use tutti_layout::Layout;

use crate::attribute::Attributes;
use crate::object::{Handle, object_name};
use crate::{Result, ensure};

/// A shared reference to a datatype.
#[derive(Clone)]
pub struct Datatype(Reference);

#[derive(Clone)]
enum Reference {
    Named(Named),
    Derived(Arc<Object>),
}

struct Object {
    description: Arc<Description>,
    committed: AtomicBool,
    /// `None` until the program sets one.
    name: Mutex<Option<String>>,
    attributes: Attributes,
}

struct Description {
    recipe: Recipe,
    /// Whether a large-count constructor made it, which decoding must tell.
    large: bool,
    map: Map,
    geometry: Geometry,
    signature: Arc<Signature>,
}

/// Where a datatype's bytes lie.
#[derive(Clone, Debug)]
pub struct Geometry {
    pub layout: Arc<Layout>,
    pub lower_bound: isize,
    pub true_lower_bound: isize,
    pub true_extent: isize,
}

impl Geometry {
    fn new(map: &Map) -> Self {
        let ((lower_bound, extent), (true_lower_bound, true_extent)) = (map.extent(), map.true_extent());
        Self {
            layout: Arc::new(Layout::new(map.shape.clone(), extent)),
            lower_bound,
            true_lower_bound,
            true_extent,
        }
    }

    /// The lowest offset that `count` elements touch, and how many bytes they span, unless that overflows.
    pub fn footprint(&self, count: usize) -> Option<(isize, usize)> {
        if count == 0 || self.layout.size() == 0 {
            return Some((0, 0));
        }
        let last = self.layout.extent().checked_mul(isize::try_from(count - 1).ok()?)?;
        let bytes = self.true_extent.checked_add(last.checked_abs()?)?;
        Some((self.true_lower_bound.checked_add(last.min(0))?, bytes as usize))
    }
}

impl Object {
    fn new(description: Arc<Description>, committed: bool) -> Self {
        let (name, attributes) = Default::default();
        Self { description, committed: committed.into(), name, attributes }
    }
}

fn named_map(named: Named) -> Map {
    match named.family() {
        Family::Marker => Map::marker(named == Named::Ub),
        Family::Complex => Map::basic(named.size(), named.size() / 2),
        Family::Pair(value, index) => {
            let second = named_map(index).shifted(value.size().max(index.size()) as isize);
            Map::concat([Ok(named_map(value)), second]).and_then(Map::padded).expect("a pair is small")
        }
        _ => Map::basic(named.size(), named.size()),
    }
}

static NAMED: LazyLock<Vec<Object>> = LazyLock::new(|| {
    let object = |&named| {
        let (recipe, map, signature) = (Recipe::Named(named), named_map(named), Signature::named(named));
        Object::new(
            Arc::new(Description { recipe, large: false, geometry: Geometry::new(&map), map, signature }),
            true,
        )
    };
    Named::ALL.iter().map(object).collect()
});

impl Datatype {
    pub const BYTE: Self = Self::named(Named::Byte);
    pub const INT32: Self = Self::named(Named::Int32);
    pub const INT64: Self = Self::named(Named::Int64);
    pub const UINT64: Self = Self::named(Named::Uint64);

    #[inline]
    pub const fn named(named: Named) -> Self {
        Self(Reference::Named(named))
    }

    /// A new datatype, which is not committed unless it duplicates one that is.
    pub fn new(recipe: Recipe) -> Result<Self> {
        Self::with_counts(recipe, false)
    }

    /// The same, remembering whether the caller was one of the `_c` constructors.
    pub fn with_counts(recipe: Recipe, large: bool) -> Result<Self> {
        let map = recipe.map(&|old| Ok(old.description().map.clone()))?;
        let signature_of = |old: &Datatype| old.description().signature.clone();
        let signature = match &recipe {
            Recipe::Named(named) => return Ok(Self::named(*named)),
            Recipe::Kind(kind) => signature_of(&Self::named(kind.named()?)),
            Recipe::Struct { lengths, members, .. } => {
                let parts =
                    lengths.iter().zip(members).map(|(&length, old)| (length as usize, signature_of(old)));
                Arc::new(Signature::sequence(parts))
            }
            other => {
                let old = signature_of(&other.ingredients()[0]);
                Arc::new(Signature::sequence([(map.shape.size() / old.size.max(1), old)]))
            }
        };
        let committed = matches!(&recipe, Recipe::Dup(old) if old.is_committed());
        let description = Description { recipe, large, geometry: Geometry::new(&map), map, signature };
        Ok(Self(Reference::Derived(Arc::new(Object::new(Arc::new(description), committed)))))
    }

    /// An equal datatype that can be freed without harm to this one, for calls that hand datatypes back.
    /// A predefined one is itself.
    pub fn twin(&self) -> Self {
        if self.is_predefined() {
            return self.clone();
        }
        let twin = Object::new(self.object().description.clone(), self.is_committed());
        twin.name.lock().clone_from(&self.object().name.lock());
        Self(Reference::Derived(Arc::new(twin)))
    }

    #[inline]
    fn object(&self) -> &Object {
        match &self.0 {
            Reference::Named(named) => &NAMED[*named as usize],
            Reference::Derived(object) => object,
        }
    }

    #[inline]
    fn description(&self) -> &Description {
        &self.object().description
    }

    #[inline]
    pub fn as_named(&self) -> Option<Named> {
        if let Reference::Named(named) = self.0 { Some(named) } else { None }
    }

    /// The one predefined type of which this one is made, if there is one.
    #[inline]
    pub fn uniform(&self) -> Option<Named> {
        self.as_named().or_else(|| self.description().signature.uniform)
    }

    pub fn is_predefined(&self) -> bool {
        matches!(self.recipe(), Recipe::Named(_) | Recipe::Kind(_))
    }

    pub fn recipe(&self) -> &Recipe {
        &self.description().recipe
    }

    pub fn commit(&self) {
        self.object().committed.store(true, Ordering::Relaxed);
    }

    #[must_use]
    pub fn committed(self) -> Self {
        self.commit();
        self
    }

    #[inline]
    pub fn is_committed(&self) -> bool {
        self.as_named().is_some() || self.object().committed.load(Ordering::Relaxed)
    }

    #[inline]
    pub fn check_committed(&self) -> Result<()> {
        ensure!(self.is_committed(), Type, "the datatype ({self:?}) is not committed");
        Ok(())
    }

    /// What `MPI_Type_free` does beyond dropping the reference. `handle` is for the attributes' callbacks.
    pub fn free(&self, handle: Handle) -> Result<()> {
        ensure!(!self.is_predefined(), Type, "the datatype ({self:?}) is predefined and cannot be freed");
        self.attributes().clear(handle)
    }

    #[inline]
    fn dense_bytes(&self) -> Option<usize> {
        self.as_named().map(Named::dense_bytes).filter(|&bytes| bytes > 0)
    }

    /// The packed bytes of one element.
    #[inline]
    pub fn size(&self) -> usize {
        self.dense_bytes().unwrap_or_else(|| self.layout().size())
    }

    #[inline]
    pub fn extent(&self) -> isize {
        self.dense_bytes().map_or_else(|| self.layout().extent(), |bytes| bytes as isize)
    }

    #[inline]
    pub fn geometry(&self) -> &Geometry {
        &self.description().geometry
    }

    #[inline]
    pub fn layout(&self) -> &Arc<Layout> {
        &self.geometry().layout
    }

    /// The strictest alignment among its basic types.
    pub fn alignment(&self) -> usize {
        self.description().map.alignment
    }

    /// How many whole elements `bytes` are, for `MPI_Get_count`.
    #[inline]
    pub fn count_in(&self, bytes: usize) -> Option<i64> {
        bytes.is_multiple_of(self.size()).then(|| (bytes / self.size().max(1)) as i64)
    }

    /// How many basic types `bytes` are, for `MPI_Get_elements`.
    pub fn elements_in(&self, bytes: usize) -> Option<i64> {
        self.description().signature.elements_in(bytes).map(|elements| elements as i64)
    }

    /// How many bytes so many basic types are, for `MPI_Status_set_elements`.
    pub fn bytes_in(&self, elements: i64) -> Result<usize> {
        let bytes =
            usize::try_from(elements).ok().and_then(|count| self.description().signature.bytes_in(count));
        let bytes = bytes.filter(|&bytes| bytes <= isize::MAX as usize);
        bytes.ok_or_else(|| access::bad_count(elements))
    }

    pub fn name(&self) -> String {
        self.object()
            .name
            .lock()
            .clone()
            .unwrap_or_else(|| self.as_named().map_or("", Named::name).to_owned())
    }

    pub fn set_name(&self, name: &str) {
        *self.object().name.lock() = Some(object_name(name));
    }

    pub fn attributes(&self) -> &Attributes {
        &self.object().attributes
    }
}

impl PartialEq for Datatype {
    /// Whether both are the same object.
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.object(), other.object())
    }
}

impl fmt::Debug for Datatype {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.name() {
            name if name.is_empty() => write!(f, "{:?} of {} bytes", self.contents().combiner, self.size()),
            name => f.write_str(&name),
        }
    }
}
