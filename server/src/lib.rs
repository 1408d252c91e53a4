//! Internal to Defilade: this crate has no stable API.
