//! 3D views in the stream and the flat form.

use footlight_draw::stream::{Decoder, Encoder, StreamError};
use footlight_draw::view::*;
use footlight_draw::*;
use glam::{Affine3, Vec3};

use footlight_generate::lists::*;

fn mesh(data: MeshData) -> Shared<Mesh> {
    Shared::new(Mesh::new(data, None).unwrap())
}

fn showing(view: View) -> DrawList {
    list(Segment::leaf([Primitive::View(view.into())]))
}

#[test]
fn a_mesh_is_checked() {
    let error = |data| Mesh::new(data, None).unwrap_err();
    assert_eq!(error(MeshData { triangles: vec![[0, 1, 3]], ..triangle() }), MeshError::Index);
    assert_eq!(error(MeshData { influences: vec![Influence::of(0)], ..triangle() }), MeshError::Influences);
    assert_eq!(error(MeshData { triangles: vec![[0; 3]; Mesh::MAX_ITEMS + 1], ..triangle() }), MeshError::TooLarge);
}

#[test]
fn a_mesh_is_sent_once() {
    let large = mesh(MeshData { triangles: vec![[0, 1, 2]; 5000], ..triangle() });
    let (mut encoder, mut decoder) = (Encoder::new(), Decoder::new());
    let [first, second] = [1.0, 2.0].map(|x| {
        let list = showing(View { joints: vec![Affine3::from_translation(Vec3::X * x)], ..view(&large) });
        let mut bytes = Vec::new();
        encoder.encode(&list, &mut bytes).unwrap();
        assert_eq!(decoder.decode(&mut &bytes[..]).unwrap(), list);
        bytes.len()
    });
    assert!(first > 15_000 && second < 400, "{first} and then {second} bytes");
}

#[test]
fn triangles_count_each_time_that_they_are_placed() {
    let mut crowd = view(&mesh(MeshData { triangles: vec![[0, 1, 2]; 5000], ..triangle() }));
    crowd.instances = vec![crowd.instances[0].clone(); 1000];
    assert_eq!(Encoder::new().encode(&showing(crowd), &mut Vec::new()), Err(StreamError::TooLarge));
}

#[test]
fn every_part_of_a_view_is_in_its_digest() {
    let digest = |change: fn(&mut View)| {
        let mut view = view(&mesh(triangle()));
        change(&mut view);
        showing(view).flatten().digest()
    };
    let view = view(&Shared::new(Mesh::new(triangle(), Some(bitmap(2, 9))).unwrap()));
    let want = "view 0.5,0.5..10.5,10.5 from 0,0,0 instances:1:9b27223a9b14e3f3";
    assert_eq!(showing(view).flatten().entries[0].to_string(), want);
    let changes: [fn(&mut View); 7] = [
        |view| view.camera.field_of_view = 1.0,
        |view| view.lighting.exposure = 2.0,
        |view| view.joints[0].translation.x = 1.0,
        |view| view.lines[0].width = 1.0,
        |view| view.instances[0].material.roughness = 0.1,
        |view| view.instances[0].mesh = mesh(MeshData { triangles: vec![[0, 2, 1]], ..triangle() }),
        |view| view.instances[0].mesh = Shared::new(Mesh::new(triangle(), Some(bitmap(1, 1))).unwrap()),
    ];
    changes.into_iter().for_each(|change| assert_ne!(digest(change), digest(|_| {})));
}
