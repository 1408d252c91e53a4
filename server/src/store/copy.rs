//! Copies every table between two databases of one version, of which at least one is SQLite. It reads the tables' names
//! and columns from there, so no migration can be left out of it.

use anyhow::{Result, ensure};
use futures_util::stream::BoxStream;
use futures_util::{StreamExt, TryStreamExt};
use sqlx::{AssertSqlSafe, QueryBuilder, Row};
use uuid::Uuid;

use super::either::Transaction;
use super::{Pool, StoreError};

const ROWS_AT_ONCE: usize = 200;
pub(super) const IS_IN_USE: &str =
    "SELECT EXISTS (SELECT 1 FROM matches UNION ALL SELECT 1 FROM accounts UNION ALL SELECT 1 FROM tournaments)";
pub(super) const NEVER_REPLACED: &str =
    "it holds matches, accounts or tournaments already, and none is ever replaced. Name a new one";

/// One value of a table. With no value, it stands for its column's type.
#[derive(Clone)]
enum Cell {
    Id(Option<Uuid>),
    Bytes(Option<Vec<u8>>),
    Text(Option<String>),
    Whole(Option<i64>),
    Real(Option<f64>),
    Truth(Option<bool>),
}

struct Table {
    name: String,
    /// Quoted, with commas between.
    columns: String,
    types: Vec<Cell>,
}

/// The tables in the order that they were created, which their foreign keys follow.
async fn tables(sqlite: &Pool, other: &Pool) -> Result<Vec<Table>, StoreError> {
    const COLUMNS: &str = "SELECT t.name, c.name, c.type FROM sqlite_schema t, pragma_table_info(t.name) c
        WHERE t.type = 'table' AND t.name NOT LIKE 'sqlite%' AND t.name NOT IN ('_sqlx_migrations', 'key_secret')
        ORDER BY t.rowid, c.cid";
    const TYPES: &str = "SELECT table_name::text, column_name::text, data_type::text FROM information_schema.columns
        WHERE table_schema = current_schema()";
    let columns: Vec<(String, String, String)> = select!(sqlite, fetch_all, COLUMNS);
    let types: Vec<(String, String, String)> =
        if matches!(other, Pool::Postgres(_)) { select!(other, fetch_all, TYPES) } else { Vec::new() };
    let type_of = |(table, column, kind): &(String, String, String)| match kind.as_str() {
        _ if types.contains(&(table.clone(), column.clone(), "boolean".into())) => Cell::Truth(None),
        _ if types.contains(&(table.clone(), column.clone(), "uuid".into())) => Cell::Id(None),
        "BLOB" => Cell::Bytes(None),
        "INTEGER" => Cell::Whole(None),
        "REAL" => Cell::Real(None),
        _ => Cell::Text(None),
    };
    let quoted = |name: &str| format!("\"{}\"", name.replace('"', "\"\""));
    let table = |columns: &[(String, String, String)]| Table {
        name: quoted(&columns[0].0),
        columns: Vec::from_iter(columns.iter().map(|(_, name, _)| quoted(name))).join(", "),
        types: columns.iter().map(type_of).collect(),
    };
    Ok(columns.chunk_by(|one, next| one.0 == next.0).map(table).collect())
}

impl Table {
    fn read<'a>(&'a self, from: &'a mut Transaction) -> BoxStream<'a, sqlx::Result<Vec<Cell>>> {
        let all = AssertSqlSafe(format!("SELECT {} FROM {}", self.columns, self.name));
        on_either!(from.executor(), connection => sqlx::query(all).fetch(connection).map(|row| {
            let row = row?;
            self.types.iter().enumerate().map(|(nth, kind)| match kind {
                Cell::Id(_) => row.try_get(nth).map(Cell::Id),
                Cell::Bytes(_) => row.try_get(nth).map(Cell::Bytes),
                Cell::Text(_) => row.try_get(nth).map(Cell::Text),
                Cell::Whole(_) => row.try_get(nth).map(Cell::Whole),
                Cell::Real(_) => row.try_get(nth).map(Cell::Real),
                Cell::Truth(_) => row.try_get(nth).map(Cell::Truth),
            }).collect()
        }).boxed())
    }

    async fn write(&self, to: &mut Transaction, rows: Vec<Vec<Cell>>) -> sqlx::Result<()> {
        on_either!(to.executor(), connection => {
            let mut insert = QueryBuilder::new(format!("INSERT INTO {} ({}) ", self.name, self.columns));
            insert.push_values(rows, |mut values, row| {
                for cell in row {
                    match cell {
                        Cell::Id(id) => values.push_bind(id),
                        Cell::Bytes(bytes) => values.push_bind(bytes),
                        Cell::Text(text) => values.push_bind(text),
                        Cell::Whole(number) => values.push_bind(number),
                        Cell::Real(number) => values.push_bind(number),
                        Cell::Truth(truth) => values.push_bind(truth),
                    };
                }
            });
            insert.build().execute(connection).await.map(drop)
        })
    }
}

/// All of one moment, or nothing.
pub(super) async fn copy(from: &Pool, to: &Pool) -> Result<()> {
    let tables = if matches!(to, Pool::Sqlite(_)) { tables(to, from).await? } else { tables(from, to).await? };
    let mut target = to.begin().await?;
    let (is_in_use,): (bool,) = select!(target, fetch_one, IS_IN_USE);
    ensure!(!is_in_use, NEVER_REPLACED);
    let mut source = match from {
        Pool::Sqlite(pool) => Transaction::Sqlite(pool.begin().await?),
        Pool::Postgres(pool) => Transaction::Postgres(pool.begin_with("BEGIN ISOLATION LEVEL REPEATABLE READ").await?),
    };
    for table in &tables {
        execute!(target, AssertSqlSafe(format!("DELETE FROM {}", table.name)));
        let mut batches = table.read(&mut source).try_chunks(ROWS_AT_ONCE).map_err(|why| why.1);
        while let Some(rows) = batches.try_next().await? {
            table.write(&mut target, rows).await?;
        }
    }
    Ok(target.commit().await?)
}
