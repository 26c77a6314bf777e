use game2048_solver::review::Habit;

use super::{Msg, Report};
use crate::{
    features::{daily, history::Measure},
    saves::NextStep,
    shell::testing::*,
};

impl Tab {
    fn report(&self) -> Option<Report> {
        self.features().states.progress.report.answer().copied()
    }

    fn habit(&self) -> Option<(Habit, Option<u8>)> {
        self.features()
            .states
            .progress
            .habit(&self.state.play, self.notebook())
    }

    /// Plays a new game to its end with the first legal move of these, and returns the share of moves with the top tile in a corner.
    fn lose(&mut self, moves: [Direction; 4], is_circling: bool) -> u8 {
        self.act(NEW_GAME);
        let mut cornered = 0;
        while !self.game().position.is_over() {
            let order = moves
                .into_iter()
                .cycle()
                .skip(if is_circling { self.moves() } else { 0 });
            let before = *self.game().position.board();
            let legal = order
                .take(4)
                .filter_map(|direction| Some((direction, before.after(direction)?.0)));
            let is_cornered = |board: &Board| {
                [0, 3, 12, 15]
                    .iter()
                    .any(|&cell| board.cells()[cell] == board.top_exponent())
            };
            let (direction, _) = legal
                .min_by_key(|(_, after)| !is_circling && !is_cornered(after))
                .unwrap();
            self.swipe(direction);
            cornered += usize::from(is_cornered(self.game().position.board()));
        }
        (100.0 * cornered as f32 / self.moves() as f32).round() as u8
    }

    fn lose_in_circles(&mut self) -> u8 {
        self.lose([Left, Down, Right, Up], true)
    }

    fn lose_in_a_corner(&mut self) -> u8 {
        self.lose([Left, Down, Right, Up], false)
    }

    fn offers_daily(&self) -> bool {
        daily::is_on_offer(&self.state.play, &self.state.env)
    }

    fn puzzles_waiting(&self) -> usize {
        self.notebook().puzzles_waiting(self.state.env.today(), UTC)
    }
}

#[test]
fn the_level_comes_with_the_third_game_and_is_the_same_in_history_and_after_a_reload() {
    let (mut tab, mut tops) = (Tab::new(""), Vec::new());
    for games in 1..=4 {
        tab.lose_in_circles();
        tops.push(tab.game().outcome().top);
        assert_eq!(tab.report().unwrap().level.is_some(), games >= 3);
    }
    let level = tab.report().unwrap().level.unwrap();
    assert_eq!(
        (level.made, level.of),
        (tops.iter().filter(|&&top| top >= level.tile).count(), 4)
    );
    assert_eq!(
        crate::services::progress::level(&tab.statistics()),
        Some(level)
    );
    tab.reload();
    assert_eq!(tab.report().unwrap().level, Some(level));
    assert!(tab.question.is_none());
    tab.undo(1);
    assert_eq!(tab.report(), None);
}

#[test]
fn a_lessons_habit_goes_into_the_games_until_it_has_held_for_three() {
    let mut tab = Tab::new("");
    let before = tab.lose_in_circles();
    tab.wait(1_000);
    tab.follow_link("/lesson/corner");
    tab.follow_the_lesson();
    tab.act(Navigate::Step(NextStep::Game));
    assert_eq!(tab.habit(), Some((Habit::KeepCorner, None)));
    assert_eq!(tab.history().measure(), Measure::Habit(Habit::KeepCorner));

    let held = tab.lose_in_a_corner();
    let report = tab.report().unwrap().habit.unwrap();
    assert_eq!((report.held, report.before), (held, Some(before)));
    assert!(held > before && tab.is_ranked());

    tab.lose_in_circles();
    let mut run = 0;
    while run < 3 {
        assert!(!tab.report().unwrap().habit.unwrap().is_learnt);
        run = if tab.lose_in_a_corner() >= 80 {
            run + 1
        } else {
            0
        };
        assert!(tab.statistics().games() < 20);
    }
    assert!(tab.report().unwrap().habit.unwrap().is_learnt);
    tab.act(NEW_GAME);
    assert_eq!(tab.habit(), None);
}

#[test]
fn a_dismissed_habit_stays_away() {
    let mut tab = Tab::new("/lesson/row");
    tab.follow_the_lesson();
    tab.reload();
    assert_eq!(tab.habit(), Some((Habit::FillRow, None)));
    tab.act(Msg::DismissHabit);
    tab.reload();
    assert_eq!(tab.habit(), None);
}

#[test]
fn a_stage_starts_where_the_top_tile_was_made_and_counts_each_try_once() {
    let mut tab = Tab::reviewed();
    let record = tab.game().record.clone();
    let (moves, top) = record.milestones().pop().unwrap();
    let step = tab.notebook().step_after_puzzles();
    assert_eq!(step, NextStep::Stage(top + 1));
    tab.act(Navigate::Step(step));
    let (mut seeds, mut made) = (std::collections::BTreeSet::new(), 0);
    for tries in 1..=4 {
        assert_eq!(
            (tab.board(), tab.standing()),
            (
                record.game_at(moves).board().to_string(),
                Standing::Practice
            )
        );
        assert!(seeds.insert(tab.game().record.start().seed()));
        tab.circle(usize::MAX);
        made += u32::from(tab.game().outcome().top > top);
        tab.undo(2);
        tab.reload();
        tab.circle(usize::MAX);
        let stage = tab.notebook().stage().unwrap();
        assert_eq!((stage.made, stage.tries), (made, tries));
        tab.act(game::Msg::PlayAgain);
    }
    tab.act(Navigate::Step(tab.notebook().step().unwrap()));
    assert_eq!(tab.standing(), Standing::Counts);
}

#[test]
fn a_new_day_offers_its_game_only_to_someone_who_has_played_one_and_not_during_play() {
    let mut tab = Tab::new("");
    tab.lose_in_circles();
    tab.wait(DAY_MS);
    tab.reload();
    assert!(!tab.offers_daily());
    tab.act(Command::TodaysGame);
    tab.circle(usize::MAX);
    assert!(!tab.offers_daily());

    tab.wait(DAY_MS);
    tab.reload();
    assert!(tab.offers_daily());
    tab.act(NEW_GAME);
    tab.circle(1);
    assert!(!tab.offers_daily());
    tab.act(Command::TodaysGame);
    assert!(tab.game().is_daily_try() && tab.address().is_empty());
}

#[test]
fn puzzles_wait_only_from_the_next_day() {
    let mut tab = Tab::reviewed();
    let turns = tab.review().turns().len();
    assert_eq!(tab.puzzles_waiting(), 0);
    tab.wait(DAY_MS);
    tab.reload();
    assert_eq!(tab.puzzles_waiting(), turns);
}
