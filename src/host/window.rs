//! The app in a native window: a computer's, or Android's WebView.

#[cfg(feature = "desktop")]
use dioxus::desktop as renderer;
#[cfg(not(feature = "desktop"))]
use dioxus::mobile as renderer;
use dioxus::prelude::*;

use super::Instance;
use crate::view::page;

const HOST_SCRIPTS: &str = if cfg!(target_os = "android") {
    concat!("<script>", include_str!("../../assets/scripts/android.js"), "</script>")
} else {
    ""
};

/// Runs until the window closes.
pub(crate) fn launch(instance: Instance) {
    let config = renderer::Config::new()
        .with_custom_index(page::html(HOST_SCRIPTS))
        .with_disable_context_menu(true);
    #[cfg(feature = "desktop")]
    let config = {
        let size = renderer::LogicalSize::new(420.0, 860.0);
        let title =
            crate::view::words::Words::new(instance.states.borrow().style.language).say("app-name");
        let instance = instance.clone();
        config
            .with_custom_event_handler(move |event, _| {
                if matches!(event, renderer::tao::event::Event::LoopDestroyed) {
                    instance.close();
                }
            })
            .with_menu(None)
            .with_window(renderer::WindowBuilder::new().with_title(title).with_inner_size(size))
    };
    dioxus::LaunchBuilder::new().with_cfg(config).with_context(instance).launch(root);
}

fn root() -> Element {
    let app = super::root(use_context());
    #[cfg(feature = "desktop")]
    let app = super::desktop::incoming::around(app, use_context());
    app
}
