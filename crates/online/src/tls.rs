//! Whom a secure connection trusts.

use std::sync::Arc;

use rustls::crypto::CryptoProvider;
use rustls::pki_types::CertificateDer;
use rustls::pki_types::pem::PemObject;
use rustls::{ClientConfig, RootCertStore};

use super::protocol::Trouble;

/// Names a PEM file of further authorities, for a private server.
const EXTRA_AUTHORITIES: &str = "XIANGQI_CA_FILE";

/// Verifies certificates against Mozilla's authorities.
pub(super) fn configuration() -> Result<Arc<ClientConfig>, Trouble> {
    let ciphers = ciphers().ok_or(Trouble::Processor)?;
    let mut roots = RootCertStore { roots: webpki_roots::TLS_SERVER_ROOTS.to_vec() };
    if let Some(path) = std::env::var_os(EXTRA_AUTHORITIES) {
        let file = CertificateDer::pem_file_iter(path).map_err(|_| Trouble::Certificate)?;
        roots.add_parsable_certificates(file.flatten());
    }
    let builder = ClientConfig::builder_with_provider(ciphers.into())
        .with_safe_default_protocol_versions()
        .expect("graviola has suites for TLS 1.2 and 1.3");
    Ok(builder.with_root_certificates(roots).with_no_client_auth().into())
}

/// Graviola panics where any of these instructions is missing.
#[cfg(target_arch = "x86_64")]
fn ciphers() -> Option<CryptoProvider> {
    use std::arch::is_x86_feature_detected as has;
    let has_vectors = has!("avx") && has!("avx2");
    let is_capable = has_vectors && has!("aes") && has!("pclmulqdq") && has!("bmi1") && has!("adx");
    is_capable.then(rustls_graviola::default_provider)
}

/// Graviola panics where any of these instructions is missing.
#[cfg(target_arch = "aarch64")]
fn ciphers() -> Option<CryptoProvider> {
    use std::arch::is_aarch64_feature_detected as has;
    let is_capable = has!("neon") && has!("aes") && has!("pmull") && has!("sha2");
    is_capable.then(rustls_graviola::default_provider)
}

#[cfg(not(any(target_arch = "aarch64", target_arch = "x86_64")))]
fn ciphers() -> Option<CryptoProvider> {
    None
}
