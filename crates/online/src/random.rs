//! Codes and secrets that nobody can foresee.

use super::protocol::{Code, Secret};

pub fn code() -> Code {
    Code::from_entropy(entropy())
}

pub fn secret() -> Secret {
    Secret::from_entropy(entropy())
}

fn entropy() -> u128 {
    let mut bytes = [0; 16];
    getrandom::fill(&mut bytes).expect("every supported system has a source of randomness");
    u128::from_le_bytes(bytes)
}
