//! What a screen hands to the viewer.

use std::rc::Rc;

use crate::coach::Finding;
use crate::play::{Query, Recording};

pub struct Watch {
    pub recording: Recording,
    /// The list that it is one of.
    pub place: Option<Place>,
    /// It opens at this finding's example.
    pub example: Option<Finding>,
}

#[derive(Clone)]
pub struct Place {
    pub list: List,
    pub index: usize,
    pub count: usize,
}

#[derive(Clone)]
pub enum List {
    Stored(Query),
    Files(Rc<[Recording]>),
}

impl Watch {
    pub fn of(recording: Recording) -> Self {
        Self { recording, place: None, example: None }
    }

    pub fn of_files(games: Rc<[Recording]>, index: usize) -> Option<Self> {
        let watch = Self::of(games.get(index)?.clone());
        Some(Self { place: Some(Place { count: games.len(), list: List::Files(games), index }), ..watch })
    }
}
