use std::rc::Rc;

use super::{Action, Errand, State};
use crate::{english::counted, saves::Trouble};

/// A message at the top of the page.
#[derive(Clone)]
pub(crate) struct Notice {
    pub text: String,
    /// A refusal or a fault. It waits to be dismissed, where other news goes with the next move.
    pub is_alert: bool,
    /// It is about the player's data, so other news only covers it for a while.
    is_lasting: bool,
    beneath: Option<Rc<Notice>>,
    /// A button's label and action.
    pub offer: Option<(&'static str, Box<Action>)>,
}

impl Notice {
    pub fn status(text: impl Into<String>) -> Self {
        Self {
            text: text.into(),
            is_alert: false,
            is_lasting: false,
            beneath: None,
            offer: None,
        }
    }

    pub fn alert(text: impl Into<String>) -> Self {
        Self {
            is_alert: true,
            ..Self::status(text)
        }
    }

    pub fn offering(self, label: &'static str, action: Action) -> Self {
        Self {
            offer: Some((label, Box::new(action))),
            ..self
        }
    }
}

impl From<Notice> for Action {
    fn from(notice: Notice) -> Self {
        Self::Tell(notice)
    }
}

impl State {
    pub(super) fn tell(&mut self, notice: Notice) {
        self.clear_news();
        let beneath = self.notice.take().filter(|_| !notice.is_lasting);
        self.notice = Some(Rc::new(Notice { beneath, ..notice }));
    }

    pub(super) fn dismiss(&mut self) -> Option<Rc<Notice>> {
        let notice = self.notice.take()?;
        self.notice = notice.beneath.clone();
        Some(notice)
    }

    /// Clears any notice but a lasting one.
    pub(super) fn clear_news(&mut self) {
        if self
            .notice
            .as_ref()
            .is_some_and(|notice| !notice.is_lasting)
        {
            self.dismiss();
        }
    }

    pub(super) fn accept_offer(&mut self) {
        if let Some((_, action)) = self.dismiss().and_then(|notice| notice.offer.clone()) {
            self.apply(*action);
        }
    }

    pub(super) fn refuse(&mut self, what: &str, cause: &dyn std::fmt::Display) {
        self.tell(Notice::alert(format!("{what}: {cause}.")));
    }

    pub(super) fn troubled(&mut self, trouble: Trouble) {
        let text = match trouble {
            Trouble::NotSaving => {
                "Storage is blocked or full, so games are not being saved.".into()
            }
            Trouble::Damaged => {
                "A damaged save could not be read. It has been set aside, unchanged.".into()
            }
            Trouble::Newer => {
                "A save from a newer version could not be read. It has been kept, unchanged.".into()
            }
            Trouble::Salvaged(moves) => {
                format!(
                    "A saved game was damaged. {} came back, and the rest is set aside.",
                    counted(moves as u64, "move")
                )
            }
            Trouble::Dropped(games) => {
                format!(
                    "Storage was full, so {} made way.",
                    counted(games as u64, "old game")
                )
            }
            Trouble::Forked(id) => {
                Rc::make_mut(&mut self.run).notes.id = id;
                "Another tab moved in this game too. Both versions are in the history.".into()
            }
        };
        let notice = Notice {
            is_lasting: true,
            ..Notice::alert(text)
        };
        self.tell(match trouble {
            Trouble::NotSaving | Trouble::Dropped(_) => {
                notice.offering("Export", Errand::Export(self.now).into())
            }
            _ => notice,
        });
    }
}
