//! No files import each other in a ring, and nor do any two of a crate's folders.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use petgraph::algo::tarjan_scc;
use petgraph::graphmap::DiGraphMap;
use syn::{Item, UseTree, Visibility};

use crate::{files_under, sources, workspace};

/// From the crate's root, like `["solver", "table"]`.
type ModulePath = Vec<String>;

#[derive(Default)]
struct Module {
    imports: Vec<ModulePath>,
    /// What it passes on with `pub use`. Whoever imports that depends on its real home.
    passed_on: Vec<ModulePath>,
}

struct Crate(BTreeMap<ModulePath, Module>);

impl Crate {
    fn read(source: &Path) -> Self {
        let mut modules = BTreeMap::new();
        for file in files_under(source) {
            let relative = file.strip_prefix(source).unwrap().with_extension("");
            let mut path: ModulePath = relative.iter().map(|part| part.to_string_lossy().into()).collect();
            if ["mod", "lib", "main"].contains(&path.last().unwrap().as_str()) {
                path.pop();
            }
            let module: &mut Module = modules.entry(path.clone()).or_default();
            for item in syn::parse_file(&fs::read_to_string(&file).unwrap()).unwrap().items {
                let Item::Use(item) = item else { continue };
                let is_private = matches!(item.vis, Visibility::Inherited);
                let list = if is_private { &mut module.imports } else { &mut module.passed_on };
                list.extend(leaves(&item.tree, path.clone()));
            }
        }
        Self(modules)
    }

    /// The module that defines an item.
    fn home_of(&self, item: &[String]) -> ModulePath {
        let depth = (0..=item.len()).rev().find(|&depth| self.0.contains_key(&item[..depth])).unwrap();
        let passed_on = &self.0[&item[..depth]].passed_on;
        match passed_on.iter().find(|source| source.last() == item.get(depth) && *source != item) {
            Some(source) => self.home_of(source),
            None => item[..depth].to_vec(),
        }
    }

    /// Who imports whom, with each module cut to so many levels.
    fn imports(&self, levels: usize) -> BTreeSet<(String, String)> {
        let name = |path: &[String]| path[..levels.min(path.len())].join("::");
        let each =
            self.0.iter().flat_map(|(path, module)| module.imports.iter().map(move |item| (path, item)));
        each.map(|(path, item)| (name(path), name(&self.home_of(item))))
            .filter(|(from, to)| from != to)
            .collect()
    }
}

/// Each path in a `use`, taken from the module `here`. Another crate's item ends up inside `here`, and so is no import.
fn leaves(tree: &UseTree, mut here: ModulePath) -> Vec<ModulePath> {
    match tree {
        UseTree::Path(path) => {
            match path.ident.to_string().as_str() {
                "crate" => here.clear(),
                "super" => drop(here.pop()),
                "self" => {}
                name => here.push(name.into()),
            }
            leaves(&path.tree, here)
        }
        UseTree::Name(syn::UseName { ident }) | UseTree::Rename(syn::UseRename { ident, .. }) => {
            here.push(ident.to_string());
            vec![here]
        }
        UseTree::Glob(_) => vec![here],
        UseTree::Group(group) => group.items.iter().flat_map(|tree| leaves(tree, here.clone())).collect(),
    }
}

fn rings(imports: &BTreeSet<(String, String)>) -> Vec<String> {
    let graph: DiGraphMap<&str, ()> = imports.iter().map(|(from, to)| (from.as_str(), to.as_str())).collect();
    tarjan_scc(&graph).into_iter().filter(|ring| ring.len() > 1).map(|ring| ring.join(" ↔ ")).collect()
}

#[test]
fn no_crate_has_an_import_cycle() {
    let mut found = Vec::new();
    for source in sources() {
        let modules = Crate::read(&source);
        for levels in [1, 2, usize::MAX] {
            found.extend(
                rings(&modules.imports(levels)).iter().map(|ring| format!("{}: {ring}", source.display())),
            );
        }
    }
    assert_eq!(found, [""; 0]);
}

#[test]
fn the_page_is_in_layers_and_no_view_imports_another() {
    const LAYERS: [&[&str]; 10] = [
        &["browser"],
        &["storage", "presses"],
        &["view_memory", "work", "worker"],
        &["navigation", "daily", "who_is_working"],
        &["widgets"],
        &["figures", "open_assignment"],
        &["forms"],
        &["exercises"],
        &["gradebook"],
        &[
            "play",
            "cases",
            "triangle",
            "cards",
            "learn",
            "share",
            "teach",
            "assignment",
            "marks",
            "worksheet",
        ],
    ];
    let layer = |name: &str| LAYERS.iter().position(|layer| layer.contains(&name));
    let imports = Crate::read(&workspace().join("crates/ui/src")).imports(1);
    assert!(imports.contains(&("play".into(), "figures".into())), "the imports were not read");
    for (from, to) in &imports {
        // What is not listed, such as the shell, is on top.
        if let Some(own_layer) = layer(from) {
            assert!(layer(to).is_some_and(|other| other < own_layer), "{from} imports {to}");
        }
    }
}
