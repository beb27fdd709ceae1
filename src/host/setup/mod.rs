//! Getting browsers to start the host: install, uninstall and diagnosis.

pub mod browsers;
pub mod doctor;
mod handshake;
pub mod install;
mod manifest;
mod receipt;
mod registration;
mod scope;

pub use manifest::extension_id;
pub use scope::Scope;
