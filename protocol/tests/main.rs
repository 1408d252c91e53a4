//! The tests of the protocol. They are one program, since each would compile its own copy of the JSON code.

mod battle_notation;
mod growth;
mod hex;
mod notation;
