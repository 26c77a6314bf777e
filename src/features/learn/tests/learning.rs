use game2048_solver::review::Habit;

use crate::shell::testing::*;
use crate::{
    features::{
        history::Measure,
        learn::lesson::Lesson,
        review::report::{Review, Stage},
    },
    saves::{Card, NextStep},
};

impl Tab {
    /// A ranked game that was played in circles, and has a mistake with a reason, under review.
    pub fn reviewed() -> Self {
        let has_mistake = |tab: &Self| {
            tab.review()
                .story
                .costliest()
                .iter()
                .any(|turn| turn.grade().is_serious() && turn.judgement.fact.is_some())
        };
        (1..20).map(Self::review_of).find(has_mistake).unwrap()
    }

    pub fn review_of(entropy: u64) -> Self {
        let mut tab = Tab::open(&Device::default(), "", entropy);
        tab.circle(usize::MAX);
        tab.review_game(tab.game().key());
        tab.think_to_the_end();
        tab
    }

    pub fn review(&self) -> Rc<Review> {
        self.viewer().review.clone().unwrap()
    }

    pub fn seek_turning_point(&mut self) -> game2048_solver::review::Verdict {
        let turn = self.review().turns()[0];
        self.act(viewer::Msg::Seek(turn.index));
        turn
    }

    pub fn do_the_task(&mut self) {
        self.act(lesson::Msg::ShowMove);
        while let Some(direction) = self.lesson_screen().unwrap().shown_move() {
            self.swipe(direction);
            self.act(lesson::Msg::ShowMove);
        }
    }

    pub fn follow_the_lesson(&mut self) {
        for _ in 0..3 {
            self.do_the_task();
            self.act(lesson::Msg::NextTask);
        }
    }

    pub fn puzzles(&self) -> Puzzles {
        self.puzzles_screen()
            .cloned()
            .unwrap_or_else(|| panic!("at {}", self.address()))
    }

    pub fn card(&self) -> Card {
        self.puzzles().puzzle.as_ref().unwrap().card
    }

    pub fn open_puzzles(&mut self) {
        self.follow_link("");
        self.follow_link("/puzzles");
        self.think();
    }

    pub fn answer_puzzle(&mut self, rightly: bool) {
        let Card {
            board, odds, judge, ..
        } = self.card();
        let advice = judge.advise(&board, odds, &mut self.responder.as_mut().unwrap().solver);
        let mut moves = advice.moves.into_iter().flatten();
        self.swipe(
            moves
                .find(|judgement| judgement.grade.is_sound() == rightly)
                .unwrap()
                .played,
        );
    }
}

#[test]
fn the_story_the_board_the_first_turning_point_and_try_again_are_about_one_move() {
    for entropy in 1..6 {
        let mut tab = Tab::review_of(entropy);
        let (review, top) = (tab.review(), tab.game().outcome().top);
        let cause = review.ending.cause.clone().unwrap();
        assert_eq!(
            (tab.moves() + 1, tab.board()),
            (cause.from, cause.board.to_string())
        );
        let speech = tab.speech();
        assert!(
            speech.contains(&format!("ou made {}.", 1 << top)),
            "{speech}"
        );
        let numbers = speech.split("ove ").skip(1).filter_map(|rest| {
            rest.split([' ', ',', '.', '?', ':'])
                .next()?
                .parse::<usize>()
                .ok()
        });
        assert_eq!(numbers.collect::<Vec<_>>(), [cause.from; 3], "{speech}");
        assert_eq!(review.turns()[0].number(), cause.from);
        tab.act(viewer::Msg::TryAgain(review.turn_to_try(0).unwrap().index));
        tab.think();
        assert_eq!(tab.card().board, cause.board);
    }
}

#[test]
fn a_beginner_who_kept_no_corner_is_not_told_that_a_tile_left_one() {
    let mut tab = Tab::new("seed=40");
    for letter in "UDDDRDLUDDUDURRDDDURLDLRUDDLURUULDURLLDDDDRLR".chars() {
        tab.swipe([Up, Down, Left, Right]["UDLR".find(letter).unwrap()]);
    }
    tab.review_game(tab.game().key());
    tab.think_to_the_end();
    assert!(
        tab.speech().contains("hardly ever in a corner"),
        "{}",
        tab.speech()
    );
}

#[test]
fn the_steepest_fall_of_the_chart_is_a_turning_point_unless_its_move_was_sound() {
    for entropy in 1..6 {
        let review = Tab::review_of(entropy).review();
        let fall = review.steepest_fall().unwrap();
        let is_turn = review
            .turns()
            .iter()
            .any(|turn| turn.index.abs_diff(fall.index) <= 2);
        assert!(is_turn || fall.grade().is_sound());
    }
}

#[test]
fn try_again_and_the_three_puzzles_go_on_after_a_reload() {
    let mut tab = Tab::reviewed();
    let (board, step) = (tab.board(), tab.review().next_step(tab.notebook()));
    tab.act(viewer::Msg::TryAgain(tab.moves()));
    tab.reload();
    tab.think();
    assert_eq!(
        (tab.board(), tab.puzzles().set.step_after(tab.notebook())),
        (board, Some(step))
    );

    tab.follow_link("/puzzles/corner");
    for step in [None, None, Some(tab.notebook().step_after_puzzles())] {
        tab.reload();
        tab.think();
        tab.answer_puzzle(true);
        assert_eq!(tab.puzzles().set.step_after(tab.notebook()), step);
        tab.act(puzzles::Msg::Next);
    }
}

#[test]
fn the_better_move_is_not_told_until_it_is_asked_for() {
    let mut tab = Tab::reviewed();
    let turn = tab.seek_turning_point();
    let reason = tab.read(&[viewer::report::reason(&tab.review(), &turn)]);
    assert!(
        tab.speech().contains("Can you find") && !tab.speech().contains(&reason),
        "{}",
        tab.speech()
    );
    tab.act(viewer::Msg::ToggleLines);
    tab.seek_turning_point();
    assert!(tab.speech().ends_with(&reason));
}

#[test]
fn the_chart_does_not_fall_where_a_tile_is_made() {
    let review = (1..20)
        .map(|entropy| Tab::review_of(entropy).review())
        .find(|review| review.goal() > Some(8))
        .unwrap();
    let last = review
        .verdicts_from(0)
        .find(|verdict| verdict.is_in_last_stage())
        .unwrap();
    let opening = last.chance().unwrap().before;
    let mut before = review
        .chart
        .iter()
        .filter(|stretch| stretch.costliest.index + 3 < last.index);
    assert!(opening < 0.5 && before.all(|stretch| stretch.lowest <= opening));
}

#[test]
fn every_turning_point_can_be_tried_again_and_is_judged_as_in_the_review() {
    let mut tab = Tab::reviewed();
    let review = tab.review();
    for turn in review.turns() {
        tab.act(viewer::Msg::Seek(turn.index));
        tab.act(viewer::Msg::TryAgain(turn.index));
        tab.think();
        tab.swipe(turn.played());
        let answer = tab.puzzles().puzzle.unwrap().answer.unwrap();
        assert_eq!(answer.grade, turn.grade());
        tab.act(puzzles::Msg::TryAgain);
        tab.swipe(turn.best());
        assert!(tab.speech().starts_with("Correct!"));
        tab.act(Navigate::Back);
    }
}

#[test]
fn the_path_leads_from_a_review_through_its_lesson_and_three_puzzles_to_practice() {
    let mut tab = Tab::reviewed();
    let habit = tab.review().habit().unwrap();
    let take = |tab: &mut Tab, step| {
        tab.reload();
        tab.act(Panel::Learn);
        assert_eq!(tab.notebook().step(), Some(step));
        tab.act(Navigate::Step(step));
    };
    take(&mut tab, NextStep::Lesson(habit));
    tab.follow_the_lesson();
    take(&mut tab, NextStep::Puzzles(habit));
    assert_eq!(tab.address(), format!("/puzzles/{}", habit.name()));
    for _ in 0..3 {
        tab.think();
        tab.answer_puzzle(true);
        tab.act(puzzles::Msg::Next);
    }
    let goal = tab.game().outcome().top + 1;
    take(&mut tab, NextStep::Stage(goal));
    assert!(tab.address().is_empty() && tab.game().goal() == goal);
}

#[test]
fn a_lesson_is_done_only_when_each_of_its_tasks_is() {
    let mut tab = Tab::new("/lesson/corner/3");
    tab.do_the_task();
    assert!(!tab.notebook().has_finished(Habit::KeepCorner));
    tab.act(lesson::Msg::NextTask);
    assert_eq!(tab.address(), "/lesson/corner");
    tab.reload();
    tab.do_the_task();
    tab.act(lesson::Msg::NextTask);
    tab.do_the_task();
    assert!(tab.notebook().has_finished(Habit::KeepCorner));
}

#[test]
fn a_game_with_a_goal_keeps_it_in_its_review_and_in_play_from_here() {
    let mut tab = Tab::new("board=9100000000000000&goal=256&seed=1");
    tab.circle(6);
    tab.review_game(tab.game().key());
    tab.act(viewer::Msg::StudyWithConsent(Study::Review));
    tab.think_to_the_end();
    assert_eq!((tab.review().progress(), tab.review().goal()), (6, None));
    let slot = tab.game().slot;
    tab.act(viewer::Msg::StudyWithConsent(Study::PlayFromHere));
    assert!(tab.game().slot != slot && tab.game().goal() == 8);
}

#[test]
fn a_review_is_kept_and_needs_no_solver_the_second_time() {
    let mut tab = Tab::reviewed();
    let first = tab.review();
    tab.reload();
    assert!(tab.question.is_none());
    let second = tab.review();
    assert_eq!(
        (second.stage, &second.story, &second.ending),
        (Stage::Done, &first.story, &first.ending)
    );
}

#[test]
fn a_kept_review_is_not_used_for_other_moves() {
    let mut tab = Tab::new("size=3&seed=1");
    for moves in [10, 12] {
        tab.circle(moves);
        tab.review_game(tab.game().key());
        tab.think_to_the_end();
        assert_eq!(tab.review().progress(), moves);
        tab.act(Navigate::Back);
    }
}

#[test]
fn both_lines_are_played_on_the_board_which_then_goes_back() {
    let mut tab = Tab::reviewed();
    let (turn, before) = (tab.seek_turning_point(), tab.board());
    let mut better = tab.shown().position.clone();
    better.play(turn.best());
    let played = tab
        .shown()
        .record
        .game_at(turn.number())
        .board()
        .to_string();
    tab.act(viewer::Msg::ToggleLines);
    let mut seen = Vec::new();
    while tab.viewer().line.is_some() {
        tab.wait(100);
        seen.push(tab.board());
    }
    let place = |board: &String| seen.iter().position(|seen| seen == board).unwrap();
    assert!(place(&played) < place(&better.board().to_string()));
    assert_eq!(tab.board(), before);
}

#[test]
fn a_missed_puzzle_comes_back_at_growing_intervals() {
    let mut tab = Tab::new("/puzzles");
    tab.think();
    let board = tab.card().board;
    tab.answer_puzzle(false);
    assert!(tab.speech().starts_with("Not that one.") && tab.speech().contains("falls from"));
    // Getting it right with the answer in view counts for nothing.
    tab.act(puzzles::Msg::TryAgain);
    tab.answer_puzzle(true);
    assert!(tab.speech().starts_with("Correct!"));
    assert_eq!((tab.puzzles().right, tab.puzzles().tried), (0, 1));

    let mut days = Vec::new();
    for day in 0..30 {
        tab.reload();
        tab.open_puzzles();
        if tab.card().board == board {
            days.push(day);
            tab.answer_puzzle(true);
        }
        tab.wait(DAY_MS);
    }
    assert_eq!(days, [1, 4, 11, 27]);
}

#[test]
fn a_players_own_turning_points_become_puzzles_and_a_strangers_do_not() {
    let mut tab = Tab::reviewed();
    let record = tab.shown().record.clone();
    tab.open_puzzles();
    assert!((0..record.len()).any(|moves| *record.game_at(moves).board() == tab.card().board));

    let mut stranger = Tab::new(&format!("replay={record}"));
    stranger.act(viewer::Msg::Study(Study::Review));
    stranger.think_to_the_end();
    assert_eq!(stranger.notebook().notes().count(), 0);
}

#[test]
fn a_lesson_says_what_went_wrong_and_can_be_finished_with_help() {
    let mut tab = Tab::new("/lesson/row");
    tab.swipe(Right);
    assert!(
        tab.speech()
            .ends_with("That pulled the 256 out of its corner.")
    );
    tab.act(game::Msg::Undo);
    tab.follow_the_lesson();
    tab.reload();
    tab.act(Panel::Learn);
    let finished = Lesson::ALL
        .iter()
        .filter(|lesson| tab.notebook().has_finished(lesson.habit));
    assert_eq!(
        finished
            .map(|lesson| lesson.habit.name())
            .collect::<Vec<_>>(),
        ["row"]
    );
    assert!(tab.is_ranked() && tab.game().is_untouched());
}

#[test]
fn a_lesson_comes_back_at_its_task_after_a_reload() {
    let mut tab = Tab::new("/lesson/corner");
    tab.swipe(Left);
    tab.act(lesson::Msg::NextTask);
    let board = tab.board();
    tab.reload();
    assert_eq!((tab.address(), tab.board()), ("/lesson/corner/2", board));
    for task in ["0", "4", "x"] {
        assert!(
            Tab::new(&format!("/lesson/corner/{task}"))
                .alert()
                .contains("not a screen")
        );
    }
}

#[test]
fn every_habit_has_its_lesson() {
    assert_eq!(Habit::ALL.map(|habit| Lesson::of(habit).habit), Habit::ALL);
}

#[test]
fn each_game_has_its_figure_which_crosses_to_another_device() {
    let mut tab = Tab::reviewed();
    let first = tab.game().outcome();
    tab.wait(14 * DAY_MS);
    tab.act(NEW_GAME);
    tab.circle(usize::MAX);
    let backup = tab.share(Command::Export);

    let mut other = Tab::new("");
    other.now = tab.now;
    other.import(&[backup.as_bytes()]);
    let trend = other.trend();
    let figures = |measure| {
        trend
            .games(measure, UTC)
            .iter()
            .map(|&(_, figure)| figure)
            .collect::<Vec<_>>()
    };
    assert_eq!(figures(Measure::Score), [first.score, tab.game().score()]);
    assert_eq!(
        figures(Measure::TopTile),
        [first.top, tab.game().outcome().top].map(u64::from)
    );
}

#[test]
fn hints_can_be_left_on_for_one_game() {
    let mut tab = Tab::new("size=3");
    tab.act(HINT);
    tab.think();
    tab.act(aids::Msg::AlwaysHint(true));
    tab.circle(1);
    tab.think();
    assert!(tab.aids().hint().is_some());
    tab.act(NEW_GAME);
    assert!(tab.question.is_none() && tab.is_ranked());
}

#[test]
fn a_review_gives_no_credit_for_a_tile_that_the_link_supplied() {
    let mut tab = Tab::new("board=e000000000000001&seed=1");
    tab.circle(usize::MAX);
    tab.review_game(tab.game().key());
    tab.think_to_the_end();
    assert!(!tab.speech().contains("16384."), "{}", tab.speech());
}

#[test]
fn a_late_game_is_put_down_to_the_move_that_gave_up_most_and_not_to_its_last() {
    let mut tab = Tab::new("board=dcba123400120001&seed=3");
    tab.circle(usize::MAX);
    tab.review_game(tab.game().key());
    tab.think_to_the_end();
    // The last moves of the 29 give up a larger share, but of very little.
    assert!(
        tab.speech().contains("at move 20 was costly"),
        "{}",
        tab.speech()
    );
}
