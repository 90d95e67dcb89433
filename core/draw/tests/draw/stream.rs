use footlight_draw::stream::{Decoder, Encoder, MAX_DEPTH, StreamError};
use footlight_draw::*;
use footlight_generate::lists::*;
use footlight_generate::{damage, seeded};
use proptest::prelude::*;

/// Each frame's bytes.
fn encode(lists: impl IntoIterator<Item = DrawList>) -> Vec<Vec<u8>> {
    let mut encoder = Encoder::new();
    let frame = |list| {
        let mut bytes = Vec::new();
        encoder.encode(&list, &mut bytes).unwrap();
        bytes
    };
    lists.into_iter().map(frame).collect()
}

fn decode(mut bytes: &[u8]) -> Result<Vec<DrawList>, StreamError> {
    let mut decoder = Decoder::new();
    std::iter::from_fn(|| (!bytes.is_empty()).then(|| decoder.decode(&mut bytes))).collect()
}

/// `levels` of groups, each of which places the one below `copies` times.
fn tower(levels: usize, copies: usize) -> DrawList {
    list((0..levels).fold(Segment::leaf([fill(0.0)]), |below, _| Segment::group(group(vec![below; copies]))))
}

/// A keyframe's start and an empty leaf, which has the id 0.
fn start_by_hand() -> Vec<u8> {
    b"FLDL\x01\x04\x00".to_vec()
}

/// A group that places the segment `id` a number of times, in bytes.
fn group_by_hand(id: u16, copies: u8) -> Vec<u8> {
    let child = [&[1, 251][..], &id.to_le_bytes(), &[0; 10]].concat();
    [&[5, 0, copies][..], &child.repeat(copies.into()), &[0, 0]].concat()
}

#[test]
fn an_unchanged_frame_is_one_byte_and_the_same_segment() {
    let first = list(Segment::leaf(primitives()));
    let frames = encode([first.clone(), first.clone(), DrawList { size: uvec2(5, 5), ..first }]);
    assert_eq!(frames[1].len(), 1);
    let roots = Vec::from_iter(decode(&frames.concat()).unwrap().into_iter().filter_map(|list| list.root));
    assert!(roots[0].id() == roots[1].id() && roots[1].id() == roots[2].id());
}

#[test]
fn a_change_to_one_row_of_many_sends_one_row() {
    let row = |at| moved(Segment::group(group([Segment::leaf(primitives())])), at as f32);
    let page = |rows: &[Placement]| list(Segment::group(group([Segment::group(group(rows.to_vec()))])));
    let mut rows: Vec<_> = (0..2000).map(row).collect();
    let mut lists = vec![page(&rows)];
    let edits: [fn(&mut Vec<Placement>); 4] = [
        |rows| rows[700] = Segment::leaf([fill(1.0)]).into(),
        |rows| rows.insert(5, Segment::leaf([fill(2.0)]).into()),
        |rows| drop(rows.remove(900)),
        |rows| rows[1500].opacity = Some(0.5),
    ];
    for edit in edits {
        edit(&mut rows);
        lists.push(page(&rows));
    }
    let frames = encode(lists.clone());
    assert!(frames[1..].iter().all(|frame| frame.len() < 140), "{:?}", frames.iter().map(Vec::len).collect::<Vec<_>>());
    assert!(decode(&frames.concat()).unwrap() == lists);
}

#[test]
fn a_bitmap_is_sent_once_and_released_when_unused() {
    let bitmap = bitmap(64, 1);
    let word = || list(Segment::leaf([text(&bitmap), text(&bitmap)]));
    let frames = encode([word(), word(), DrawList::default(), word()]);
    assert_eq!(Vec::from_iter(frames.iter().map(|frame| frame.len() / (64 * 64))), [1, 0, 0, 1]);

    let mut decoder = Decoder::new();
    let first = decoder.decode(&mut &frames[0][..]).unwrap().root.unwrap().watch();
    assert!(first.is_alive());
    decoder.decode(&mut &frames[1][..]).unwrap();
    assert!(!first.is_alive());
}

#[test]
fn ids_are_reused() {
    let frames = encode((0..1000).map(|_| list(Segment::group(group([Segment::leaf([fill(0.0)])])))));
    assert_eq!(frames[999].len(), frames[1].len());
}

#[test]
fn a_new_stream_can_follow_another() {
    let lists = [tower(1, 2), tower(2, 1)];
    let bytes = lists.clone().map(|list| encode([list]).concat()).concat();
    assert_eq!(decode(&bytes).unwrap(), lists);
}

#[test]
fn other_bytes_are_told_apart() {
    let frames = encode([tower(1, 1), tower(2, 1)]);
    assert_eq!(decode(b"\x89PNG"), Err(StreamError::NoKeyframe));
    assert_eq!(decode(&frames[1]), Err(StreamError::NoKeyframe));
    assert_eq!(decode(b"FLDL\x09"), Err(StreamError::Version(9)));
    for length in 1..frames[0].len() {
        assert_eq!(decode(&frames[0][..length]), Err(StreamError::Truncated));
    }
    let unknown = decode(&[start_by_hand(), group_by_hand(7, 1)].concat()).unwrap_err();
    assert_eq!(unknown.to_string(), "the draw-list stream is damaged: there is no segment with the id 7");
}

#[test]
fn the_deepest_list_survives_and_the_encoder_recovers_from_a_worse_one() {
    let deepest = tower(MAX_DEPTH - 1, 1);
    let (mut encoder, mut bytes) = (Encoder::new(), Vec::new());
    encoder.encode(&deepest, &mut bytes).unwrap();
    let deeper = list(Segment::group(group(deepest.root.clone())));
    assert_eq!(encoder.encode(&deeper, &mut bytes), Err(StreamError::TooDeep));
    assert_eq!(encoder.encode(&tower(MAX_DEPTH, 1), &mut bytes), Err(StreamError::TooDeep));
    assert_eq!(encoder.encode(&tower(60, 2), &mut bytes), Err(StreamError::TooLarge));
    encoder.encode(&deepest, &mut bytes).unwrap();
    assert!(decode(&bytes).unwrap() == [deepest.clone(), deepest]);
}

#[test]
fn the_decoder_refuses_what_is_too_deep_or_expands_too_far() {
    let stream = |copies| [start_by_hand(), (0..50_000).flat_map(|id| group_by_hand(id, copies)).collect()].concat();
    assert_eq!(decode(&stream(1)), Err(StreamError::TooDeep));
    assert_eq!(decode(&stream(2)), Err(StreamError::TooLarge));

    // Each of these groups keeps the 250 children of group 1, and none is ever released.
    let copies = [5, 1, 1, 1, 0, 0, 250, 0, 0].repeat(10_000);
    assert_eq!(decode(&[start_by_hand(), group_by_hand(0, 250), copies].concat()), Err(StreamError::TooLarge));
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn lists_come_back_with_their_sharing(steps in steps()) {
        let lists = frames(&steps);
        let bytes = encode(lists.clone());
        let decoded = decode(&bytes.concat()).unwrap();
        prop_assert_eq!(&decoded, &lists);
        // Had any sharing been lost, it would be sent twice now.
        prop_assert_eq!(&encode(decoded), &bytes);
        // These have other addresses, and are dropped as soon as they are encoded.
        prop_assert_eq!(encode(frames(&steps)), bytes);
    }

    #[test]
    fn damage_gives_an_error_or_lists_that_can_be_sent_on(
        bytes in damage::bytes(steps().prop_map(|steps| encode(frames(&steps)).concat()), 3),
    ) {
        if let Ok(lists) = decode(&bytes) {
            let again = decode(&encode(lists.clone()).concat()).unwrap();
            prop_assert!(again.iter().map(|list| list.flatten().digest()).eq(lists.iter().map(|list| list.flatten().digest())));
        }
    }
}
