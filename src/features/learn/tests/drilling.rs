use game2048_solver::review::{Judge, Judgement};

use crate::services::Exact;
use crate::shell::testing::*;

/// Two locked rows, under which Left alone can make the 64 at once.
const ENDGAME: &str = "board=dcba678955100000";

impl Tab {
    pub fn attempt(&self) -> DrillAttempt {
        self.drill_screen()
            .cloned()
            .unwrap_or_else(|| panic!("at {}", self.address()))
    }

    /// Plays the drill to its end, with the move that `choose` likes most.
    pub fn drill(&mut self, liking: fn(&Judgement) -> f32) {
        self.think_to_the_end();
        while let Some(advice) = self.attempt().advice.clone() {
            let moves = advice.moves.iter().flatten();
            self.swipe(
                moves
                    .max_by(|one, other| liking(one).total_cmp(&liking(other)))
                    .unwrap()
                    .played,
            );
            self.think_to_the_end();
        }
    }
}

#[test]
fn perfect_play_keeps_a_full_score_and_makes_no_puzzle() {
    let mut tab = Tab::new("/drill/two-rows/64");
    tab.think();
    assert!(tab.features().solver.status.table.is_some() && tab.attempt().game.is_none());
    tab.drill(|judgement| -judgement.cost);
    let attempt = tab.attempt();
    assert_eq!(
        (attempt.tally.kept, attempt.tally.streak),
        (1.0, attempt.game.as_ref().unwrap().moves())
    );
    assert!(attempt.end.is_some() && tab.features().solver.status.table.is_none());
    assert_eq!(tab.notebook().notes().count(), 0);
}

#[test]
fn errors_lower_the_score_and_join_the_puzzles() {
    let mut tab = Tab::new("/drill/two-by-four/128");
    tab.drill(|judgement| judgement.cost);
    assert!(tab.attempt().tally.kept < 0.9);
    tab.follow_link("/puzzles");
    tab.think_to_the_end();
    let puzzles = tab.puzzles_screen().unwrap();
    assert!(matches!(
        puzzles.puzzle.as_ref().unwrap().card.judge,
        Judge::Table(_)
    ));
}

#[test]
fn a_move_made_before_the_table_has_answered_is_not_lost() {
    let mut tab = Tab::new("/drill/two-by-four/128");
    tab.think_to_the_end();
    tab.swipe(
        tab.attempt()
            .advice
            .as_ref()
            .unwrap()
            .best()
            .unwrap()
            .played,
    );
    let game = tab.attempt().game.clone().unwrap();
    tab.swipe(
        Direction::ALL
            .into_iter()
            .find(|&next| game.prediction(next).moved())
            .unwrap(),
    );
    tab.think_to_the_end();
    assert_eq!(tab.attempt().game.as_ref().unwrap().moves(), 2);
}

#[test]
fn a_drill_comes_back_after_a_reload_with_its_position_and_score() {
    let mut tab = Tab::new("/drill/two-by-four/128");
    tab.drill(|judgement| judgement.cost);
    let (before, address) = (tab.attempt(), tab.address().to_owned());
    let notes = tab.notebook().clone();
    tab.wait(DAY_MS);
    tab.reload();
    tab.think_to_the_end();
    let after = tab.attempt();
    assert_eq!(
        (&after.game, after.tally, after.end),
        (&before.game, before.tally, before.end)
    );
    assert_eq!(tab.address(), address);
    assert_eq!(tab.notebook(), &notes);
}

#[test]
fn a_drill_with_a_goal_that_it_does_not_offer_is_no_screen() {
    assert!(
        Tab::new("/drill/two-rows/4096")
            .alert()
            .contains("not a screen")
    );
}

#[test]
fn the_analysis_board_and_the_review_show_exact_chances() {
    let chance_of_left = |exact: &Exact| {
        exact
            .chances
            .answer()
            .unwrap()
            .of(Left)
            .unwrap()
            .exact_chance()
            .unwrap()
            .after
    };
    let mut tab = Tab::new(&format!("{ENDGAME}&view=analysis"));
    tab.think_to_the_end();
    let solve = tab.solve_screen().unwrap();
    assert_eq!(chance_of_left(&solve.exact), 1.0);

    tab.follow_link(ENDGAME);
    tab.swipe(Left);
    tab.review_game(tab.game().key());
    tab.think_to_the_end();
    assert_eq!(chance_of_left(&tab.viewer().exact), 1.0);
}

#[test]
fn a_goal_wins_when_it_is_made_and_play_again_returns_to_its_position() {
    let mut tab = Tab::new(&format!("{ENDGAME}&goal=64"));
    let start = tab.board();
    for _ in 0..2 {
        tab.reload();
        tab.swipe(Left);
        assert!(tab.game().info.win == Win::Showing && tab.speech().ends_with("you made 64!"));
        tab.act(game::Msg::PlayAgain);
        assert_eq!(
            (tab.board(), tab.game().info.win),
            (start.clone(), Win::Ahead)
        );
    }
}

#[test]
fn with_a_goal_2048_does_not_win() {
    let mut tab = Tab::new("board=aa00000000000000&goal=4096");
    tab.swipe(Left);
    assert_eq!(tab.game().info.win, Win::Ahead);
}

#[test]
fn a_goal_that_is_no_tile_is_refused() {
    for goal in ["500", "2", "0", "x", "18446744073709551616"] {
        assert!(
            Tab::new(&format!("{ENDGAME}&goal={goal}"))
                .alert()
                .contains("A goal is"),
            "{goal}"
        );
    }
}

#[test]
fn try_again_deals_the_same_position_and_outlasts_a_reload() {
    let mut tab = Tab::new("/drill/two-by-four/128");
    tab.think_to_the_end();
    let dealt = tab.board();
    tab.drill(|judgement| judgement.cost);
    tab.act(drill::Msg::TryAgain);
    tab.think_to_the_end();
    assert_eq!(tab.board(), dealt);
    tab.drill(|judgement| judgement.cost);
    let end = tab.board();
    tab.reload();
    tab.think_to_the_end();
    assert_eq!(tab.board(), end);
}
