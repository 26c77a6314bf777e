//! Each folder of `src/` imports only from those before it, so no import can close a cycle among them.

use std::{collections::BTreeSet, fs, path::Path};

use syn::{UseTree, visit::Visit};

const LAYERS: [&str; 16] = [
    "rounding",
    "english",
    "engine",
    "record",
    "solver",
    "tables",
    "review",
    "worker",
    "package",
    "calendar",
    "saves",
    "text",
    "components",
    "app",
    "browser",
    "ui",
];

/// The first names after `crate::`.
#[derive(Default)]
struct Imports(BTreeSet<String>);

impl Imports {
    fn add(&mut self, tree: &UseTree) {
        match tree {
            UseTree::Path(path) => _ = self.0.insert(path.ident.to_string()),
            UseTree::Name(name) => _ = self.0.insert(name.ident.to_string()),
            UseTree::Rename(name) => _ = self.0.insert(name.ident.to_string()),
            UseTree::Group(group) => group.items.iter().for_each(|tree| self.add(tree)),
            UseTree::Glob(_) => self.0.extend(LAYERS.map(String::from)),
        }
    }

    fn read(&mut self, path: &Path) {
        if path.is_dir() {
            fs::read_dir(path)
                .unwrap()
                .for_each(|entry| self.read(&entry.unwrap().path()));
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            self.visit_file(&syn::parse_file(&fs::read_to_string(path).unwrap()).unwrap());
        }
    }
}

impl Visit<'_> for Imports {
    fn visit_use_path(&mut self, path: &syn::UsePath) {
        if path.ident == "crate" {
            self.add(&path.tree);
        }
    }

    fn visit_path(&mut self, path: &syn::Path) {
        if path.segments[0].ident == "crate" {
            self.0
                .extend(path.segments.get(1).map(|name| name.ident.to_string()));
        }
        syn::visit::visit_path(self, path);
    }
}

#[test]
fn no_layer_imports_one_above_it() {
    let place = |name: &str| {
        LAYERS
            .iter()
            .position(|layer| *layer == name)
            .unwrap_or_else(|| panic!("{name} is not among the layers"))
    };
    let mut upward = Vec::new();
    for entry in fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/src")).unwrap() {
        let path = entry.unwrap().path();
        let layer = path.file_stem().unwrap().to_str().unwrap();
        if !["lib", "bin"].contains(&layer) {
            let mut imports = Imports::default();
            imports.read(&path);
            let above = imports
                .0
                .iter()
                .filter(|import| place(import) > place(layer));
            upward.extend(above.map(|import| format!("{layer} imports {import}")));
        }
    }
    assert_eq!(upward, [""; 0]);
}
