//! Holds the source to those layers of `docs/architecture.md` that the compiler cannot keep.

use std::path::{Path, PathBuf};
use std::process::Command;

/// A module may name only itself and the modules of earlier layers.
const LAYERS: [&[&str]; 5] = [&["model"], &["controller"], &["view"], &["host"], &["cli"]];
const PURE_CRATES: [&str; 4] = ["rules", "records", "engine", "coach"];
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
