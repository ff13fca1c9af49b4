//! Records that are sound, untidy and broken.
