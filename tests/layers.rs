//! Each folder of `src/` imports only from those before it, so no import can close a cycle among them.

#![cfg(not(target_arch = "wasm32"))]

use std::{fs, path::Path};

use syn::{UseTree, visit::Visit};

const LAYERS: [&str; 13] = [
    "library",
    "calendar",
    "saves",
    "text",
    "components",
    "reducer",
    "game",
    "route",
    "services",
    "features",
    "browser",
    "shell",
    "ui",
];

/// These modules name the messages of later layers, so they may import from them.
const LISTS: [&str; 4] = [
    "reducer::action",
    "reducer::effect",
    "reducer::env",
    "route",
];

/// Every path that a file names, from the crate's root, as far as it starts at `crate` or `super`.
struct Imports {
    module: Vec<String>,
    paths: Vec<Vec<String>>,
}

impl Imports {
    fn add(&mut self, path: &[String]) {
        let ups = path.iter().take_while(|name| *name == "super").count();
        if ups > 0 {
            let above = &self.module[..self.module.len() - ups];
            self.paths.push([above, &path[ups..]].concat());
        } else if path[0] == "crate" {
            self.paths.push(path[1..].into());
        }
    }

    fn add_tree(&mut self, before: &[String], tree: &UseTree) {
        let with = |name: &dyn ToString| [before, &[name.to_string()]].concat();
        match tree {
            UseTree::Path(path) => self.add_tree(&with(&path.ident), &path.tree),
            UseTree::Name(name) => self.add(&with(&name.ident)),
            UseTree::Rename(name) => self.add(&with(&name.ident)),
            UseTree::Glob(_) => self.add(&with(&'*')),
            UseTree::Group(group) => {
                for tree in &group.items {
                    self.add_tree(before, tree);
                }
            }
        }
    }
}

impl Visit<'_> for Imports {
    fn visit_item_mod(&mut self, inner: &syn::ItemMod) {
        self.module.push(inner.ident.to_string());
        syn::visit::visit_item_mod(self, inner);
        self.module.pop();
    }

    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        self.add_tree(&[], &item.tree);
    }

    fn visit_visibility(&mut self, _: &syn::Visibility) {}

    fn visit_path(&mut self, path: &syn::Path) {
        let names = path.segments.iter().map(|name| name.ident.to_string());
        self.add(&names.collect::<Vec<_>>());
        syn::visit::visit_path(self, path);
    }
}

fn read(path: &Path, module: &[String]) -> Vec<Imports> {
    let mut module = module.to_vec();
    let name = path.file_stem().unwrap().to_str().unwrap();
    module.extend((name != "mod").then(|| name.to_owned()));
    if path.is_dir() {
        let entries = fs::read_dir(path).unwrap();
        return entries
            .flat_map(|entry| read(&entry.unwrap().path(), &module))
            .collect();
    }
    if path.extension().is_none_or(|extension| extension != "rs") {
        return Vec::new();
    }
    let mut imports = Imports {
        module,
        paths: Vec::new(),
    };
    imports.visit_file(&syn::parse_file(&fs::read_to_string(path).unwrap()).unwrap());
    vec![imports]
}

/// Each import for which `is_wrong` holds of the module and the path, in words.
fn wrong_imports(is_wrong: impl Fn(&[String], &[String]) -> bool) -> Vec<String> {
    let entries = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/src")).unwrap();
    let files = entries.flat_map(|entry| read(&entry.unwrap().path(), &[]));
    let mut wrong = Vec::new();
    for Imports { module, paths } in files.filter(|file| {
        !["lib", "main"].contains(&&*file.module[0])
            && !file.module.iter().any(|name| name.starts_with("test"))
    }) {
        let paths = paths.iter().filter(|path| is_wrong(&module, path));
        wrong
            .extend(paths.map(|path| format!("{} imports {}", module.join("::"), path.join("::"))));
    }
    wrong
}

#[test]
fn no_layer_imports_a_later_one() {
    let place = |name: &str| {
        let place = LAYERS.iter().position(|layer| *layer == name);
        place.unwrap_or_else(|| panic!("{name} is not among the layers"))
    };
    assert_eq!(
        wrong_imports(|module, path| place(&path[0]) > place(&module[0])
            && !LISTS.contains(&&*module.join("::"))),
        [""; 0]
    );
}

#[test]
fn a_feature_is_named_only_by_itself_the_routes_and_the_shell() {
    let wrong = wrong_imports(|module, path| {
        let is_allowed =
            ["route", "shell"].contains(&&*module[0]) || module.get(..2) == path.get(..2);
        path[0] == "features" && !is_allowed
    });
    assert_eq!(wrong, [""; 0]);
}

#[test]
fn the_game_sends_no_command_to_a_feature() {
    let wrong = wrong_imports(|module, path| {
        module[0] == "game" && path.last().is_some_and(|name| name == "Command")
    });
    assert_eq!(wrong, [""; 0]);
}
