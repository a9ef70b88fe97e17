//! The long work that the game has its host do. Questions and answers are plain data, so that they can
//! cross to a worker that shares no memory.

use std::{collections::HashMap, time::Duration};

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::{
    generate::{Analysis, Grade, Rating, Recipe, daily_puzzle, puzzle, seeded},
    look::Theme,
    picture::Subject,
    rules::{Board, Size, Tilts},
    solve::{Limits, Solution, solve},
};

/// What running work can ask of the host.
pub trait JobContext {
    /// The time since the job began.
    fn elapsed(&self) -> Duration;
    /// Whether to give up.
    fn is_cancelled(&self) -> bool;
    /// Tells the game how many hundredths are done.
    fn report(&self, percent: u8);
}

/// Work with an answer of a known type.
pub trait Question: Into<Job> {
    type Answer: Serialize + DeserializeOwned;

    fn answer(self, context: &dyn JobContext) -> Self::Answer;

    fn encoded_answer(self, context: &dyn JobContext) -> Vec<u8> {
        postcard::to_allocvec(&self.answer(context)).expect("plain data always serialises")
    }
}

/// The two kinds are apart so that a page need not load the fonts of one to run the other.
#[derive(Debug)]
pub enum Job {
    /// Solving and generating.
    Search(Search),
    /// Drawing.
    Gif(Gif),
}

macro_rules! searches {
    ($($Name:ident),*) => {
        /// Work for the solver or the generator.
        #[derive(Debug, Serialize, Deserialize)]
        #[expect(missing_docs, reason = "each holds the question of its name")]
        pub enum Search { $($Name(Box<$Name>)),* }

        impl Search {
            /// Does the work, and returns the answer for the game.
            pub fn run(self, context: &dyn JobContext) -> Vec<u8> {
                match self { $(Self::$Name(question) => question.encoded_answer(context)),* }
            }
        }

        $(impl From<$Name> for Job {
            fn from(question: $Name) -> Self {
                Self::Search(Search::$Name(question.into()))
            }
        })*
    };
}

searches!(Solve, SolveEach, Rewind, Review, Rate, Analyse, Generate);

/// The best that can be found for a board in so much time.
#[derive(Debug, Serialize, Deserialize)]
pub struct Solve {
    pub board: Board,
    pub patience: Duration,
}

impl Question for Solve {
    type Answer = Solution;

    fn answer(self, context: &dyn JobContext) -> Solution {
        let (limits, deadline) = (Limits { memory: 256 << 20, ..Limits::default() }, context.elapsed() + self.patience);
        solve(&self.board, limits, &|| context.is_cancelled() || context.elapsed() > deadline)
    }
}

/// A good solution for each board, in a blink.
#[derive(Debug, Serialize, Deserialize)]
pub struct SolveEach(pub Vec<Board>);

impl Question for SolveEach {
    type Answer = Vec<Solution>;

    fn answer(self, _: &dyn JobContext) -> Vec<Solution> {
        self.0.iter().map(|board| solve(board, Limits { nodes: 100_000, ..Limits::default() }, &|| false)).collect()
    }
}

/// The last place in a run from which `target` could still be scored.
#[derive(Debug, Serialize, Deserialize)]
pub struct Rewind {
    pub board: Board,
    pub tilts: Tilts,
    pub target: usize,
    /// For each position that is tried.
    pub patience: Duration,
}

impl Question for Rewind {
    type Answer = usize;

    /// Once lost, a level stays lost, so halving finds it.
    fn answer(self, context: &dyn JobContext) -> usize {
        let Self { board, tilts, target, patience } = self;
        let may_win = |&place: &usize| {
            let rest = Solve { board: board.after(&tilts[..place]), patience }.answer(context);
            board.score(&tilts[..place]) + rest.ceiling >= target
        };
        Vec::from_iter(1..tilts.len()).partition_point(may_win)
    }
}

/// The shortest finish from the start of a run and after each of its tilts, where one can be proved.
#[derive(Debug, Serialize, Deserialize)]
pub struct Review {
    pub board: Board,
    pub tilts: Tilts,
}

impl Review {
    /// For the whole run.
    const PATIENCE: Duration = Duration::from_secs(20);
    const MOST_TILTS: usize = 2_000;
}

impl Question for Review {
    type Answer = Vec<Option<Tilts>>;

    /// It works from the end, where finishes are short, so that a hard start does not use up the time.
    fn answer(self, context: &dyn JobContext) -> Self::Answer {
        let (mut known, deadline) = (HashMap::new(), context.elapsed() + Self::PATIENCE);
        let mut boards = vec![self.board];
        for &tilt in self.tilts.iter().take(Self::MOST_TILTS) {
            boards.push(boards[boards.len() - 1].after(&[tilt]));
        }
        for &board in boards.iter().rev() {
            known.entry(board).or_insert_with(|| {
                let patience = deadline.checked_sub(context.elapsed()).filter(|_| !context.is_cancelled())?;
                Some(Solve { board, patience: patience / 4 }.answer(context)).filter(|best| best.proved)
            });
        }
        boards.iter().map(|board| known[board].as_ref().map(|best| best.tilts.clone())).collect()
    }
}

/// What a board's maker could improve, given its proved solution.
#[derive(Debug, Serialize, Deserialize)]
pub struct Analyse {
    pub board: Board,
    pub solution: Tilts,
}

impl Question for Analyse {
    type Answer = Analysis;

    fn answer(self, context: &dyn JobContext) -> Analysis {
        Analysis::of(&self.board, &self.solution, &|| context.is_cancelled())
    }
}

/// How hard a board is.
#[derive(Debug, Serialize, Deserialize)]
pub struct Rate(pub Board);

impl Question for Rate {
    type Answer = Option<Rating>;

    fn answer(self, context: &dyn JobContext) -> Option<Rating> {
        Rating::of(&self.0, &|| context.is_cancelled())
    }
}

/// A new puzzle and its solution, or the reason that there is none.
#[derive(Debug, Serialize, Deserialize)]
pub enum Generate {
    /// For a day of the common era.
    Daily(i32),
    Graded {
        grade: Grade,
        seed: u64,
    },
    /// Of any grade if none is given.
    Sized {
        rows: usize,
        columns: usize,
        grade: Option<Grade>,
        seed: u64,
    },
}

impl Question for Generate {
    type Answer = Result<(Board, Tilts), String>;

    fn answer(self, context: &dyn JobContext) -> Self::Answer {
        let stop = &|| context.is_cancelled();
        let level = match self {
            Self::Daily(day) => daily_puzzle(day, stop).ok_or("it was cancelled")?,
            Self::Graded { grade, seed } => grade.puzzle(&mut seeded(seed), stop).ok_or("it was cancelled")?,
            Self::Sized { rows, columns, grade, seed } => {
                let (size, random) = (Size::clamped(rows, columns), &mut seeded(seed));
                match grade {
                    Some(grade) => grade.puzzle_of_size(size, random, stop).map_err(|error| error.to_string())?,
                    None => puzzle(&Recipe::usual(size), random, stop).map_err(|error| error.to_string())?,
                }
            }
        };
        Ok((level.board, level.tilts().to_vec().into()))
    }
}

/// The animation that `render` makes.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Gif {
    pub(in crate::game) title: String,
    pub(in crate::game) board: Box<Board>,
    pub(in crate::game) tilts: Tilts,
    pub(in crate::game) claim: Option<usize>,
    pub(in crate::game) has_letters: bool,
    pub(in crate::game) is_dark: bool,
}

impl Gif {
    /// Does the work, and returns the answer for the game.
    pub fn run(self, context: &dyn JobContext) -> Vec<u8> {
        self.encoded_answer(context)
    }
}

impl From<Gif> for Job {
    fn from(gif: Gif) -> Self {
        Self::Gif(gif)
    }
}

impl Question for Gif {
    type Answer = Result<Vec<u8>, String>;

    fn answer(self, context: &dyn JobContext) -> Self::Answer {
        let go_on = |begun: usize| {
            context.report((100 * begun as u64 / self.tilts.len().max(1) as u64) as u8);
            !context.is_cancelled()
        };
        let Self { ref title, ref board, ref tilts, claim, has_letters, is_dark } = self;
        let theme = if is_dark { Theme::dark() } else { Theme::light() };
        let (subject, mut file) = (Subject { title, board, tilts, claim, has_letters, theme }, Vec::new());
        subject.write_gif(&mut file, &go_on).map(|()| file).map_err(|error| error.to_string())
    }
}

impl Job {
    /// Does the work, and returns the answer for the game.
    pub fn run(self, context: &dyn JobContext) -> Vec<u8> {
        match self {
            Self::Search(search) => search.run(context),
            Self::Gif(gif) => gif.run(context),
        }
    }
}
