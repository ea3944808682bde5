//! Ten thousand guards in Bevy, with Moveset and without. See `docs/performance.md`.
//! The argument `plain` or `animated` runs that race alone.

mod animated;
mod plain;
mod race;

fn main() {
    let chosen = std::env::args().nth(1);
    for (name, run) in [("plain", plain::run as fn()), ("animated", animated::run)] {
        if chosen.as_ref().is_none_or(|chosen| chosen == name) {
            run();
        }
    }
}
