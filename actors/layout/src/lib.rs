//! Compiled datatype layouts that pack and unpack from any byte.
