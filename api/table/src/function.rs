//! Reads `functions.txt`. A row gives a function and, if any of its kinds widens, its large-count form.
//!
//! | Mark | Meaning |
//! |---|---|
//! | `@forms` | a collective: the row also gives the nonblocking and the persistent function |
//! | `@removed` | removed by MPI-3: in the MPICH ABI, `mpif.h` and `use mpi` only |
//! | `@mpich` | not in the standard ABI |
//! | `@c` | has no Fortran binding |

use crate::kind::Kind;
use crate::{Abi, rows};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    In,
    Out,
    InOut,
}

#[derive(Clone, Copy, Debug)]
pub struct Parameter {
    pub name: &'static str,
    pub kind: Kind,
    pub direction: Direction,
    pub array: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    Blocking,
    Nonblocking,
    Persistent,
}

#[derive(Clone, Debug)]
pub struct Function {
    /// Such as `MPI_Send_c`.
    pub name: String,
    pub parameters: Vec<Parameter>,
    pub variadic: bool,
    /// `None` for an error code.
    pub result: Option<Kind>,
    /// The names of the bodies that can serve it, the most specific first.
    pub bodies: Vec<String>,
    pub form: Option<Form>,
    pub large: bool,
    pub removed: bool,
    pub mpich_only: bool,
    pub fortran: bool,
}

impl Parameter {
    fn parse(word: &'static str) -> Self {
        let direction = match word.as_bytes()[0] {
            b'>' => Direction::Out,
            b'+' => Direction::InOut,
            _ => Direction::In,
        };
        let bare = word.trim_start_matches(['>', '+']).trim_end_matches("[]");
        let (name, kind) = match bare.split_once(':') {
            Some((name, kind)) => (name, known_kind(kind)),
            None => (bare, Kind::parse(bare).unwrap_or(Kind::Int)),
        };
        Self { name, kind, direction, array: word.ends_with("[]") }
    }

    pub fn is_pointer(&self) -> bool {
        self.array || self.direction != Direction::In || self.kind.is_indirect()
    }
}

fn known_kind(word: &'static str) -> Kind {
    Kind::parse(word).unwrap_or_else(|| panic!("functions.txt: `{word}` is not a kind"))
}

impl Function {
    pub fn is_in(&self, abi: Abi) -> bool {
        abi == Abi::Mpich || !self.mpich_only
    }

    pub fn is_tool(&self) -> bool {
        self.name.starts_with("MPI_T_")
    }

    fn renamed(&self, name: String) -> Self {
        let mut twin = Self { name, ..self.clone() };
        twin.bodies.insert(0, body_name(&twin.name));
        twin
    }

    fn in_form(&self, form: Form, name: String, extra: &[&'static str]) -> Self {
        let mut twin = Self { form: Some(form), ..self.renamed(name) };
        twin.parameters.extend(extra.iter().copied().map(Parameter::parse));
        twin
    }

    fn widened(&self) -> Option<Self> {
        self.parameters.iter().find_map(|parameter| parameter.kind.widened())?;
        let mut twin = Self { large: true, ..self.renamed(format!("{}_c", self.name)) };
        for parameter in &mut twin.parameters {
            parameter.kind = parameter.kind.widened().unwrap_or(parameter.kind);
        }
        Some(twin)
    }
}

fn body_name(function: &str) -> String {
    function.split_once('_').map_or(function, |(_, name)| name).to_lowercase()
}

fn parse(row: &'static str) -> Function {
    let mut words = row.split_whitespace();
    let mut next = || words.next();
    let short = next().expect("a row is not empty");
    let is_extension = short.starts_with("X_") || short.starts_with("I_");
    let name = if is_extension { format!("MPI{short}") } else { format!("MPI_{short}") };
    let mut function = Function {
        bodies: vec![body_name(&name)],
        large: name.ends_with("_c"),
        name,
        parameters: Vec::new(),
        variadic: false,
        result: None,
        form: None,
        removed: false,
        mpich_only: false,
        fortran: true,
    };
    while let Some(word) = next() {
        match word {
            "->" => function.result = next().map(known_kind),
            "=" => function.bodies.extend(next().map(str::to_owned)),
            "..." => function.variadic = true,
            "@forms" => function.form = Some(Form::Blocking),
            "@removed" => (function.removed, function.mpich_only) = (true, true),
            "@mpich" => function.mpich_only = true,
            "@c" => function.fortran = false,
            _ if word.starts_with('@') => panic!("functions.txt: `{word}` is not a mark"),
            _ => function.parameters.push(Parameter::parse(word)),
        }
    }
    function
}

/// Every function, in every form.
pub fn all() -> Vec<Function> {
    let mut functions = Vec::new();
    for function in rows(include_str!("../functions.txt")).map(parse) {
        let mut forms = vec![function.clone()];
        if function.form.is_some() {
            let nonblocking = format!("MPI_I{}", body_name(&function.name));
            forms.push(function.in_form(Form::Nonblocking, nonblocking, &[">request"]));
            let persistent = format!("{}_init", function.name);
            forms.push(function.in_form(Form::Persistent, persistent, &["info", ">request"]));
        }
        for form in forms {
            let wide = form.widened();
            functions.push(form);
            functions.extend(wide);
        }
    }
    functions
}
