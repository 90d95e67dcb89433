//! Tests that need a graphics adapter, and fail without one. Mesa's lavapipe will do.

mod agreement;
mod caching;
mod check;
mod hostile;
mod hosting;
mod lists;
mod views;
