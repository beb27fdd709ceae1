//! Hands each request to the puzzle or the reader that answers it.

use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use base64::prelude::{BASE64_STANDARD, Engine};

use super::messages::{Inspection, PROTOCOL, ParseRequest, Reply, Request};
use super::{detect, envelope, look, step, tables};
use crate::level::{Draft, Error, ErrorCode, Fault, Kind, input, palette, tiles, tubes};
use crate::search::{Budget, Progress, Stopwatch, all_threads};

const PROGRESS_INTERVAL_MS: u64 = 100;
/// The levels of a longer text would not fit in a reply.
const MAX_PARSED_BYTES: usize = 2 << 20;

/// Answers one request of the host protocol with its last reply. Both are JSON, and a bad request
/// gets a reply of type `error`.
///
/// ```
/// let reply = decant::respond(r#"{"id": 1, "type": "hello"}"#);
/// assert!(reply.contains(r#""protocol":3"#));
/// ```
pub fn respond(request: &str) -> String {
    respond_with_progress(request.as_bytes(), &|_| {})
}

/// The same, with each `progress` reply passed to `send` first.
pub fn respond_with_progress(request: &[u8], send: &(dyn Fn(String) + Sync)) -> String {
    let (id, request) = envelope::open(request);
    let report = |progress| send(envelope::seal(&id, &Reply::Progress(progress)));
    let budget = Budget { threads: all_threads(), ..Budget::new(Budget::DEFAULT_TIME) };
    let reply = request.and_then(|request| answer(request, &budget, &report));
    envelope::seal(&id, &reply.unwrap_or_else(Reply::Error))
}

pub fn hello() -> Reply {
    Reply::Hello { version: env!("CARGO_PKG_VERSION").into(), protocol: PROTOCOL }
}

pub fn answer(request: Request, budget: &Budget, report: &(dyn Fn(Progress) + Sync)) -> Result<Reply, Error> {
    let report = throttled(report);
    let budget = Budget { report: &report, ..*budget };
    Ok(match request {
        Request::Hello => hello(),
        // The host does the cancelling, since only it has requests running side by side.
        Request::Cancel { .. } => Reply::Cancelled,
        Request::Solve(request) => {
            let time = request.time_limit.map_or(Ok(budget.time), seconds)?;
            Reply::Solution(
                Draft::from_json(request.level)?.solve(request.algorithm, &Budget { time, ..budget })?,
            )
        }
        Request::Detect(request) => Reply::Board(detect::answer(request)?),
        Request::Remember(request) => Reply::Remembered(detect::remember(*request)?),
        Request::Parse(request) => parse(request)?,
        Request::Tables { action } => Reply::Tables(tables::answer(action.unwrap_or_default(), &budget)?),
        Request::Inspect { level, colors } => {
            let (draft, mut colors) = (Draft::from_json(level)?, colors.unwrap_or_default());
            let position = draft.inspect()?;
            colors.extend(palette::describe_new(&colors, draft.colors()));
            let (capacities, new_colors) = (draft.capacities(), palette::spares(&colors));
            Reply::Position(Inspection { position, capacities, colors, new_colors })
        }
        Request::Step(request) => Reply::Stepped(step::answer(*request)?.into()),
        Request::Look(request) => Reply::Looked(look::answer(request)?.into()),
        Request::Generate(request) => {
            let (difficulty, seed) = (request.difficulty.unwrap_or_default(), request.seed);
            let level = match request.kind {
                Kind::Tubes => Draft::Tubes(tubes::generate(&request.tubes, difficulty, seed, &budget)?),
                Kind::Tiles => Draft::Tiles(tiles::generate(&request.tiles, difficulty, seed, &budget)?),
            };
            Reply::Levels { levels: vec![level], notes: vec![Vec::new()] }
        }
    })
}

/// A quick search reports nothing. A long one reports each new plan at once, and its moves only then.
fn throttled(report: &(dyn Fn(Progress) + Sync)) -> impl Fn(Progress) + Sync {
    let (clock, latest_tick, sent_length) = (Stopwatch::start(), AtomicU64::new(0), AtomicU64::new(u64::MAX));
    move |progress| {
        let tick = clock.elapsed().as_millis() as u64 / PROGRESS_INTERVAL_MS;
        let length = progress.best.map_or(u64::MAX, u64::from);
        let is_new = tick > 0 && sent_length.fetch_min(length, Ordering::Relaxed) > length;
        if latest_tick.fetch_max(tick, Ordering::Relaxed) < tick || is_new {
            report(Progress { moves: progress.moves.filter(|_| is_new), ..progress });
        }
    }
}

fn parse(ParseRequest { text, bytes, options }: ParseRequest) -> Result<Reply, Error> {
    let file = match (text, bytes) {
        (Some(text), None) => Some(text.into_bytes()),
        (None, Some(bytes)) => BASE64_STANDARD.decode(bytes).ok(),
        _ => None,
    };
    let file =
        file.ok_or_else(|| ErrorCode::BadRequest.because("Give either \"text\", or \"bytes\" in base64."))?;
    if file.len() > MAX_PARSED_BYTES {
        return Err(Fault::TooLong { kilobytes: MAX_PARSED_BYTES >> 10 }.into());
    }
    let (levels, notes) = input::read_noted_levels(&file, &options)?.into_iter().unzip();
    Ok(Reply::Levels { levels, notes })
}

fn seconds(limit: f64) -> Result<Duration, Error> {
    Duration::try_from_secs_f64(limit).map_err(|_| {
        ErrorCode::BadRequest.because(format!("time_limit is {limit}. Give a number of seconds, such as 10."))
    })
}
