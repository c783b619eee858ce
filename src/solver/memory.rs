//! The memory that one solve may use.
//!
//! Graphs and counts can grow exponentially with a position, so they all draw on one allowance. Bytes are
//! reckoned from lengths and never asked of the allocator, so an answer is the same on every machine.

/// The graphs and counts of all components share these bytes.
const BASE_BYTES: usize = 176 << 20;
/// A long, thin frontier needs memory in proportion to its length, and must stay exact on any board.
const BYTES_A_GROUP: usize = 128;

/// The bytes for a position with so many groups of cells.
pub fn allowance(groups: usize) -> usize {
    BASE_BYTES + BYTES_A_GROUP * groups
}

/// An allocator for the tests, which checks the reckoning against what a thread really asks for.
#[cfg(test)]
pub mod meter {
    use std::alloc::{GlobalAlloc, Layout, System};
    use std::cell::Cell;

    thread_local! {
        static HELD: Cell<isize> = const { Cell::new(0) };
        static PEAK: Cell<isize> = const { Cell::new(0) };
    }

    struct Meter;

    #[global_allocator]
    static METER: Meter = Meter;

    fn note(change: isize) {
        HELD.set(HELD.get() + change);
        PEAK.set(PEAK.get().max(HELD.get()));
    }

    // SAFETY: every call goes to the system's allocator unchanged.
    unsafe impl GlobalAlloc for Meter {
        unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
            note(layout.size() as isize);
            unsafe { System.alloc(layout) }
        }

        unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
            note(-(layout.size() as isize));
            unsafe { System.dealloc(block, layout) }
        }

        unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
            note(size as isize - layout.size() as isize);
            unsafe { System.realloc(block, layout, size) }
        }
    }

    /// What `work` returns, and the most bytes that it held at once.
    pub fn peak_of<T>(work: impl FnOnce() -> T) -> (T, usize) {
        let before = HELD.get();
        PEAK.set(before);
        let answer = work();
        (answer, (PEAK.get() - before) as usize)
    }
}
