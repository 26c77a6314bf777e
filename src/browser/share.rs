//! The system's share sheet on touch screens, and the clipboard elsewhere.

use gloo::utils::window;

use super::{call_async, host::link_to, plain_object, property};
use crate::app::sharing::Action;

/// Returns what to tell the player. The text is shown to be copied by hand if all else fails.
pub(super) async fn share(text: String, fragment: String) -> Option<Action> {
    let (link, navigator) = (link_to(&fragment), window().navigator());
    let whole = format!("{text} {link}").trim().to_owned();
    if navigator.max_touch_points() > 0 {
        let data = plain_object(&[("text", text.into()), ("url", link.into())]);
        match call_async(&navigator, "share", &data).await {
            Ok(_) => return None,
            Err(error) if property(&error, "name") == "AbortError" => return None,
            Err(_) => {}
        }
    }
    match call_async(
        &property(&navigator, "clipboard"),
        "writeText",
        &whole.as_str().into(),
    )
    .await
    {
        Ok(_) => Some(Action::Copied),
        Err(_) => Some(Action::NotCopied(whole.into())),
    }
}
