//! Wires the controller, the runtime and the view together, once for each host.
