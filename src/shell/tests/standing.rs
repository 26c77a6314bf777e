//! What a game counts for, on every screen at once.

use futures::executor::block_on;
use game2048_rules::record::Start;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus as Random, seq::IndexedRandom};

use crate::{
    calendar::Day,
    saves::{Shelf, Source, Summary},
    services::confirm,
    shell::testing::*,
};

const ZONES: [TimeZone; 3] = [
    UTC,
    TimeZone(|_| 13 * 3_600_000),
    TimeZone(|_| -10 * 3_600_000),
];

/// A device, and what the test has seen happen on it.
struct Player {
    tab: Tab,
    /// The tiles on which it has had a move or help, or a game from elsewhere.
    played: Vec<Start>,
    /// The tiles of days that may have come with a streak.
    maybe_played: Vec<Start>,
    results: Vec<(Day, Summary)>,
}

impl Player {
    fn new(entropy: u64) -> Self {
        let tab = Tab::open(&Device::default(), "", entropy);
        Self {
            tab,
            played: Vec::new(),
            maybe_played: Vec::new(),
            results: Vec::new(),
        }
    }

    fn rows(&self) -> Vec<Summary> {
        let listing = block_on(self.tab.storage.list(1_000, Shelf::Games));
        listing.rows.into_iter().map(|row| row.summary).collect()
    }

    fn result_of(&mut self, day: Day) -> Option<Summary> {
        self.tab.act(Command::DailyResult(day));
        let result = self.tab.daily().result().cloned();
        self.tab.act(Navigate::ClosePanel);
        result
    }

    /// Games from another device bring their own tiles, and perhaps an earlier result.
    fn take_in(&mut self) {
        let own = self
            .rows()
            .into_iter()
            .filter(|row| row.info.source != Source::Replay);
        self.played.extend(own.map(|row| row.start));
        self.maybe_played.extend(
            self.tab
                .state
                .play
                .profile
                .days
                .iter()
                .map(|&day| Day(day).tiles()),
        );
        self.results.clear();
    }

    /// Checks the standing of any game that `begin` starts.
    fn start(&mut self, begin: impl FnOnce(&mut Tab)) {
        let known: Vec<u64> = self
            .rows()
            .iter()
            .map(|row| row.info.id)
            .chain([self.tab.game().info.id])
            .collect();
        begin(&mut self.tab);
        let game = self.tab.game();
        let start = game.record.start();
        if known.contains(&game.info.id) {
        } else if start.board().is_some() || !game.record.is_empty() {
            assert_eq!(game.standing().name(), "practice");
        } else if self.played.contains(start) {
            assert_eq!(game.standing(), Standing::Repeat);
        } else if !self.maybe_played.contains(start) {
            assert_eq!(game.standing(), Standing::Counts);
        }
    }

    /// Plays, and checks what that does to the best and the reports.
    fn play(&mut self, moves: usize) {
        let tab = &mut self.tab;
        let (best, first) = (tab.best(), tab.moves());
        tab.reports.clear();
        tab.circle(first.saturating_add(moves));
        let game = tab.game();
        if game.standing().is_scored() {
            assert!(tab.best().score >= game.score());
        } else if game.info.autoplay_from.is_none() {
            assert_eq!(tab.best(), best);
        }
        if !tab.reports.is_empty() {
            assert!(game.standing() == Standing::Counts && !tab.had_help());
        }
    }

    fn check(&mut self) {
        self.tab.act(Navigate::ClosePanel);
        self.tab.act(Route::Game);
        let game = SavedGame::clone(&self.tab.game()).settled().summary();
        if game.length > 0 || self.tab.had_help() {
            self.played.push(game.start.clone());
        }
        let rows = self.rows();
        assert_eq!(rows.contains(&game), game.length > 0);
        assert!(rows.iter().all(|row| row.length > 0));

        let text = self.tab.share_as(ShareMsg::Text);
        let said = ["Not the first try", "Practice"].map(|label| text.contains(label));
        assert_eq!(
            said,
            ["repeat", "practice"].map(|name| game.standing().name() == name),
            "{text}"
        );
        let is_clean = game.standing() == Standing::Counts && !self.tab.had_help();
        assert_eq!(text.to_lowercase().contains("no help"), is_clean, "{text}");

        let counts = |row: &&Summary| {
            matches!(row.standing().name(), "counts" | "repeat")
                && row.category() == Category::CLASSIC
        };
        let best = self.tab.state.play.best(Category::CLASSIC);
        assert!(
            rows.iter()
                .filter(counts)
                .all(|row| row.outcome.score <= best)
        );
        let finished = rows
            .iter()
            .filter(counts)
            .filter(|row| row.is_finished())
            .map(|row| row.outcome.score);
        let statistics = block_on(self.tab.storage.statistics(Category::CLASSIC));
        assert_eq!(statistics.games(), finished.clone().count() as u64);
        assert_eq!(
            statistics.scores().iter().sum::<u64>(),
            finished.sum::<u64>()
        );

        if let Some(day) = game.info.source.day().filter(|_| game.is_finished()) {
            let result = self.result_of(day).unwrap();
            if !self.results.iter().any(|(other, _)| *other == day) {
                self.results.push((day, result));
            }
        }
        for (day, result) in self.results.clone() {
            let now = self.result_of(day).unwrap();
            assert_eq!(
                (now.outcome, now.standing(), now.claim()),
                (result.outcome, result.standing(), result.claim())
            );
        }
    }
}

/// Both open the reply. They must read the same scores, and never that both have won or lost.
fn compare_results(replier: &mut Player, other: &mut Player) {
    let link = replier.tab.link(ShareMsg::WholeGame);
    // After a carry or an import, both devices are the replier's.
    let id = replier.tab.game().info.id;
    let is_also_replier = other.rows().iter().any(|row| row.info.id == id);
    let [(ours, mut scores), (theirs, mut their_scores)] = [replier, other].map(|player| {
        player.tab.follow_link(&link);
        let result = player.tab.result();
        player.check();
        result
    });
    assert!(
        is_also_replier || ours != theirs || !ours.contains("rival"),
        "both read: {ours}"
    );
    scores.sort();
    their_scores.sort();
    assert_eq!(scores, their_scores);
}

/// Returns whether a challenge was answered.
fn step(player: &mut Player, friend: &mut Player, random: &mut Random) -> bool {
    let tab = &mut player.tab;
    let day = Day(tab.state.env.today().0 + random.random_range(0..4) - 1);
    match random.random_range(0..20) {
        0..3 => player.play(random.random_range(1..60)),
        3..6 => player.play(usize::MAX),
        6 => tab.undo(*[1, 4, 55].choose(random).unwrap()),
        7 if tab.moves() > 5 => {
            tab.undo(5);
            tab.act(game::Msg::Swipe(*Direction::ALL.choose(random).unwrap()));
        }
        7 | 8 => {
            tab.act([HINT, HINT, AUTOPLAY].choose(random).copied().unwrap());
            tab.act(confirm::Consent);
            if tab.question.is_some() {
                tab.think();
            }
            tab.act(Input::Interrupt);
        }
        9 | 10 => player.start(|tab| tab.follow_link(&format!("daily={day}"))),
        11 => player.start(|tab| tab.follow_link(&format!("seed={}", day.tiles().seed()))),
        12 => player.start(|tab| tab.act(NEW_GAME)),
        13 => player.start(|tab| tab.follow_link("board=5400000000000001")),
        14 | 15 if !friend.tab.game().record.is_empty() => {
            let link = friend.tab.link(ShareMsg::WholeGame);
            if friend.tab.game().rival().is_none() {
                player.start(|tab| {
                    tab.follow_link(&link);
                    tab.act(viewer::Msg::TakeOn);
                });
                player.check();
                player.play(usize::MAX);
                player.check();
                if player.tab.game().rival().is_some() {
                    compare_results(player, friend);
                    return true;
                }
            } else {
                compare_results(friend, player);
                return true;
            }
        }
        16 if random.random_bool(0.5) => {
            tab.import(&[&friend.tab.export()]);
            player.take_in();
        }
        16 => {
            tab.follow_link(&friend.tab.link(ShareMsg::Carry));
            if tab.game().record == friend.tab.game().record && !tab.game().has_final_result() {
                assert_eq!(tab.standing(), friend.tab.standing());
            }
            player.take_in();
        }
        17 => {
            let key = tab
                .games()
                .choose(random)
                .map(|row| (row.key, row.summary.info.source));
            match key {
                Some((key, source)) if source != Source::Replay && random.random_bool(0.5) => {
                    tab.act(game::Msg::Resume(key))
                }
                Some((key, _)) => player.start(|tab| {
                    tab.watch(key);
                    tab.act(viewer::Msg::Seek(3));
                    tab.act(viewer::Msg::StudyWithConsent(Study::PlayFromHere));
                }),
                None => {}
            }
        }
        18 => tab.reload(),
        _ => {
            tab.now += DAY_MS / 2;
            tab.state.env.zone = *ZONES.choose(random).unwrap();
        }
    }
    false
}

#[test]
fn every_screen_and_both_friends_agree_after_any_run_of_play_help_links_imports_and_days() {
    let (mut answered, mut standings) = (0, Vec::new());
    for seed in 0..20 {
        let mut random = Random::seed_from_u64(seed);
        let (mut player, mut friend) = (Player::new(seed << 40), Player::new(seed << 40 | 1 << 32));
        for _ in 0..70 {
            if random.random_bool(0.25) {
                friend.tab.now = player.tab.now;
                std::mem::swap(&mut player, &mut friend);
            }
            answered += usize::from(step(&mut player, &mut friend, &mut random));
            player.check();
        }
        standings.extend(player.rows().iter().map(Summary::standing));
    }
    use Standing::*;
    assert!(
        answered > 3
            && [Counts, Repeat, Practice, Autoplay, Replay]
                .iter()
                .all(|kind| standings.contains(kind)),
        "{answered} {standings:?}"
    );
}

#[test]
fn a_rehearsed_daily_game_is_a_repeat_and_reports_nothing() {
    for (rehearsal, is_begun) in [
        ("daily=2026-12-28", false),
        ("seed=20261228", false),
        ("seed=20261228", true),
    ] {
        let mut tab = Tab::new("");
        if is_begun {
            tab.now += 3 * DAY_MS;
            tab.play_daily();
            tab.circle(1);
        }
        tab.follow_link(rehearsal);
        tab.act(HINT);
        tab.think();
        tab.now = CHRISTMAS_2026 + 3 * DAY_MS;
        tab.play_daily();
        tab.circle(usize::MAX);
        assert_eq!((tab.standing(), tab.reports.len()), (Standing::Repeat, 0));
        assert!(tab.shared_result().contains("Not the first try\n"));
    }
}

#[test]
fn tiles_stay_played_after_their_game_is_deleted() {
    let mut tab = Tab::new("");
    tab.circle(10);
    let seed = tab.game().record.start().seed();
    tab.delete(tab.game().key());
    tab.follow_link(&format!("seed={seed}"));
    assert_eq!(tab.standing(), Standing::Repeat);
}

#[test]
fn undoing_out_of_a_lost_game_again_and_again_adds_one_row_and_keeps_the_days_result() {
    for link in ["", "daily=2026-12-25"] {
        let mut tab = Tab::new(link);
        tab.circle(9);
        if !link.is_empty() {
            tab.act(aids::Msg::UseWithConsent(Aid::Hint));
            tab.think();
        }
        tab.circle(usize::MAX);
        let result = tab.shared_result();
        for _ in 0..6 {
            tab.undo(12);
            assert_eq!(tab.shared_result(), result);
            while Direction::ALL
                .iter()
                .filter(|&&way| tab.game().position.prediction(way).moved())
                .count()
                < 2
            {
                tab.undo(1);
            }
            tab.diverge();
            tab.circle(usize::MAX);
        }
        assert_eq!((tab.games().len(), tab.shared_result()), (2, result));
    }
}

#[test]
fn go_back_finds_a_finished_game_where_it_was_left() {
    let mut tab = Tab::new("");
    tab.circle(usize::MAX);
    tab.undo(5);
    let moves = tab.moves();
    tab.act(NEW_GAME);
    tab.act(notices::Msg::Accept);
    assert_eq!(tab.moves(), moves);
}

#[test]
fn playing_time_stands_still_while_the_page_is_hidden() {
    let mut tab = Tab::new("");
    tab.circle(2);
    let before = tab.game().info.playing_ms;
    for (is_hidden, wait_ms) in [(false, 2_000), (true, 60_000), (false, 1_000)] {
        tab.act(game::Msg::PageHidden(is_hidden));
        tab.wait(wait_ms);
    }
    tab.circle(3);
    assert_eq!((tab.game().info.playing_ms - before) / 1_000, 3);
}

#[test]
fn attempts_and_a_rivals_word_open_from_their_frozen_storage_and_backup() {
    let stored = Tab::open(
        &Device::with(include_str!("../../../tests/fixtures/storage-v4.tsv")),
        "",
        5,
    );
    assert_eq!(
        stored
            .state
            .play
            .profile
            .attempts_at(stored.game().key().start),
        3
    );
    let mut importer = Tab::new("");
    importer.import(&[include_bytes!("../../../tests/fixtures/backup-v4.txt")]);
    for mut tab in [stored, importer] {
        let games = tab.games();
        let attempts: Vec<_> = games
            .iter()
            .map(|row| (row.summary.info.attempt, row.summary.length))
            .collect();
        assert_eq!(attempts, [(3, 9), (2, 20), (1, 30)]);
        tab.act(game::Msg::Resume(games[0].key));
        assert!(
            tab.link(ShareMsg::WholeGame)
                .starts_with("answers-repeat=yes&answers=")
        );
    }
}
