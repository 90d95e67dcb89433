use footlight_draw::*;

use footlight_generate::lists::*;

fn flatten(group: Group) -> Flat {
    list(Segment::group(group)).flatten()
}

fn leaf(at: f32) -> Shared<Segment> {
    Segment::leaf([fill(at)])
}

fn clipped(children: impl IntoIterator<Item = Shared<Segment>>) -> Shared<Segment> {
    Segment::group(Group { clip: Some(Box::new(square(0.0).into())), ..group(children) })
}

#[test]
fn each_entry_is_one_line_and_the_digest_is_fixed() {
    let masked = Segment::group(Group { layer: layer(Some(leaf(1.0))), ..group([clipped([leaf(2.0)])]) });
    let scaled = Transform::Affine(Affine2::from_scale(vec2(2.0, 3.0)));
    let flat = flatten(group([
        Segment::leaf(primitives()).into(),
        Placement { opacity: Some(0.25), ..moved(masked, 7.0) },
        Placement { transform: scaled, ..leaf(3.0).into() },
    ]));
    let want = "\
viewport 100x100
fill 0.5,0.5..10.5,10.5 radius 1/2/3/4 #ff0000ff
border 0.5,0.5..10.5,10.5 radius 2 width 1 #ff0000ff
gradient 0.5,0.5..10.5,10.5 repeating conic 1,1 angle 0.5 0#ff0000ff 1#ffffffff
shadow 0.5,0.5..10.5,10.5 radius 1/2/3/4 sigma 2 #ff0000ff outside 0.5,0.5..10.5,10.5
text 5,20 glyphs:2:a23295d410368951 #ff0000ff
image 0.5,0.5..10.5,10.5 from 0,0..10,10 of Coverage:2x2:86f0edb81b405e8e #ff0000ff repeating
shader 0.5,0.5..10.5,10.5 \"fire\"
layer opacity(0.5) backdrop 0,0..10,10 blur(2) at 7,0
  mask
    fill 1,1..11,11 #ff0000ff at 7,0
  clip 0,0..10,10 at 7,0
    fill 2,2..12,12 #ff0000ff opacity 0.25 at 7,0
fill 3,3..13,13 #ff0000ff affine 2,0,0,3,0,0
";
    assert_eq!(flat.to_string(), want);
    assert_eq!(flat.digest(), 0x2cb7_086f_67e9_3b2c);
}

#[test]
fn grouping_and_what_cannot_be_seen_leave_no_trace() {
    let plain = flatten(group([moved(clipped([Segment::leaf([fill(1.0), fill(2.0), fill(50.0)])]), 5.0)]));
    let faded = Placement { opacity: Some(0.0), ..leaf(3.0).into() };
    let empty = Segment::group(Group { layer: Some(Box::default()), ..group([faded]) });
    let halves = Segment::group(group([clipped([leaf(1.0)]), empty, clipped([leaf(2.0), leaf(50.0)]), leaf(500.0)]));
    let unscaled = Placement { transform: Transform::Affine(Affine2::IDENTITY), ..halves.into() };
    let split = flatten(group([moved(Segment::group(group([unscaled])), 5.0)]));
    assert_eq!(plain.entries.len(), 3);
    assert_eq!(split, plain);
    assert_eq!(split.digest(), plain.digest());
}

#[test]
fn a_clip_is_not_joined_across_a_primitive_nor_a_layer_with_its_like() {
    let depths = |flat: Flat| Vec::from_iter(flat.entries.iter().map(|entry| entry.depth));
    assert_eq!(depths(flatten(group([clipped([leaf(1.0)]), leaf(2.0), clipped([leaf(3.0)])]))), [0, 1, 0, 0, 1]);
    let layered = Segment::group(Group { layer: layer(None), ..group([leaf(1.0)]) });
    assert_eq!(depths(flatten(group([layered.clone(), layered]))), [0, 1, 0, 1]);
}

#[test]
fn the_digest_follows_pixels_and_the_last_bit_but_not_identity() {
    let digest = |primitive| list(Segment::leaf([primitive])).flatten().digest();
    assert_eq!(digest(text(&bitmap(2, 1))), digest(text(&bitmap(2, 1))));
    assert_ne!(digest(text(&bitmap(2, 1))), digest(text(&bitmap(2, 2))));
    assert_ne!(digest(fill(1.0)), digest(fill(1.0f32.next_up())));
    assert_eq!(digest(fill(0.0)), digest(fill(-0.0)));
}
