//! Fifty people fall at once, with the settings that every ragdoll has.
#![expect(clippy::disallowed_types, reason = "a benchmark reads the clock")]

use std::hint::black_box;
use std::time::{Duration, Instant};

use footlight_draw::view::Bounds;
use footlight_draw::{Color, DrawList, Primitive, Segment, UVec2, View};
use footlight_physics::{Body, Character, Physics, Place, RagdollPlan, Rapier, Shape};
use footlight_rig::{Actor, Overrides, figures};
use glam::{Quat, Vec3, vec3};

/// They are all still moving for this long.
const STEPS: usize = 90;
/// Every run takes the same steps, so the quickest time of each is the one that was least disturbed.
const RUNS: usize = 9;

fn main() {
    let mut times = [[Duration::MAX; 2]; STEPS];
    for _ in 0..RUNS {
        let (mut physics, mut crowd) = crowd();
        for [stepping, drawing] in &mut times {
            let start = Instant::now();
            physics.step();
            *stepping = start.elapsed().min(*stepping);

            let (start, mut view) = (Instant::now(), View::default());
            for character in &mut crowd {
                character.after_step(&mut physics);
                character.draw(&physics, &mut view);
            }
            black_box(DrawList { size: UVec2::ONE, root: Some(Segment::leaf([Primitive::View(view.into())])) });
            *drawing = start.elapsed().min(*drawing);
        }
        assert!(crowd.iter().filter_map(Character::ragdoll).all(|ragdoll| !ragdoll.is_at_rest(&physics)));
    }
    let [stepping, drawing] = [0, 1].map(|which| times.iter().map(|it| it[which]).sum::<Duration>() / STEPS as u32);
    let (first, slowest) = (times[0][0], times[1..].iter().map(|it| it[0]).max().unwrap_or_default());
    println!(
        "rapier's step: {stepping:.2?} on average; {first:.2?} to take in all the bodies, then {slowest:.2?} at most"
    );
    println!("posing and the draw list: {drawing:.2?}, or {:.1}% of that", 100.0 * drawing.div_duration_f32(stepping));
}

fn crowd() -> (Rapier, Vec<Character>) {
    let (mut physics, asset) = (Rapier::new(), figures::mannequin(Color::WHITE));
    let floor = Bounds { min: vec3(-50.0, -2.0, -50.0), max: vec3(50.0, 0.0, 50.0) };
    physics.add_body(&Body::fixed(Place::default(), Shape::Cuboid(floor)));
    let plan = RagdollPlan::new(&asset, 70.0, &Overrides::new()).expect("the mannequin is a person");
    let mut actor = Actor::new(asset.into(), Vec3::ZERO, 0.0);
    actor.play("walk").expect("the mannequin can walk");
    let crowd = (0..50u8).map(|index| {
        actor.position = vec3(f32::from(index % 10), 0.0, f32::from(index / 10)) * 1.6;
        actor.advance(0.13);
        let mut character = Character::new(actor.clone(), plan.clone(), &mut physics);
        character.shove(Quat::from_rotation_y(f32::from(index)) * vec3(0.0, 1.0, 4.0), &mut physics);
        character
    });
    let crowd = crowd.collect();
    (physics, crowd)
}
