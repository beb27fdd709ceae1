//! The door through which JavaScript calls the engine as WebAssembly. extension/engine/core.js is
//! the other side. Requests and replies are the host protocol's JSON, so no binding tool is needed.

use std::ptr;

#[link(wasm_import_module = "decant")]
unsafe extern "C" {
    /// Hands one reply to the embedder, which copies it before returning.
    fn send(text: *const u8, length: usize);
}

/// Room for one request, which [`respond`] takes back.
#[unsafe(no_mangle)]
extern "C" fn allocate(length: usize) -> *mut u8 {
    Box::into_raw(vec![0_u8; length].into_boxed_slice()).cast()
}

/// Sends any `progress` replies, then the last reply.
///
/// # Safety
///
/// `request` comes from `allocate(length)` and is not used again.
#[unsafe(no_mangle)]
unsafe extern "C" fn respond(request: *mut u8, length: usize) {
    // SAFETY: `allocate` made this pointer from a boxed slice of this length.
    let request = unsafe { Box::from_raw(ptr::slice_from_raw_parts_mut(request, length)) };
    // SAFETY: the text outlives the call.
    let reply = |text: String| unsafe { send(text.as_ptr(), text.len()) };
    reply(crate::api::respond_with_progress(&request, &reply));
}
