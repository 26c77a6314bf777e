//! No backup and no stored value makes storage panic, however it is damaged, and what is written reads back the same.

use game2048_rules::record::link::Link;
use proptest::{
    collection::vec,
    prelude::*,
    sample::{Index, select},
};

use super::{
    mutations::{mutation, seeded},
    *,
};

macro_rules! fixtures {
    ($($name:literal),*) => {
        &[$(include_str!(concat!("../../../tests/fixtures/", $name))),*]
    };
}

const STORES: &[&str] = fixtures!(
    "storage-v1.tsv",
    "storage-v2.tsv",
    "storage-v2-terms.tsv",
    "storage-v3-played.tsv",
    "storage-v4.tsv"
);
const BACKUPS: &[&str] = fixtures!(
    "backup-v1.txt",
    "backup-v3-played.txt",
    "backup-v3-terms.txt",
    "backup-v4.txt",
    "notes-v1.txt"
);

/// Does all that a visit can do with what is stored.
fn visit(tab: &Tab) {
    tab.run(tab.storage.recover(&game(9, 4, 0), None));
    for row in tab.rows(false) {
        let _ = tab.run(tab.storage.resume(row.key));
    }
    for row in tab.run(tab.storage.list(9, Shelf::Deleted)).rows {
        let _ = tab.run(tab.storage.restore(&[row.key], false));
    }
    tab.statistics(Category::CLASSIC).mean();
    tab.run(tab.storage.notebook());
    Tab::open(&Device::default()).import(&tab.export());
}

/// Replaces one of the envelopes in `text`.
fn with_one_replaced(text: &str, choice: Index, replace: impl Fn(&str) -> String) -> String {
    let parts = text.split(['\t', '\n', ':', ';', '~']);
    let envelopes: Vec<&str> = parts
        .filter(|part| {
            ["1.", "2.", "3."]
                .iter()
                .any(|version| part.starts_with(version))
        })
        .collect();
    let chosen = choice.get(&envelopes);
    text.replacen(chosen, &replace(chosen), 1)
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn saves(store in select(STORES), choice: Index, mutation in mutation(), junk in "[ -~]{0,40}") {
        let outside = |sealed: &str| String::from_utf8_lossy(&mutation.of(sealed.as_bytes())).into_owned();
        let replacements: [&dyn Fn(&str) -> String; 3] = [&outside, &|sealed| mutation.inside(sealed), &|_| junk.clone()];
        for replace in replacements {
            visit(&Tab::open(&Device::with(&with_one_replaced(store, choice, replace))));
        }
    }

    #[test]
    fn backups(backup in select(BACKUPS), choice: Index, mutation in mutation(), junk in vec(any::<u8>(), 0..80)) {
        let resealed = with_one_replaced(backup, choice, |sealed| mutation.inside(sealed));
        for file in [mutation.of(backup.as_bytes()), resealed.into(), [&b"2048-backup;"[..], &junk].concat()] {
            let tab = Tab::open(&Device::default());
            tab.import(&file);
            visit(&tab);
        }
    }

    #[test]
    fn carried_games(mutation in mutation()) {
        let link = include_str!("../../../tests/fixtures/carry-v1.txt");
        let Some(Ok(Link::Carry(record, sealed))) = Link::find(link) else { panic!() };
        if let Ok(carry) = Carry::read(record, &mutation.inside(&sealed)) {
            let tab = Tab::open(&Device::default());
            tab.run(tab.storage.take_carry(carry)).unwrap();
            visit(&tab);
        }
    }

    #[test]
    fn a_game_reads_back_from_the_journal_and_from_a_backup(id: u64, side in 2..=8_usize, moves in 1..1200_usize, undone in 0..3_usize) {
        let (device, mut game) = (Device::default(), game(id, side, moves));
        game.info.had_help = Some(true);
        (0..undone).for_each(|_| _ = game.retreat());
        let (tab, elsewhere) = (Tab::open(&device), Tab::open(&Device::default()));
        tab.save(&game);
        prop_assert_eq!(Tab::open(&device).in_play(), Some(game.clone()));
        elsewhere.import(&tab.export());
        prop_assert_eq!(elsewhere.games(false), [game]);
    }
}
