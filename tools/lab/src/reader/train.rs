//! Learns to name numbers, from tiles that are drawn here and cut out by the reader's own code.

use std::{collections::BTreeMap, fs, io, path::PathBuf};

use ab_glyph::{Font, FontVec};
use game2048_reader::{
    ink::{self, INPUTS, Ink, Span},
    model::{ANSWERS, Model, NO_TILE, STEPS_IN_ONE, UNITS},
};
use game2048_solver::solver::layer::add_scaled;
use rand::{
    RngExt, SeedableRng,
    rngs::Xoshiro256PlusPlus as Random,
    seq::{IndexedRandom, SliceRandom},
};

use super::drawing;
use crate::{about, parallel};

const FIRST_RATE: f32 = 0.006;
/// This share of the tiles bear something that is no tile's number.
const NO_TILE_SHARE: f64 = 0.25;
/// A tile that is named rightly with this chance has nothing left to teach.
const LEARNT: f32 = 0.998;

#[derive(clap::Args)]
pub struct Options {
    /// A folder with TrueType fonts at any depth. A family is those whose names start with the same word.
    #[arg(long)]
    fonts: PathBuf,
    #[arg(long, default_value_t = 240_000)]
    tiles: u64,
    /// How many times each tile is learnt from
    #[arg(long, default_value_t = 10)]
    passes: u32,
    #[arg(long, default_value = "assets/reader.bin")]
    output: PathBuf,
}

struct Example {
    inputs: Box<[f32; INPUTS]>,
    answer: usize,
}

pub fn run(options: &Options, threads: usize) -> io::Result<()> {
    let families = families(options).map_err(about(&options.fonts))?;
    let examples = parallel::map(
        options.tiles,
        threads,
        || (),
        |(), seed| example(&families, seed),
    );
    let mut examples: Vec<Example> = examples.into_iter().flatten().collect();
    let mut random = Random::seed_from_u64(1);
    let mut model = Model::from_weights(|| random.random_range(-0.05..0.05));
    for pass in 0..options.passes {
        examples.shuffle(&mut random);
        let rate = FIRST_RATE * (1.0 - pass as f32 / options.passes as f32).powi(2);
        let loss: f32 = examples
            .iter()
            .map(|example| learn(&mut model, example, rate))
            .sum();
        println!(
            "pass {}: cross-entropy {:.4}",
            pass + 1,
            loss / examples.len() as f32
        );
    }
    let weights = [
        model.hidden.as_flattened(),
        &model.bias,
        model.output.as_flattened(),
    ]
    .concat();
    let bytes: Vec<u8> = weights
        .iter()
        .map(|weight| (weight * STEPS_IN_ONE).round() as i8 as u8)
        .collect();
    fs::write(&options.output, bytes).map_err(about(&options.output))
}

fn families(options: &Options) -> io::Result<Vec<Vec<FontVec>>> {
    let pattern = options.fonts.join("**/*.ttf");
    let mut families = BTreeMap::<String, Vec<FontVec>>::new();
    for path in glob::glob(&pattern.to_string_lossy()).map_err(io::Error::other)? {
        let path = path.map_err(io::Error::other)?;
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        // Hardly any game slants its numbers, or draws them with a hair.
        if ["Italic", "Oblique", "Thin", "ExtraLight"]
            .iter()
            .any(|style| name.contains(style))
        {
            continue;
        }
        let font = FontVec::try_from_vec(fs::read(&path)?).map_err(io::Error::other)?;
        if font.glyph_id('2').0 != 0 {
            let family = name.split(['_', '-', '.']).next().unwrap_or_default();
            families.entry(family.into()).or_default().push(font);
        }
    }
    if families.is_empty() {
        return Err(io::Error::other("there is no TrueType font with digits"));
    }
    Ok(families.into_values().collect())
}

fn example(families: &[Vec<FontVec>], seed: u64) -> Option<Example> {
    let random = &mut Random::seed_from_u64(seed);
    let answer = if random.random_bool(NO_TILE_SHARE) {
        NO_TILE
    } else {
        random.random_range(0..NO_TILE)
    };
    let font = families.choose(random)?.choose(random)?;
    let tile = drawing::tile(&drawing::label(answer, random), font, random);
    match ink::find(&tile, [Span::between(0.0, tile.width() as f32); 2]) {
        Ink::Line { inputs, .. } => Some(Example { inputs, answer }),
        Ink::Blank | Ink::Smudge => None,
    }
}

/// One step of gradient descent on the cross-entropy, which it returns.
fn learn(model: &mut Model, Example { inputs, answer }: &Example, rate: f32) -> f32 {
    let pass = model.pass(inputs);
    if pass.chances[*answer] < LEARNT {
        let steps: [f32; ANSWERS] =
            std::array::from_fn(|other| rate * (f32::from(other == *answer) - pass.chances[other]));
        let mut unit_steps = [0.0; UNITS];
        for unit in (0..UNITS).filter(|&unit| pass.units[unit] > 0.0) {
            let weights = &mut model.output[unit];
            unit_steps[unit] = weights
                .iter()
                .zip(&steps)
                .map(|(weight, step)| weight * step)
                .sum();
            add_scaled(weights, pass.units[unit], &steps);
            // The file has a byte for each.
            *weights = weights.map(|weight| weight.clamp(-1.0, 1.0));
        }
        add_scaled(&mut model.bias, 1.0, &unit_steps);
        for (weights, &input) in model.hidden.iter_mut().zip(&**inputs) {
            add_scaled(weights, input, &unit_steps);
        }
    }
    -pass.chances[*answer].max(f32::MIN_POSITIVE).ln()
}
