//! Defilade's database schema, embedded. **Internal: this crate has no stable API.**
//!
//! A released migration is never edited. Each change is a new file, with the same number for both databases.

use sqlx::migrate::Migrator;

pub static SQLITE: Migrator = sqlx::migrate!("./sqlite");
pub static POSTGRES: Migrator = sqlx::migrate!("./postgres");
