//! Whether the story that a review tells of a lost game is true.

mod claims;
mod games;

use std::{collections::BTreeMap, io, sync::Arc};

use game2048_rules::record::Record;
use game2048_solver::{
    review::{Cause, Evidence, Habit},
    solver::{Network, Solver},
    worker::{
        Responder,
        protocol::{Answer, Batch, Question},
    },
};

use crate::parallel;
use games::Kind;

#[derive(clap::Args)]
pub struct Options {
    #[arg(long, default_value_t = 2_000)]
    games: u64,
    /// Draws the players and their games. Tuning uses seeds below a million
    #[arg(long, default_value_t = 1_000_000)]
    first_seed: u64,
    /// Print each game's link and story
    #[arg(long)]
    list: bool,
}

struct Checked {
    kind: Kind,
    record: Record,
    cause: Cause,
    false_claims: Vec<&'static str>,
}

pub fn run(options: &Options, threads: usize) -> io::Result<()> {
    let games = check(options.games, options.first_seed, threads);
    let mut stories = BTreeMap::<Kind, BTreeMap<String, usize>>::new();
    for Checked {
        kind,
        record,
        cause,
        false_claims,
    } in &games
    {
        *stories
            .entry(*kind)
            .or_default()
            .entry(name(cause))
            .or_default() += 1;
        if options.list || !false_claims.is_empty() {
            let (
                top,
                Cause {
                    fault,
                    from,
                    evidence,
                    ..
                },
            ) = (1_u64 << record.board().top_exponent(), cause);
            println!(
                "{kind:?}\t{top}\t{fault:?} at {from}, {evidence:?}\t{false_claims:?}\t#replay={record}"
            );
        }
    }
    for (kind, stories) in stories {
        println!(
            "{kind:?}, {} games: {stories:?}",
            stories.values().sum::<usize>()
        );
    }
    let false_stories = games.iter().filter(|game| !game.false_claims.is_empty());
    println!(
        "Stories with a false claim: {} of {}",
        false_stories.count(),
        games.len()
    );
    Ok(())
}

fn name(cause: &Cause) -> String {
    let lesson = cause.habit().map_or("", Habit::name);
    match cause.evidence {
        Evidence::Lasted { role, .. } => format!("{lesson} {role:?}"),
        Evidence::Cornered { .. } => "no corner".into(),
        Evidence::Ended { .. } => "one move".into(),
        Evidence::Odds { .. } => "luck".into(),
        Evidence::NoMistake { .. } => "unclear".into(),
    }
}

/// Asks for each review and hint as the page does.
fn check(count: u64, first_seed: u64, threads: usize) -> Vec<Checked> {
    let network = Arc::new(Network::bundled());
    let responders = || Responder::new(Solver::with_network(network.clone()));
    parallel::map(count, threads, responders, |responder, index| {
        let kind = Kind::of_game(index);
        let (record, goal) = kind.play(first_seed + index, &mut responder.solver);
        let mut ask = |question| responder.answer(question, &|| 0.0);
        let Answer::Reviewed(Batch {
            verdicts,
            ending: Some(ending),
        }) = ask(Question::review(&record, goal))
        else {
            panic!("with a clock that stands still, a review comes whole");
        };
        let cause = *ending.cause.clone().expect("the game is over");
        let board = Box::new(*record.game_at(cause.from - 1).board());
        let Answer::Advice(hint) = ask(Question::Rate {
            board,
            odds: record.start().odds(),
        }) else {
            panic!("a hint is advice");
        };
        let false_claims = claims::false_claims(&record, &verdicts, &ending, &hint);
        Checked {
            kind,
            record,
            cause,
            false_claims,
        }
    })
}

#[test]
fn no_story_makes_a_false_claim() {
    let games = check(45, 7_000, 2);
    for Checked {
        record,
        cause,
        false_claims,
        ..
    } in &games
    {
        assert_eq!(false_claims, &[""; 0], "{cause:?} of #replay={record}");
    }
    let kinds: std::collections::BTreeSet<_> = games.iter().map(|game| name(&game.cause)).collect();
    assert!(kinds.len() >= 6, "{kinds:?}");
}
