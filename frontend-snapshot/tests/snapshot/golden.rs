use std::fs;

use footlight_draw::*;
use footlight_snapshot::*;

use crate::scene::*;

fn square(x: i32, color: Color) -> Picture {
    draw(fill(rect(x, 10, 20, 20), color))
}

fn difference(got: &Picture, want: &Picture, tolerance: Tolerance) -> Difference {
    match compare(got, want, tolerance) {
        Err(Mismatch::Pixels(difference)) => difference,
        other => panic!("{other:?}"),
    }
}

#[test]
fn a_difference_has_a_count_bounds_and_an_image() {
    let found = difference(&square(11, RED), &square(10, RED), Tolerance::Exact);
    assert_eq!(found.to_string(), "40 wrong pixels (0 allowed) in 21x20 at 10,10");
    assert_eq!(
        [10, 11].map(|x| found.image.pixel(x, 15)),
        [Color::rgba(255, 0, 255, 255), Color::rgba(27, 27, 27, 255)]
    );
}

#[test]
fn perceptual_tolerance_allows_one_pixel_and_sixteen_levels() {
    let want = square(10, RED);
    assert_eq!(compare(&square(11, Color { r: 239, ..RED }), &want, Tolerance::Perceptual), Ok(()));
    assert_eq!(difference(&square(12, RED), &want, Tolerance::Perceptual).wrong, 2 * (20 + 18));
    assert_eq!(difference(&square(10, Color { r: 238, ..RED }), &want, Tolerance::Perceptual).wrong, 400);
}

#[test]
fn perceptual_tolerance_grows_with_what_is_not_background() {
    // 100 shades with 200 pixels each, two of which count as background.
    let picture = |spots: usize| {
        let pixel = |index: usize| [(index / 200) as u8, if index < spots { 255 } else { 0 }, 0, 255];
        Picture::from_rgba(uvec2(200, 100), (0..20_000).flat_map(pixel).collect()).unwrap()
    };
    assert_eq!(compare(&picture(98), &picture(0), Tolerance::Perceptual), Ok(()));
    assert_eq!(difference(&picture(99), &picture(0), Tolerance::Perceptual).allowed, 98);
}

#[test]
fn raw_pixels_must_match_their_size() {
    for (size, length) in [(uvec2(2, 1), 7), (uvec2(2, 1), 12), (uvec2(0, 1), 0), (UVec2::MAX, 4)] {
        assert_eq!(Picture::from_rgba(size, vec![0; length]), None);
    }
}

#[test]
fn a_golden_changes_only_when_accepted() {
    let folder = tempfile::tempdir().unwrap();
    let golden = folder.path().join("menus/main.v2.png");
    let check = |picture: &Picture| check_golden(picture, &golden, Tolerance::Exact);
    let files = || ["png", "new.png", "diff.png"].map(|ending| golden.with_extension(ending).exists());
    let (first, second) = (square(10, RED), square(10, BLUE));

    assert!(matches!(check(&first), Err(GoldenError::Missing { .. })));
    assert_eq!(files(), [false, true, false]);
    accept_golden(&golden).unwrap();
    assert!(matches!(accept_golden(&golden), Err(GoldenError::Accept { .. })));

    let message = check(&second).unwrap_err().to_string();
    assert!(["400 wrong pixels", "main.v2.new.png", "main.v2.diff.png"].iter().all(|part| message.contains(part)));
    assert_eq!(files(), [true; 3]);
    check(&first).unwrap();
    assert_eq!(files(), [true, false, false]);

    check(&second).unwrap_err();
    let tiny = Picture::from_rgba(UVec2::ONE, vec![1, 2, 3, 4]).unwrap();
    assert!(check(&tiny).unwrap_err().to_string().contains("the picture is 1x1, not 64x64"));
    assert_eq!(files(), [true, true, false]);
    accept_golden(&golden).unwrap();
    assert_eq!(Picture::load(&golden).unwrap(), tiny);
}

#[test]
fn a_damaged_golden_is_named_and_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    let golden = folder.path().join("main.png");
    fs::write(&golden, "not a picture").unwrap();
    let message = check_golden(&square(0, RED), &golden, Tolerance::Exact).unwrap_err().to_string();
    assert!(message.starts_with(&format!("cannot read the picture {}: ", golden.display())));
    assert_eq!(fs::read(&golden).unwrap(), b"not a picture");
}
