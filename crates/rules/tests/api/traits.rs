use std::{fmt::Display, str::FromStr};

use game2048_rules::{
    engine::{Direction, Error, Odds},
    record::Record,
};

use super::random_game;

fn through_text<T: Display + FromStr>(value: &T) -> Option<T> {
    value.to_string().parse().ok()
}

#[test]
fn names_read_back_as_their_values() {
    for direction in Direction::ALL {
        assert_eq!(through_text(&direction), Some(direction));
    }
    for odds in [Odds::Classic, Odds::Rare] {
        assert_eq!(through_text(&odds), Some(odds));
    }
}

#[test]
fn a_direction_is_read_in_either_case_and_nothing_else_is() {
    assert_eq!("LEFT".parse(), Ok(Direction::Left));
    assert_eq!("west".parse::<Direction>(), Err(Error::UnknownDirection));
}

#[test]
fn a_record_displays_as_its_replay_code() {
    for code in include_str!("../../../../tests/fixtures/replay-v1.txt").lines() {
        assert_eq!(code.parse::<Record>().unwrap().to_string(), code);
    }
}

#[test]
fn a_record_goes_through_serde_and_is_checked_on_the_way_in() {
    let record = random_game("4", 1, 50);
    let mut bytes = postcard::to_allocvec(&record).unwrap();
    assert_eq!(postcard::from_bytes(&bytes), Ok(record));
    bytes[10] ^= 1;
    assert!(postcard::from_bytes::<Record>(&bytes).is_err());
}
