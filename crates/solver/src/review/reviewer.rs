use game2048_rules::{
    engine::{Board, Size, Spawn},
    record::Record,
};

use super::{
    Advice, BUDGET, Cause, Ending, Fact, Judgement, Sequel, Story, Verdict, Viewpoint, chance,
    incidents::{TURNING_POINTS, is_same_incident},
    lasting, luck,
    outlook::Outlook,
    shapes,
    stake::luck_stake,
};
use crate::solver::Solver;

/// A learner's move is preferred as a turning point if the solver too finds it this much worse than the
/// advised one. Without that, rollouts bear out little more than half of them.
const CONFIRMING_COST: f32 = 0.06;
/// An open row is blamed for a forced move that comes within this many moves.
const BLAMED_MOVES: u8 = 8;
/// A long game's last stage is no longer than this.
const LONGEST_STAGE: usize = 500;
/// The exponent of 4096.
const EXPERTS_TILE: u8 = 12;

/// Walks through a game, one move at a time.
#[derive(Clone, Debug)]
pub struct Reviewer {
    record: Record,
    board: Board,
    index: usize,
    /// Chosen before the first verdict.
    viewpoint: Option<Viewpoint>,
    outlook: Outlook,
    /// The number of the move that made the top tile, or 0 if that is not yet a goal.
    made_top: usize,
    /// The verdicts on the game's last moves, as far as the review has come.
    last_verdicts: Vec<Verdict>,
    /// The game is played for a tile that the learners' chances say nothing of.
    has_other_goal: bool,
    kept_corner: bool,
}

impl Reviewer {
    /// Starts before the first move.
    pub fn new(record: Record) -> Self {
        let made_top = record.milestones().pop().filter(|&(_, tile)| {
            tile >= chance::FIRST_GOAL || record.start().size() != Size::CLASSIC
        });
        Self {
            made_top: made_top.map_or(0, |(number, _)| number),
            last_verdicts: Vec::new(),
            has_other_goal: false,
            kept_corner: true,
            board: *record.game_at(0).board(),
            record,
            index: 0,
            viewpoint: None,
            outlook: Outlook::new(),
        }
    }

    /// Reviews the game as one that is won by the tile with this exponent.
    #[doc(hidden)]
    pub fn with_goal(mut self, goal: u8) -> Self {
        self.has_other_goal = goal < chance::goal_after(self.board.top_exponent());
        self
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
        let is_recent = self.index + LONGEST_STAGE >= self.record.len();
        let made_big_tile = shapes::merges(&board, step.direction)
            .into_iter()
            .any(|tile| shapes::is_big(&board, tile + 1));

        let verdict = Verdict {
            index: self.index,
            judgement,
            luck,
            outlook: self
                .outlook
                .advance(solvers_luck.came, ratings.basis(), stake, made_big_tile),
            basis: ratings.basis(),
            shortfall: played_by_solver.shortfall(),
            is_confirmed,
            is_in_last_stage: self.index >= self.made_top
                && (is_recent || viewpoint != Viewpoint::Solver),
            runner_up: advice.lowest_cost_without(step.direction),
        };
        self.board = after.with_spawn(step.spawn)?;
        self.index += 1;
        self.kept_corner &= lasting::off_corner(&self.board).is_none();
        self.last_verdicts
            .extend((is_recent || verdict.is_in_last_stage).then_some(verdict));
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
        let choose = || {
            if self.has_other_goal {
                Viewpoint::Solver
            } else {
                Viewpoint::for_game(&self.record, solver)
            }
        };
        *self.viewpoint.get_or_insert_with(choose)
    }

    /// Why the game ended. `None` if it is not over, or until its last move has been reviewed.
    pub fn cause(&self) -> Option<Cause> {
        let is_known = self.index == self.record.len() && self.index > 0 && self.board.is_dead();
        is_known.then(|| {
            if self.is_expert() {
                Cause::for_expert(&self.record, &self.last_verdicts)
            } else {
                Cause::for_learner(&self.record, &self.last_verdicts, self.made_top)
            }
        })
    }

    fn is_expert(&self) -> bool {
        let (board, odds) = (self.record.board(), self.record.start().odds());
        let is_too_good = self.viewpoint == Some(Viewpoint::Solver)
            && chance::is_modelled(board, odds)
            && !self.has_other_goal;
        is_too_good || (board.size() == Size::CLASSIC && board.top_exponent() >= EXPERTS_TILE)
    }

    /// Once every move has been added to `story`.
    #[doc(hidden)]
    pub fn ending(&mut self, story: &Story, solver: &mut Solver) -> Ending {
        let (cause, viewpoint) = (self.cause(), self.viewpoint(solver));
        let is_cause =
            |verdict: &&Verdict| Some(verdict.number()) == cause.as_ref().map(|cause| cause.from);
        let first = self
            .last_verdicts
            .iter()
            .find(is_cause)
            .filter(|verdict| verdict.is_in_last_stage && !verdict.grade().is_sound());
        let others = story
            .costliest()
            .iter()
            .filter(|turn| first.is_none_or(|first| !is_same_incident(first, turn)));
        let turns = first.into_iter().chain(others).take(TURNING_POINTS);
        let mut sequel =
            |turn: &Verdict| Sequel::new(self.record.game_at(turn.index), turn, viewpoint, solver);
        let mut sequels: Vec<_> = turns.map(&mut sequel).collect();
        if sequels.iter().all(|sequel| sequel.judge.is_none()) {
            sequels.extend(story.escape().map(sequel));
        }
        Ending {
            sequels,
            kept_corner: self.kept_corner,
            cause,
            is_expert: self.is_expert(),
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
}

/// Whether the solver too finds the played move clearly worse than the advised one.
fn confirms(played_by_solver: &Judgement, advised_by_solver: &Judgement) -> bool {
    played_by_solver.cost - advised_by_solver.cost >= CONFIRMING_COST
}
