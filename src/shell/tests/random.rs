use game2048_rules::engine::Spawn;
use game2048_solver::{
    review::Habit,
    tables::{Drill, Exercise},
};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus as Random, seq::IndexedRandom};

use crate::{
    features::daily, saves::NextStep, services::confirm, shell::testing::*, text::Message,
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
    let panel = *[
        Panel::Menu,
        Panel::History,
        Panel::Daily,
        Panel::Files,
        Panel::Share,
    ]
    .choose(random)
    .unwrap();
    let study = *[Study::Review, Study::Analyse, Study::PlayFromHere]
        .choose(random)
        .unwrap();
    let exercise = Exercise {
        drill: Drill::TwoByFour,
        goal: 7,
    };
    let actions: [Action; 57] = [
        solver::Msg::Retry.into(),
        Route::Drill(drill::Deal::fresh(exercise)).into(),
        drill::Msg::Deal(exercise).into(),
        drill::Msg::TryAgain.into(),
        route("/puzzles").into(),
        daily::LinkMsg::OpenToday.into(),
        solve::Msg::Type(number as u8 % 10).into(),
        solve::Msg::Skip.into(),
        history::Msg::Show(history::Measure::TopTile).into(),
        game::Msg::Undo.into(),
        Input::Paste(junk(random)).into(),
        game::Msg::Redo.into(),
        game::Msg::KeepGoing.into(),
        HINT.into(),
        AUTOPLAY.into(),
        game::Msg::ChangeSettings(Settings {
            coach: number < 5,
            ..tab.state.play.settings()
        })
        .into(),
        game::Msg::NewGame(size, Odds::Classic).into(),
        game::Msg::Resume(game).into(),
        Navigate::Back.into(),
        Navigate::ClosePanel.into(),
        panel.into(),
        route("/analysis").into(),
        Route::Replay { game, at: None }.into(),
        Route::Review { game, at: None }.into(),
        notices::Msg::Accept.into(),
        confirm::Consent.into(),
        daily::Msg::Play.into(),
        daily::Msg::ShareResult.into(),
        history::Msg::ShowMore.into(),
        viewer::Msg::Seek(number).into(),
        viewer::Msg::TogglePlayback.into(),
        viewer::Msg::Study(study).into(),
        viewer::Msg::CancelReview.into(),
        [
            solve::Msg::Erase,
            solve::Msg::ConfirmSize,
            solve::Msg::EnterByHand,
        ][number % 3]
            .clone()
            .into(),
        solve::Msg::StartOver.into(),
        solve::Msg::SetNewTiles(if number < 9 {
            solve::NewTiles::Tapped
        } else {
            solve::NewTiles::Random
        })
        .into(),
        route("/solve").into(),
        solve::Msg::Enter(number as u8).into(),
        solve::Msg::PointAt(number).into(),
        solve::Msg::Solve.into(),
        solve::Msg::Land(Spawn {
            cell: number as u8,
            exponent: 1,
        })
        .into(),
        viewer::Msg::TakeOn.into(),
        ShareMsg::Carry.into(),
        solve::Msg::Reshape(size, Odds::Rare).into(),
        solve::Msg::UseGame.into(),
        solve::Msg::PlayOn.into(),
        game::Msg::Look(direction).into(),
        viewer::Msg::ToggleLines.into(),
        viewer::Msg::TryAgain(tab.moves()).into(),
        Navigate::Step([NextStep::Lesson, NextStep::Puzzles][number % 2](
            Habit::ALL[number / 2 % 6],
        ))
        .into(),
        Navigate::Step(NextStep::Game).into(),
        lesson::Msg::NextTask.into(),
        puzzles::Msg::Next.into(),
        puzzles::Msg::TryAgain.into(),
        aids::Msg::AlwaysHint(number < 9).into(),
        aids::Msg::Explain(number < 9).into(),
        ShareMsg::WholeGame.into(),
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
                tab.act(Panel::History);
                tab.act(history::Msg::Delete(game));
                if random.random_bool(0.5) {
                    tab.act(notices::Msg::Accept);
                    games.push(game);
                } else {
                    tab.act(notices::Msg::Dismiss);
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
        assert_ne!(tab.alert(), tab.read(&[Message::SAVE_FORKED]));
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
