use super::*;
use crate::{
    features::{
        history::Measure,
        learn::lesson::Lesson,
        review::report::{Review, Stage, pattern::Pattern},
    },
    review::{Habit, Story},
    saves::{Card, Digest, Subject},
};

impl Tab {
    /// A ranked game that was played in circles, and has a mistake with a reason, under review.
    fn reviewed() -> Self {
        let has_mistake = |tab: &Self| {
            tab.review()
                .story
                .costliest()
                .iter()
                .any(|turn| turn.grade().is_serious() && turn.judgement.fact.is_some())
        };
        (1..20).map(Self::review_of).find(has_mistake).unwrap()
    }

    fn review_of(entropy: u64) -> Self {
        let mut tab = Tab::open(&Device::default(), "", entropy);
        tab.load_network();
        tab.circle(usize::MAX);
        tab.review_game(tab.game().key());
        tab.think_to_the_end();
        tab
    }

    fn review(&self) -> Rc<Review> {
        self.viewer().review.clone().unwrap()
    }

    fn puzzles(&self) -> Puzzles {
        self.screen()
            .cloned()
            .unwrap_or_else(|| panic!("at {}", self.address()))
    }

    fn card(&self) -> Card {
        self.puzzles().puzzle.as_ref().unwrap().card
    }

    fn open_puzzles(&mut self) {
        self.follow_link("");
        self.follow_link("/puzzles");
        self.think();
    }

    fn answer_puzzle(&mut self, rightly: bool) {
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
fn a_review_opens_where_the_game_turned() {
    let tab = Tab::reviewed();
    let (review, turn) = (tab.review(), *tab.review().verdict(tab.moves()).unwrap());
    assert!(review.story.costliest().contains(&turn));
    assert!(
        review
            .story
            .costliest()
            .iter()
            .all(|other| (other.goal(), other.cost()) <= (turn.goal(), turn.cost()))
    );
    assert!(tab.speech().contains("Your chance of") && tab.speech().ends_with(&turn.reason()));
}

#[test]
fn a_review_is_kept_and_needs_no_solver_the_second_time() {
    let mut tab = Tab::reviewed();
    let first = tab.review();
    tab.reload();
    assert!(tab.question.is_none());
    let second = tab.review();
    assert_eq!(
        (second.stage, &second.story, &second.sequels),
        (Stage::Done, &first.story, &first.sequels)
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
        tab.act(Route::Back);
    }
}

#[test]
fn both_lines_are_played_on_the_board_which_then_goes_back() {
    let mut tab = Tab::reviewed();
    let (turn, before) = (*tab.review().verdict(tab.moves()).unwrap(), tab.board());
    let mut better = tab.shown().position.clone();
    better.play(turn.best());
    let played = tab
        .shown()
        .record
        .game_at(turn.number())
        .board()
        .to_string();
    tab.act(viewer::Action::ToggleLines);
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
    tab.act(puzzles::Action::TryAgain);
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
    let mut finished = 1;
    while tab
        .review()
        .sequels
        .iter()
        .all(|sequel| sequel.judge.is_none())
        && finished < 10
    {
        tab.act(NEW_GAME);
        tab.circle(usize::MAX);
        tab.review_game(tab.game().key());
        tab.think_to_the_end();
        finished += 1;
    }
    let record = tab.shown().record.clone();
    tab.open_puzzles();
    assert!((0..record.len()).any(|moves| *record.game_at(moves).board() == tab.card().board));

    let mut stranger = Tab::new(&format!("replay={record}"));
    stranger.load_network();
    stranger.act(viewer::Action::Study(Study::Review));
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
    tab.act(Action::Undo);
    for _ in 0..30 {
        tab.act(lesson::Action::NextTask);
        tab.act(lesson::Action::ShowMove);
        tab.screen::<LessonAttempt>()
            .unwrap()
            .clone()
            .shown_move()
            .into_iter()
            .for_each(|direction| tab.swipe(direction));
    }
    tab.reload();
    tab.open_dialog("learn");
    let finished = Lesson::ALL
        .iter()
        .filter(|lesson| tab.notebook().has_finished(lesson.name));
    assert_eq!(
        finished.map(|lesson| lesson.name).collect::<Vec<_>>(),
        ["row"]
    );
    assert!(tab.is_ranked() && tab.game().is_untouched());
}

#[test]
fn a_lesson_comes_back_at_its_task_after_a_reload() {
    let mut tab = Tab::new("/lesson/corner");
    tab.swipe(Left);
    tab.act(lesson::Action::NextTask);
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
fn a_habit_needs_three_incidents_over_this_game_and_recent_ones() {
    let mut tab = Tab::reviewed();
    let (mut story, game) = (Story::default(), tab.game().key());
    let turn = tab
        .review()
        .verdicts_from(0)
        .copied()
        .find(|verdict| verdict.grade().is_serious() && verdict.judgement.fact.is_some())
        .unwrap();
    story.add(&turn);
    let habit = turn.judgement.fact.unwrap().habit();
    let mut pattern_after = |slot| {
        let digest = Digest {
            game: GameKey { slot, ..game },
            played_at: 0,
            moves: 100,
            accuracy: 50,
            incidents: vec![(habit, 1)],
        };
        tab.act(services::Action::anywhere(
            Subject::Review(digest),
            |subject, context| services::notes::add([subject], context.notebook, context.page),
        ));
        Pattern::find(&story, game, tab.now, tab.notebook())
    };
    assert_eq!(pattern_after(101), None);
    assert_eq!(
        pattern_after(102),
        Some(Pattern {
            habit,
            times: 3,
            games: 3
        })
    );
}

#[test]
fn each_game_has_its_figure_which_crosses_to_another_device() {
    let mut tab = Tab::reviewed();
    let (accuracy, first) = (
        u64::from(tab.review().story.accuracy()),
        tab.game().outcome(),
    );
    tab.wait(14 * DAY_MS);
    tab.act(NEW_GAME);
    tab.circle(usize::MAX);
    let backup = tab.share(Wish::Export);

    let mut other = Tab::new("");
    other.now = tab.now;
    other.import(&[backup.as_bytes()]);
    let (trend, notebook) = (other.trend(), other.notebook().clone());
    let figures = |measure| {
        trend
            .games(measure, &notebook)
            .iter()
            .map(|&(_, figure)| figure)
            .collect::<Vec<_>>()
    };
    assert_eq!(figures(Measure::Accuracy), [accuracy]);
    assert_eq!(
        [5, 11].map(|tile| figures(Measure::Reaching(tile))),
        [[100, 100], [0, 0]]
    );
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
    tab.act(aids::Action::KeepHinting(true));
    tab.circle(1);
    tab.think();
    assert!(tab.aids().hint().is_some());
    tab.act(NEW_GAME);
    assert!(tab.question.is_none() && tab.is_ranked());
}
