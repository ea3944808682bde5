//! Generates the bindings that the examples, the manual and their tests use.

use moveset_bindgen::{Build, Error};

fn main() -> Result<(), Error> {
    Build::new().machine("examples/door/door.desm").write("door.rs")?;
    Build::new().machine("examples/slash/slash.desm").write("slash.rs")?;
    Build::new().machine("examples/fighter/fighter.desm").write("fighter.rs")?;
    Build::new()
        .machine("bindings/tests/generated/awkward.desm")
        .machine("bindings/tests/generated/2.desm")
        .write("awkward.rs")
}
