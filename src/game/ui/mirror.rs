//! Keeping a host's own boxes in line with the game's elements, by changing only those that differ.

use std::mem;

use super::element::{Element, Look};

/// What a host shows elements on.
pub trait Surface {
    /// One of its boxes.
    type Node;

    /// Makes a box for `look` as the `index`th child of `parent`. [`Surface::dress`] follows.
    fn create(&mut self, parent: &Self::Node, index: usize, look: &Look) -> Self::Node;
    /// Makes a box show `look`.
    fn dress(&mut self, node: &Self::Node, look: &Look);
    /// Removes a box, and all within it.
    fn remove(&mut self, node: Self::Node);
}

/// A host's box, with the look that it was last given.
pub struct Mirror<N> {
    /// The box.
    pub node: N,
    /// What it shows.
    pub look: Look,
    /// The boxes within it.
    pub children: Vec<Self>,
}

impl<N> Mirror<N> {
    /// For an empty box, which will show the root.
    pub fn new(node: N) -> Self {
        Self { node, look: Look::default(), children: Vec::new() }
    }

    /// Makes the box show `element`. `dresses_all` is for when the theme has changed.
    pub fn show(&mut self, surface: &mut impl Surface<Node = N>, element: &Element, dresses_all: bool) {
        if dresses_all || self.look != element.look {
            self.look = element.look.clone();
            surface.dress(&self.node, &self.look);
        }
        let kept = element.children.len().min(self.children.len());
        self.children.drain(kept..).for_each(|extra| surface.remove(extra.node));
        for (index, child) in element.children.iter().enumerate() {
            let is_alike = self.children.get(index).is_some_and(|old| {
                old.look.id == child.look.id && mem::discriminant(&old.look.role) == mem::discriminant(&child.look.role)
            });
            if !is_alike {
                if index < self.children.len() {
                    surface.remove(self.children.remove(index).node);
                }
                self.children.insert(index, Self::new(surface.create(&self.node, index, &child.look)));
            }
            self.children[index].show(surface, child, dresses_all || !is_alike);
        }
    }

    /// This box and all within it, from back to front.
    pub fn descendants(&self) -> Box<dyn Iterator<Item = &Self> + '_> {
        Box::new([self].into_iter().chain(self.children.iter().flat_map(Self::descendants)))
    }

    /// The box of the element with this id.
    pub fn find(&self, id: &str) -> Option<&Self> {
        self.descendants().find(|shown| shown.look.id.as_deref() == Some(id))
    }
}
