//! The generators' own chance. A library's could change with its version, and every seed's map with it.

/// SplitMix64.
pub struct Luck(pub u64);

impl Luck {
    pub fn new(seed: u32) -> Self {
        Self(seed.into())
    }

    pub fn draw(&mut self) -> u64 {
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
}
