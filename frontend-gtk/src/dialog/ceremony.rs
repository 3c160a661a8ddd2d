//! The win: fireworks over the finished scene, and a picture of it to keep.

use adw::prelude::*;
use athanor_core::view::{Content, Dialog, SceneView, Words, say};
use gtk::ResponseType;

use super::{Answer, frame};
use crate::scene::{Scene, portrait};
use crate::widgets::*;
use crate::window_state;

pub(super) struct Ceremony {
    pub(super) root: adw::Window,
    scene: Scene,
    view: SceneView,
}

fn centred(text: &str, classes: &[&str]) -> gtk::Label {
    let label = paragraph(text, classes);
    label.set_xalign(0.5);
    label.set_justify(gtk::Justification::Center);
    label
}

impl Ceremony {
    pub(super) fn new(dialog: &Dialog, parent: &gtk::Window, answer: &Answer) -> Option<Self> {
        let (
            Content::Victory {
                time,
                hash,
                scene: view,
                ..
            },
            [lead, rest @ ..],
        ) = (&dialog.content, &dialog.body[..])
        else {
            return None;
        };
        let (words, scene) = (answer.sender.words, Scene::new());
        scene.celebrate();

        // A story's last line comes first, and is the point of it.
        let (ending, rest) = rest.split_at(rest.len().saturating_sub(2));
        let (remark, ending) = (
            centred(&rest.join(" "), &["caption"]),
            centred(&ending.join(" "), &["story"]),
        );
        ending.set_visible(!ending.label().is_empty());
        let save = gtk::Button::with_label(words.text("desktop-save-picture"));
        let caption = [dialog.title.clone(), format!("{lead} {time}"), hash.clone()];
        let (saved, told) = ((**view).clone(), remark.clone());
        save.connect_clicked(move |button| ask_where(button, &saved, &caption, &told, words));
        let answers = dialog.buttons.iter().map(|view| {
            let (button, answer, action) = (
                gtk::Button::with_label(&view.label),
                answer.clone(),
                view.action,
            );
            set_class(&button, "suggested-action", view.is_focused);
            button.connect_clicked(move |_| answer.give(action));
            button
        });
        let buttons: Vec<_> = answers.chain([save]).collect();

        let hash = centred(hash, &["monospace", "caption", "dim-label"]);
        let no_hyphens = gtk::pango::AttrList::new();
        no_hyphens.insert(gtk::pango::AttrInt::new_insert_hyphens(false));
        hash.set_attributes(Some(&no_hyphens));
        hash.set_selectable(true);
        hash.set_focusable(false);
        let bar = flow(buttons.iter().map(Cast::upcast_ref));
        let card = column(
            4,
            &[
                ending.upcast_ref(),
                centred(lead, &["heading"]).upcast_ref(),
                centred(time, &["victory-time", "numeric"]).upcast_ref(),
                remark.upcast_ref(),
                hash.upcast_ref(),
                bar.upcast_ref(),
            ],
        );
        card.add_css_class("list-dialog");
        let content = column(
            0,
            &[
                scene.root.upcast_ref(),
                adw::Clamp::builder()
                    .child(&card)
                    .maximum_size(640)
                    .build()
                    .upcast_ref(),
            ],
        );

        let root = frame::window(
            &dialog.title,
            window_state::size(parent).1 * 11 / 10,
            &content,
            parent,
            &answer.sender,
        );
        root.set_default_height(window_state::size(parent).1);
        GtkWindowExt::set_focus(&root, buttons.first());
        Some(Self {
            root,
            scene,
            view: (**view).clone(),
        })
    }

    pub(super) fn show(&self, is_moving: bool) {
        self.scene.show(self.view.clone(), is_moving);
    }
}

fn ask_where(
    button: &gtk::Button,
    view: &SceneView,
    caption: &[String; 3],
    remark: &gtk::Label,
    words: Words,
) {
    let chooser = gtk::FileChooserDialog::new(
        Some(words.text("desktop-save-picture")),
        button.root().and_downcast_ref::<gtk::Window>(),
        gtk::FileChooserAction::Save,
        &[
            (words.text("desktop-cancel"), ResponseType::Cancel),
            (words.text("desktop-save"), ResponseType::Accept),
        ],
    );
    chooser.set_modal(true);
    chooser.set_default_response(ResponseType::Accept);
    chooser.set_current_name("athanor.png");
    let (view, caption, remark) = (view.clone(), caption.clone(), remark.clone());
    chooser.connect_response(move |chooser, response| {
        if let Some(path) = chooser
            .file()
            .and_then(|it| it.path())
            .filter(|_| response == ResponseType::Accept)
        {
            let told = match portrait::save(&view, caption.each_ref().map(String::as_str), &path) {
                Ok(()) => say!(
                    words,
                    "desktop-picture-saved",
                    path = path.display().to_string()
                ),
                Err(error) => say!(words, "desktop-picture-not-saved", error),
            };
            set_paragraph(&remark, &told);
        }
        chooser.destroy();
    });
    chooser.present();
}
