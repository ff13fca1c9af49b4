//! Files that are dropped on the window, and the key that pastes.

use dioxus::html::HasFileData;
use dioxus::prelude::*;

use super::{failed, open};
use crate::controller::app::Shown;
use crate::controller::event::Event;
use crate::controller::host::HostRequest;
use crate::host::Instance;

pub(in crate::host) fn around(app: Element, instance: Instance) -> Element {
    let Instance { mailbox, states, .. } = instance;
    let on_drop = {
        let mailbox = mailbox.clone();
        move |event: DragEvent| {
            event.prevent_default();
            if let Some(file) = event.files().first() {
                mailbox.send(open(&file.path()).unwrap_or_else(failed));
            }
        }
    };
    let on_key = move |event: KeyboardEvent| {
        let is_paste = event.code() == Code::KeyV
            && event.modifiers().intersects(Modifiers::CONTROL | Modifiers::META);
        // Elsewhere the key may be meant for a text field.
        let takes_pictures = match &states.borrow().screen {
            Shown::Home(_) | Shown::Photo(_) => true,
            Shown::Editor(editor) => editor.sheet.is_none(),
            _ => false,
        };
        if is_paste && takes_pictures {
            mailbox.send(Event::Ask(HostRequest::PastePicture));
        }
    };
    rsx! {
        div { style: "height:100%", tabindex: "-1", ondragover: |event| event.prevent_default(), ondrop: on_drop, onkeydown: on_key, {app} }
    }
}
