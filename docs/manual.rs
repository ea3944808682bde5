//! Compiles and runs the Rust in the manual. `crates/moveset-cli/tests/manual.rs` runs its other
//! code.

macro_rules! pages {
    ($($name:ident: $path:literal,)*) => {$(
        #[cfg(doctest)]
        #[doc = include_str!($path)]
        mod $name {}
    )*};
}

pages! {
    readme: "../README.md",
    check: "check.md",
    rust: "rust.md",
    bindings: "bindings.md",
    crowds: "crowds.md",
    saving: "saving.md",
    rollback: "rollback.md",
    enemies: "enemies.md",
    animation: "animation.md",
}

#[test]
fn the_guide_to_enemies_shows_the_sentry_as_it_is() {
    assert!(include_str!("enemies.md").contains(include_str!("sentry.desm")));
}
