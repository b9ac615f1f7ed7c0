use tanks_rules::{Cause, Event, Vec3};

use crate::rollback::News;

fn blast(by: usize, x: f32) -> Event {
    Event::Blast { by, position: Vec3::x() * x, radius: 3.0, cause: Cause::Shell }
}

fn told(event: Event) -> News {
    let mut news = News::default();
    news.note(10, &[event]);
    assert_eq!(news.tell(10), [event]);
    news.rewind(5);
    news
}

#[test]
fn an_event_that_a_correction_moves_is_not_told_again() {
    let mut news = told(blast(1, 0.0));
    for tick in [10, 9, 12] {
        news.note(tick, &[blast(1, tick as f32)]);
        assert_eq!(news.tell(12), []);
        news.rewind(5);
    }
    // It has now moved into the future.
    assert_eq!(news.tell(13), []);
    news.note(15, &[blast(1, 1.0)]);
    assert_eq!(news.tell(15), []);
}

#[test]
fn what_a_correction_reveals_is_told_once() {
    let mut news = told(blast(1, 0.0));
    for expected in [vec![blast(2, 0.0), blast(1, 9.0)], vec![]] {
        news.note(8, &[blast(2, 0.0), blast(1, 9.0)]);
        news.note(10, &[blast(1, 0.0)]);
        assert_eq!(news.tell(11), expected);
        news.rewind(5);
    }
}

#[test]
fn a_later_event_of_the_same_kind_is_news() {
    let mut news = told(blast(1, 0.0));
    news.note(10, &[blast(1, 0.0)]);
    news.note(11, &[blast(1, 0.0)]);
    assert_eq!(news.tell(11), [blast(1, 0.0)]);

    let mut news = told(blast(1, 0.0));
    news.note(50, &[blast(1, 0.0)]);
    assert_eq!(news.tell(50), [blast(1, 0.0)]);
}
