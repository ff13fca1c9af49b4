//! Holds the source to the layers of `docs/architecture.md`.

use std::path::{Path, PathBuf};

/// A module may name only itself and the modules of earlier layers.
const LAYERS: [&[&str]; 7] = [
    &["model"],
    &["net", "lab"],
    &["controller"],
    &["platform", "view"],
    &["runtime"],
    &["app"],
    &["cli"],
];
const INPUT_AND_OUTPUT: [&str; 7] =
    ["std::fs", "Tcp", "Udp", "std::process", "tokio", "axum", "dioxus"];

/// Every source file of `module` but its tests, without its comments.
fn sources(module: &str) -> Vec<(PathBuf, String)> {
    let (mut pending, mut found) =
        (vec![Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(module)], Vec::new());
    while let Some(path) = pending.pop() {
        if path.file_stem().is_some_and(|name| name == "tests" || name == "samples") {
            continue;
        } else if path.is_dir() {
            pending.extend(path.read_dir().unwrap().map(|entry| entry.unwrap().path()));
        } else {
            let text = std::fs::read_to_string(&path).unwrap();
            let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap().lines();
            found.push((path, code.filter(|line| !line.trim().starts_with("//")).collect()));
        }
    }
    found
}

#[test]
fn a_module_uses_only_the_layers_below_it() {
    for (depth, layer) in LAYERS.iter().enumerate() {
        let allowed = LAYERS[..depth].concat();
        for &module in *layer {
            for (path, code) in sources(module) {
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
    for (path, code) in [sources("model"), sources("controller")].concat() {
        let used: Vec<_> = INPUT_AND_OUTPUT.iter().filter(|name| code.contains(*name)).collect();
        assert!(used.is_empty(), "{} uses {used:?}", path.display());
    }
}
