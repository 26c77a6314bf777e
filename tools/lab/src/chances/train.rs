//! Temporal-difference learning of the model of chances, from the learners' own games.

use std::{fs, io, path::PathBuf};

use game2048_solver::{
    review::chance::{
        LAST_GOAL, Manner, goal_after, inputs,
        manner::Choices,
        measures::{MOVES, legal_moves},
        model::{Model, NARROW, STEPS_IN_ONE, WIDE, dot},
    },
    solver::{
        bitboard::{Bits, top},
        layer::add_scaled,
    },
};
use rand::{
    RngExt, SeedableRng,
    seq::{IteratorRandom, SliceRandom},
};

use super::{
    learners::{Learner, Random},
    styles::Style,
};
use crate::{about, packing, progress, self_play::with_new_tile};

/// The positions of a round are shuffled, since those of one game are much alike.
const ROUND: usize = 250_000;
const FIRST_RATE: f32 = 0.006;
const LAST_RATE: f32 = 0.0002;
/// How much of a target is what happened next, rather than the model's own opinion of it.
const TRACE: f32 = 0.9;
/// The share of moves that are random and count for nothing, so that unplayed moves get true values.
const EXPLORATION: f64 = 0.02;
/// Positions this safe are most of every game, so only some of them are learnt.
const SAFE: f32 = 0.97;
const SAFE_KEPT: f64 = 0.25;

#[derive(clap::Args)]
pub struct Options {
    /// Rounds of 250,000 positions
    #[arg(long, default_value_t = 400)]
    rounds: u64,
    #[arg(long, default_value = "assets/chances.bin")]
    output: PathBuf,
}

struct Example {
    after: Bits,
    manner: Manner,
    target: f32,
}

pub fn run(options: &Options) -> io::Result<()> {
    let mut random = Random::seed_from_u64(1);
    let mut model = Model::from_weights(|| random.random_range(-0.15..0.15));
    let bar = progress::bar(options.rounds);
    for round in 0..options.rounds {
        let mut examples = Vec::new();
        while examples.len() < ROUND {
            for style in Style::TRAINED {
                add_game(
                    &mut examples,
                    &Learner::any(style, &mut random),
                    &model,
                    &mut random,
                );
            }
        }
        examples.shuffle(&mut random);
        let left = 1.0 - round as f32 / options.rounds as f32;
        for example in &examples {
            learn(
                &mut model,
                example,
                LAST_RATE + (FIRST_RATE - LAST_RATE) * left * left,
            );
        }
        bar.inc(1);
    }
    bar.finish_and_clear();
    fs::write(&options.output, to_bytes(&model)).map_err(about(&options.output))
}

fn add_game(examples: &mut Vec<Example>, learner: &Learner, model: &Model, random: &mut Random) {
    // Each move: what the learner chose, and what was played.
    let mut moves: Vec<(Bits, Bits)> = Vec::new();
    let mut choices = Choices::default();
    let mut board = with_new_tile(&MOVES, with_new_tile(&MOVES, 0, random), random);
    while top(board) < LAST_GOAL
        && let Some((direction, chosen)) = learner.choose(board, random)
    {
        let other = random
            .random_bool(EXPLORATION)
            .then(|| legal_moves(board).choose(random));
        let played = other.flatten().map_or(chosen, |(_, after)| after);
        choices.add(board, direction);
        moves.push((chosen, played));
        board = with_new_tile(&MOVES, played, random);
    }

    let (manner, mut target) = (choices.manner(), 0.0);
    for pair in moves.windows(2).rev() {
        let ((_, before), (chosen, played)) = (pair[0], pair[1]);
        let mut opinion = 0.0;
        if top(played) < LAST_GOAL {
            opinion = model.chance(played, &manner);
            if opinion < SAFE || random.random_bool(SAFE_KEPT) {
                examples.push(Example {
                    after: played,
                    manner,
                    target,
                });
            }
        }
        target = if top(chosen) >= goal_after(top(before)) {
            1.0
        } else if chosen != played {
            model.chance(chosen, &manner)
        } else {
            TRACE * target + (1.0 - TRACE) * opinion
        };
    }
}

/// One step of gradient descent on the cross-entropy.
fn learn(model: &mut Model, example: &Example, rate: f32) {
    let pass = model.pass(example.after, &example.manner);
    let step = rate * (example.target - pass.chance);
    let narrow_steps: [f32; NARROW] = std::array::from_fn(|unit| {
        if pass.narrow[unit] > 0.0 {
            step * model.output[unit]
        } else {
            0.0
        }
    });
    add_scaled(&mut model.output, step, &pass.narrow);
    add_scaled(&mut model.bias, 1.0, &narrow_steps);
    let mut wide_steps = [0.0; WIDE];
    for unit in (0..WIDE).filter(|&unit| pass.wide[unit] > 0.0) {
        wide_steps[unit] = dot(&model.second[unit], &narrow_steps);
        add_scaled(&mut model.second[unit], pass.wide[unit], &narrow_steps);
    }
    inputs::for_each(example.after, &example.manner, |input, share| {
        add_scaled(&mut model.first[input], share, &wide_steps)
    });
}

fn to_bytes(model: &Model) -> Vec<u8> {
    let weights = [
        model.first.as_flattened(),
        model.second.as_flattened(),
        &model.bias,
        &model.output,
    ]
    .concat();
    let rounded = |weight: &f32| packing::zigzag((weight * STEPS_IN_ONE).round() as i16);
    let steps: Vec<u16> = weights.iter().map(rounded).collect();
    packing::deflate(&packing::list(&steps).collect::<Vec<u8>>())
}
