//! Holds the source to those layers of `docs/architecture.md` that the compiler cannot keep.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::process::Command;

/// A module may name only itself and the modules of earlier layers.
const LAYERS: [&[&str]; 5] = [&["model"], &["controller"], &["view"], &["host"], &["cli"]];
const PURE_CRATES: [&str; 7] = ["rules", "records", "engine", "solver", "coach", "study", "scan"];
const INPUT_AND_OUTPUT: [&str; 7] =
    ["std::fs", "Tcp", "Udp", "std::process", "tokio", "axum", "dioxus"];

/// Every source file of `folder` but its tests, without its comments.
fn sources(folder: &str) -> Vec<(PathBuf, String)> {
    let (mut pending, mut found) =
        (vec![Path::new(env!("CARGO_MANIFEST_DIR")).join(folder)], Vec::new());
    while let Some(path) = pending.pop() {
        if path.file_stem().is_some_and(|name| name == "tests" || name == "samples") {
            continue;
        } else if path.is_dir() {
            pending.extend(path.read_dir().unwrap().map(|entry| entry.unwrap().path()));
        } else {
            let text = std::fs::read_to_string(&path).unwrap();
            let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap().lines();
            found.push((
                path,
                code.filter(|line| !line.trim().starts_with("//")).collect::<Vec<_>>().join(" "),
            ));
        }
    }
    found
}

#[test]
fn a_module_uses_only_the_layers_below_it() {
    for (depth, layer) in LAYERS.iter().enumerate() {
        let allowed = LAYERS[..depth].concat();
        for &module in *layer {
            for (path, code) in sources(&format!("src/{module}")) {
                for rest in code.split("crate::").skip(1) {
                    let used = rest.split(|c: char| !c.is_alphanumeric()).next().unwrap();
                    assert!(
                        used == module || allowed.contains(&used),
                        "{} uses crate::{used}",
                        path.display()
                    );
                }
            }
        }
    }
}

#[test]
fn the_model_and_the_controller_do_no_input_or_output() {
    let crates = PURE_CRATES.map(|name| format!("crates/{name}/src"));
    let folders = crates.iter().map(String::as_str).chain(["src/model", "src/controller"]);
    for (path, code) in folders.flat_map(sources) {
        let used: Vec<_> = INPUT_AND_OUTPUT.iter().filter(|name| code.contains(*name)).collect();
        assert!(used.is_empty(), "{} uses {used:?}", path.display());
    }
}

#[test]
fn the_model_depends_on_no_interface_network_or_async_crate() {
    let packages = PURE_CRATES.map(|name| format!("--package=xiangqi-{name}"));
    let tree = ["tree", "--locked", "--offline", "--edges=normal", "--prefix=none"];
    let output = Command::new(env!("CARGO")).args(tree).args(packages).output().unwrap();
    let listing = String::from_utf8(output.stdout).unwrap();
    assert!(listing.contains("serde v"), "{}", String::from_utf8_lossy(&output.stderr));
    for unwanted in ["dioxus", "futures", "http", "mio", "socket", "tokio", "xiangqi-online"] {
        assert!(!listing.contains(unwanted), "{unwanted} is in:\n{listing}");
    }
}

#[test]
fn a_view_is_given_no_state_and_no_game_to_replay_and_asks_no_coach() {
    let unwanted = ["App", "Context", "Judge", "Game", "Cursor", "Match", "SavedGame", "book"];
    for (path, code) in sources("src/view") {
        let imports = code.split("use crate::").skip(1).filter_map(|rest| rest.split(';').next());
        for import in imports {
            let names: Vec<_> = words(import).collect();
            let is_function = |name: &&str| name.starts_with(char::is_lowercase);
            let asks_coach = import.starts_with("model::coach")
                && (names.len() == 2 || names[2..].iter().any(is_function));
            let has_state = names.iter().any(|name| unwanted.contains(name));
            assert!(!asks_coach && !has_state, "{} uses {import}", path.display());
        }
    }
}

fn words(code: &str) -> impl Iterator<Item = &str> {
    code.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|word| !word.is_empty())
}

/// The first name of each path that follows `prefix` in `code`, be it alone or in braces.
fn names_after<'a>(code: &'a str, prefix: &'a str) -> impl Iterator<Item = &'a str> {
    code.split(prefix).skip(1).flat_map(|rest| match rest.strip_prefix('{') {
        Some(group) => {
            let paths = group.split(';').next().unwrap().split(',');
            paths.filter_map(|path| words(path).next()).collect()
        }
        None => Vec::from_iter(words(rest).next()),
    })
}

/// Which modules of the controller import which, and within each module which parts.
fn controller_imports() -> BTreeMap<String, BTreeSet<String>> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/controller");
    let mut imports = BTreeMap::<_, BTreeSet<_>>::new();
    for (path, code) in sources("src/controller") {
        let name = path.strip_prefix(&root).unwrap().with_extension("");
        let parts: Vec<_> = name.iter().map(|part| part.to_str().unwrap()).collect();
        let mut modules: Vec<_> = names_after(&code, "crate::controller::").collect();
        match parts[..] {
            [_] | [_, "mod"] => modules.extend(names_after(&code, "super::")),
            [module, part] => {
                assert!(!code.contains("super::super"), "{} hides an import", path.display());
                let siblings = names_after(&code, "super::").map(|name| format!("{module}/{name}"));
                imports.entry(format!("{module}/{part}")).or_default().extend(siblings);
            }
            _ => panic!("{} lies too deep for this test", path.display()),
        }
        let others = modules.into_iter().filter(|&module| module != parts[0]);
        imports.entry(parts[0].to_owned()).or_default().extend(others.map(str::to_owned));
    }
    imports
}

#[test]
fn the_files_of_the_controller_import_each_other_in_no_circle() {
    let mut imports = controller_imports();
    assert!(imports["app"].contains("play") && imports["play/visit"].contains("play/room"));
    // Whatever imports nothing that is left is in no circle.
    while let Some(leaf) =
        imports.iter().find(|(_, used)| used.iter().all(|name| !imports.contains_key(name)))
    {
        let leaf = leaf.0.clone();
        imports.remove(&leaf);
    }
    assert!(imports.is_empty(), "these are in a circle, or import one: {:?}", imports.keys());
}

#[test]
fn no_screen_knows_another() {
    let screens = [
        "about",
        "editor",
        "guess",
        "habits",
        "home",
        "ladder",
        "library",
        "new_game",
        "online",
        "photo",
        "play",
        "practice",
        "repertoire",
        "replay",
        "solver",
    ];
    for (module, used) in controller_imports() {
        let knows_screens = used.iter().any(|name| screens.contains(&name.as_str()));
        assert!(
            !knows_screens || ["app", "event", "guest"].contains(&module.as_str()),
            "{module}: {used:?}"
        );
    }
}
