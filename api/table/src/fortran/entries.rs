//! Writes the Rust that `libmpifort` includes. An entry converts its arguments, calls C, and converts back.

use super::{Binding, Procedure};
use crate::function::{self, Direction, Form, Function, Parameter};
use crate::kind::Kind;
use crate::{Abi, comma_separated, constant, emit};

/// The C library's functions and constants. Every pointer is a `Place`.
pub fn declarations() -> String {
    let mut text = String::from("unsafe extern \"C-unwind\" {\n");
    for function in function::all() {
        let parameters = function.parameters.iter().map(|parameter| match parameter.kind {
            _ if parameter.is_pointer() => "_: Place",
            Kind::Strings | Kind::Argvs | Kind::Callback(_) | Kind::State | Kind::SmallState => "_: Place",
            Kind::Handle("File") => "_: i64",
            kind if kind.in_rust() == "i64" => "_: i64",
            _ => "_: i32",
        });
        let parameters = comma_separated(parameters.map(str::to_owned));
        emit!(text, "    pub fn {}({parameters}) -> {};", function.name, result(&function));
    }
    text += "}\n";
    for constant in constant::all() {
        if let Some(number) = constant.number(Abi::Mpich) {
            emit!(text, "pub const {}: i32 = {number};", constant.name);
        }
    }
    text
}

fn result(function: &Function) -> &'static str {
    function.result.filter(|kind| matches!(kind, Kind::Double | Kind::Aint)).map_or("i32", Kind::in_rust)
}

pub fn source() -> String {
    let mut text = String::new();
    for procedure in Procedure::all(Binding::Legacy).chain(Procedure::all(Binding::F08)) {
        if procedure.has_own_entry() && !procedure.is_written_by_hand() {
            entry(&mut text, &procedure);
        }
    }
    text
}

/// The parts of an entry's body.
#[derive(Default)]
struct Steps {
    before: String,
    arguments: Vec<String>,
    after: String,
}

fn entry(text: &mut String, procedure: &Procedure) {
    let function = &procedure.function;
    let mut steps = Steps::default();
    for (position, parameter) in function.parameters.iter().enumerate() {
        let argument = match parameter.kind {
            _ if procedure.omits(parameter) => "0 as _".to_owned(),
            Kind::Buffer if procedure.binding == Binding::F08 => section(&mut steps, function, position),
            _ => convert(&mut steps, procedure, parameter),
        };
        steps.arguments.push(argument);
    }
    let mut head: Vec<String> =
        procedure.parameters().map(|parameter| format!("{}: Place", parameter.name)).collect();
    head.extend(procedure.has_ierror().then(|| "ierror: Place".to_owned()));
    let strings = procedure.parameters().filter(|parameter| parameter.kind == Kind::String);
    head.extend(strings.map(|string| format!("{}_length: usize", string.name)));
    let (result, ending) =
        if procedure.has_ierror() { ("()", "finish(ierror, code)") } else { (result(function), "code") };
    emit!(text, "#[unsafe(no_mangle)]");
    emit!(text, "unsafe extern \"C-unwind\" fn {}({}) -> {result} {{", procedure.entry(), head.join(", "));
    emit!(text, "{}    let code = c::{}({});", steps.before, function.name, steps.arguments.join(", "));
    emit!(text, "{}    {ending}\n}}", steps.after);
}

/// Returns the argument for C.
fn convert(steps: &mut Steps, procedure: &Procedure, parameter: &Parameter) -> String {
    let (function, name) = (&procedure.function, parameter.name);
    let mut holder = |value: String| {
        emit!(steps.before, "    let mut {name} = {value};");
        format!("{name}.place()")
    };
    match (parameter.kind, parameter.direction) {
        (Kind::Buffer, _) => format!("sentinel::buffer({name})"),
        (Kind::Status, _) => format!("sentinel::status({name})"),
        (Kind::Weights, _) => format!("sentinel::weights({name})"),
        (Kind::Errcode, _) => format!("sentinel::errcodes({name})"),
        (Kind::String, Direction::In) => {
            // Leading blanks count only in names and in error strings.
            let keeps = function.name.ends_with("_set_name") || name == "string";
            holder(format!("TextIn::new({name}, {name}_length, {keeps})"))
        }
        (Kind::String, _) => holder(format!("TextOut::new({name}, {name}_length)")),
        (Kind::Length, _) => holder(format!("Room::new({name})")),
        (Kind::Address, _) if name == "buffer_addr" => holder(format!(
            "Detached::new({})",
            if procedure.binding == Binding::F08 { name } else { "0 as _" }
        )),
        (Kind::Handle("File"), Direction::In) => format!("int({name}) as u32 as i64"),
        (Kind::Handle("File"), _) => holder(format!("Widened::new({name})")),
        // The removed functions have default integers where C has addresses.
        (Kind::Aint, Direction::In) if function.removed && parameter.array => {
            holder(format!("WidenedArray::new({name}, int(count))"))
        }
        (Kind::Aint, Direction::In) if function.removed => format!("int({name}) as i64"),
        (Kind::Aint, _) if function.removed => holder(format!("Widened::new({name})")),
        (Kind::Index, _) => {
            let count = if parameter.array { "int(outcount)" } else { "1" };
            emit!(steps.after, "    count_from_one({name}, {count}, code);");
            name.to_owned()
        }
        (Kind::Callback(_), _) => name.to_owned(),
        _ if parameter.is_pointer() => name.to_owned(),
        (kind, _) if kind.in_rust() == "i64" => format!("long({name})"),
        _ => format!("int({name})"),
    }
}

/// Whether the operation may use its buffers after the call has returned.
pub(super) fn outlives_call(function: &Function) -> bool {
    let has = |kind| function.parameters.iter().any(|parameter| parameter.kind == Kind::Handle(kind));
    has("Request") || has("Win") || function.name.contains("_begin") || function.name.contains("attach")
}

/// The same for a buffer of `mpi_f08`, which may be an array section with gaps.
fn section(steps: &mut Steps, function: &Function, position: usize) -> String {
    let Parameter { name, direction, .. } = function.parameters[position];
    let section = format!("Section::new({name})");
    let staged = format!("{section}.staged({})", direction != Direction::In);
    let is_own = function.form.is_none() || function.name.to_lowercase().contains("bcast");
    let value = match function.parameters[position + 1..] {
        _ if ["MPI_Get_address", "MPI_Free_mem"].contains(&&*function.name)
            || function.name.ends_with("_end") =>
        {
            section
        }
        _ if !outlives_call(function) => staged,
        [count, datatype, ..]
            if is_own && count.name.ends_with("count") && datatype.name.ends_with("type") =>
        {
            let [count, datatype] = [count.name, datatype.name];
            emit!(
                steps.before,
                "    let mut {name} = attempt!(ierror, {section}.described({count}, {}, {datatype}));",
                function.large
            );
            emit!(steps.before, "    let ({count}, {datatype}) = {name}.count_and_datatype();");
            return format!("{name}.place()");
        }
        _ if function.form == Some(Form::Nonblocking) => {
            emit!(steps.after, "    let code = {name}.keep_until(request, code);");
            staged
        }
        _ => format!("attempt!(ierror, {section}.contiguous())"),
    };
    emit!(steps.before, "    let mut {name} = {value};");
    format!("{name}.place()")
}
