//! The online screens.

use dioxus::prelude::*;

use super::parts::Ui;
use crate::controller::online::Online;

pub(crate) fn screen(ui: &Ui, _: &Online) -> Element {
    ui.page("", rsx! {}, rsx! {})
}
