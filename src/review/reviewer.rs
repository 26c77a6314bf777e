use serde::{Deserialize, Serialize};

use super::{
    Advice, Fact, Grade, Judgement, Verdict, Viewpoint,
    advice::BUDGET,
    chance::{self, LearnerChances, Manner},
    puzzles::{self, Judge},
    shapes,
    stake::stake,
    story::Marks,
};
use crate::{
    engine::{Board, Direction, Odds, Spawn},
    record::Record,
    solver::{Basis, Luck, Solver},
};

/// How quickly the outlook forgets a better position, as a share for each move.
const FORGETTING: f32 = 0.02;
/// A player is past the learners if they have made 512, with this accuracy over a sample of moves.
const STRONG_TOP: u8 = 9;
const STRONG_ACCURACY: u8 = 90;
const SAMPLED_MOVES: usize = 48;
/// A learner's move is only called a mistake if the solver too finds it this much worse than the
/// advised one. Without that, rollouts bear out little more than half of them.
const CONFIRMING_COST: f32 = 0.06;
/// An open row is blamed for a forced move that comes within this many moves.
const BLAMED_MOVES: u8 = 8;
/// The moves that are shown of a better line.
const SEQUEL_MOVES: usize = 5;

/// What could have been, at a turning point.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Sequel {
    pub index: usize,
    /// The better move and some good ones after it, with new tiles from the game's seed.
    pub moves: Vec<Direction>,
    /// `None` if the position has no answer clear enough for a puzzle.
    pub judge: Option<Judge>,
}

/// Walks through a game, one move at a time.
#[derive(Clone, Debug)]
pub struct Reviewer {
    record: Record,
    board: Board,
    index: usize,
    /// Chosen before the first verdict.
    viewpoint: Option<Viewpoint>,
    /// The best value of late, and what it rests on.
    reference: (f32, Basis),
}

impl Reviewer {
    /// Starts before the first move.
    pub fn new(record: Record) -> Self {
        Self {
            board: *record.game_at(0).board(),
            record,
            index: 0,
            viewpoint: None,
            reference: (0.0, Basis::Exact),
        }
    }

    /// Reviews the next move, or returns `None` after the last.
    pub fn next_verdict(&mut self, solver: &mut Solver) -> Option<Verdict> {
        let (step, odds) = (self.record.step(self.index)?, self.record.start().odds());
        let (board, viewpoint) = (self.board, self.viewpoint(solver));
        let (after, _) = board.after(step.direction)?;
        let ratings = solver.rate(&board, odds, BUDGET);
        let by_solver = Judgement::from_ratings(&board, odds, &ratings, step.direction)?;
        let Luck { came, expected } = solver.luck(&after, step.spawn, odds, ratings.basis());
        // A heuristic's values drift with the depth of the search, so only its own mean is a fair stake.
        let stake = if ratings.basis() == Basis::Heuristic {
            expected.max(f32::MIN_POSITIVE)
        } else {
            stake(&board, &ratings)
        };
        let (advice, luck) = match viewpoint {
            Viewpoint::Solver => (
                Advice::from_ratings(&board, odds, &ratings),
                (came - expected) / stake,
            ),
            Viewpoint::Learner(manner) => (
                Advice::for_learner(&board, odds, &manner)?,
                learners_luck(&after, step.spawn, odds, &manner),
            ),
        };
        let mut judgement = *advice.of(step.direction)?;
        judgement.fact = judgement
            .fact
            .map(|fact| self.with_hindsight(fact, step.spawn));
        let advised = Judgement::from_ratings(&board, odds, &ratings, judgement.best)?;
        let is_confirmed = by_solver.cost - advised.cost >= CONFIRMING_COST;
        if judgement.chance().is_some() && judgement.grade.is_serious() && !is_confirmed {
            judgement.grade = Grade::Inaccuracy;
        }
        let others = advice
            .moves
            .iter()
            .flatten()
            .filter(|other| other.played != step.direction);
        let verdict = Verdict {
            index: self.index,
            judgement,
            luck,
            outlook: self.outlook(came, ratings.basis(), stake),
            basis: ratings.basis(),
            shortfall: shortfall(&by_solver),
            is_confirmed,
            runner_up: others
                .map(|other| other.cost)
                .reduce(f32::min)
                .unwrap_or(0.0),
        };
        self.board = after.with_spawn(step.spawn)?;
        self.index += 1;
        Some(verdict)
    }

    /// The usual top tile of the learner whose play the review assumes. `None` for the solver's.
    pub(crate) fn usual_tile(&mut self, solver: &mut Solver) -> Option<u8> {
        match self.viewpoint(solver) {
            Viewpoint::Solver => None,
            Viewpoint::Learner(manner) => Some(chance::usual_tile(&manner)),
        }
    }

    fn viewpoint(&mut self, solver: &mut Solver) -> Viewpoint {
        *self
            .viewpoint
            .get_or_insert_with(|| choose_viewpoint(&self.record, solver))
    }

    pub(crate) fn sequel(&mut self, verdict: &Verdict, solver: &mut Solver) -> Sequel {
        let (mut game, viewpoint) = (self.record.game_at(verdict.index), self.viewpoint(solver));
        let judge = if viewpoint == Viewpoint::Solver {
            Judge::Solver
        } else {
            Judge::Learner
        };
        let answer = judge.advise(game.board(), game.odds(), solver);
        let is_clear = puzzles::is_clear(
            &answer,
            &viewpoint.advise(game.board(), game.odds(), solver),
        );
        let is_puzzle = is_clear
            && !verdict.grade().is_sound()
            && answer
                .best()
                .is_some_and(|best| best.played == verdict.best());
        let mut moves = Vec::new();
        let mut next = Some(verdict.best());
        while let Some(direction) = next.filter(|_| moves.len() < SEQUEL_MOVES) {
            game.play(direction);
            moves.push(direction);
            let advice = viewpoint.advise(game.board(), game.odds(), solver);
            next = advice.best().map(|best| best.played);
        }
        Sequel {
            index: verdict.index,
            moves,
            judge: is_puzzle.then_some(judge),
        }
    }

    fn with_hindsight(&self, fact: Fact, spawn: Spawn) -> Fact {
        let Fact::OpenRow { tile, .. } = fact else {
            return fact.followed_by(spawn);
        };
        let later = (1..=BLAMED_MOVES).map(|moves| (moves, self.index + usize::from(moves)));
        let forced_after = later
            .take_while(|&(_, index)| index < self.record.len())
            .map(|(moves, index)| (moves, *self.record.game_at(index).board()))
            .take_while(|(_, board)| board.top_exponent() == tile && shapes::has_open_row(board))
            .find_map(|(moves, board)| shapes::must_leave_corner(&board).then_some(moves));
        Fact::OpenRow { tile, forced_after }
    }

    /// Small falls are magnified by the same stake as the costs, and a fall to nothing gives 0.
    fn outlook(&mut self, value: f32, basis: Basis, stake: f32) -> f32 {
        let last = if self.reference.1 == basis {
            self.reference.0
        } else {
            value
        };
        let reference = value.max(last + (value - last) * FORGETTING);
        self.reference = (reference, basis);
        let kept = value / reference.max(f32::MIN_POSITIVE);
        if basis == Basis::Network {
            kept * stake / (stake + (reference - value) * kept)
        } else {
            kept
        }
    }
}

fn shortfall(by_solver: &Judgement) -> f32 {
    if by_solver.grade == Grade::Best {
        0.0
    } else {
        by_solver.cost
    }
}

fn choose_viewpoint(record: &Record, solver: &mut Solver) -> Viewpoint {
    if !chance::is_modelled(record.board(), record.start().odds()) || is_strong(record, solver) {
        Viewpoint::Solver
    } else {
        Viewpoint::Learner(Manner::of_game(record))
    }
}

fn is_strong(record: &Record, solver: &mut Solver) -> bool {
    if record.board().top_exponent() < STRONG_TOP || record.len() < SAMPLED_MOVES {
        return false;
    }
    let (mut marks, odds) = (Marks::default(), record.start().odds());
    for index in (0..SAMPLED_MOVES).map(|sample| sample * record.len() / SAMPLED_MOVES) {
        let board = *record.game_at(index).board();
        let ratings = solver.rate(&board, odds, BUDGET);
        let judgement = record
            .step(index)
            .and_then(|step| Judgement::from_ratings(&board, odds, &ratings, step.direction));
        if let Some(judgement) = judgement.filter(|judgement| judgement.grade != Grade::Forced) {
            marks.add(shortfall(&judgement));
        }
    }
    marks.accuracy() >= STRONG_ACCURACY
}

/// The chance after the tile that came, less the mean over all that could have come.
fn learners_luck(after: &Board, came: Spawn, odds: Odds, manner: &Manner) -> f32 {
    let best_chance = |board: Board| {
        let chances = LearnerChances::new(&board, odds, manner)?;
        chances.ranked().first().map(|&(_, chance)| chance)
    };
    let chance = |spawn| after.with_spawn(spawn).and_then(best_chance).unwrap_or(0.0);
    let weighted = shapes::spawns(after, odds).map(|(spawn, weight)| weight as f32 * chance(spawn));
    chance(came) - weighted.sum::<f32>()
}
