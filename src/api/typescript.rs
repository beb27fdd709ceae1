//! Keeps the extension's message types equal to the Rust ones.

use std::collections::BTreeMap;

use ts_rs::{Config, TS, TypeVisitor};

use super::messages::{Reply, Request};

const FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/extension/shared/messages.d.ts");
const UPDATE: &str = "UPDATE_TYPES=1 cargo test --lib typescript";

struct Declarations {
    config: Config,
    by_name: BTreeMap<String, String>,
}

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        if T::output_path().is_none() {
            return;
        }
        let declaration = format!("{}export {}\n", T::docs().unwrap_or_default(), T::decl(&self.config));
        if self.by_name.insert(T::ident(&self.config), declaration).is_none() {
            T::visit_dependencies(self);
        }
    }
}

#[test]
fn the_extension_has_the_current_message_types() {
    let mut declarations =
        Declarations { config: Config::new().with_large_int("number"), by_name: BTreeMap::new() };
    declarations.visit::<Request>();
    declarations.visit::<Reply>();
    let header = format!("// Generated from src/api by `{UPDATE}`.\n");
    let current =
        [header].into_iter().chain(declarations.by_name.into_values()).collect::<Vec<_>>().join("\n");
    let current: String = current.lines().map(|line| format!("{}\n", line.trim_end())).collect();
    if std::env::var_os("UPDATE_TYPES").is_some() {
        std::fs::write(FILE, &current).unwrap();
    }
    let stored = std::fs::read_to_string(FILE).unwrap().replace("\r\n", "\n");
    assert!(stored == current, "messages.d.ts is out of date; run `{UPDATE}`");
}
