//! The server through real sockets and real databases. PostgreSQL joins in when DEFILADE_TEST_POSTGRES gives its URL.

mod accounts;
mod bad_input;
mod battle;
mod binary;
mod client;
mod clocks;
mod computer;
mod crash;
mod harness;
mod lobby;
mod nodes;
mod notices;
mod openapi;
mod orders;
mod post_office;
mod saar;
mod seats;
mod sockets;
mod standing;
mod store;
mod table;
mod tournaments;
mod twins;
