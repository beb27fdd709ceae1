//! Renders the samples that `train.py` teaches the tile reader with. See docs/tiles.md.
//!
//! Writes to standard output, for each sample, the patch's signed bytes and then its number.

mod fonts;
#[path = "../../tests/tiles/painter/mod.rs"]
mod painter;
#[path = "../../src/sight/tiles/patch.rs"]
mod patch;

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use fastrand::Rng;
use painter::{Scene, Skin, Typeface, between};
use tiny_skia::Transform;

/// `benches/tiles` measures the reader on other families than these.
const FAMILIES: &str = "Anonymous,Averia,B612,Bebas,C059,Cabin,CherryBomb,Comfortaa,ComicNeue,Courier Prime,\
    DejaVuSans,DejaVuSerif,DotGothic,EBGaramond12,FiraCode,FreeMono,FreeSans,FreeSerif,Gillius,Go-,Hack,Humor,\
    Inconsolata,Inter-,Jura,Kaushan,Lato,LeagueSpartan,Leckerli,LiberationMono,LiberationSans,LiberationSerif,\
    LinBiolinum_R,LinLibertine_R,NimbusSans,OpenSans,P052,Play-,Px_IBM_VGA,Px_IBM_CGA.,Quicksand,Roboto-,\
    RobotoCondensed,RobotoSlab,RocknRoll,URWBookman,URWGothic,Universalis,Vollkorn,Yanone,allerta_medium,lobster,\
    mononoki,tahoma";
const BOARDS: usize = 30_000;
const SIDE: usize = 3;
const PATCHES_PER_CELL: usize = 2;
const NO_NUMBER: u8 = 100;

fn main() -> io::Result<()> {
    let folder = std::env::args_os().nth(1).map_or("/usr/share".into(), PathBuf::from);
    let names: Vec<_> = FAMILIES.split(',').collect();
    let families = fonts::families(&folder, &names);
    if families.len() < names.len() {
        let found = format!("Only {} of {} font families were found", families.len(), names.len());
        return Err(io::Error::other(format!("{found}. Install the packages that docs/tiles.md lists.")));
    }
    let (mut rng, mut output) = (Rng::with_seed(1), BufWriter::new(io::stdout().lock()));
    for _ in 0..BOARDS {
        let family = &families[rng.usize(..families.len())];
        let font = &family[rng.usize(..family.len())];
        let stretch = between(&mut rng, 0.85, 1.15);
        let face = |text: &str| {
            let (path, advance) = fonts::outline(font, text)?;
            Some((path.transform(Transform::from_scale(stretch, 1.0))?, advance * stretch))
        };
        write_board(&face, &mut rng, &mut output)?;
    }
    output.flush()
}

fn label(rng: &mut Rng) -> Option<String> {
    let marks =
        |rng: &mut Rng| rng.choice("AEFHKMNPRUVWXYacdefhkmnpruvwxy?#%&*+=<>@.:".bytes()).map(char::from);
    match rng.u8(..20) {
        0 => None,
        1 => Some((0..rng.u8(..4)).filter_map(|_| marks(rng)).collect()),
        2..=7 => Some(rng.u8(..10).to_string()),
        8..=13 => Some(rng.u8(10..25).to_string()),
        _ => Some(rng.u8(10..100).to_string()),
    }
}

fn write_board(face: Typeface, rng: &mut Rng, output: &mut impl Write) -> io::Result<()> {
    let skin = Skin::random(rng);
    let pitch = (between(rng, 7.5, 19.0) / skin.text_height).min(75.0);
    let labels = (0..SIDE * SIDE).map(|_| label(rng)).collect();
    let page = [(pitch * (SIDE as f32 + 0.4)) as u32; 2];
    let scene = Scene { page, origin: [pitch * 0.2; 2], pitch, columns: SIDE, labels };
    let picture = scene.paint(&skin, face, rng);
    for (cell, label) in scene.labels.iter().enumerate().flat_map(|cell| [cell; PATCHES_PER_CELL]) {
        // The reader knows only where a typical number would stand, and that roughly.
        let typical = scene.lettering(cell, ["8", "18", "15"][rng.usize(..3)], &skin, face);
        let Some(place) = typical.and_then(|path| path.compute_tight_bounds()) else { continue };
        let mut error = |most: f32| (rng.f32() - rng.f32()) * most * place.height();
        let x = (place.left() + place.right()) / 2.0 + error(0.35);
        let y = (place.top() + place.bottom()) / 2.0 + error(0.25);
        let patch = patch::cut(&picture, [x, y], place.height() + error(0.3));
        output.write_all(&patch.map(|value| (value * 32.0).round() as i8 as u8))?;
        output.write_all(&[label.as_ref().and_then(|text| text.parse().ok()).unwrap_or(NO_NUMBER)])?;
    }
    Ok(())
}
