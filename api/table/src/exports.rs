//! Writes the Rust that the C binding includes: its exports and its constants.

use crate::bodies::{Bodies, Body};
use crate::function::{self, Direction, Form, Function, Parameter};
use crate::kind::{HANDLES, Kind};
use crate::{Abi, comma_separated, constant, emit};

/// The functions of the C binding's `shortcuts` module.
const SHORT_CUTS: [&str; 3] = ["send", "isend", "irecv"];

/// One `PMPI_` function for each function of the table. The linker adds the `MPI_` name.
pub fn functions(bodies: &Bodies) -> String {
    let functions = function::all();
    let strays = bodies.strays(&functions);
    assert!(strays.is_empty(), "not named after a function of MPI, so should not be `pub`: {strays:?}");
    let mut text = String::new();
    for function in &functions {
        let body = bodies.of(function).unwrap_or_else(|| panic!("{} has no body", function.name));
        export(&mut text, function, body);
    }
    text
}

fn export(text: &mut String, function: &Function, body: &Body) {
    let name = &function.name;
    let parameters = comma_separated(function.parameters.iter().map(|parameter| {
        let pointer = if parameter.is_pointer() { "*mut " } else { "" };
        format!("{}: {pointer}{}", parameter.name, parameter.kind.in_rust())
    }));
    emit!(text, "#[unsafe(no_mangle)]");
    let head = format!("unsafe extern \"C-unwind\" fn P{name}({parameters})");
    if let Some(result) = function.result {
        let result = if matches!(result, Kind::Int | Kind::Handle(_)) { "usize" } else { result.in_rust() };
        let arguments = function.parameters.iter().map(|parameter| format!("{}.into()", parameter.name));
        emit!(text, "{head} -> {result} {{ {}({}) }}", body.path, comma_separated(arguments));
        return;
    }
    let outcome = if body.takes_nothing {
        format!("{}()", body.path)
    } else {
        format!("'call: {{ {}({}) }}", body.path, arguments(function, body))
    };
    let stem = name.trim_start_matches("MPI_").trim_end_matches("_c").to_lowercase();
    let names = comma_separated(function.parameters.iter().map(|parameter| parameter.name.to_string()));
    let head = if SHORT_CUTS.contains(&stem.as_str()) {
        emit!(
            text,
            "{head} -> i32 {{\n    if unsafe {{ crate::shortcuts::{stem}({names}) }}.is_some() {{ return 0; }}"
        );
        emit!(
            text,
            "    std::hint::cold_path();\n    unsafe {{ {name}_in_general({names}) }}\n}}\n#[inline(never)]\n#[allow(non_snake_case)]"
        );
        format!("unsafe extern \"C-unwind\" fn {name}_in_general({parameters})")
    } else {
        head
    };
    // The second time round, the call has begun already and the body runs.
    emit!(
        text,
        "{head} -> i32 {{\n    if recording::is_on() && let Some(_call) = recording::call(\"{name}\", 0) {{"
    );
    emit!(text, "        {}return unsafe {{ P{name}({names}) }};\n    }}", counting_bytes(function));
    emit!(text, "    let call = Call(\"{name}\");");
    if function.is_tool() {
        emit!(text, "    let outcome = {outcome};\n    call.end_tool(outcome)\n}}");
    } else {
        emit!(text, "    let owner = {};\n    let outcome = {outcome};", owner(function));
        emit!(text, "    call.end(outcome, owner)\n}}");
    }
}

/// The statement that records the bytes of an access to a window or a file. Messages count their own.
fn counting_bytes(function: &Function) -> String {
    let is_access = function.parameters.iter().any(|it| matches!(it.kind, Kind::Handle("Win" | "File")));
    let buffers =
        function.parameters.array_windows().filter(|_| is_access).filter_map(|[buffer, count, datatype]| {
            let kinds = (buffer.kind, count.kind, datatype.kind);
            matches!(kinds, (Kind::Buffer, Kind::Count | Kind::Large, Kind::Handle("Datatype")))
                .then(|| format!("count_bytes({}.into(), {}); ", count.name, datatype.name))
        });
    buffers.collect()
}

fn arguments(function: &Function, body: &Body) -> String {
    let (in_form, form) = match function.form.filter(|_| body.takes_form) {
        None => (0, None),
        Some(Form::Blocking) => (0, Some("Form::Blocking")),
        Some(Form::Nonblocking) => (1, Some("Form::Nonblocking(argument!('call, request))")),
        Some(Form::Persistent) => {
            (2, Some("Form::Persistent(argument!('call, info), argument!('call, request))"))
        }
    };
    let own = &function.parameters[..function.parameters.len() - in_form];
    let own = own.iter().map(|parameter| format!("argument!('call, {})", parameter.name));
    let large = body.takes_large.then(|| function.large.to_string());
    comma_separated(own.chain(form.map(str::to_owned)).chain(large))
}

/// The object whose handler gets the call's errors.
fn owner(function: &Function) -> String {
    let given = |kinds: &[&str]| {
        function.parameters.iter().find_map(|parameter| match parameter {
            Parameter { direction: Direction::Out, .. } | Parameter { array: true, .. } => None,
            Parameter { kind: Kind::Handle(kind), name, .. } if kinds.contains(kind) => {
                Some(match parameter.direction {
                    Direction::In => format!("Owner(Kind::{kind}, {name})"),
                    _ => format!("unsafe {{ Owner::at(Kind::{kind}, {name}) }}"),
                })
            }
            _ => None,
        })
    };
    match function.name.as_str() {
        "MPI_File_open" | "MPI_File_delete" => "Owner::null(Kind::File)".to_owned(),
        name if name.starts_with("MPI_Register_datarep") => "Owner::null(Kind::File)".to_owned(),
        name => {
            // A call that makes its object from nothing is given the handler itself.
            let from_nothing = name == "MPI_Session_init" || name.contains("_create_from_group");
            let kinds = if from_nothing { &["Errhandler"][..] } else { &["Comm", "Win", "File", "Session"] };
            given(kinds).unwrap_or("Owner::NONE".to_owned())
        }
    }
}

/// A `Constant` for each name, the values of each ABI, and the names in a form that needs no relocation.
pub fn constants() -> String {
    let constants = constant::all();
    let count = constants.len();
    let mut text = format!("const COUNT: usize = {count};\n");
    let (mut names, mut starts) = (String::new(), vec![0]);
    for (index, constant) in constants.iter().enumerate() {
        emit!(text, "pub const {}: Constant = Constant({index});", constant.name);
        names += constant.name;
        starts.push(names.len());
    }
    emit!(text, "const NAMES: &str = {names:?};");
    emit!(text, "static NAME_STARTS: [u16; COUNT + 1] = {starts:?};");
    for abi in Abi::ALL {
        let values = constants.iter().map(|constant| match constant.number(abi) {
            Some(number) => number.to_string(),
            None => "ABSENT".to_owned(),
        });
        emit!(text, "#[unsafe(export_name = \"tutti_constants_{}\")]", abi.name());
        emit!(text, "static {}: [i32; COUNT] = [{}];", abi.name().to_uppercase(), comma_separated(values));
    }
    let ranges = HANDLES.map(|handle| {
        let of_kind = |constant: &constant::Constant| constant.c_type == format!("MPI_{handle}");
        let first = constants.iter().position(of_kind).expect("every kind of handle has a null");
        format!("{first}..{}", first + constants.iter().filter(|constant| of_kind(constant)).count())
    });
    emit!(text, "const HANDLES: [Range<u16>; {}] = [{}];", HANDLES.len(), comma_separated(ranges));
    text
}
