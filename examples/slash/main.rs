//! The move in the README. `build.rs` generates the module `slash` from its file.

use moveset::{Call, Machine};

include!(concat!(env!("OUT_DIR"), "/slash.rs"));

struct Sword(Option<f32>);

impl slash::Game for Sword {
    fn hitbox_on(&mut self, hitbox: &slash::HitboxOnParameters, _: &mut Call) {
        self.0 = Some(hitbox.damage);
    }
    fn hitbox_off(&mut self, _: &mut Call) {
        self.0 = None;
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let bindings = slash::bindings::<Sword>().on_animation(|_, clip| println!("play {clip}"));
    let machine = Machine::load("examples/slash/slash.desm")?.bind(&bindings)?;
    let (mut hero, mut sword) = (machine.instance(), Sword(None));
    hero.start(&mut sword)?;
    hero.send(slash::Event::Attack, &mut sword)?;
    hero.fixed_tick(0.1, &mut sword)?;
    assert_eq!(sword.0, Some(10.0));
    Ok(())
}
