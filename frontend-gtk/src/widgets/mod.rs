//! Small widgets that are touched only when what they show has changed.
//!
//! Nothing here parses markup, so names from packs and saves stay text.

pub(super) mod announcer;
pub(super) mod chooser;
#[cfg(debug_assertions)]
pub(super) mod cut_text;
pub(super) mod fit;
pub(super) mod toast;
pub(super) mod tooltip;

use std::borrow::Cow;
use std::cell::RefCell;

use athanor_core::input::{Input, Key};
use athanor_core::view::{self, Standing, Words, say};
use gtk::accessible::Property;
use gtk::prelude::*;

use crate::driver::Sender;

/// No bar is wide enough to show more steps than this.
const GAUGE_STEPS: f64 = 200.0;

pub(crate) fn row(spacing: i32, children: &[&gtk::Widget]) -> gtk::Box {
    filled(
        gtk::Box::new(gtk::Orientation::Horizontal, spacing),
        children,
    )
}

pub(crate) fn column(spacing: i32, children: &[&gtk::Widget]) -> gtk::Box {
    filled(gtk::Box::new(gtk::Orientation::Vertical, spacing), children)
}

fn filled(container: gtk::Box, children: &[&gtk::Widget]) -> gtk::Box {
    children.iter().for_each(|child| container.append(*child));
    container
}

/// One line whose size does not depend on its text, in digits of equal width. Changing it moves
/// nothing else, and costs no layout.
pub(crate) fn line(classes: &[&str], xalign: f32) -> gtk::Inscription {
    let line = gtk::Inscription::builder()
        .css_classes(classes)
        .xalign(xalign)
        .hexpand(true)
        .min_chars(1)
        .valign(gtk::Align::Center)
        .text_overflow(gtk::InscriptionOverflow::EllipsizeEnd)
        .wrap_mode(gtk::pango::WrapMode::WordChar)
        .accessible_role(gtk::AccessibleRole::Label)
        .build();
    line.add_css_class("numeric");
    line
}

/// A [`line`] with room for exactly this many characters.
pub(crate) fn fixed_line(classes: &[&str], xalign: f32, characters: u32) -> gtk::Inscription {
    let line = line(classes, xalign);
    line.set_min_chars(characters);
    line.set_hexpand(false);
    line
}

pub(crate) fn set_line(line: &gtk::Inscription, text: &str) {
    set_named_line(line, text, || text.to_owned());
}

/// Sets the text, and the fuller `name` that a screen reader speaks.
pub(crate) fn set_named_line(line: &gtk::Inscription, text: &str, name: impl FnOnce() -> String) {
    let shown = left_to_right(text);
    if line.text().as_deref() != Some(&shown) {
        line.set_text(Some(&shown));
        set_name(line, &name());
    }
}

/// Forces left-to-right order. Beside a Hebrew or Arabic name, a number's digit groups would swap
/// places.
fn left_to_right(text: &str) -> Cow<'_, str> {
    match text.contains(|c| ('\u{590}'..'\u{900}').contains(&c)) {
        true => format!("\u{200e}{}", view::unbroken(text)).into(),
        false => text.into(),
    }
}

/// Widens a [`fixed_line`] for a longer number, since one that is cut off would mislead.
pub(crate) fn make_room(line: &gtk::Inscription, number: &str) {
    line.set_min_chars(line.min_chars().max(number.chars().count() as u32));
}

pub(crate) fn paragraph(text: &str, classes: &[&str]) -> gtk::Label {
    let label = gtk::Label::builder()
        .css_classes(classes)
        .xalign(0.0)
        .wrap(true)
        .wrap_mode(gtk::pango::WrapMode::WordChar)
        .build();
    set_paragraph(&label, text);
    label
}

/// Mistakes in a file, whose underlines need a fixed-width font and unwrapped lines.
pub(crate) fn listing(tallest: i32) -> (gtk::ScrolledWindow, gtk::Label) {
    let label = gtk::Label::builder()
        .css_classes(["monospace", "caption", "listing"])
        .xalign(0.0)
        .yalign(0.0)
        .build();
    let root = gtk::ScrolledWindow::builder()
        .child(&label)
        .propagate_natural_height(true)
        .max_content_height(tallest)
        .build();
    (root, label)
}

pub(crate) fn set_paragraph(label: &gtk::Label, text: &str) {
    let shown = view::unbroken(&left_to_right(text));
    if label.text() != shown {
        label.set_text(&shown);
        set_name(label, text);
    }
}

pub(crate) fn set_name(widget: &impl IsA<gtk::Accessible>, name: &str) {
    widget.update_property(&[Property::Label(&view::spoken(name))]);
}

/// An accessible name that changes, kept because GTK has no way to read it back.
#[derive(Default)]
pub(crate) struct LiveName(RefCell<String>, RefCell<String>);

impl LiveName {
    pub(crate) fn set(&self, widget: &impl IsA<gtk::Accessible>, name: String) {
        if *self.0.borrow() != name {
            set_name(widget, &name);
            self.0.replace(name);
        }
    }

    /// A screen reader speaks each new name of what has the focus, so there a change of digits alone waits.
    pub(crate) fn set_calmly(
        &self,
        widget: &(impl IsA<gtk::Accessible> + IsA<gtk::Widget>),
        name: String,
        countdown: &str,
    ) {
        let steady = name.replacen(
            countdown,
            &countdown.replace(|it: char| it.is_ascii_digit(), ""),
            1,
        );
        if self.1.replace(steady) != *self.1.borrow() || !widget.has_focus() {
            self.set(widget, name);
        }
    }
}

/// A thin progress bar for a button. Screen readers skip it, since the button's name gives the same
/// fact.
pub(crate) fn progress() -> gtk::ProgressBar {
    let bar = gtk::ProgressBar::builder()
        .accessible_role(gtk::AccessibleRole::Presentation)
        .build();
    bar.add_css_class("gauge");
    bar
}

pub(crate) fn set_progress(bar: &gtk::ProgressBar, fraction: f64) {
    if bar.fraction() != in_steps(fraction) {
        bar.set_fraction(in_steps(fraction));
    }
}

pub(crate) fn in_steps(fraction: f64) -> f64 {
    (fraction * GAUGE_STEPS).floor() / GAUGE_STEPS
}

pub(crate) fn set_class(widget: &impl IsA<gtk::Widget>, class: &str, is_on: bool) {
    if is_on {
        widget.add_css_class(class)
    } else {
        widget.remove_css_class(class)
    }
}

/// Until it has a use it cannot be seen, but it keeps its room, so that nothing moves when it appears.
pub(crate) fn reveal(widget: &impl IsA<gtk::Widget>, is_shown: bool) {
    widget.set_opacity(f64::from(u8::from(is_shown)));
    widget.set_sensitive(is_shown);
}

pub(crate) fn set_standing(widget: &impl IsA<gtk::Widget>, standing: Standing) {
    let classes = [
        (Standing::Ready, "ready"),
        (Standing::Saving, "saving"),
        (Standing::OutOfReach, "out-of-reach"),
        (Standing::Owned, "owned"),
        (Standing::Running, "running"),
    ];
    classes
        .into_iter()
        .for_each(|(styled, class)| set_class(widget, class, standing == styled));
}

pub(crate) fn icon_button(icon: &str, name: &str) -> gtk::Button {
    let button = gtk::Button::builder().valign(gtk::Align::Center).build();
    set_icon(&button, icon, name);
    button
}

/// A new icon would otherwise lend the button its own name, "GtkImage".
pub(crate) fn set_icon(button: &gtk::Button, icon: &str, name: &str) {
    button.set_icon_name(icon);
    button.set_tooltip_text(Some(name));
    button.reset_relation(gtk::AccessibleRelation::LabelledBy);
    set_name(button, name);
}

pub(crate) fn on_click(button: &impl IsA<gtk::Button>, sender: &Sender, input: impl Into<Input>) {
    let (sender, input) = (sender.clone(), input.into());
    button.connect_clicked(move |_| sender.send(input.clone()));
}

pub(crate) fn on_focus(widget: &impl IsA<gtk::Widget>, sender: &Sender, input: Input) {
    let (focus, sender) = (gtk::EventControllerFocus::new(), sender.clone());
    focus.connect_enter(move |_| sender.send(input.clone()));
    widget.add_controller(focus);
}

/// Adds an action that menus can name as `GROUP.name`.
pub(crate) fn add_menu_action(
    group: &impl IsA<gtk::gio::ActionMap>,
    name: &str,
    activate: impl Fn() + 'static,
) -> gtk::gio::SimpleAction {
    let action = gtk::gio::SimpleAction::new(name, None);
    action.connect_activate(move |_, _| activate());
    group.add_action(&action);
    action
}

/// Shows the key that presses a card's button.
pub(crate) fn keycap(key: Key, words: Words) -> gtk::Label {
    let cap = gtk::Label::builder()
        .label(key.to_string())
        .css_classes(["keycap"])
        .valign(gtk::Align::Center)
        .build();
    set_name(&cap, &say!(words, "desktop-key", key = key.to_string()));
    cap
}

/// A row that breaks into more where the window is narrow. Only its children take the focus.
pub(crate) fn flow<'a>(children: impl ExactSizeIterator<Item = &'a gtk::Widget>) -> gtk::FlowBox {
    let flow = gtk::FlowBox::builder()
        .selection_mode(gtk::SelectionMode::None)
        .homogeneous(true)
        .max_children_per_line(children.len().max(1) as u32)
        .build();
    children.for_each(|child| {
        flow.insert(
            &gtk::FlowBoxChild::builder()
                .child(child)
                .focusable(false)
                .build(),
            -1,
        )
    });
    flow
}

/// A list that scrolls up and down, and follows the focus.
pub(crate) fn scroller(child: &impl IsA<gtk::Widget>) -> gtk::ScrolledWindow {
    let viewport = gtk::Viewport::builder()
        .child(child)
        .scroll_to_focus(true)
        .build();
    let root = gtk::ScrolledWindow::builder()
        .child(&viewport)
        .hscrollbar_policy(gtk::PolicyType::Never)
        .build();
    root.set_focusable(false);
    root
}

pub(crate) fn empty(container: &gtk::Box) {
    std::iter::from_fn(|| container.first_child()).for_each(|it| container.remove(&it));
}

/// A dark page whose content follows the window's size, instead of setting its minimum.
pub(crate) fn underground(content: &impl IsA<gtk::Widget>, sender: &Sender) -> gtk::ScrolledWindow {
    let root = gtk::ScrolledWindow::builder()
        .child(content)
        .hscrollbar_policy(gtk::PolicyType::External)
        .vscrollbar_policy(gtk::PolicyType::External)
        .css_classes(["below"])
        .focusable(false)
        .build();
    let refresher = sender.clone();
    root.hadjustment()
        .connect_page_size_notify(move |_| refresher.refresh());
    root
}
