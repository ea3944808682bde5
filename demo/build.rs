//! Generates the bindings for the machines. A bad machine fails the build.

fn main() -> Result<(), moveset_bindgen::Error> {
    moveset_bindgen::Build::new()
        .machine("assets/guard.desm")
        .machine("assets/hero.desm")
        .write("machines.rs")
}
