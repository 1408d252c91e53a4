//! The tests of the rules. They are one program, since each would compile its own copy of the JSON code.

mod bloody_ground;
mod common;
mod editing;
mod generated;
mod hundred_yards;
mod own_scenarios;
mod random_play;
mod scenario_files;
