use super::{
    Advice, BUDGET, Fact, Judgement, Sequel, Verdict, Viewpoint, chance, luck, outlook::Outlook,
    shapes, stake::luck_stake,
};
use crate::{
    engine::{Board, Spawn},
    record::Record,
    solver::Solver,
};

/// A learner's move is only called a mistake if the solver too finds it this much worse than the
/// advised one. Without that, rollouts bear out little more than half of them.
const CONFIRMING_COST: f32 = 0.06;
/// An open row is blamed for a forced move that comes within this many moves.
const BLAMED_MOVES: u8 = 8;

/// Walks through a game, one move at a time.
#[derive(Clone, Debug)]
pub struct Reviewer {
    record: Record,
    board: Board,
    index: usize,
    /// Chosen before the first verdict.
    viewpoint: Option<Viewpoint>,
    outlook: Outlook,
}

impl Reviewer {
    /// Starts before the first move.
    pub fn new(record: Record) -> Self {
        Self {
            board: *record.game_at(0).board(),
            record,
            index: 0,
            viewpoint: None,
            outlook: Outlook::new(),
        }
    }

    /// Reviews the next move, or returns `None` after the last.
    pub fn next_verdict(&mut self, solver: &mut Solver) -> Option<Verdict> {
        let (step, odds) = (self.record.step(self.index)?, self.record.start().odds());
        let (board, viewpoint) = (self.board, self.viewpoint(solver));
        let (after, _) = board.after(step.direction)?;
        let ratings = solver.rate(&board, odds, BUDGET);
        let by_solver = |direction| Judgement::from_ratings(&board, odds, &ratings, direction);
        let solvers_luck = solver.luck(&after, step.spawn, odds, ratings.basis());
        let stake = luck_stake(&board, &ratings, solvers_luck);
        let (advice, luck) = match viewpoint {
            Viewpoint::Solver => (
                Advice::from_ratings(&board, odds, &ratings),
                luck::to_solver(solvers_luck, stake),
            ),
            Viewpoint::Learner(manner) => (
                Advice::for_learner(&board, odds, &manner)?,
                luck::to_learner(&after, step.spawn, odds, &manner),
            ),
        };

        let mut judgement = *advice.of(step.direction)?;
        judgement.fact = judgement
            .fact
            .map(|fact| self.with_hindsight(fact, step.spawn));
        let played_by_solver = by_solver(step.direction)?;
        let is_confirmed = confirms(&played_by_solver, &by_solver(judgement.best)?);
        if !is_confirmed {
            judgement.soften();
        }

        let verdict = Verdict {
            index: self.index,
            judgement,
            luck,
            outlook: self
                .outlook
                .advance(solvers_luck.came, ratings.basis(), stake),
            basis: ratings.basis(),
            shortfall: played_by_solver.shortfall(),
            is_confirmed,
            runner_up: advice.lowest_cost_without(step.direction),
        };
        self.board = after.with_spawn(step.spawn)?;
        self.index += 1;
        Some(verdict)
    }

    /// The usual top tile of the learner whose play the review assumes. `None` for the solver's.
    #[doc(hidden)]
    pub fn usual_tile(&mut self, solver: &mut Solver) -> Option<u8> {
        match self.viewpoint(solver) {
            Viewpoint::Solver => None,
            Viewpoint::Learner(manner) => Some(chance::usual_tile(&manner)),
        }
    }

    fn viewpoint(&mut self, solver: &mut Solver) -> Viewpoint {
        *self
            .viewpoint
            .get_or_insert_with(|| Viewpoint::for_game(&self.record, solver))
    }

    #[doc(hidden)]
    pub fn sequel(&mut self, verdict: &Verdict, solver: &mut Solver) -> Sequel {
        let game = self.record.game_at(verdict.index);
        Sequel::new(game, verdict, self.viewpoint(solver), solver)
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
}

/// Whether the solver too finds the played move clearly worse than the advised one.
fn confirms(played_by_solver: &Judgement, advised_by_solver: &Judgement) -> bool {
    played_by_solver.cost - advised_by_solver.cost >= CONFIRMING_COST
}
