//! The game's elements as real HTML. Users' text only ever goes in as text, never as markup.

use bevy::math::{Rect, Vec2};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, HtmlInputElement, js_sys::encode_uri_component};

use super::{
    glue::{by_id, document},
    style::{color, css},
};
use crate::{
    game::{
        host::Id,
        ui::{Face, Look, Mirror, Role, Surface, Tone, View},
    },
    look::Theme,
    picture::thumbnail_svg,
};

/// The attribute that holds an element's id.
pub(super) const ID: &str = "data-id";

pub(super) struct Html {
    pub shown: Mirror<Element>,
    style: Style,
    /// What the game last had the focus on.
    focused: Option<Element>,
    news: String,
}

#[derive(Clone, Copy, PartialEq)]
struct Style {
    theme: &'static Theme,
    zoom: f32,
}

fn set(element: &Element, name: &str, value: Option<&str>) {
    match value {
        Some(value) => element.set_attribute(name, value),
        None => element.remove_attribute(name),
    }
    .expect("our attributes have valid names");
}

pub(super) fn area_of(element: &Element) -> Rect {
    let area = element.get_bounding_client_rect();
    Rect::new(area.left() as f32, area.top() as f32, area.right() as f32, area.bottom() as f32)
}

impl Html {
    pub fn new() -> Self {
        Self {
            shown: Mirror::new(by_id("game")),
            style: Style { theme: Theme::light(), zoom: 0.0 },
            focused: None,
            news: String::new(),
        }
    }

    pub fn size(&self) -> Vec2 {
        area_of(&by_id("room")).size()
    }

    pub fn places(&self) -> impl Iterator<Item = (Id, Rect)> {
        let controls =
            self.shown.descendants().filter(|own| matches!(own.look.role, Role::Button | Role::Field { .. }));
        controls.filter_map(|own| Some((own.look.id.clone()?, area_of(&own.node))))
    }

    pub fn show(&mut self, view: &View, zoom: f32) {
        let style = Style { theme: view.theme, zoom };
        let is_all_new = std::mem::replace(&mut self.style, style) != style;
        if is_all_new {
            let [panel, accent] = [Tone::Panel, Tone::Accent].map(|tone| color(tone, view.theme));
            let scheme = if view.theme == Theme::dark() { "dark" } else { "light" };
            let whole = format!("--table:{};--panel:{panel};--accent:{accent};color-scheme:{scheme}", view.theme.table);
            document().document_element().inspect(|root| set(root, "style", Some(&whole)));
            set(&by_id("theme-color"), "content", Some(&panel[..7]));
        }
        self.shown.show(&mut self.style, &view.root, is_all_new);
        if let [screen, dialog] = &self.shown.children[..] {
            screen.node.toggle_attribute_with_force("inert", !dialog.look.layout.is_hidden).ok();
        }
        if document().title() != view.title {
            document().set_title(&view.title);
        }
        if self.news != view.news {
            self.news = view.news.clone();
            by_id("news").set_text_content(Some(&view.news));
        }
        self.follow_focus(view);
    }

    fn follow_focus(&mut self, view: &View) {
        let wanted = view.focus.as_ref().and_then(|id| self.shown.find(id)).map(|own| own.node.clone());
        match (std::mem::replace(&mut self.focused, wanted.clone()), wanted) {
            (before, Some(wanted)) if before.as_ref() != Some(&wanted) => {
                wanted.unchecked_ref::<HtmlElement>().focus().ok()
            }
            (Some(before), None) => before.unchecked_ref::<HtmlElement>().blur().ok(),
            _ => None,
        };
    }
}

impl Surface for Style {
    type Node = Element;

    fn create(&mut self, parent: &Element, index: usize, look: &Look) -> Element {
        let tag = match look.role {
            Role::Button => "button",
            Role::Field { lines: 1, .. } => "input",
            Role::Field { .. } => "textarea",
            Role::Thumbnail(_) => "img",
            _ => "div",
        };
        let element = document().create_element(tag).expect("the tag is valid");
        if let Role::Field { initial, lines } = &look.role {
            let rows = lines.to_string();
            let habits =
                [("rows", &*rows), ("autocomplete", "off"), ("autocapitalize", "off"), ("spellcheck", "false")];
            habits.into_iter().for_each(|(name, value)| set(&element, name, Some(value)));
            // A text area has the same two members.
            let field = element.unchecked_ref::<HtmlInputElement>();
            field.set_value(initial);
            field.select();
        }
        parent.insert_before(&element, parent.children().item(index as u32).as_deref()).expect("it is a new child");
        element
    }

    fn dress(&mut self, element: &Element, look: &Look) {
        let (role, class) = match &look.role {
            Role::Text(lettering) => match lettering.face {
                Face::Regular => (None, Some("text")),
                Face::Bold => (None, Some("text bold")),
                Face::Heading => (Some("heading"), Some("text heading")),
                Face::Fixed => (None, Some("text fixed")),
            },
            Role::Dialog => (Some("dialog"), None),
            Role::Status => (Some("status"), None),
            Role::Figure => (Some("img"), None),
            Role::Board => (Some("img"), Some("board")),
            Role::Slider { .. } => (Some("slider"), None),
            Role::Group | Role::Button | Role::Field { .. } | Role::Thumbnail(_) => (None, None),
        };
        let style = css(look, self.theme, self.zoom);
        let attributes = [
            ("style", Some(&*style)),
            ("role", role),
            ("class", class),
            (ID, look.id.as_deref()),
            ("aria-label", Some(&*look.label).filter(|label| !label.is_empty())),
            ("aria-level", (role == Some("heading")).then_some("2")),
            ("aria-modal", (look.role == Role::Dialog).then_some("true")),
            ("aria-pressed", look.is_chosen.map(|is_chosen| if is_chosen { "true" } else { "false" })),
            ("disabled", look.is_disabled.then_some("")),
            ("tabindex", (look.layout.scrolls || role == Some("slider")).then_some("0")),
            ("data-gestures", look.takes_gestures.then_some("")),
        ];
        attributes.into_iter().for_each(|(name, value)| set(element, name, value));
        match &look.role {
            Role::Text(lettering) => element.set_text_content(Some(&lettering.text)),
            Role::Thumbnail(board) => {
                let svg = String::from(encode_uri_component(&thumbnail_svg(board, self.theme)));
                set(element, "src", Some(&format!("data:image/svg+xml,{svg}")));
                set(element, "alt", Some(""));
            }
            Role::Slider { value, most } => {
                set(element, "aria-valuenow", Some(&value.to_string()));
                set(element, "aria-valuemax", Some(&most.to_string()));
            }
            _ => {}
        }
    }

    fn remove(&mut self, element: Element) {
        element.remove();
    }
}
