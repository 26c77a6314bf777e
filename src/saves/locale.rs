use strum::{EnumString, IntoStaticStr, VariantArray};

/// A language that has a catalogue. As text it is its tag, which also names its file.
#[derive(Clone, Copy, Debug, PartialEq, EnumString, IntoStaticStr, VariantArray)]
pub(crate) enum Locale {
    #[strum(serialize = "en")]
    English,
    #[strum(serialize = "ar")]
    Arabic,
    #[strum(serialize = "de")]
    German,
    #[strum(serialize = "es")]
    Spanish,
    #[strum(serialize = "fr")]
    French,
    #[strum(serialize = "ja")]
    Japanese,
    #[strum(serialize = "ko")]
    Korean,
    #[strum(serialize = "pt-BR")]
    Portuguese,
    #[strum(serialize = "ru")]
    Russian,
    #[strum(serialize = "zh-CN")]
    Chinese,
}

impl Locale {
    /// The language's name in the language itself, so that its readers can find it from any other.
    pub fn name(self) -> &'static str {
        match self {
            Self::English => "English",
            Self::Arabic => "العربية",
            Self::German => "Deutsch",
            Self::Spanish => "Español",
            Self::French => "Français",
            Self::Japanese => "日本語",
            Self::Korean => "한국어",
            Self::Portuguese => "Português (Brasil)",
            Self::Russian => "Русский",
            Self::Chinese => "简体中文",
        }
    }
}
