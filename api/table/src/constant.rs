//! Reads `constants.txt`.

use crate::{Abi, rows};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Value {
    Absent,
    /// Handles are 32 bits, so the greatest of them are negative here.
    Number(i32),
    /// A variable of the library, which holds the standard ABI's value.
    Variable,
    /// The address of a function of the library.
    Function(&'static str),
}

#[derive(Clone, Copy, Debug)]
pub struct Constant {
    pub name: &'static str,
    pub c_type: &'static str,
    mpich: Value,
    standard: Value,
}

impl Constant {
    pub fn value(&self, abi: Abi) -> Value {
        match abi {
            Abi::Mpich => self.mpich,
            Abi::Standard => self.standard,
        }
    }

    /// The number that the library sees when a program passes this constant.
    pub fn number(&self, abi: Abi) -> Option<i32> {
        match self.value(abi) {
            Value::Number(number) => Some(number),
            Value::Variable => self.number(Abi::Standard),
            Value::Absent | Value::Function(_) => None,
        }
    }
}

fn value(word: &'static str) -> Value {
    if let Some(digits) = word.strip_prefix("0x") {
        let bits = u32::from_str_radix(digits, 16).expect("constants.txt: a hexadecimal number");
        return Value::Number(bits.cast_signed());
    }
    match word {
        "-" => Value::Absent,
        "extern" => Value::Variable,
        _ => word.parse().map_or(Value::Function(word), Value::Number),
    }
}

/// Every constant. Those of one type stand together, and a kind of handle begins with its null.
pub fn all() -> Vec<Constant> {
    let mut c_type = "";
    let mut constants = Vec::new();
    for row in rows(include_str!("../constants.txt")) {
        match row.split_whitespace().collect::<Vec<_>>()[..] {
            [heading] => c_type = heading.trim_matches(['[', ']']),
            [name, mpich, standard] => {
                constants.push(Constant { name, c_type, mpich: value(mpich), standard: value(standard) });
            }
            _ => panic!("constants.txt: cannot read `{row}`"),
        }
    }
    constants
}
