//! The part of a risk that no play can avoid.
//!
//! On a crowded board, even the best position is likely to be lost some day. That risk would drown the small
//! differences between the moves at hand, so it is taken off. The moves of a position all have one tile sum, and so
//! one allowance, which leaves the ratios of their chances as they are.

use super::arrangements::Formation;

/// An allowance grows until this share of the positions with its tile sum are left with less than `SAFE_RISK`.
const SAFE_SHARE: f32 = 0.1;
const SAFE_RISK: f32 = 0.05;
/// The most that one position moves an allowance.
const RATE: f32 = 1e-5;
/// Tile sums that are this close share an allowance.
const SUM_STEP: u64 = 8;
const MAX_SUM: u64 = 1 << 16;

/// For each tile sum and formation, the share by which a chance of getting through is raised.
pub struct Allowances(Vec<[f32; 2]>);

impl Allowances {
    pub fn new() -> Self {
        Self(vec![[0.0; 2]; (MAX_SUM / SUM_STEP) as usize])
    }

    /// Returns the risk less its allowance, which learns from it.
    pub fn deduct(&mut self, formation: Formation, tile_sum: u64, risk: f32) -> f32 {
        let allowance = &mut self.0[(tile_sum / SUM_STEP) as usize][formation as usize];
        let rest = risk - *allowance * (1.0 - risk);
        let is_safe = f32::from(u8::from(rest < SAFE_RISK));
        *allowance = (*allowance + RATE * (SAFE_SHARE - is_safe)).max(0.0);
        rest.max(0.0)
    }
}

#[test]
fn an_allowance_takes_off_a_common_risk_and_keeps_the_ratios_of_chances() {
    let mut allowances = Allowances::new();
    let mut deduct = |sum, risk| allowances.deduct(Formation::Snake, sum, risk);
    for _ in 0..200_000 {
        deduct(32_000, 0.1);
        deduct(9_000, 0.01);
    }
    let (usual, worse) = (deduct(32_000, 0.1), deduct(32_000, 0.55));
    assert!((usual - SAFE_RISK).abs() < 1e-3, "{usual}");
    assert!(
        ((1.0 - worse) / (1.0 - usual) - 0.5).abs() < 1e-3,
        "{worse}"
    );
    assert_eq!([deduct(32_000, 1.0), deduct(9_000, 0.01)], [1.0, 0.01]);
}
