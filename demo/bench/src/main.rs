//! Ten thousand guards in Bevy, with Moveset and without. See `docs/performance.md`.

mod animated;
mod plain;
mod race;

fn main() {
    plain::run();
    animated::run();
}
