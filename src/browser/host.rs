//! The page's dealings with a site that embeds it.

use gloo::utils::{document_element, window};
use web_sys::{CustomEvent, CustomEventInit, Url, UrlSearchParams, Window};

use super::{catalogue, plain_object, property};
use crate::{
    game::{ForVisit, Report},
    saves::Theme,
};

const REPORT: &str = "2048:score";

pub(crate) fn report(report: Report) {
    let fields = [
        ("score", (report.score as f64).into()),
        ("tile", (report.tile as f64).into()),
        ("moves", (report.moves as f64).into()),
        ("size", report.size.to_string().into()),
        ("odds", report.odds.name().into()),
        ("reason", <&str>::from(report.reason).into()),
        ("type", REPORT.into()),
    ];
    let init = CustomEventInit::new();
    init.set_detail(&plain_object(&fields[..6]));
    if let Ok(event) = CustomEvent::new_with_event_init_dict(REPORT, &init) {
        let _ = window().dispatch_event(&event);
    }
    if let Some((parent, origin)) = parent().zip(host_origin()) {
        let _ = parent.post_message(&plain_object(&fields), &origin);
    }
}

/// Only a real origin will do: `*`, `/` and `null` all mean something else to `postMessage`.
fn host_origin() -> Option<String> {
    Some(Url::new(&parameter("host")?).ok()?.origin()).filter(|origin| origin.starts_with("http"))
}

pub(crate) fn for_visit() -> ForVisit {
    let theme = parameter("theme").and_then(|name| name.parse().ok());
    ForVisit {
        theme: theme.filter(|&theme| theme != Theme::System),
        language: catalogue::on_page("data-visit-lang"),
    }
}

/// From the query of the page's address.
fn parameter(name: &str) -> Option<String> {
    UrlSearchParams::new_with_str(&window().location().search().ok()?)
        .ok()?
        .get(name)
}

pub(crate) fn is_framed() -> bool {
    parent().is_some()
}

/// Safari keeps the storage of a frame on another site only until it closes.
pub(crate) fn forgets_storage() -> bool {
    let is_safari = property(&window().navigator(), "vendor") == "Apple Computer, Inc.";
    let top = window().top().ok().flatten();
    is_safari && top.is_some_and(|top| top.location().href().is_err())
}

pub(crate) fn open_own_page() {
    let _ = window().open_with_url_and_target(&page(), "_blank");
}

fn parent() -> Option<Window> {
    window()
        .parent()
        .ok()
        .flatten()
        .filter(|parent| *parent != window())
}

/// This page without its query, which is the host's business.
fn page() -> String {
    let address = window().location().href().unwrap_or_default();
    address.split(['?', '#']).next().unwrap_or_default().into()
}

pub(crate) fn link_to(fragment: &str) -> String {
    format!("{}#{fragment}", page())
}

/// A frame for another site, in the theme that is on screen.
pub(crate) fn embed_code() -> String {
    let theme = document_element()
        .get_attribute("data-look")
        .unwrap_or_default();
    format!(
        r#"<iframe src="{}?theme={theme}" title="2048" width="400" height="620" allow="clipboard-write; web-share"></iframe>"#,
        page()
    )
}
