//! The part of a risk that no play can avoid.
//!
//! On a crowded board, even the best position is likely to be lost some day. That risk would drown the small
//! differences between the moves at hand, so it is taken off. The moves of a position all have one tile sum, and so
//! one allowance, which leaves the ratios of their chances as they are, short of a chance of 1.
//! The allowances are not in the checkpoint, as they are learnt again within a round or two.

/// An allowance grows until this share of the positions with its tile sum have a chance above `SAFE_CHANCE`.
const SAFE_SHARE: f32 = 0.1;
const SAFE_CHANCE: f32 = 0.95;
/// The most that one position moves an allowance.
const RATE: f32 = 3e-6;
/// Tile sums that are this close share an allowance.
const SUM_STEP: u64 = 8;
/// The way to 32768 has ended well before this sum.
const MAX_SUM: u64 = 33_000;

/// For each tile sum, the share by which a chance of getting through is raised.
pub struct Allowances(Vec<f32>);

impl Allowances {
    pub fn new() -> Self {
        Self(vec![0.0; (MAX_SUM / SUM_STEP) as usize])
    }

    /// Returns the chance with its allowance, which learns from it.
    pub fn raise(&mut self, tile_sum: u64, chance: f32) -> f32 {
        let Some(allowance) = self.0.get_mut((tile_sum / SUM_STEP) as usize) else {
            return chance.min(1.0);
        };
        let raised = chance * (1.0 + *allowance);
        let is_safe = f32::from(u8::from(raised > SAFE_CHANCE));
        *allowance = (*allowance + RATE * (SAFE_SHARE - is_safe)).max(0.0);
        raised.min(1.0)
    }
}

#[test]
fn an_allowance_takes_off_a_common_risk_and_keeps_the_ratios_of_chances() {
    let mut allowances = Allowances::new();
    let mut raise = |sum, chance| allowances.raise(sum, chance);
    for _ in 0..300_000 {
        raise(32_000, 0.9);
        raise(9_000, 0.99);
    }
    let (usual, worse) = (raise(32_000, 0.9), raise(32_000, 0.45));
    assert!((usual - SAFE_CHANCE).abs() < 1e-3, "{usual}");
    assert!((worse / usual - 0.5).abs() < 1e-3, "{worse}");
    assert_eq!([raise(32_000, 0.0), raise(9_000, 0.99)], [0.0, 0.99]);
}
