//! libFuzzer's way in. FUZZ_TARGET names the target, and FUZZ_SEEDS a folder to put its first inputs in.

#![no_main]

use std::sync::LazyLock;
use std::{env, fs};

use defilade_fuzz::{TARGETS, Target};

static TARGET: LazyLock<&Target> = LazyLock::new(|| {
    let name = env::var("FUZZ_TARGET").unwrap_or_default();
    TARGETS.iter().find(|target| target.name == name).expect("FUZZ_TARGET is notation, frames, scenario or record")
});

fn sow() {
    let Ok(folder) = env::var("FUZZ_SEEDS") else { return };
    for (nth, seed) in (TARGET.seeds)().into_iter().enumerate() {
        fs::write(format!("{folder}/seed-{nth}"), seed).expect("FUZZ_SEEDS is a folder");
    }
}

libfuzzer_sys::fuzz_target!(init: sow(), |input: &[u8]| (TARGET.run)(input));
