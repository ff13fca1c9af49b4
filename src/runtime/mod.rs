//! Carries out the controller's effects.
