//! The worst legal scenario that we know of.

use std::fmt::Write;

use defilade_protocol::hundred_yards::Hex;

/// The largest map, with as many objectives as there may be. Each side has 30 mortars, a leader to call them, and so
/// many tanks, up to 500. Half of those face each other, which is worst for listing shots. The rest are far off and just
/// out of sight, which is worst for spotting.
pub fn scenario(tanks: usize) -> String {
    let at = |nth: usize, first_row: usize| Hex { column: (nth % 100) as u8, row: (first_row + nth / 100) as u8 };
    let objectives = Vec::from_iter((0..255).map(|nth| at(nth, 190).to_string()));
    let mut file = format!(
        "id = 'huge'\nruleset = 'hundred-yards'\ntitle = 'Huge'\nbriefing = 'Too much.'\n[map]\nhexes = '''\n{}'''\n\
         [victory]\nobjectives = {objectives:?}\nneeded = 1\nwin = 900\n",
        String::from_iter((0..200).map(|row| if [85, 112].contains(&row) { "W " } else { ". " }.repeat(104) + "\n"))
    );
    for (side, letter, rows, initiative) in [("attacker", 'A', [90, 0], 9), ("defender", 'D', [104, 195], -9)] {
        let mortars = String::from_iter((0..30).map(|nth| format!("{{ id = 'M{letter}{nth}', type = '81 mm' }},")));
        writeln!(file, "[{side}]\nname = '{side}s'\ninitiative = {initiative}\nmortars = [{mortars}]").unwrap();
        writeln!(file, "[[{side}.platoons]]\nname = 'All'\nunits = [").unwrap();
        for nth in 0..tanks {
            let kind = if nth == 0 { "Leader" } else { "StuG III" };
            writeln!(file, "{{ id = 'T{letter}{nth}', type = '{kind}', at = '{}' }},", at(nth / 2, rows[nth % 2]))
                .unwrap();
        }
        file += "]\n";
    }
    file
}
