//! Whom a secure connection trusts.

use std::sync::Arc;

use rustls::pki_types::CertificateDer;
use rustls::pki_types::pem::PemObject;
use rustls::{ClientConfig, RootCertStore};

use super::protocol::Trouble;

/// Names a PEM file of further authorities, for a private server.
const EXTRA_AUTHORITIES: &str = "XIANGQI_CA_FILE";

/// Verifies certificates against Mozilla's authorities.
pub(super) fn configuration() -> Result<Arc<ClientConfig>, Trouble> {
    if !processor_is_capable() {
        return Err(Trouble::Processor);
    }
    let mut roots = RootCertStore { roots: webpki_roots::TLS_SERVER_ROOTS.to_vec() };
    if let Some(path) = std::env::var_os(EXTRA_AUTHORITIES) {
        let file = CertificateDer::pem_file_iter(path).map_err(|_| Trouble::Certificate)?;
        roots.add_parsable_certificates(file.flatten());
    }
    let builder = ClientConfig::builder_with_provider(rustls_graviola::default_provider().into())
        .with_safe_default_protocol_versions()
        .expect("graviola has suites for TLS 1.2 and 1.3");
    Ok(builder.with_root_certificates(roots).with_no_client_auth().into())
}

/// Graviola panics where any of these is missing.
#[cfg(target_arch = "x86_64")]
fn processor_is_capable() -> bool {
    use std::arch::is_x86_feature_detected as has;
    has!("aes") && has!("pclmulqdq") && has!("bmi1") && has!("adx") && has!("avx") && has!("avx2")
}

/// Graviola panics where any of these is missing.
#[cfg(target_arch = "aarch64")]
fn processor_is_capable() -> bool {
    use std::arch::is_aarch64_feature_detected as has;
    has!("neon") && has!("aes") && has!("pmull") && has!("sha2")
}
