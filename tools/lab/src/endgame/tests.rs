use game2048_rules::engine::{Board, Size};
use game2048_solver::solver::{
    bitboard::{Bits, MoveTables, pack},
    endgame::EndgameNetwork,
    endgame_features::ROWS,
    network::Parts,
    rules::Evaluation,
};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

use super::{
    arrangements::is_disturbed,
    export,
    samples::{Sample, Sampler, Style},
    trainable::TrainableEndgame,
};

const FILE: &[u8] = include_bytes!("../../../../assets/network.bin");

fn packed(text: &str) -> Bits {
    pack(&Board::parse(Size::CLASSIC, text).unwrap()).unwrap()
}

fn value(network: &EndgameNetwork, after: Bits) -> f32 {
    network.value(&after)
}

#[test]
fn what_is_learnt_from_random_weights_reaches_the_solver() {
    let samples = [
        ("edcb 679a 5432 0002", 0.9),
        ("edcb 679a 5432 1210", 0.3),
        ("dc00 3200 1000 0000", 0.99),
    ]
    .map(|(text, chance)| Sample {
        after: packed(text),
        chance,
    });
    let mut network = TrainableEndgame::new(&mut Xoshiro256PlusPlus::seed_from_u64(1));
    for &sample in samples.iter().cycle().take(3000) {
        network.learn(sample, 1.0);
    }
    let exported = EndgameNetwork::unpack(&export::pack(&network, 1e-6).0).unwrap();
    for Sample { after, chance } in samples {
        let value = value(&exported, after);
        assert!((value - chance).abs() < 0.01, "{value} for {chance}");
    }
    assert!(!exported.knows(packed("1234 5678 9abc d000")));
}

#[test]
fn training_goes_on_from_the_very_weights_of_a_file() {
    let stored = EndgameNetwork::unpack(Parts::split(FILE).unwrap().endgame).unwrap();
    let resumed = TrainableEndgame::from_network(FILE)
        .unwrap()
        .snapshot()
        .unwrap();
    for after in ["edcb 679a 5432 0002", "dc00 3200 1000 0000"].map(packed) {
        assert_eq!(value(&resumed, after), value(&stored, after));
    }
}

#[test]
fn an_export_keeps_the_rows_that_training_has_not_met_again() {
    let stored = EndgameNetwork::unpack(Parts::split(FILE).unwrap().endgame).unwrap();
    let resumed = TrainableEndgame::from_network(FILE).unwrap();
    let exported = EndgameNetwork::unpack(&export::pack(&resumed, export::ROUGHNESS).0).unwrap();
    let changed = (0..ROWS)
        .filter(|&row| exported.row(row) != stored.row(row))
        .count();
    // Only those that were barely worth storing may go.
    assert!(changed < 2000, "{changed}");
}

/// Stands in for the network.
struct RatedBy(fn(Bits) -> f32);

impl Evaluation<Bits> for RatedBy {
    const IN_POINTS: bool = false;

    fn contender_floor(best: f32) -> f32 {
        best
    }

    fn value(&self, &after: &Bits) -> f32 {
        self.0(after)
    }
}

#[test]
fn a_sample_weighs_every_spawn_whichever_one_comes() {
    // A 2 in the last cell ends the game, and a 4 can merge.
    let after = packed("edcb 679a 5434 3120");
    for seed in 0..40 {
        let mut sampler = Sampler::new(MoveTables::new(Size::CLASSIC));
        let random = &mut Xoshiro256PlusPlus::seed_from_u64(seed);
        sampler.play(&RatedBy(|_| 1.0), after, Style::Free, |_| true, random);
        let sample = sampler.samples.last().unwrap();
        assert_eq!(sample.after, after);
        assert!((sample.chance - 0.1).abs() < 0.002, "{}", sample.chance);
    }
}

#[test]
fn large_tiles_are_disturbed_when_they_move_and_none_merges() {
    for (position, after, expected) in [
        ("edc0 0006 0000 0010", "edc0 6000 0000 1000", false),
        ("edc0 0007 0000 0010", "edc0 7000 0000 1000", true),
        ("edc0 0077 0000 0010", "edc0 8000 0000 1000", false),
        ("edc0 0066 0000 0010", "edc0 7000 0000 1000", false),
    ] {
        let is_disturbed = is_disturbed(packed(position), packed(after));
        assert_eq!(is_disturbed, expected, "{position}");
    }
}

#[test]
fn locked_play_keeps_its_arrangement_and_learns_what_free_play_would_get() {
    let start = packed("edc0 ba90 0000 0021");
    // Any position whose 16384 has left the first cell is preferred.
    let network = RatedBy(|after| if after & 15 == 14 { 0.2 } else { 0.8 });
    for seed in 0..20 {
        let play = |style| {
            let mut sampler = Sampler::new(MoveTables::new(Size::CLASSIC));
            let random = &mut Xoshiro256PlusPlus::seed_from_u64(seed);
            let end = sampler.play(&network, start, style, |_| true, random);
            (end.unwrap(), sampler.samples.last().unwrap().chance)
        };
        let ((free_end, _), (locked_end, chance)) = (play(Style::Free), play(Style::Locked));
        assert!(is_disturbed(start, free_end) && !is_disturbed(start, locked_end));
        assert!((chance - 0.8).abs() < 0.01, "{chance}");
    }
}
