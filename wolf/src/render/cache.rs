//! Decides which sprites are in the art's texture, and where. With no GPU, that texture is the game's own memory.

use guillotiere::{Allocation, AtlasAllocator, size2};
use wolf_atlas::GRID;

#[derive(Clone, Copy)]
struct Held {
    room: Allocation,
    /// The last frame that wanted it.
    frame: u64,
}

/// All sizes are in texels of level 0, and are multiples of [`GRID`].
pub struct Cache {
    size: [u32; 2],
    /// By the sprites' numbers.
    cells: Vec<[u32; 2]>,
    held: Vec<Option<Held>>,
    allocator: AtlasAllocator,
    frame: u64,
}

fn in_grid([width, height]: [u32; 2]) -> guillotiere::Size {
    size2((width / GRID) as i32, (height / GRID) as i32)
}

impl Cache {
    pub fn new(size: [u32; 2], cells: Vec<[u32; 2]>) -> Self {
        Self { size, held: vec![None; cells.len()], cells, allocator: AtlasAllocator::new(in_grid(size)), frame: 0 }
    }

    pub fn size(&self) -> [u32; 2] {
        self.size
    }

    /// The top left of a sprite's cell, if it is held.
    pub fn corner(&self, sprite: usize) -> Option<[u32; 2]> {
        self.held[sprite].map(|held| held.room.rectangle.min.to_array().map(|side| side as u32 * GRID))
    }

    /// Makes room for a frame's sprites, or for as many as fit, and gives those that are yet to be put in their cells.
    pub fn admit(&mut self, wanted: &[usize]) -> Vec<usize> {
        self.frame += 1;
        let (mut new, all_fit) = self.place(wanted);
        if !all_fit {
            // The frame's own sprites may have left only scraps between them.
            self.allocator.clear();
            self.held.fill(None);
            new = self.place(wanted).0;
        }
        new
    }

    fn place(&mut self, wanted: &[usize]) -> (Vec<usize>, bool) {
        let mut new = Vec::new();
        for &sprite in wanted {
            match &mut self.held[sprite] {
                Some(held) => held.frame = self.frame,
                None => new.push(sprite),
            }
        }
        new.sort_unstable_by_key(|&sprite| std::cmp::Reverse((self.cells[sprite][1], sprite)));
        new.dedup();
        let missing = new.len();
        new.retain(|&sprite| self.hold(sprite).is_some());
        let all_fit = new.len() == missing;
        (new, all_fit)
    }

    /// Those that have gone longest unseen give way.
    fn hold(&mut self, sprite: usize) -> Option<()> {
        loop {
            if let Some(room) = self.allocator.allocate(in_grid(self.cells[sprite])) {
                self.held[sprite] = Some(Held { room, frame: self.frame });
                return Some(());
            }
            let unseen = self.held.iter_mut().filter(|held| held.is_some_and(|held| held.frame < self.frame));
            let oldest = unseen.min_by_key(|held| held.map(|held| held.frame))?.take()?;
            self.allocator.deallocate(oldest.room.id);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sprite_is_loaded_once_and_the_longest_unseen_gives_way() {
        let mut cache = Cache::new([192, 64], vec![[64, 64]; 4]);
        assert_eq!(cache.admit(&[0, 1, 0, 2]), [2, 1, 0]);
        let freed = cache.corner(1);
        assert_eq!(cache.admit(&[0, 2]), [0; 0]);
        assert_eq!(cache.admit(&[3]), [3]);
        assert_eq!([1, 3].map(|sprite| cache.corner(sprite)), [None, freed]);
    }

    #[test]
    fn every_frame_has_all_its_sprites_with_no_overlap() {
        let cells = Vec::from_iter((0..200).map(|at| [3 + at * 137 % 60, 3 + at * 59 % 20].map(|side| side * GRID)));
        let (mut cache, mut filled) = (Cache::new([1024, 768], cells.clone()), vec![None; cells.len()]);
        for frame in 0..500 {
            let wanted = Vec::from_iter((0..12).map(|at| (frame / 3 + at * at * 7) % cells.len()));
            cache.admit(&wanted).into_iter().for_each(|sprite| filled[sprite] = cache.corner(sprite));
            assert!(wanted.iter().all(|&sprite| filled[sprite].is_some() && filled[sprite] == cache.corner(sprite)));
            let held = Vec::from_iter((0..cells.len()).filter_map(|at| Some((cache.corner(at)?, cells[at]))));
            let before = |(corner, cell): ([u32; 2], [u32; 2]), edge: [u32; 2]| {
                [0, 1].map(|axis| corner[axis] + cell[axis] <= edge[axis])
            };
            for (index, &one) in held.iter().enumerate() {
                assert_eq!(before(one, cache.size()), [true; 2]);
                assert!(
                    held[..index].iter().all(|&other| [before(one, other.0), before(other, one.0)] != [[false; 2]; 2])
                );
            }
        }
    }

    #[test]
    fn a_sprite_too_large_is_left_out_and_the_rest_are_kept() {
        let mut cache = Cache::new([64, 64], vec![[128, 8], [32, 32]]);
        assert_eq!(cache.admit(&[0, 1]), [1]);
        assert_eq!(cache.corner(0), None);
    }
}
