//! The modules use each other in the order that `docs/architecture.md` gives.

use std::fs;
use std::path::Path;

/// The modules that the table of layers names, from the lowest up.
fn layers() -> Vec<String> {
    let page = fs::read_to_string("docs/architecture.md").unwrap();
    let table = page.lines().skip_while(|line| !line.starts_with("| Module")).take_while(|line| line.starts_with('|'));
    let names = table.flat_map(|row| row.split('|').nth(1).unwrap().split('`').skip(1).step_by(2));
    names.map(String::from).collect()
}

/// The layer that a path such as `ui/kit/text` lies in. The few files at the top of `ui` lie between its kit and its board.
fn layer_of(path: &str, layers: &[String]) -> Option<usize> {
    let holds =
        |layer: &String| path.strip_prefix(layer.as_str()).is_some_and(|rest| rest.is_empty() || rest.starts_with('/'));
    (0..layers.len()).filter(|&index| holds(&layers[index])).max_by_key(|&index| layers[index].len())
}

#[test]
fn a_module_uses_only_those_below_it_and_only_the_platform_uses_sdl() {
    let (layers, mut faults, mut uses) = (layers(), Vec::new(), 0);
    for entry in walkdir::WalkDir::new("src").into_iter().map(Result::unwrap) {
        let file = entry.path().strip_prefix("src").unwrap().with_extension("");
        let path = file.to_str().unwrap().replace('\\', "/");
        let is_test = ["tests", "properties", "samples", "simulation", "testing", "fuzzing"]
            .iter()
            .any(|name| path.contains(name));
        if entry.path().extension().is_none_or(|kind| kind != "rs")
            || is_test
            || file == Path::new("lib")
            || file == Path::new("main")
        {
            continue;
        }
        let own = layer_of(&path, &layers).unwrap_or_else(|| panic!("the table has no row for {path}"));
        let source = fs::read_to_string(entry.path()).unwrap();
        let source = source
            .split("#[cfg(test)]\nmod tests {")
            .next()
            .unwrap()
            .split("#[cfg(test)]\npub(super) mod tests {")
            .next()
            .unwrap();
        for used in source.split("crate::").skip(1) {
            let used = used
                .split(|c: char| !(c.is_ascii_lowercase() || c == '_' || c == ':'))
                .next()
                .unwrap()
                .replace("::", "/");
            uses += 1;
            if layer_of(&used, &layers).is_none_or(|layer| layer > own) {
                faults.push(format!("{path} uses {used}"));
            }
        }
        for (library, home) in [("sdl2::", "platform"), ("rusqlite::", "store")] {
            if source.contains(library) && layers[own] != home {
                faults.push(format!("{path} uses {library}"));
            }
        }
    }
    assert!(faults.is_empty() && uses > 500, "{faults:#?}");
}
