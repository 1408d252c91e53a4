//! Defilade's database schema, embedded. **Internal: this crate has no stable API.**
//!
//! A released migration is never edited. Each change is a new file, with the same name for both databases.

use sqlx::SqlStr;
use sqlx::migrate::{Migration, MigrationType, Migrator};

/// sqlx's own `migrate!` would have all of sqlx built a second time, for the compiler.
macro_rules! migrator {
    ($folder:literal) => {
        migrator!($folder: "0001_matches", "0002_play_by_mail", "0003_tournaments", "0004_openings", "0005_keys_names_and_scenarios")
    };
    ($folder:literal: $($name:literal),*) => {
        in_order(&[$(($name, include_str!(concat!("../", $folder, "/", $name, ".sql")))),*])
    };
}

fn in_order(files: &[(&'static str, &'static str)]) -> Migrator {
    let migration = |(version, &(name, sql)): (i64, &(&'static str, _))| {
        Migration::new(version, name.into(), MigrationType::Simple, SqlStr::from_static(sql), false)
    };
    Migrator::with_migrations((1..).zip(files).map(migration).collect())
}

pub fn sqlite() -> Migrator {
    migrator!("sqlite")
}

pub fn postgres() -> Migrator {
    migrator!("postgres")
}
