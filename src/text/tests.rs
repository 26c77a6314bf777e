use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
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

fn text_of(locale: Locale) -> String {
    fs::read_to_string(format!(
        "{}/src/text/{}.ftl",
        env!("CARGO_MANIFEST_DIR"),
        <&str>::from(locale)
    ))
    .unwrap()
}

fn catalogue(locale: Locale) -> BTreeMap<String, BTreeSet<String>> {
    let (text, mut messages) = (text_of(locale), BTreeMap::new());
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
fn declared(folder: &str) -> BTreeMap<String, BTreeSet<String>> {
    let file = syn::parse_file(&fs::read_to_string(format!("{folder}/mod.rs")).unwrap()).unwrap();
    let Some(syn::Item::Macro(list)) = file.items.last() else {
        panic!("{folder} declares no messages")
    };
    let read = |input: ParseStream| {
        input.parse::<syn::Visibility>()?;
        input.parse::<Token![,]>()?;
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
    use crate::{
        engine::{Direction, Game, Odds, Size},
        review::Judge,
        solver::Solver,
    };

    let (english, mut solver) = (Language::english(), Solver::new());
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
fn the_catalogue_has_each_message_with_its_placeholders_and_no_other() {
    let mut catalogue = catalogue(Locale::English);
    catalogue.retain(|id, _| !id.starts_with("page-"));
    assert_eq!(
        catalogue,
        declared(concat!(env!("CARGO_MANIFEST_DIR"), "/src/text/words"))
    );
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
    let catalogue = catalogue(Locale::English);
    let offered = catalogue
        .keys()
        .map(String::as_str)
        .filter(|id| id.starts_with("page-"));
    assert_eq!(used, offered.collect());
}

#[test]
fn numbers_are_grouped_and_choose_their_plural() {
    let texts = [0, 1, 2048].map(|points| Language::english().text(&Message::points(points)));
    assert_eq!(texts, ["0 points", "1 point", "2,048 points"]);
}

#[test]
fn text_from_outside_is_not_read_as_a_placeholder() {
    let text = Language::english().text(&Message::file_refused("{ $name } <b>".into()));
    assert_eq!(text, "“{ $name } <b>” cannot be opened.");
}

#[test]
fn every_language_has_every_message_with_the_same_placeholders() {
    let english = catalogue(Locale::English);
    for &locale in Locale::VARIANTS {
        let mut messages = catalogue(locale);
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

#[test]
fn every_catalogue_can_be_chosen() {
    let files = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/src/text")).unwrap();
    let catalogues = files.filter(|file| {
        file.as_ref()
            .unwrap()
            .path()
            .extension()
            .is_some_and(|extension| extension == "ftl")
    });
    assert_eq!(catalogues.count(), Locale::VARIANTS.len());
}
