//! How data are written in a file: as in memory, in external32, or as the program's own functions say.

use std::sync::Arc;

use parking_lot::Mutex;

use super::Memory;
use crate::datatype::{Geometry, Named};
use crate::{Datatype, Result, bail, ensure};

const MAX_NAME_BYTES: usize = 127;

/// The first `count` basic elements of a program's buffer, and their bytes in the file.
pub struct Conversion<'a> {
    pub memory: *mut u8,
    pub datatype: &'a Datatype,
    pub count: i64,
    pub file: &'a mut [u8],
}

type Convert = Box<dyn Fn(Conversion<'_>) -> Result<()> + Send + Sync>;

/// A representation that the program registers. Without a function, that direction copies bytes.
pub struct Converter {
    pub name: String,
    pub read: Option<Convert>,
    pub write: Option<Convert>,
    pub extent_of: Box<dyn Fn(Named) -> Result<usize> + Send + Sync>,
}

#[derive(Clone)]
pub enum Datarep {
    /// By either of its names.
    Native(&'static str),
    External32,
    Registered(Arc<Converter>),
}

static REGISTERED: Mutex<Vec<Datarep>> = Mutex::new(Vec::new());

impl Datarep {
    pub fn register(converter: Converter) -> Result<()> {
        let (name, mut registered) = (&converter.name, REGISTERED.lock());
        ensure!(
            (1..=MAX_NAME_BYTES).contains(&name.len()),
            Arg,
            "datarep {name:?} must have 1 to {MAX_NAME_BYTES} bytes"
        );
        ensure!(Self::find(&registered, name).is_none(), DupDatarep, "datarep {name:?} is already defined");
        registered.push(Self::Registered(Arc::new(converter)));
        Ok(())
    }

    fn find(registered: &[Self], name: &str) -> Option<Self> {
        let predefined = [Self::Native("native"), Self::Native("internal"), Self::External32];
        predefined.iter().chain(registered).find(|datarep| datarep.name().eq_ignore_ascii_case(name)).cloned()
    }

    pub(super) fn named(name: &str) -> Result<Self> {
        let Some(datarep) = Self::find(&REGISTERED.lock(), name) else {
            bail!(
                UnsupportedDatarep,
                "datarep is {name:?}, which is not native, internal, external32 or registered"
            )
        };
        Ok(datarep)
    }

    pub fn name(&self) -> &str {
        match self {
            Self::Native(name) => name,
            Self::External32 => "external32",
            Self::Registered(converter) => &converter.name,
        }
    }

    /// Where a datatype's bytes lie in the file.
    pub fn geometry(&self, datatype: &Datatype) -> Result<Geometry> {
        match self {
            Self::Native(_) => Ok(datatype.geometry().clone()),
            Self::External32 => datatype.in_file(&|named| Ok(Datatype::named(named).external_size())),
            Self::Registered(converter) => datatype.in_file(&converter.extent_of),
        }
    }

    /// Fills `file` from all of `memory`.
    pub(super) fn encode(&self, memory: &Memory<'_>, file: &mut [u8]) -> Result<()> {
        match self {
            Self::External32 => memory.datatype.to_external(&memory.span.to_vec(), file),
            Self::Registered(converter) if let Some(write) = &converter.write => {
                write(memory.conversion(memory.span.len(), file))?;
            }
            _ => memory.span.read(0, unconverted(file, memory.span.len())?),
        }
        Ok(())
    }

    /// Fills the first `bytes` of `memory`, which are whole elements, from `file`.
    pub(super) fn decode(&self, file: &mut [u8], memory: &Memory<'_>, bytes: usize) -> Result<()> {
        match self {
            Self::External32 => {
                let mut native = vec![0; bytes];
                memory.datatype.from_external(file, &mut native);
                memory.span.write(0, &native);
            }
            Self::Registered(converter) if let Some(read) = &converter.read => {
                read(memory.conversion(bytes, file))?
            }
            _ => memory.span.write(0, unconverted(file, bytes)?),
        }
        Ok(())
    }
}

fn unconverted(file: &mut [u8], bytes: usize) -> Result<&mut [u8]> {
    ensure!(
        file.len() == bytes,
        Conversion,
        "{bytes} bytes are {} in the file, but no function converts them",
        file.len()
    );
    Ok(file)
}

impl Memory<'_> {
    fn conversion<'a>(&'a self, bytes: usize, file: &'a mut [u8]) -> Conversion<'a> {
        let count = self.datatype.elements_in(bytes).expect("whole elements");
        Conversion { memory: self.base, datatype: self.datatype, count, file }
    }
}
