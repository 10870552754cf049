//! What a parameter is, and its type in C and in the exports.

/// The kinds of handle, as C names them after `MPI_`.
pub const HANDLES: [&str; 11] =
    ["Comm", "Group", "Datatype", "File", "Errhandler", "Op", "Info", "Win", "Message", "Session", "Request"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Int,
    /// An `int` that Fortran has as `LOGICAL`.
    Flag,
    /// An `int` that Fortran counts from 1.
    Index,
    /// The room for a string, which in C includes the terminator.
    Length,
    /// `int`s that may be `MPI_UNWEIGHTED` or `MPI_WEIGHTS_EMPTY`.
    Weights,
    /// `int`s that may be `MPI_ERRCODES_IGNORE`.
    Errcode,
    /// Three `int`s.
    Range,
    /// `int`, and `MPI_Count` in the large-count form.
    Count,
    /// `int`, and `MPI_Aint` in the large-count form.
    Displ,
    /// `MPI_Aint`, and `MPI_Count` in the large-count form.
    Bytes,
    Aint,
    /// Always `MPI_Count`.
    Large,
    Offset,
    Double,
    String,
    /// An array of strings.
    Strings,
    /// An array of arrays of strings.
    Argvs,
    /// The program's memory, of any type.
    Buffer,
    /// A pointer that the call returns.
    Address,
    /// A pointer that we only keep; Fortran has an integer as wide as an address.
    State,
    /// The same, where Fortran has a default integer.
    SmallState,
    Status,
    FortranStatus,
    F08Status,
    /// One of [`HANDLES`].
    Handle(&'static str),
    /// A function, by its C type after `MPI_`.
    Callback(&'static str),
    /// A handle or enumeration of the tool interface, by its C type after `MPI_`.
    Tool(&'static str),
}

impl Kind {
    pub fn parse(word: &'static str) -> Option<Self> {
        Some(match word {
            "int" => Self::Int,
            "flag" => Self::Flag,
            "index" => Self::Index,
            "length" => Self::Length,
            "weights" => Self::Weights,
            "errcode" => Self::Errcode,
            "range" => Self::Range,
            "count" => Self::Count,
            "displ" => Self::Displ,
            "bytes" => Self::Bytes,
            "aint" => Self::Aint,
            "large" => Self::Large,
            "offset" => Self::Offset,
            "double" => Self::Double,
            "string" => Self::String,
            "strings" => Self::Strings,
            "argvs" => Self::Argvs,
            "buffer" => Self::Buffer,
            "address" => Self::Address,
            "state" => Self::State,
            "small_state" => Self::SmallState,
            "status" => Self::Status,
            "f_status" => Self::FortranStatus,
            "f08_status" => Self::F08Status,
            _ if word.ends_with("_function") => Self::Callback(word),
            _ if word.starts_with("T_") => Self::Tool(word),
            _ => Self::Handle(HANDLES.into_iter().find(|handle| handle.to_lowercase() == word)?),
        })
    }

    /// What this kind becomes in the large-count form, if that differs.
    pub fn widened(self) -> Option<Self> {
        match self {
            Self::Count | Self::Bytes => Some(Self::Large),
            Self::Displ => Some(Self::Aint),
            Self::Callback("User_function") => Some(Self::Callback("User_function_c")),
            Self::Callback("Datarep_conversion_function") => {
                Some(Self::Callback("Datarep_conversion_function_c"))
            }
            _ => None,
        }
    }

    /// Whether C passes a pointer even for one value that is only read.
    pub fn is_indirect(self) -> bool {
        matches!(self, Self::String | Self::Buffer | Self::Status | Self::FortranStatus | Self::F08Status)
    }

    /// The C type of one value.
    pub fn in_c(self) -> String {
        let name = match self {
            Self::Int | Self::Flag | Self::Index | Self::Weights | Self::Errcode | Self::Range => "int",
            Self::Length | Self::Count | Self::Displ => "int",
            Self::Bytes | Self::Aint => "MPI_Aint",
            Self::Large => "MPI_Count",
            Self::Offset => "MPI_Offset",
            Self::Double => "double",
            Self::String => "char",
            Self::Strings => "char **",
            Self::Argvs => "char ***",
            Self::Buffer | Self::Address => "void",
            Self::State | Self::SmallState => "void *",
            Self::Status => "MPI_Status",
            Self::FortranStatus => "MPI_Fint",
            Self::F08Status => "MPI_F08_status",
            Self::Handle(name) | Self::Tool(name) => return format!("MPI_{name}"),
            Self::Callback(name) => return format!("MPI_{name} *"),
        };
        name.to_owned()
    }

    /// The type of one value in an export.
    pub fn in_rust(self) -> &'static str {
        match self {
            Self::Int | Self::Flag | Self::Index | Self::Weights | Self::Errcode => "i32",
            Self::Length | Self::Count | Self::Displ | Self::Tool("T_cb_safety" | "T_source_order") => "i32",
            Self::Range => "[i32; 3]",
            Self::Bytes | Self::Aint | Self::Large | Self::Offset => "i64",
            Self::Double => "f64",
            Self::String => "c_char",
            Self::Strings => "*mut *mut c_char",
            Self::Argvs => "*mut *mut *mut c_char",
            Self::Buffer => "u8",
            Self::Address | Self::State | Self::SmallState | Self::Callback(_) | Self::Tool(_) => "usize",
            Self::Status | Self::FortranStatus | Self::F08Status => "RawStatus",
            Self::Handle(_) => "RawHandle",
        }
    }
}
