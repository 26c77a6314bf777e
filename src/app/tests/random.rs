use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus as Random, seq::IndexedRandom};

use super::*;
use crate::{
    app::{
        route::DrillRoute,
        screens::{drill, lesson, puzzles},
    },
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
    let dialog = *[
        DialogRoute::Menu,
        DialogRoute::History,
        DialogRoute::Daily,
        DialogRoute::Files,
    ]
    .choose(random)
    .unwrap();
    let study = *[Study::Review, Study::Analyse, Study::PlayFromHere]
        .choose(random)
        .unwrap();
    let mode = *[ViewerMode::Replay, ViewerMode::Review]
        .choose(random)
        .unwrap();
    let network = *[NetworkStatus::Ready, NetworkStatus::NotDownloaded]
        .choose(random)
        .unwrap();
    let exercise = Exercise {
        drill: Drill::TwoByFour,
        goal: 7,
    };
    let actions: [Action; 56] = [
        navigation::Action::Show(ScreenRoute::Drill(DrillRoute::fresh(exercise))).into(),
        drill::Action::Deal(exercise).into(),
        navigation::Action::Show(ScreenRoute::Puzzles).into(),
        current::Action::PlayDaily.into(),
        solve::Action::Type(number as u8 % 10).into(),
        solve::Action::Skip.into(),
        history::Action::Show(history::Measure::TopTile).into(),
        screens::Action::Undo.into(),
        screens::Action::Paste(junk(random)).into(),
        play::Action::Redo.into(),
        play::Action::KeepGoing.into(),
        HINT.into(),
        AUTOPLAY.into(),
        Action::ChangeSettings(Settings {
            coach: number < 5,
            ..tab.state.context.settings()
        }),
        current::Action::NewGame(size, Odds::Classic).into(),
        current::Action::Resume(game).into(),
        navigation::Action::Back.into(),
        navigation::Action::CloseDialog.into(),
        navigation::Action::Open(dialog).into(),
        navigation::Action::Show(ScreenRoute::SolveGame).into(),
        navigation::Action::Show(ScreenRoute::viewer(mode, game)).into(),
        notices::Action::Accept.into(),
        dialogs::Action::Consent.into(),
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
        navigation::Action::Show(ScreenRoute::Solve(None)).into(),
        solve::Action::Enter(number as u8).into(),
        solve::Action::PointAt(number).into(),
        solve::Action::Solve.into(),
        solve::Action::Land(Spawn {
            cell: number as u8,
            exponent: 1,
        })
        .into(),
        viewer::Action::TakeOn.into(),
        sharing::Action::Challenge.into(),
        solve::Action::Reshape(size, Odds::Rare).into(),
        solve::Action::UseGame.into(),
        solve::Action::PlayOn.into(),
        crate::app::board::Action::Look(direction).into(),
        viewer::Action::ToggleLines.into(),
        viewer::Action::Practise.into(),
        navigation::Action::Show(ScreenRoute::Lesson(Habit::ALL[number % 6], 0)).into(),
        lesson::Action::NextTask.into(),
        puzzles::Action::Next.into(),
        puzzles::Action::TryAgain.into(),
        play::Action::KeepHinting(number < 9).into(),
        play::Action::Explain(number < 9).into(),
        sharing::Action::Game.into(),
        solver::Action::Failed(SolverFault::Silent).into(),
        solver::Action::Network(network).into(),
        solver::Action::Rested.into(),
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
        let bests = tab.state.context.profile.bests.clone();
        match random.random_range(0..100) {
            0..40 => tab.swipe(*Direction::ALL.choose(&mut random).unwrap()),
            40..42 if tab.question.is_some() => tab.think(),
            42 if tab.question.is_some() => late_answers.push(tab.answer()),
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
                tab.open_dialog(DialogRoute::History);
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
                .all(|(category, best)| tab.state.context.best(category) >= best.score)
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
    assert!(games.len() > 100 && tab.state.context.profile.days.len() > 1);
    assert!(deleted.len() > 10);
    for &game in &deleted {
        tab.view(ViewerMode::Replay, game);
        assert_eq!(tab.alert(), "That game is not on this device.");
    }
    for &game in &games[1..] {
        tab.view(ViewerMode::Replay, game);
        assert_eq!(tab.viewer().route().game, game);
    }
}
