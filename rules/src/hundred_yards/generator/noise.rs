//! Chance that varies smoothly over a map.

use defilade_protocol::hundred_yards::Hex;

use crate::scenario_file::Luck;

impl Luck {
    /// Values from 0 to 99 that rise and fall smoothly, over about so many hexes.
    pub fn noise(&mut self, hexes: u32) -> impl Fn(Hex) -> u32 + use<> {
        // A row is 30 from the next, and so a column is 26.
        let (key, span) = (self.draw(), hexes * 30);
        move |hex| {
            let (column, row) = (u32::from(hex.column), u32::from(hex.row));
            let (x, y) = (column * 26 + u32::from(key as u8), row * 30 + column % 2 * 15 + u32::from((key >> 8) as u8));
            let corner = |east: u32, south: u32| {
                let place = (u64::from(x / span + east) << 32) | u64::from(y / span + south);
                u32::from(Self(key ^ place).below(100))
            };
            let blend = |from: u32, to: u32, at: u32| (from * (span - at % span) + to * (at % span)) / span;
            blend(blend(corner(0, 0), corner(1, 0), x), blend(corner(0, 1), corner(1, 1), x), y)
        }
    }
}
