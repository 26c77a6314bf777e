//! Numbers, plurals and dates as the reader's region writes them in the catalogue's language.

pub(super) use formats::{date, first_weekday, number, plural_category, use_language};

#[cfg(target_arch = "wasm32")]
mod formats {
    use std::cell::RefCell;

    use js_sys::{Array, Function, Intl, Object, Reflect};
    use wasm_bindgen::{JsCast, JsValue};

    use crate::text::Date;

    const UTC: (&str, &str) = ("timeZone", "UTC");

    /// Making a format costs far more than using one, so each is made when first needed, and kept.
    #[derive(Default)]
    struct Formats {
        locales: Array,
        number: Option<Function>,
        plurals: Option<Intl::PluralRules>,
        dates: [Option<Function>; 4],
    }

    thread_local! {
        static FORMATS: RefCell<Formats> = RefCell::default();
    }

    /// The browser's own kinds of the language, such as `en-IN`, come before the plain one.
    pub fn use_language(tag: &str) {
        let wanted = gloo::utils::window().navigator().languages();
        let language = tag.split('-').next().unwrap_or(tag);
        let is_kind = |wanted: &String| {
            let region = wanted
                .strip_prefix(language)
                .and_then(|rest| rest.strip_prefix('-'));
            region.is_some_and(is_region)
        };
        let kinds = wanted
            .iter()
            .filter_map(|tag| tag.as_string())
            .filter(is_kind);
        let locales = kinds.chain([tag.into()]).map(JsValue::from).collect();
        FORMATS.set(Formats {
            locales,
            ..Formats::default()
        });
    }

    /// A country such as `IN`, or an area such as `419`. `Intl` throws on a tag that is not well formed.
    fn is_region(text: &str) -> bool {
        match text.len() {
            2 => text.bytes().all(|letter| letter.is_ascii_alphabetic()),
            3 => text.bytes().all(|digit| digit.is_ascii_digit()),
            _ => false,
        }
    }

    /// Formats a value. The text is empty for a time that no calendar has, which only a damaged file can bring.
    fn apply(format: &Function, value: f64) -> String {
        let text = format.call1(&JsValue::NULL, &value.into());
        text.ok()
            .and_then(|text| text.as_string())
            .unwrap_or_default()
    }

    pub fn number(value: f64) -> String {
        FORMATS.with_borrow_mut(|formats| {
            let make = || Intl::NumberFormat::new(&formats.locales, &options(&[])).format();
            apply(formats.number.get_or_insert_with(make), value)
        })
    }

    pub fn plural_category(count: f64) -> String {
        FORMATS.with_borrow_mut(|formats| {
            let make = || Intl::PluralRules::new(&formats.locales, &Object::new());
            formats
                .plurals
                .get_or_insert_with(make)
                .select(count)
                .into()
        })
    }

    pub fn date(date: Date) -> String {
        let (index, time, parts): (_, _, &[_]) = match date {
            Date::Local(time) => (0, time, &[("dateStyle", "medium")]),
            Date::Utc(time) => (1, time, &[("dateStyle", "medium"), UTC]),
            Date::Month(time) => (2, time, &[("month", "long"), ("year", "numeric"), UTC]),
            Date::Weekday(time) => (3, time, &[("weekday", "narrow"), UTC]),
        };
        FORMATS.with_borrow_mut(|Formats { locales, dates, .. }| {
            apply(
                dates[index].get_or_insert_with(|| date_format(locales, parts)),
                time as f64,
            )
        })
    }

    /// `None` in a browser that does not say. Older ones have a property in place of the method.
    pub fn first_weekday() -> Option<u32> {
        let get = |object: &JsValue, name: &str| Reflect::get(object, &name.into()).ok();
        let locale = Intl::Locale::new(&gloo::utils::window().navigator().language()?).ok()?;
        let week = match get(&locale, "getWeekInfo")?.dyn_into::<Function>() {
            Ok(method) => method.call0(&locale).ok()?,
            Err(_) => get(&locale, "weekInfo")?,
        };
        Some(get(&week, "firstDay")?.as_f64()? as u32)
    }

    fn date_format(locales: &Array, parts: &[(&str, &str)]) -> Function {
        Intl::DateTimeFormat::new(locales, &options(parts)).format()
    }

    /// The digits are always those of the tiles, and the months those of the daily game.
    fn options(parts: &[(&str, &str)]) -> Object {
        let options = Object::new();
        for &(name, value) in parts
            .iter()
            .chain(&[("numberingSystem", "latn"), ("calendar", "gregory")])
        {
            let _ = Reflect::set(&options, &name.into(), &value.into());
        }
        options
    }
}

/// Stand-in formats for the native tests, which have no browser to ask.
#[cfg(not(target_arch = "wasm32"))]
mod formats {
    use game2048_rules::english::grouped;

    use crate::{calendar::Day, text::Date};

    pub fn use_language(_: &str) {}

    pub fn first_weekday() -> Option<u32> {
        None
    }

    pub fn plural_category(count: f64) -> String {
        if count == 1.0 { "one" } else { "other" }.into()
    }

    pub fn number(number: f64) -> String {
        grouped(number as u64)
    }

    pub fn date(date: Date) -> String {
        let (Date::Local(time) | Date::Utc(time) | Date::Month(time) | Date::Weekday(time)) = date;
        Day::in_utc(time).to_string()
    }
}
