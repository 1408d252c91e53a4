//! The server through real sockets and real databases. PostgreSQL joins in when DEFILADE_TEST_POSTGRES gives its URL.

mod access;
mod accounts;
mod backup;
mod bad_input;
mod battle;
mod binary;
mod client;
mod clocks;
mod computer;
mod crash;
#[cfg(target_os = "linux")]
mod faults;
mod harness;
mod holdings;
mod holds;
mod limits;
mod links;
mod lobby;
mod nodes;
mod notices;
mod openapi;
mod operation;
mod orders;
mod patches;
mod post_office;
mod releases;
mod saar;
mod seats;
mod set_up;
mod sockets;
mod standing;
mod store;
mod table;
mod tournaments;
mod twins;
