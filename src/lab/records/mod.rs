//! The records tools.
