//! Run natively and in the browser, so that a seed gives the same game on both.

use game2048_rules::engine::{Direction, Game};

pub fn check_seeded_games() {
    let games: Vec<&str> = include_str!("../../../../tests/fixtures/seeded-games.tsv")
        .lines()
        .skip(1)
        .collect();
    assert_eq!(games.len(), 6);
    for line in games {
        let fields: Vec<&str> = line.split('\t').collect();
        let mut game = Game::new(
            fields[0].parse().unwrap(),
            fields[1].parse().unwrap(),
            fields[2].parse().unwrap(),
        );
        let start = game.board().to_string();
        for direction in [
            Direction::Left,
            Direction::Down,
            Direction::Right,
            Direction::Up,
        ]
        .into_iter()
        .cycle()
        .take(2000)
        {
            game.play(direction);
        }
        assert_eq!(
            [
                start,
                game.moves().to_string(),
                game.score().to_string(),
                game.board().to_string()
            ],
            fields[3..]
        );
    }
}
