//! Measuring the heap, for `footlight bench`.
//!
//! The counting allocators on offer count all the time, which would slow the frames that are being timed.
#![expect(unsafe_code, reason = "a global allocator cannot be written without it")]

use std::alloc::{GlobalAlloc, Layout, System};
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicIsize};

static IS_COUNTING: AtomicBool = AtomicBool::new(false);
static BYTES: AtomicIsize = AtomicIsize::new(0);

#[global_allocator]
static ALLOCATOR: Counting = Counting;

/// Runs `work`, and gives its result with the bytes that it allocated and did not free.
pub fn added_by<T>(work: impl FnOnce() -> T) -> (T, isize) {
    IS_COUNTING.store(true, Relaxed);
    let result = work();
    IS_COUNTING.store(false, Relaxed);
    (result, BYTES.swap(0, Relaxed))
}

struct Counting;

fn count(added: usize, freed: usize) {
    if IS_COUNTING.load(Relaxed) {
        // The work is on one thread and is being timed, so it does not pay for a locked addition.
        BYTES.store(BYTES.load(Relaxed) + added.cast_signed() - freed.cast_signed(), Relaxed);
    }
}

// SAFETY: each method passes its arguments on to `System`, under the same contract.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        count(layout.size(), 0);
        unsafe { System.alloc(layout) }
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        count(layout.size(), 0);
        unsafe { System.alloc_zeroed(layout) }
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        count(size, layout.size());
        unsafe { System.realloc(block, layout, size) }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        count(0, layout.size());
        unsafe { System.dealloc(block, layout) }
    }
}
