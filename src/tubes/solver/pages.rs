//! Large pages for large searches.

/// Asks Linux to back a vector's capacity with 2 MB pages. A large search otherwise spends a third of
/// its time on page faults and on misses in the processor's table of pages.
#[cfg(target_os = "linux")]
pub fn prefer_large<T>(vector: &Vec<T>) {
    use std::ffi::{c_int, c_void};

    unsafe extern "C" {
        fn madvise(start: *mut c_void, length: usize, advice: c_int) -> c_int;
    }
    const MADV_HUGEPAGE: c_int = 14;
    const SMALL_PAGE: usize = 4 << 10;
    const LARGE_PAGE: usize = 2 << 20;

    let (start, bytes) = (vector.as_ptr().cast::<c_void>().cast_mut(), vector.capacity() * size_of::<T>());
    if bytes >= 2 * LARGE_PAGE {
        let offset = start.addr() % SMALL_PAGE;
        // SAFETY: the range is the pages that the vector lies in, and the advice changes no byte of them.
        unsafe { madvise(start.wrapping_byte_sub(offset), bytes + offset, MADV_HUGEPAGE) };
    }
}

#[cfg(not(target_os = "linux"))]
pub fn prefer_large<T>(_vector: &Vec<T>) {}
