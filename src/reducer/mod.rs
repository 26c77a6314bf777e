//! What every part of the reducer shares: the [`Action`] that comes in, the [`Env`] that it works with, and the
//! [`Effect`]s that go out. The reducer itself is `State::reduce`, in `shell/state.rs`.

mod action;
mod dispatch;
mod effect;
mod env;
pub(crate) mod notices;
mod opaque;
mod view;

pub(crate) use action::{Action, Command};
pub(crate) use dispatch::{Dispatch, use_dispatch};
pub(crate) use effect::{Cue, Effect};
pub(crate) use env::{Env, Speech, Ticket};
pub(crate) use notices::Notice;
pub(crate) use opaque::Opaque;
pub(crate) use view::{Announcer, CommandButton, NoticeBar};
