//! A copy that several tasks may be reading afresh at once, and whose answers may come in any order.

use std::{sync::Arc, time::Instant};

use parking_lot::RwLock;

/// The value, and when it was asked for.
pub struct Newest<Value>(RwLock<(Arc<Value>, Option<Instant>)>);

impl<Value> Newest<Value> {
    /// With no time, any answer replaces it.
    pub fn new(value: Value, asked_at: Option<Instant>) -> Self {
        Self(RwLock::new((Arc::new(value), asked_at)))
    }

    pub fn get(&self) -> Arc<Value> {
        self.0.read().0.clone()
    }

    /// An answer does not wait for a later one that is under way, since its asker is about to rely on it.
    pub fn offer(&self, value: Value, asked_at: Instant) {
        let mut newest = self.0.write();
        if Some(asked_at) > newest.1 {
            *newest = (Arc::new(value), Some(asked_at));
        }
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    #[test]
    fn an_answer_holds_at_once_unless_one_that_was_asked_for_later_has_come() {
        let (copy, began) = (Newest::new(0, None), Instant::now());
        let held = [1, 3, 2, 4].map(|second| {
            copy.offer(second, began + Duration::from_secs(second));
            *copy.get()
        });
        assert_eq!(held, [1, 3, 3, 4]);
    }
}
