//! The door through which JavaScript calls the engine as WebAssembly.
