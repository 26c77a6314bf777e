use crate::{
    app::Context,
    engine::{Odds, Size},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Action {
    Pick(Size, Odds),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Setup {
    pub size: Size,
    pub odds: Odds,
}

impl Setup {
    pub fn new(context: &Context) -> Self {
        let start = context.game().record.start();
        Self {
            size: start.size(),
            odds: start.odds(),
        }
    }

    pub fn update(&mut self, Action::Pick(size, odds): Action) {
        *self = Self { size, odds };
    }
}
