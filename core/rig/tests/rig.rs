//! Posing, clips and anatomy.

use std::f32::consts::FRAC_PI_2;

use footlight_draw::Color;
use footlight_rig::BodyPart::*;
use footlight_rig::Side::*;
use footlight_rig::*;
use glam::{Affine3, Quat, Vec3, vec3};

fn person() -> Asset {
    figures::mannequin(Color::WHITE)
}

fn joint(actor: &mut Actor, bone: &str) -> Vec3 {
    let index = actor.asset().skeleton.find(bone).unwrap();
    actor.bones()[index].translation
}

/// The same figure, with each bone as `change` leaves it. It is given the bone's place at rest.
fn rebuilt(asset: &Asset, change: impl Fn(usize, &mut Bone, &mut Affine3)) -> Asset {
    let (mut places, mut skeleton) = (Vec::new(), Skeleton::default());
    asset.skeleton.place(asset.skeleton.rest(), Affine3::IDENTITY, &mut places);
    let (old, mut bindings) = (places.clone(), asset.bindings.clone());
    for (index, mut bone) in asset.skeleton.bones().iter().cloned().enumerate() {
        change(index, &mut bone, &mut places[index]);
        bone.rest = (bone.parent.map_or(Affine3::IDENTITY, |parent| places[parent]).inverse() * places[index]).into();
        skeleton.add(bone);
    }
    bindings.iter_mut().for_each(|it| it.to_bone = places[it.bone].inverse() * old[it.bone] * it.to_bone);
    Asset { skeleton, bindings, ..asset.clone() }
}

/// The same figure with no skin on these bones: their parents take it.
fn without(asset: &Asset, names: &[&str]) -> Asset {
    let (rest, bones) = (asset.rest(), asset.skeleton.bones());
    let mut asset = asset.clone();
    for binding in &mut asset.bindings {
        let is_kept = |&bone: &usize| !names.iter().any(|name| bones[bone].name.starts_with(name));
        let bone = asset.skeleton.lineage(binding.bone).find(is_kept).unwrap();
        *binding = Binding { bone, to_bone: rest[bone].inverse() * rest[binding.bone] * binding.to_bone };
    }
    asset
}

fn parts(anatomy: &Anatomy) -> Vec<(BodyPart, usize)> {
    anatomy.segments.iter().map(|segment| (segment.part, segment.bone)).collect()
}

fn anatomy(asset: &Asset) -> Anatomy {
    Anatomy::of(asset, &Overrides::new()).unwrap()
}

#[test]
fn angles_are_from_rest_in_the_bones_own_axes_and_outlast_a_clip() {
    // Its left arm's own x is the world's y.
    let turned = rebuilt(&person(), |_, bone, place| {
        if bone.name == "upper_arm.L" {
            *place *= Affine3::from_rotation_z(FRAC_PI_2);
        }
    });
    let mut actor = Actor::new(turned.into(), Vec3::ZERO, 0.0);
    for _ in 0..2 {
        actor.set_angles("upper_arm.L", vec3(-90.0, 0.0, 0.0)).unwrap();
        assert!(joint(&mut actor, "forearm.L").abs_diff_eq(vec3(0.2, 1.43, 0.29), 1e-4));
    }
    actor.play("idle").unwrap();
    assert!(joint(&mut actor, "forearm.L").z < 0.1);
    actor.set_angles("head", Vec3::ZERO).unwrap();
    assert!(joint(&mut actor, "forearm.L").z > 0.28);

    let arm = actor.asset().skeleton.find("upper_arm.L").unwrap();
    assert!(actor.angles_for(arm, Quat::from_rotation_y(-1.0)).abs_diff_eq(Vec3::NEG_X * 1f32.to_degrees(), 1e-3));
    actor.rest();
    assert_eq!(actor.angles("upper_arm.L"), Ok(Vec3::ZERO));
}

#[test]
fn an_unknown_name_suggests_the_nearest() {
    let prefixed = rebuilt(&person(), |_, bone, _| bone.name.insert_str(0, "rig:"));
    let mut actor = Actor::new(prefixed.into(), Vec3::ZERO, 0.0);
    assert_eq!(actor.set_angles("Shin.R", Vec3::ZERO).unwrap_err().nearest.unwrap(), "rig:shin.R");
    assert_eq!(actor.play("wlak").unwrap_err().to_string(), "there is no clip `wlak`; did you mean `walk`?");
}

#[test]
fn a_clip_blends_between_its_keys_and_loops() {
    let track = Track { translation: vec![(1.0, Vec3::ZERO), (3.0, Vec3::Y * 4.0)], ..Track::default() };
    let clips = vec![Clip { name: "rise".into(), duration: 4.0, tracks: vec![track] }];
    let mut actor = Actor::new(Asset { clips, ..person() }.into(), Vec3::ZERO, 0.0);
    actor.play("rise").unwrap();
    let heights = [0.5, 1.0, 2.0, 2.5].map(|seconds| {
        actor.advance(seconds);
        joint(&mut actor, "hips").y
    });
    assert_eq!(heights, [0.0, 1.0, 4.0, 2.0]);
}

#[test]
fn a_piece_is_placed_by_its_bounds() {
    let bounds =
        figures::horse().transformed(Affine3::from_translation(vec3(3.0, -7.0, 5.0))).with_height(1.0).bounds();
    assert!(bounds.center().abs_diff_eq(Vec3::Y / 2.0, 1e-5) && bounds.min.y.abs() < 1e-5, "{bounds:?}");
}

#[test]
fn a_person_has_eleven_parts_and_an_animal_thirteen() {
    let names = |asset: &Asset, wanted: &[BodyPart]| -> Vec<String> {
        wanted
            .iter()
            .map(|&part| asset.skeleton.bones()[anatomy(asset).segment(part).unwrap().bone].name.clone())
            .collect()
    };
    assert_eq!(
        names(&person(), &[Pelvis, Torso, Head, LowerArm(Left), UpperLeg(Right)]),
        ["hips", "spine", "neck", "forearm.L", "thigh.R"]
    );
    assert_eq!((anatomy(&person()).build, anatomy(&person()).segments.len()), (Build::Humanoid, 11));
    for animal in [figures::horse(), figures::dog()] {
        assert_eq!(names(&animal, &[Neck, Head, Tail, UpperArm(Right)]), ["neck", "head", "tail", "front_upper_leg.R"]);
        assert_eq!((anatomy(&animal).build, anatomy(&animal).segments.len()), (Build::Quadruped, 13));
    }
}

#[test]
fn shape_alone_is_enough_at_any_scale_and_facing() {
    for asset in [person(), figures::horse(), figures::dog()] {
        let nameless = rebuilt(&asset, |index, bone, _| bone.name = format!("joint{index}"));
        for turn in [0.0, 1.0, 3.0] {
            let moved =
                Affine3::from_scale_rotation_translation(Vec3::splat(100.0), Quat::from_rotation_y(turn), Vec3::ONE);
            let found = anatomy(&nameless.clone().transformed(moved));
            assert_eq!(parts(&found), parts(&anatomy(&asset)), "turned by {turn}");
            assert!(found.forward.abs_diff_eq(Quat::from_rotation_y(turn) * Vec3::Z, 1e-3));
        }
    }
}

#[test]
fn a_skeleton_with_no_mesh_has_the_same_parts() {
    let (mut bare, whole) = (Skeleton::default(), person());
    bare.add(Bone { name: "scene".into(), parent: None, rest: Local::IDENTITY });
    for bone in whole.skeleton.bones() {
        bare.add(Bone { parent: Some(bone.parent.map_or(0, |parent| parent + 1)), ..bone.clone() });
    }
    let want: Vec<_> = parts(&anatomy(&whole)).into_iter().map(|(part, bone)| (part, bone + 1)).collect();
    assert_eq!(parts(&anatomy(&Asset { skeleton: bare, ..Asset::default() })), want);
}

#[test]
fn feet_that_hang_from_the_root_go_with_the_shins() {
    let asset = rebuilt(&person(), |_, bone, _| {
        bone.parent = if bone.name.starts_with("foot") { Some(0) } else { bone.parent }
    });
    let found = anatomy(&asset);
    assert_eq!(found.segments[found.owners[asset.skeleton.find("foot.R").unwrap()]].part, LowerLeg(Right));
}

#[test]
fn limbs_are_merged_where_there_are_no_elbows_knees_or_neck() {
    let found = anatomy(&without(&person(), &["forearm", "hand", "shin", "foot", "neck", "head"]));
    let parts: Vec<_> = found.segments.iter().map(|segment| segment.part).collect();
    assert_eq!(parts, [Pelvis, Torso, UpperArm(Left), UpperLeg(Left), UpperArm(Right), UpperLeg(Right)]);
}

#[test]
fn a_failure_names_the_missing_part_and_an_override_wins() {
    let error = |asset: &Asset, overrides: &Overrides| Anatomy::of(asset, overrides).unwrap_err().to_string();
    let armless = without(&person(), &["upper_arm", "forearm", "hand"]);
    assert_eq!(error(&armless, &Overrides::new()), "no bone was found for its left upper arm; name one in an override");
    assert_eq!(Anatomy::of(&Asset::default(), &Overrides::new()), Err(AnatomyError::NotRigged));
    assert_eq!(error(&person(), &[(Head, "haed".into())].into()), "there is no bone `haed`; did you mean `head`?");

    let found = Anatomy::of(&person(), &[(Torso, "chest".into())].into()).unwrap();
    assert_eq!(found.segment(Torso).unwrap().bone, person().skeleton.find("chest").unwrap());
}
