//! Tests on bought art, which is never committed. Each needs `FOOTLIGHT_ASSETS` to name a folder of packs.

use footlight_disk::AssetFolder;
use footlight_import::Library;
use footlight_rig::{Actor, Anatomy, Asset, Build, Overrides, figures};
use glam::Vec3;

use crate::yard::*;

fn library() -> Library {
    let folder = AssetFolder::find().unwrap_or_else(|error| panic!("{error}"));
    Library::new(folder.files, folder.paths)
}

fn models() -> impl Iterator<Item = (String, Asset)> {
    let mut library = library();
    let paths: Vec<_> = library.models().map(str::to_owned).collect();
    paths.into_iter().map(move |path| (path.clone(), library.load(&path).unwrap_or_else(|error| panic!("{error}"))))
}

#[test]
#[ignore = "needs asset packs"]
fn every_model_loads() {
    let count = models().inspect(|(path, asset)| assert!(asset.bounds().size().length() > 1e-3, "{path}")).count();
    println!("{count} models");
    assert!(count > 0);
}

#[test]
#[ignore = "needs asset packs"]
fn every_person_and_animal_takes_200_shoves() {
    let made =
        [("mannequin", figures::mannequin(Default::default())), ("horse", figures::horse()), ("dog", figures::dog())];
    let mut unsound = Vec::new();
    for (name, asset) in models()
        .filter(|(_, asset)| !asset.skeleton.bones().is_empty())
        .chain(made.map(|(name, asset)| (name.into(), asset)))
    {
        let anatomy = match Anatomy::of(&asset, &Overrides::new()) {
            Ok(anatomy) => anatomy,
            Err(why) => {
                println!("{name}: {why}");
                continue;
            }
        };
        let (height, mass) = match anatomy.build {
            Build::Humanoid => (1.8, 70.0),
            Build::Quadruped if name.to_lowercase().contains("horse") => (2.1, 500.0),
            Build::Quadruped => (0.55, 8.0),
        };
        let bones: Vec<_> = anatomy
            .segments
            .iter()
            .map(|it| format!("{}: {}", it.part, asset.skeleton.bones()[it.bone].name))
            .collect();
        let falls = shove(&asset.with_height(height), mass, 200);
        println!("{name}: {}\n  {falls:?}", bones.join(", "));
        unsound.extend((!falls.are_sound()).then_some(name));
    }
    assert_eq!(unsound, [""; 0]);
}

/// The files are among ufbx's samples. Maya wrote each OBJ at one frame of the clip, in centimetres.
#[test]
#[ignore = "needs asset packs"]
fn the_skinned_kenney_character_matches_its_reference_poses() {
    let mut library = library();
    let asset = library.load("maya_kenney_character_7700_binary").unwrap();
    for frame in [4u8, 9] {
        let mut actor = Actor::new(asset.clone().into(), Vec3::ZERO, 0.0);
        actor.play(&asset.clips[0].name).unwrap();
        actor.advance(f32::from(frame) / 24.0);
        let reference = library.load(&format!("maya_kenney_character_{frame}")).unwrap();
        let got = asset.vertices(actor.bones()).concat();
        let want: Vec<_> = reference.vertices(&[]).concat().into_iter().map(|vertex| vertex / 100.0).collect();
        let farthest = |from: &[Vec3], to: &[Vec3]| {
            from.iter().map(|a| to.iter().map(|b| a.distance(*b)).fold(f32::MAX, f32::min)).fold(0.0, f32::max)
        };
        let error = farthest(&got, &want).max(farthest(&want, &got)) / asset.bounds().size().y;
        println!("frame {frame}: off by {error} of its height");
        assert!(error < 1e-4);
    }
}
