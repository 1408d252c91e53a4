//! The server through real sockets and real databases. PostgreSQL joins in when DEFILADE_TEST_POSTGRES gives its URL.

mod bad_input;
mod binary;
mod client;
mod crash;
mod harness;
mod nodes;
mod openapi;
mod orders;
mod saar;
mod seats;
mod sockets;
mod store;
mod table;
mod twins;
