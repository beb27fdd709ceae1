//! Elapsed time. WebAssembly has no clock of its own, so there the embedder supplies one.

use std::time::Duration;

#[derive(Clone, Copy, Debug)]
pub struct Stopwatch {
    #[cfg(not(target_arch = "wasm32"))]
    started: std::time::Instant,
    #[cfg(target_arch = "wasm32")]
    started_ms: f64,
}

#[cfg(not(target_arch = "wasm32"))]
impl Stopwatch {
    pub fn start() -> Self {
        Self { started: std::time::Instant::now() }
    }

    pub fn elapsed(&self) -> Duration {
        self.started.elapsed()
    }
}

#[cfg(target_arch = "wasm32")]
#[link(wasm_import_module = "decant")]
unsafe extern "C" {
    safe fn now_ms() -> f64;
}

#[cfg(target_arch = "wasm32")]
impl Stopwatch {
    pub fn start() -> Self {
        Self { started_ms: now_ms() }
    }

    pub fn elapsed(&self) -> Duration {
        Duration::from_secs_f64((now_ms() - self.started_ms).max(0.0) / 1e3)
    }
}
