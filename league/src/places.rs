//! A limit on how many may do something at once, in all and for one asker.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::league::Asker;

#[derive(Clone)]
pub(crate) struct Places {
    taken: Arc<Mutex<Vec<Asker>>>,
    in_all: usize,
    for_one: usize,
}

/// It is given back when it is dropped.
pub(crate) struct Place(Places, Asker);

impl Places {
    pub(crate) fn new((in_all, for_one): (usize, usize)) -> Self {
        Self {
            taken: Arc::default(),
            in_all,
            for_one,
        }
    }

    pub(crate) fn take(&self, asker: Asker) -> Option<Place> {
        let mut taken = self.taken();
        let is_free = taken.len() < self.in_all
            && taken.iter().filter(|it| **it == asker).count() < self.for_one;
        is_free
            .then(|| taken.push(asker))
            .map(|()| Place(self.clone(), asker))
    }

    fn taken(&self) -> MutexGuard<'_, Vec<Asker>> {
        self.taken.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Drop for Place {
    fn drop(&mut self) {
        let mut taken = self.0.taken();
        taken
            .iter()
            .position(|it| *it == self.1)
            .map(|it| taken.swap_remove(it));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_asker_cannot_take_every_place() {
        let places = Places::new((3, 2));
        let mut held = [1, 1, 1, 2, 3].map(|it| places.take(Asker::Account(it)));
        assert_eq!(
            held.each_ref().map(Option::is_some),
            [true, true, false, true, false]
        );
        held[0] = None;
        assert!(places.take(Asker::Account(3)).is_some());
    }
}
