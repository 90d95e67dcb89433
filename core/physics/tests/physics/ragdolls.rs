//! Falling, and standing up.

use std::time::Duration;

use footlight_draw::Color;
use footlight_physics::*;
use footlight_rig::{BodyPart, Side, figures};
use glam::{Vec3, vec3};

use crate::yard::*;

const SHOVE: Vec3 = vec3(0.0, 1.0, -4.0);

fn farthest_move(from: &[Vec<Vec3>], to: &[Vec<Vec3>]) -> f32 {
    from.concat().iter().zip(to.concat()).map(|(from, to)| from.distance(to)).fold(0.0, f32::max)
}

#[test]
fn shoved_figures_come_to_rest_in_one_piece() {
    let figures = [(figures::mannequin(Color::WHITE), 70.0), (figures::horse(), 500.0), (figures::dog(), 8.0)];
    let falls = figures.map(|(asset, mass)| shove(&asset, mass, 20));
    assert!(falls.iter().all(Falls::are_sound), "{falls:#?}");
}

#[test]
fn a_fall_starts_from_any_pose_with_no_snap_and_ends_within_the_limits() {
    let mut physics = yard();
    let mut person = person(&mut physics);
    for (bone, angles) in
        [("head", vec3(0.0, 120.0, 0.0)), ("shin.L", vec3(-60.0, 0.0, 30.0)), ("upper_arm.R", vec3(0.0, 0.0, -90.0))]
    {
        person.actor.set_angles(bone, angles).unwrap();
    }
    let standing = skin(&mut person, &physics);
    person.knock_down(&mut physics);
    assert!(farthest_move(&standing, &skin(&mut person, &physics)) < 1e-4);
    run(STEP, &mut person, &mut physics, |_| {});
    assert!(farthest_move(&standing, &skin(&mut person, &physics)) < 0.01);
    run(6.0, &mut person, &mut physics, |_| {});
    assert!(person.ragdoll().unwrap().strain(&person.plan, &physics).excess < 5f32.to_radians());
}

#[test]
fn a_shove_moves_the_torso_and_head_in_full_and_the_pelvis_by_two_fifths() {
    let mut physics = yard();
    let mut person = person(&mut physics);
    person.shove(SHOVE, &mut physics);
    let bodies = person.ragdoll().unwrap().bodies();
    let velocities: Vec<_> = bodies.iter().map(|&body| physics.motion(body).unwrap().velocity).collect();
    assert_eq!(velocities, [&[0.4 * SHOVE, SHOVE, SHOVE][..], &[Vec3::ZERO; 8]].concat());
}

#[test]
fn legs_that_swing_together_stop_each_other() {
    let mut physics = Rapier::new();
    let mut person = person(&mut physics);
    person.knock_down(&mut physics);
    let [left, right] = [Side::Left, Side::Right].map(|side| {
        let shin = person.plan.anatomy().segments.iter().position(|it| it.part == BodyPart::LowerLeg(side));
        person.ragdoll().unwrap().bodies()[shin.unwrap()]
    });
    for (shin, speed) in [(left, -2.0), (right, 2.0)] {
        physics.set_motion(shin, Motion { velocity: Vec3::X * speed, spin: Vec3::ZERO });
    }
    let mut have_met = false;
    run(0.5, &mut person, &mut physics, |physics| {
        have_met |= physics.pushes(left).iter().any(|push| push.by == right && push.force.x > 0.0);
        assert!(physics.place(left).position.x > physics.place(right).position.x + 0.05);
    });
    assert!(have_met);
}

#[test]
fn it_stands_up_where_its_pelvis_landed_and_blends_into_a_clip_that_kept_playing() {
    let mut physics = yard();
    let mut person = person(&mut physics);
    person.stand_at(Vec3::X, 1.0, &mut physics);
    person.shove(SHOVE, &mut physics);
    run(3.0, &mut person, &mut physics, |_| {});
    let (fallen, pelvis) = (skin(&mut person, &physics), physics.place(person.ragdoll().unwrap().bodies()[0]).position);
    person.stand_up(&mut physics);
    assert!(pelvis.z < -0.5 && person.actor.position.distance(pelvis.with_y(0.0)) < 0.02, "{pelvis}");
    assert_eq!(person.actor.facing, 1.0);
    assert!((person.actor.playing().unwrap().1 - 3.0).abs() < 1e-3);
    assert!(farthest_move(&fallen, &skin(&mut person, &physics)) < 1e-3);

    run(0.55, &mut person, &mut physics, |_| {});
    assert!(person.actor.is_blending());
    run(0.07, &mut person, &mut physics, |_| {});
    assert!(!person.actor.is_blending() && person.bones(&physics)[0].translation.y > 0.96);
}

#[test]
fn a_new_fall_cancels_the_blend_and_starts_from_it() {
    let mut physics = yard();
    let mut person = person(&mut physics);
    person.shove(SHOVE, &mut physics);
    run(2.0, &mut person, &mut physics, |_| {});
    person.stand_up(&mut physics);
    run(0.3, &mut person, &mut physics, |_| {});
    let rising = skin(&mut person, &physics);
    person.knock_down(&mut physics);
    assert!(!person.actor.is_blending() && farthest_move(&rising, &skin(&mut person, &physics)) < 1e-4);
}

#[test]
fn limits_can_be_changed_for_one_joint_or_for_all() {
    let mut physics = yard();
    let mut person = person(&mut physics);
    let (knee, bent) = (BodyPart::LowerLeg(Side::Left), Limits::Hinge { min: 1.5, max: 1.6 });
    assert_eq!(person.plan.set_limits(knee, Limits::Cone { swing: 1.0, twist: 1.0 }), None);
    person.plan.scale_limits(0.5);
    assert_eq!(person.plan.set_limits(knee, bent), Some(Limits::Hinge { min: 0.0, max: 62.5f32.to_radians() }));
    person.shove(SHOVE, &mut physics);
    run(4.0, &mut person, &mut physics, |_| {});
    let skeleton = &person.actor.asset().clone().skeleton;
    let [hip, knee, ankle] =
        ["thigh.L", "shin.L", "foot.L"].map(|it| person.bones(&physics)[skeleton.find(it).unwrap()].translation);
    assert!((1.45..1.65).contains(&(knee - hip).angle_between(ankle - knee)));
}

#[test]
fn the_clock_keeps_time_at_any_frame_rate_and_drops_a_stall() {
    for rate in [30, 60, 144] {
        let mut clock = Clock::default();
        assert_eq!((0..rate).map(|_| clock.steps(Duration::from_secs(1) / rate)).sum::<u32>(), 60);
        assert_eq!([Duration::from_secs(60), Duration::ZERO].map(|frame| clock.steps(frame)), [4, 0]);
    }
}
