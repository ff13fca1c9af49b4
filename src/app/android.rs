//! The entry point on Android.
