//! Every kind of object that has handles.

use std::sync::Arc;

use tutti_core::datatype::Named;
use tutti_core::{
    Comm, ContextId, Datatype, Errhandler, File, Group, HandlerSlot, Info, MatchedMessage, Op, Operation,
    Result, Session, Window, op,
};

use crate::boundary::Owner;
use crate::handle::{Handle, Kind, Object, RawHandle, Table};

/// The items that every `Object` has.
macro_rules! kind {
    ($kind:ident, $object:ty) => {
        const KIND: Kind = Kind::$kind;

        #[inline(always)]
        fn table() -> &'static Table<Self> {
            static TABLE: Table<$object> = Table::new();
            &TABLE
        }
    };
}

/// The handler of an object that the program named, if there is such an object.
pub(crate) fn handler_of(Owner(kind, raw): Owner) -> Option<Errhandler> {
    match kind {
        Kind::Comm => Handle::<Comm>::from_raw(raw, "").get().ok().map(|comm| comm.errhandler().get()),
        Kind::Session => Handle::<Session>::from_raw(raw, "").get().ok().map(|it| it.errhandler().get()),
        Kind::Win => Handle::<Window>::from_raw(raw, "").get().ok().map(|win| win.errhandler().get()),
        Kind::Errhandler => Handle::from_raw(raw, "").get().ok().cloned(),
        Kind::File => {
            let file = Handle::<File>::from_raw(raw, "").get();
            Some(file.map_or(&FILE_HANDLER, File::errhandler).get())
        }
        _ => None,
    }
}

/// The object whose requests have this context.
pub(crate) fn owner_of_context(context: ContextId) -> Owner {
    let comm = Comm::table().find(|comm| comm.channel().context == context);
    let file = || {
        File::table()
            .find(|file| file.context() == context)
            .map(|handle| Owner(Kind::File, RawHandle(handle)))
    };
    comm.map(|handle| Owner(Kind::Comm, RawHandle(handle))).or_else(file).unwrap_or(Owner::NONE)
}

/// The handler of `MPI_FILE_NULL`: the default for new files, and for errors that have no file.
pub static FILE_HANDLER: HandlerSlot = HandlerSlot::new(tutti_core::ObjectKind::File, Errhandler::Return);

impl Object for Comm {
    kind!(Comm, Comm);

    fn predefined(name: &str) -> Result<Option<Self>> {
        crate::calls::lifetime::predefined_comm(name).map(Some)
    }

    fn identity(&self) -> Option<usize> {
        Some(std::ptr::from_ref(self.attributes()).addr())
    }
}

impl Object for MatchedMessage {
    kind!(Message, MatchedMessage);

    fn predefined_name(&self) -> Option<&str> {
        (self.status().source == tutti_core::Source::Null).then_some("MPI_MESSAGE_NO_PROC")
    }
}

impl Object for Group {
    kind!(Group, Group);
    const FREES_PREDEFINED: bool = true;

    fn predefined(_: &str) -> Result<Option<Self>> {
        Ok(Some(Group::empty()))
    }

    fn predefined_name(&self) -> Option<&str> {
        (self.size() == 0).then_some("MPI_GROUP_EMPTY")
    }
}

impl Object for Info {
    kind!(Info, Info);

    fn predefined(_: &str) -> Result<Option<Self>> {
        Ok(Some(Info::environment(crate::process::runtime().ok())))
    }
}

impl Object for Window {
    kind!(Win, Window);
}

impl Object for File {
    kind!(File, File);
}

impl Object for Session {
    kind!(Session, Session);
}

impl Object for Errhandler {
    kind!(Errhandler, Errhandler);
    const FREES_PREDEFINED: bool = true;

    fn predefined(name: &str) -> Result<Option<Self>> {
        Ok([Self::Fatal, Self::Abort, Self::Return]
            .into_iter()
            .find(|each| each.predefined_name() == Some(name)))
    }

    fn predefined_name(&self) -> Option<&str> {
        match self {
            Self::Fatal => Some("MPI_ERRORS_ARE_FATAL"),
            Self::Abort => Some("MPI_ERRORS_ABORT"),
            Self::Return => Some("MPI_ERRORS_RETURN"),
            Self::User(_) => None,
        }
    }

    fn identity(&self) -> Option<usize> {
        if let Self::User(user) = self { Some(Arc::as_ptr(user).addr()) } else { None }
    }
}

impl Object for Datatype {
    kind!(Datatype, Datatype);

    fn predefined(name: &str) -> Result<Option<Self>> {
        Ok(Named::from_name(name).map(Self::named))
    }

    fn predefined_name(&self) -> Option<&str> {
        self.as_named().map(Named::name)
    }

    fn identity(&self) -> Option<usize> {
        Some(std::ptr::from_ref(self.attributes()).addr())
    }
}

impl Object for Op {
    kind!(Op, Op);

    fn predefined(name: &str) -> Result<Option<Self>> {
        Ok(Operation::ALL.iter().copied().find(|&each| op::name_of(each) == name).map(Self::predefined))
    }
}
