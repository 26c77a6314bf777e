//! A game that is followed is kept with its doubts, its picture and its Undo, since phones reload a tab at any time.

use std::rc::Rc;

use super::{
    NewTiles, Solve, SolveState,
    model::{Step, Tally},
    picture::Picture,
};
use crate::{
    game::Play,
    reducer::{Effect, Env},
    saves::{JournalRequest, Profile, Solving, SolvingStep},
};

/// All that is kept is written again at each tap, so only this many steps of Undo are.
const STEPS_KEPT: usize = 100;

impl Solve {
    /// The game that was followed last.
    pub(super) fn kept(profile: &Profile) -> Option<Self> {
        let Solving { steps, cutting } = Solving::of(profile)?;
        let cutting: Rc<str> = cutting.into();
        let mut steps: Vec<Step> = steps
            .iter()
            .filter_map(|step| restored(step, &cutting))
            .collect();
        let Step { state, picture, .. } = steps.pop()?;
        let mut solve = Self::new(state);
        solve.picture = picture;
        steps.into_iter().for_each(|step| solve.earlier.push(step));
        Some(solve)
    }

    pub(super) fn keep(&self, play: &mut Play, env: &mut Env) {
        if self.state.new_tiles != NewTiles::Tapped {
            return;
        }
        let (now, mut kept) = (self.step(), Solving::default());
        for Step { state, picture, .. } in [&now]
            .into_iter()
            .chain(self.earlier.iter().rev().take(STEPS_KEPT))
        {
            if kept.cutting.is_empty() {
                kept.cutting = picture.cutting.as_deref().unwrap_or_default().into();
            }
            kept.steps.push(SolvingStep {
                place: state.to_string(),
                shows_cutting: picture.cutting.as_deref() == Some(&kept.cutting),
                doubts: picture.doubts.iter().map(|&cell| cell as u8).collect(),
                is_size_doubted: picture.is_size_doubted,
            });
        }
        kept.steps.reverse();
        let sealed = kept.sealed();
        Rc::make_mut(&mut play.profile).solving = Some(sealed.clone());
        env.emit(Effect::Store(JournalRequest::SaveSolving(sealed)));
    }
}

fn restored(step: &SolvingStep, cutting: &Rc<str>) -> Option<Step> {
    let state: SolveState = step.place.parse().ok()?;
    let doubts = step.doubts.iter().map(|&cell| usize::from(cell));
    let picture = Picture {
        cutting: step.shows_cutting.then(|| cutting.clone()),
        doubts: doubts
            .filter(|&cell| cell < state.board.cells().len())
            .collect(),
        is_size_doubted: step.is_size_doubted,
    };
    Some(Step {
        state,
        tally: Tally::default(),
        picture,
    })
}
