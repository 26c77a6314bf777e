use crate::saves::Step;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus as Random, seq::IndexedRandom};

use super::*;
use crate::{
    engine::Spawn,
    review::Habit,
    tables::{Drill, Exercise},
};

const WORDS: [&str; 20] = [
    "size=",
    "board=",
    "seed=",
    "replay=1.",
    "&",
    "&view=analysis",
    "2",
    "3",
    "x",
    "%",
    "1b",
    "z",
    "é",
    " ",
    "\n",
    ".",
    "/",
    "1100",
    "/analysis",
    "/history",
];

fn junk(random: &mut Random) -> String {
    (0..random.random_range(0..7))
        .map(|_| *WORDS.choose(random).unwrap())
        .collect()
}

/// Whatever a player can send from where they are, and much that they cannot.
fn any_action(tab: &Tab, games: &[GameKey], random: &mut Random) -> Action {
    let (direction, number) = (
        *Direction::ALL.choose(random).unwrap(),
        random.random_range(0..20),
    );
    let size = Size::new(2 + number % 3, 3 + number % 2).unwrap();
    let game = *games.choose(random).unwrap();
    let dialog = *["menu", "history", "daily", "files", "share"]
        .choose(random)
        .unwrap();
    let study = *[Study::Review, Study::Analyse, Study::PlayFromHere]
        .choose(random)
        .unwrap();
    let view = [Route::replay_of, Route::review_of].choose(random).unwrap();
    let exercise = Exercise {
        drill: Drill::TwoByFour,
        goal: 7,
    };
    let actions: [Action; 55] = [
        solver::Action::Retry.into(),
        Route::Screen(drill::Deal::fresh(exercise).to_string()).into(),
        drill::Action::Deal(exercise).into(),
        Route::Screen("/puzzles".into()).into(),
        Route::Daily(tab.state.page.today()).into(),
        solve::Action::Type(number as u8 % 10).into(),
        solve::Action::Skip.into(),
        history::Action::Show(history::Measure::TopTile).into(),
        Action::Undo,
        state::Action::Paste(junk(random)).into(),
        Action::Redo,
        Action::KeepGoing,
        HINT.into(),
        AUTOPLAY.into(),
        Action::ChangeSettings(Settings {
            coach: number < 5,
            ..tab.state.play.settings()
        }),
        Action::NewGame(size, Odds::Classic),
        Wish::Resume(game).into(),
        Route::Back.into(),
        Route::CloseDialog.into(),
        Route::Dialog(dialog).into(),
        Route::Screen("/analysis".into()).into(),
        view(game).into(),
        notices::Action::Accept.into(),
        confirm::consent(),
        daily::Action::Play.into(),
        daily::Action::ShareResult.into(),
        history::Action::ShowMore.into(),
        viewer::Action::Seek(number).into(),
        viewer::Action::TogglePlayback.into(),
        viewer::Action::Study(study).into(),
        viewer::Action::CancelReview.into(),
        solve::Action::Erase.into(),
        solve::Action::StartOver.into(),
        solve::Action::SetNewTiles(if number < 9 {
            solve::NewTiles::Tapped
        } else {
            solve::NewTiles::Random
        })
        .into(),
        Route::Screen("/solve".into()).into(),
        solve::Action::Enter(number as u8).into(),
        solve::Action::PointAt(number).into(),
        solve::Action::Solve.into(),
        solve::Action::Land(Spawn {
            cell: number as u8,
            exponent: 1,
        })
        .into(),
        viewer::Action::TakeOn.into(),
        Way::Challenge.into(),
        solve::Action::Reshape(size, Odds::Rare).into(),
        solve::Action::UseGame.into(),
        solve::Action::PlayOn.into(),
        Action::Look(direction),
        viewer::Action::ToggleLines.into(),
        viewer::Action::Practise.into(),
        Route::Step([Step::Lesson, Step::Puzzles][number % 2](
            Habit::ALL[number / 2 % 6],
        ))
        .into(),
        Route::Step(Step::Game).into(),
        lesson::Action::NextTask.into(),
        puzzles::Action::Next.into(),
        puzzles::Action::TryAgain.into(),
        aids::Action::KeepHinting(number < 9).into(),
        aids::Action::Explain(number < 9).into(),
        Way::Game.into(),
    ];
    actions.choose(random).unwrap().clone()
}

/// `Tab::act` checks after each action that the tiles, the board, the screen and the address agree.
#[test]
fn no_run_of_actions_answers_timers_and_junk_breaks_the_state_or_loses_anything() {
    let (mut random, mut tab) = (Random::seed_from_u64(1), Tab::new(""));
    let (mut games, mut late_answers) = (vec![tab.game().key()], Vec::new());
    let mut deleted = Vec::new();
    for _ in 0..20_000 {
        let bests = tab.state.play.profile.bests.clone();
        match random.random_range(0..100) {
            0..40 => tab.swipe(*Direction::ALL.choose(&mut random).unwrap()),
            40..42 if tab.question.is_some() => tab.think(),
            42 if tab.question.is_some() => late_answers.push(tab.answer()),
            58 if tab.question.is_some() => tab.fail(SolverFault::Silent),
            43 => late_answers
                .pop()
                .into_iter()
                .for_each(|answer| tab.act(answer)),
            44..48 => tab.wait(random.random_range(0..700)),
            48 => tab.wait(DAY_MS / 3),
            49..52 if tab.place > 0 => tab.go(-1),
            52..54 if tab.place + 1 < tab.entries.len() => tab.go(1),
            54..56 => tab.follow_link(&junk(&mut random)),
            56 if random.random_bool(0.1) => {
                tab.reload();
                late_answers.clear();
            }
            57 if games.len() > 2 && random.random_bool(0.3) => {
                let game = games.remove(random.random_range(1..games.len()));
                tab.open_dialog("history");
                tab.act(history::Action::Delete(game));
                if random.random_bool(0.5) {
                    tab.act(notices::Action::Accept);
                    games.push(game);
                } else {
                    tab.act(notices::Action::Dismiss);
                    deleted.push(game);
                }
            }
            _ => tab.act(any_action(&tab, &games, &mut random)),
        }
        assert!(
            bests
                .iter()
                .all(|(category, best)| tab.state.play.best(category) >= best.score)
        );
        assert!(!tab.alert().starts_with("Another tab"));
        if !tab.game().is_untouched() && !games.contains(&tab.game().key()) {
            games.push(tab.game().key());
        }
    }
    assert_eq!(
        tab.device.journal().open_current(None).as_ref(),
        Some(&*tab.game())
    );
    assert!(games.len() > 100 && tab.state.play.profile.days.len() > 1);
    assert!(deleted.len() > 10);
    for &game in &deleted {
        tab.watch(game);
        assert_eq!(tab.alert(), "That game is not on this device.");
    }
    for &game in &games[1..] {
        tab.watch(game);
        assert_eq!(tab.viewer().key, game);
    }
}
