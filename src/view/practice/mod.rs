//! The practice screens.

use dioxus::prelude::*;

use super::parts::Ui;
use crate::controller::practice::Practice;

pub(crate) fn screen(ui: &Ui, _: &Practice) -> Element {
    ui.page("", rsx! {}, rsx! {})
}
