//! Strips, orders and maps.
