//! The generator's own chance. A library's could change with its version, and every seed's map with it.

use defilade_protocol::hundred_yards::Hex;

/// SplitMix64.
pub struct Luck(u64);

impl Luck {
    pub fn new(seed: u32) -> Self {
        Self(seed.into())
    }

    fn draw(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ (mixed >> 31)
    }

    pub fn below(&mut self, limit: u8) -> u8 {
        (self.draw() % u64::from(limit.max(1))) as u8
    }

    pub fn chance(&mut self, percent: u8) -> bool {
        self.below(100) < percent
    }

    /// Panics if there is nothing to pick.
    pub fn pick<T: Copy>(&mut self, among: &[T]) -> T {
        among[(self.draw() % among.len() as u64) as usize]
    }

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
