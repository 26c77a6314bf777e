//! The effects that concern storage, and the actions that answer them.

use std::rc::Rc;

use super::{Action, Effect, Notice, Purpose, date};
use crate::{
    english::counted,
    saves::{Backup, Category, Run, Settings, Shelf},
};

#[derive(Clone)]
pub(crate) enum Errand {
    /// Saves the game in play. The id is used if another tab has taken the game's own.
    Save(Rc<Run>, u64),
    SaveBest(Category, u64),
    SaveSettings(Settings),
    SaveDay(u32),
    Add(Rc<Run>),
    MakePractice(u64),
    List,
    Load(u64, Purpose),
    /// Takes up what other tabs have written.
    CatchUp,
    Merge(Rc<Backup>),
    /// Names the file after this time.
    Export(u64),
}

impl Errand {
    pub fn run(self, shelf: &mut Shelf) -> Vec<Action> {
        let mut actions = Vec::new();
        match self {
            Self::Save(run, spare_id) => shelf.save(&run, spare_id),
            Self::SaveBest(category, score) => shelf.save_best(category, score),
            Self::SaveSettings(settings) => shelf.save_settings(settings),
            Self::SaveDay(day) => shelf.save_days(&[day]),
            Self::Add(run) => _ = shelf.add(&run),
            Self::MakePractice(id) => shelf.make_practice(id),
            Self::List => actions.push(Action::Listed(shelf.summaries().into())),
            Self::Load(id, purpose) => {
                let run = if purpose == Purpose::Resume {
                    shelf.hold(id)
                } else {
                    shelf.load(id)
                };
                let gone = || Notice::alert("That game is no longer kept on this device.").into();
                actions.push(run.map_or_else(gone, |run| Action::Loaded(run.into(), purpose)));
            }
            Self::CatchUp => {
                actions.push(Action::Reread(shelf.profile()));
                let run = shelf.outdated().and_then(|id| shelf.hold(id));
                actions.extend(run.map(|run| Action::Loaded(run.into(), Purpose::Follow)));
            }
            Self::Merge(backup) => {
                let added = shelf.merge(&backup);
                let games = counted(backup.runs.len() as u64, "game");
                actions = Self::CatchUp.run(shelf);
                actions.push(Action::Listed(shelf.summaries().into()));
                actions.insert(
                    0,
                    Notice::status(format!("Backup read: {games}, {added} of them new here."))
                        .into(),
                );
            }
            Self::Export(now) => {
                let name = format!("2048-backup-{}.txt", date(now));
                actions.push(
                    Effect::Download {
                        name,
                        text: shelf.backup().to_text(),
                    }
                    .into(),
                );
            }
        }
        actions.extend(shelf.settle().into_iter().map(Action::Troubled));
        actions
    }
}

impl From<Errand> for Action {
    fn from(errand: Errand) -> Self {
        Effect::Shelf(errand).into()
    }
}
