use std::rc::Rc;

use crate::{
    app::{Context, Effect},
    saves::{Category, Job, Statistics},
};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Action {
    Pick(Category),
    AddedUp(Category, Rc<Statistics>),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct StatisticsPanel {
    pub category: Category,
    /// `None` until the archive has answered.
    pub statistics: Option<Rc<Statistics>>,
}

impl StatisticsPanel {
    pub fn new(context: &Context) -> Self {
        Self {
            category: context.game().category(),
            statistics: None,
        }
    }

    pub fn look_up(&self, context: &mut Context) {
        context.emit(Effect::Run(Job::AddUp(self.category)));
        context.read_notebook();
    }

    pub fn update(&mut self, action: Action, context: &mut Context) {
        match action {
            Action::Pick(category) => {
                *self = Self {
                    category,
                    statistics: None,
                };
                self.look_up(context);
            }
            Action::AddedUp(category, statistics) if category == self.category => {
                self.statistics = Some(statistics)
            }
            Action::AddedUp(..) => {}
        }
    }
}
