//! Connected regions of a picture, cut at many thresholds in each colour channel. Whatever a digit's
//! ink and ground are, some cut sets them apart.

use image::RgbImage;

const STEP: u8 = 26;
const THRESHOLDS: usize = (u8::MAX / STEP) as usize;

#[derive(Clone, Copy)]
pub struct Blob {
    pub left: u32,
    pub top: u32,
    pub right: u32,
    pub bottom: u32,
    pub area: u32,
    /// Names the region around this one.
    pub ground: u32,
}

impl Blob {
    pub fn width(&self) -> u32 {
        self.right - self.left
    }

    pub fn height(&self) -> u32 {
        self.bottom - self.top
    }

    pub fn absorb(&mut self, other: &Self) {
        self.left = self.left.min(other.left);
        self.top = self.top.min(other.top);
        self.right = self.right.max(other.right);
        self.bottom = self.bottom.max(other.bottom);
        self.area += other.area;
    }
}

/// For each cut, its regions on both sides of the threshold.
pub fn find(picture: &RgbImage) -> impl Iterator<Item = Vec<Blob>> {
    (0..3).flat_map(|channel| {
        let mut cuts: [Cut; THRESHOLDS] = Default::default();
        for (y, row) in (0..).zip(picture.chunks_exact(picture.width() as usize * 3)) {
            // One pass serves all thresholds: only those between two neighbours' levels end a run.
            let (mut value, mut level) = (0, 0);
            for (x, pixel) in (0..).zip(row.as_chunks::<3>().0) {
                if pixel[channel] != value {
                    value = pixel[channel];
                    let previous = std::mem::replace(&mut level, usize::from(value / STEP));
                    cuts[previous.min(level)..previous.max(level)]
                        .iter_mut()
                        .for_each(|cut| cut.ends.push(x));
                }
            }
            cuts.iter_mut().for_each(|cut| cut.finish_row(y, picture.width()));
        }
        cuts.map(Cut::into_blobs)
    })
}

/// Labels runs row by row, with union-find.
#[derive(Default)]
struct Cut {
    /// Where this row's runs end. They alternate from dark, so the first may be empty.
    ends: Vec<u32>,
    ids: Vec<u32>,
    ends_above: Vec<u32>,
    ids_above: Vec<u32>,
    blobs: Vec<Blob>,
    parents: Vec<u32>,
}

impl Cut {
    fn root(&mut self, mut id: u32) -> u32 {
        while self.parents[id as usize] != id {
            self.parents[id as usize] = self.parents[self.parents[id as usize] as usize];
            id = self.parents[id as usize];
        }
        id
    }

    /// The older region lives on: it began at the top, where its left neighbour is its ground.
    fn join(&mut self, first: u32, second: u32) -> u32 {
        let (kept, merged) = (first.min(second), first.max(second));
        if kept != merged {
            self.parents[merged as usize] = kept;
            let blob = self.blobs[merged as usize];
            self.blobs[kept as usize].absorb(&blob);
        }
        kept
    }

    fn finish_row(&mut self, y: u32, width: u32) {
        self.ends.push(width);
        let (mut left, mut first_above) = (0, [0, 1]);
        for index in 0..self.ends.len() {
            let (right, first) = (self.ends[index], &mut first_above[index % 2]);
            while self.ends_above.get(*first).is_some_and(|&end| end < left) {
                *first += 2;
            }
            let (mut id, mut above) = (None, *first);
            while above < self.ends_above.len() && (above == 0 || self.ends_above[above - 1] <= right) {
                let root = self.root(self.ids_above[above]);
                id = Some(id.map_or(root, |id| self.join(id, root)));
                above += 2;
            }
            let ground = self.ids.last().copied().unwrap_or(0);
            let run = Blob { left, top: y, right, bottom: y + 1, area: right - left, ground };
            match id {
                Some(id) => self.blobs[id as usize].absorb(&run),
                None => {
                    self.parents.push(self.blobs.len() as u32);
                    self.blobs.push(run);
                }
            }
            self.ids.push(id.unwrap_or(self.blobs.len() as u32 - 1));
            left = right;
        }
        std::mem::swap(&mut self.ends, &mut self.ends_above);
        std::mem::swap(&mut self.ids, &mut self.ids_above);
        self.ends.clear();
        self.ids.clear();
    }

    fn into_blobs(mut self) -> Vec<Blob> {
        let count = self.blobs.len() as u32;
        let whole = |id: u32| {
            let blob = self.blobs[id as usize];
            (self.parents[id as usize] == id).then(|| Blob { ground: self.root(blob.ground), ..blob })
        };
        (0..count).filter_map(whole).collect()
    }
}
