//! Numbers and dates as the reader's region writes them in the catalogue's language.

pub(super) use formats::{date, number};

#[cfg(target_arch = "wasm32")]
mod formats {
    use js_sys::{Array, Function, Intl, Object, Reflect};
    use wasm_bindgen::JsValue;

    use crate::text::Date;

    const UTC: (&str, &str) = ("timeZone", "UTC");

    thread_local! {
        // Making a format costs far more than using one.
        static NUMBER: Function = Intl::NumberFormat::new(&locales(), &Object::new()).format();
        static LOCAL_DATE: Function = date_format(&[("dateStyle", "medium")]);
        static UTC_DATE: Function = date_format(&[("dateStyle", "medium"), UTC]);
        static MONTH: Function = date_format(&[("month", "long"), ("year", "numeric"), UTC]);
        static WEEKDAY: Function = date_format(&[("weekday", "narrow"), UTC]);
    }

    /// The browser's own kinds of English, such as `en-IN`, and then plain English.
    fn locales() -> Array {
        let wanted = gloo::utils::window().navigator().languages();
        let is_english = |tag: &String| tag.len() == "en-US".len() && tag.starts_with("en-");
        let english = wanted
            .iter()
            .filter_map(|tag| tag.as_string())
            .filter(is_english);
        english.chain(["en".into()]).map(JsValue::from).collect()
    }

    fn date_format(parts: &[(&str, &str)]) -> Function {
        let options = Object::new();
        for &(name, value) in parts {
            let _ = Reflect::set(&options, &name.into(), &value.into());
        }
        Intl::DateTimeFormat::new(&locales(), &options).format()
    }

    /// Empty for a time that no calendar has, which only a damaged file can bring.
    fn apply(format: &Function, value: f64) -> String {
        let text = format.call1(&JsValue::NULL, &value.into());
        text.ok()
            .and_then(|text| text.as_string())
            .unwrap_or_default()
    }

    pub fn number(number: f64) -> String {
        NUMBER.with(|format| apply(format, number))
    }

    pub fn date(date: Date) -> String {
        match date {
            Date::Local(time) => LOCAL_DATE.with(|format| apply(format, time as f64)),
            Date::Utc(time) => UTC_DATE.with(|format| apply(format, time as f64)),
            Date::Month(time) => MONTH.with(|format| apply(format, time as f64)),
            Date::Weekday(time) => WEEKDAY.with(|format| apply(format, time as f64)),
        }
    }
}

/// For the native tests, which have no browser to ask.
#[cfg(not(target_arch = "wasm32"))]
mod formats {
    use crate::{calendar::Day, english::grouped, text::Date};

    pub fn number(number: f64) -> String {
        grouped(number as u64)
    }

    pub fn date(date: Date) -> String {
        let (Date::Local(time) | Date::Utc(time) | Date::Month(time) | Date::Weekday(time)) = date;
        Day::at(time).to_string()
    }
}
