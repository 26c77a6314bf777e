use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::{Path, PathBuf},
};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use strum::VariantArray;
use syn::{Token, parse::ParseStream};

use super::{Language, Message};
use crate::saves::Locale;

fn placeholders(pattern: &Pattern<&str>) -> BTreeSet<String> {
    let variable = |expression: &InlineExpression<&str>| match expression {
        InlineExpression::VariableReference { id } => Some(id.name.to_owned()),
        InlineExpression::StringLiteral { .. } => None,
        other => panic!("the game cannot fill in {other:?}"),
    };
    let mut names = BTreeSet::new();
    for element in &pattern.elements {
        match element {
            PatternElement::TextElement { .. } => {}
            PatternElement::Placeable {
                expression: Expression::Inline(inline),
            } => names.extend(variable(inline)),
            PatternElement::Placeable {
                expression: Expression::Select { selector, variants },
            } => {
                names.extend(variable(selector));
                names.extend(
                    variants
                        .iter()
                        .flat_map(|variant| placeholders(&variant.value)),
                );
            }
        }
    }
    names
}

/// Every folder of `src/` that has words.
fn folders() -> Vec<PathBuf> {
    let (mut found, mut unread) = (
        Vec::new(),
        vec![Path::new(env!("CARGO_MANIFEST_DIR")).join("src")],
    );
    while let Some(folder) = unread.pop() {
        let entries = fs::read_dir(&folder)
            .unwrap()
            .map(|entry| entry.unwrap().path());
        unread.extend(entries.filter(|path| path.is_dir()));
        found.extend(folder.join("en.ftl").exists().then_some(folder));
    }
    found
}

fn text_in(folder: &Path, locale: Locale) -> String {
    let file = folder.join(format!("{}.ftl", <&str>::from(locale)));
    fs::read_to_string(&file).unwrap_or_else(|error| panic!("{file:?}: {error}"))
}

fn english() -> Language {
    Language::english([super::words::ENGLISH, super::shared::ENGLISH].concat())
}

fn catalogue(folder: &Path, locale: Locale) -> BTreeMap<String, BTreeSet<String>> {
    let (text, mut messages) = (text_in(folder, locale), BTreeMap::new());
    for entry in fluent_syntax::parser::parse(text.as_str()).unwrap().body {
        if let Entry::Message(message) = entry {
            let earlier = messages.insert(
                message.id.name.to_owned(),
                placeholders(&message.value.unwrap()),
            );
            assert_eq!(earlier, None, "{} stands twice", message.id.name);
        }
    }
    messages
}

/// The ids and placeholders in the `messages!` of a folder.
fn declared(folder: &Path) -> BTreeMap<String, BTreeSet<String>> {
    let file = syn::parse_file(&fs::read_to_string(folder.join("mod.rs")).unwrap()).unwrap();
    let is_list = |item: &&syn::Item| matches!(item, syn::Item::Macro(_));
    let Some(syn::Item::Macro(list)) = file.items.iter().find(is_list) else {
        panic!("{folder:?} declares no messages")
    };
    let read = |input: ParseStream| {
        let mut messages = BTreeMap::new();
        while !input.is_empty() {
            let id = input
                .parse::<syn::Ident>()?
                .to_string()
                .to_lowercase()
                .replace('_', "-");
            let mut names = BTreeSet::new();
            if input.peek(syn::token::Paren) {
                let fields;
                syn::parenthesized!(fields in input);
                let fields = fields.parse_terminated(syn::Field::parse_named, Token![,])?;
                names.extend(
                    fields
                        .into_iter()
                        .map(|field| field.ident.unwrap().to_string()),
                );
            }
            input.parse::<Token![,]>()?;
            messages.insert(id, names);
        }
        Ok(messages)
    };
    list.mac.parse_body_with(read).unwrap()
}

#[test]
fn the_library_and_the_page_give_the_same_reasons() {
    use game2048_rules::engine::{Direction, Game, Odds, Size};
    use game2048_solver::{review::Judge, solver::Solver};

    let (english, mut solver) = (english(), Solver::new());
    for seed in 0..20 {
        let mut game = Game::new(Size::CLASSIC, Odds::Classic, seed);
        while !game.is_over() {
            let advice = Judge::Learner.advise(game.board(), game.odds(), &mut solver);
            for judgement in advice.moves.iter().flatten() {
                assert_eq!(english.text(&judgement.into()), judgement.in_english());
            }
            Direction::ALL
                .into_iter()
                .for_each(|direction| _ = game.play(direction));
        }
    }
}

#[test]
fn each_catalogue_has_its_folders_messages_with_their_placeholders_and_no_other() {
    for folder in folders().iter().filter(|folder| !folder.ends_with("page")) {
        assert_eq!(
            catalogue(folder, Locale::English),
            declared(folder),
            "{folder:?}"
        );
    }
}

#[test]
fn the_page_uses_each_of_its_own_messages_and_no_other() {
    let page = include_str!("../../index.html");
    let used: BTreeSet<&str> = page
        .split("{{ ")
        .skip(1)
        .map(|rest| rest.split_once(" }}").unwrap().0)
        .filter(|name| name.starts_with("page-"))
        .collect();
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/text/page");
    let offered = catalogue(&folder, Locale::English);
    assert_eq!(used, offered.keys().map(String::as_str).collect());
}

#[test]
fn text_from_outside_is_not_read_as_a_placeholder() {
    let text = english().text(&Message::cause_two_readings("{ $word } <b>".into()));
    assert!(text.starts_with("“{ $word } <b>” can be read"), "{text}");
}

#[test]
fn every_language_has_every_message_with_the_same_placeholders() {
    for folder in folders() {
        let english = catalogue(&folder, Locale::English);
        for &locale in Locale::VARIANTS {
            let mut messages = catalogue(&folder, locale);
            for (id, placeholders) in &english {
                assert_eq!(
                    messages.remove(id).as_ref(),
                    Some(placeholders),
                    "{id} in {locale:?}"
                );
            }
            assert_eq!(messages, BTreeMap::new(), "{locale:?}");
        }
    }
}

#[test]
fn every_catalogue_can_be_chosen() {
    let files = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/src/text/words")).unwrap();
    let catalogues = files.filter(|file| {
        file.as_ref()
            .unwrap()
            .path()
            .extension()
            .is_some_and(|extension| extension == "ftl")
    });
    assert_eq!(catalogues.count(), Locale::VARIANTS.len());
}

#[test]
fn no_two_folders_have_a_message_of_the_same_name() {
    let mut names = BTreeSet::new();
    for name in folders()
        .iter()
        .flat_map(|folder| catalogue(folder, Locale::VARIANTS[0]).into_keys())
    {
        assert!(names.insert(name.clone()), "{name} stands twice");
    }
}

#[test]
fn text_from_outside_cannot_turn_the_sentence_around() {
    let text = english().text(&Message::cause_two_readings("a\u{202e}b\u{2067}".into()));
    assert!(
        text.starts_with("“a\u{fffd}b\u{fffd}” can be read"),
        "{text}"
    );
}
