//! Glass, wood and metal.

use std::sync::Arc;

use footlight_draw::view::Bounds;
use footlight_physics::*;
use footlight_rig::Asset;
use glam::{Vec2, Vec3, vec2, vec3};

use crate::yard::*;

const THROW: Vec3 = vec3(0.0, 1.5, 11.0);
const AHEAD: Vec3 = vec3(0.0, 0.0, 1.8);

fn pane(substance: Substance, physics: &mut Rapier) -> Breakable {
    Breakable::fixed(Arc::default(), Shell::pane(vec2(2.2, 2.4), 0.006), substance, Place::at(AHEAD), physics)
}

fn mass(breakable: &Breakable) -> f32 {
    breakable.pieces().iter().map(|piece| piece.1).sum()
}

/// Adds a box of this mass that slides or flies from `position`.
fn missile(position: Vec3, velocity: Vec3, mass: f32, physics: &mut Rapier) -> BodyId {
    let shape = Shape::Cuboid(Bounds { min: Vec3::splat(-0.1), max: Vec3::splat(0.1) });
    let body = physics.add_body(&Body::loose(Place::at(position), shape, mass));
    physics.set_motion(body, Motion { velocity, spin: Vec3::ZERO });
    body
}

fn wait(steps: u32, breakable: &mut Breakable, physics: &mut Rapier) {
    for _ in 0..steps {
        physics.step();
        breakable.after_step(physics);
    }
}

#[test]
fn a_thrown_person_goes_through_glass_but_not_through_what_is_stronger() {
    for (strength, breaks) in [(Substance::GLASS.strength, true), (1e6, false)] {
        let mut physics = yard();
        let (mut person, mut pane) =
            (person(&mut physics), pane(Substance { strength, ..Substance::GLASS }, &mut physics));
        let whole = mass(&pane);
        person.throw(THROW, &mut physics);
        run(2.0, &mut person, &mut physics, |physics| pane.after_step(physics));
        let landed = person.bounds(&physics).center().z;
        assert_eq!((pane.is_broken(), landed > 4.0), (breaks, breaks), "it landed at {landed}");
        assert!((mass(&pane) / whole - 1.0).abs() < 1e-4);
        if breaks {
            let places: Vec<_> = pane.pieces().iter().map(|piece| physics.place(piece.0).position).collect();
            assert!(places.len() > 20 && places.iter().all(|place| place.y > -0.01), "{places:?}");
            assert!(places.iter().any(|place| place.z > 4.0), "limbs carry shards along");
        }
    }
}

#[test]
fn glass_shatters_from_the_point_of_impact() {
    let mut physics = yard();
    let (mut pane, impact) = (pane(Substance::GLASS, &mut physics), AHEAD + vec3(0.6, 1.7, 0.0));
    let stone = missile(impact - Vec3::Z * 0.3, Vec3::Z * 20.0, 5.0, &mut physics);
    wait(1, &mut pane, &mut physics);
    let mean_mass = |is_near: bool| {
        let pieces =
            pane.pieces().into_iter().filter(|it| (physics.place(it.0).position.distance(impact) < 0.45) == is_near);
        pieces.clone().map(|piece| piece.1).sum::<f32>() / pieces.count() as f32
    };
    assert!(4.0 * mean_mass(true) < mean_mass(false), "{} {}", mean_mass(true), mean_mass(false));
    // It loses the momentum that the glass can take in a step: 25 of its 100 kg m/s.
    assert!((physics.motion(stone).unwrap().velocity.z - 15.0).abs() < 0.5);
}

#[test]
fn a_gentle_touch_breaks_nothing() {
    let mut physics = yard();
    let mut pane = pane(Substance::GLASS, &mut physics);
    let ball = missile(AHEAD + vec3(0.0, 1.5, -0.2), Vec3::Z * 2.0, 3.0, &mut physics);
    wait(60, &mut pane, &mut physics);
    assert!(!pane.is_broken() && physics.place(ball).position.z < AHEAD.z);
}

#[test]
fn wood_bears_a_person_who_is_set_down_on_it_and_splinters_under_one_who_is_dropped() {
    for shell in [Shell::chest(Vec3::splat(0.9), 0.02), Shell::barrel(0.38, 0.9, 0.02)] {
        for (drop, breaks) in [(0.01, false), (2.2, true)] {
            let mut physics = yard();
            let mut person = person(&mut physics);
            person.stand_at(Vec3::Y * (0.9 + drop), 0.0, &mut physics);
            let mut wood =
                Breakable::loose(Arc::default(), shell.clone(), Substance::WOOD, Place::default(), &mut physics);
            let whole = mass(&wood);
            person.knock_down(&mut physics);
            run(if breaks { 3.0 } else { 0.3 }, &mut person, &mut physics, |physics| wood.after_step(physics));
            assert_eq!((wood.is_broken(), wood.pieces().len() > 15), (breaks, breaks), "from {drop} m");
            assert!((mass(&wood) / whole - 1.0).abs() < 1e-4);
        }
    }
}

#[test]
fn metal_bends_under_a_blow_and_stays_bent_but_not_under_a_touch() {
    let pole = Beam {
        ends: [0.1, 3.6].map(|y| Vec3::Y * y),
        is_held_at_both_ends: false,
        section: Vec2::splat(0.12),
        mass: 40.0,
        strength: 4500.0,
    };
    let rail = Beam {
        ends: [-1.2, 1.2].map(|x| vec3(x, 0.85, 0.0)),
        is_held_at_both_ends: true,
        section: vec2(0.5, 0.1),
        strength: 1000.0,
        ..pole
    };
    for beam in [pole, rail] {
        let mut physics = yard();
        let (mut person, metal) =
            (person(&mut physics), Bendable::new(&Asset::default(), beam, Place::at(AHEAD), &mut physics));
        let ball = missile(AHEAD + vec3(0.0, 1.0, -0.3), Vec3::Z * 2.0, 3.0, &mut physics);
        run(2.0, &mut person, &mut physics, |_| {});
        assert!(metal.deflection(&physics) < 0.005, "{}", metal.deflection(&physics));

        physics.remove_body(ball);
        person.throw(THROW, &mut physics);
        run(4.0, &mut person, &mut physics, |_| {});
        let bent = metal.deflection(&physics);
        person.stand_at(Vec3::X * 9.0, 0.0, &mut physics);
        run(5.0, &mut person, &mut physics, |_| {});
        assert!(
            bent > 0.15 && (metal.deflection(&physics) - bent).abs() < 0.02,
            "{bent} and then {}",
            metal.deflection(&physics)
        );
    }
}
