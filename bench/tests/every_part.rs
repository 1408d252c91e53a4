//! The benchmark still runs. What it measures here means nothing.

use std::process::Command;

#[test]
#[ignore = "it needs PostgreSQL, Node 22, and `npm ci` in bench/peers"]
fn every_part_runs_and_every_target_gets_a_ratio() {
    let mut bench = Command::new(env!("CARGO_BIN_EXE_defilade-bench"));
    let output = bench.args(["--matches", "4", "--seconds", "2"]).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let report = String::from_utf8(output.stdout).unwrap();
    assert_eq!(report.lines().filter(|line| line.contains(" | at ")).count(), 12, "{report}");
}
