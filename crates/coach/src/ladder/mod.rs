//! The ladder: composed problems in chapters, and the four great street endgames.

mod problem;
mod topic;

use std::ops::Range;
use std::sync::LazyLock;

pub use problem::{Idea, Problem, Target};
pub use topic::Topic;

use xiangqi_rules::board::Move;

pub struct Ladder {
    pub stages: Vec<Problem>,
    pub chapters: Vec<Chapter>,
    ids: Vec<String>,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Chapter {
    pub topic: Topic,
    pub stages: Range<usize>,
}

impl Ladder {
    pub fn shipped() -> &'static Self {
        static SHIPPED: LazyLock<Ladder> = LazyLock::new(|| {
            let rows = include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/data/ladder.tsv"));
            Ladder::parse(rows).expect("the ladder is well formed")
        });
        &SHIPPED
    }

    /// Each row is a topic, a FEN and the solution, between tabs. A chapter's rows are together.
    pub fn parse(rows: &str) -> Option<Self> {
        let mut ladder = Self { stages: Vec::new(), chapters: Vec::new(), ids: Vec::new() };
        for (number, row) in rows.lines().enumerate() {
            let [topic, fen, line] = row.split('\t').collect::<Vec<_>>()[..] else { return None };
            let topic = Topic::parse(topic)?;
            let line: Vec<Move> =
                line.split(' ').map(|mv| mv.parse().ok()).collect::<Option<_>>()?;
            ladder.stages.push(Problem {
                position: fen.parse().ok()?,
                target: topic.target(&line),
                line,
            });
            match ladder.chapters.last_mut().filter(|chapter| chapter.topic == topic) {
                Some(chapter) => chapter.stages.end += 1,
                None => ladder.chapters.push(Chapter { topic, stages: number..number + 1 }),
            }
        }
        ladder.ids = ladder.stages.iter().map(Problem::id).collect();
        Some(ladder)
    }

    /// A stage's [`Problem::id`], which is not worked out again.
    pub fn id(&self, stage: usize) -> &str {
        &self.ids[stage]
    }

    pub(crate) fn number_of(&self, id: &str) -> Option<usize> {
        self.ids.iter().position(|other| other == id)
    }

    /// The number of the chapter that holds a stage. Both count from 0.
    pub fn chapter_of(&self, stage: usize) -> usize {
        self.chapters.partition_point(|chapter| chapter.stages.end <= stage)
    }
}

/// One of the four great street endgames, which Red must hold.
#[derive(Debug, PartialEq, Eq)]
pub struct Classic {
    /// The name in message ids.
    pub id: &'static str,
    pub problem: Problem,
}

impl Classic {
    pub fn all() -> &'static [Self] {
        static ALL: LazyLock<[Classic; 4]> = LazyLock::new(|| {
            [
                ("seven-stars", "4rk3/3P5/4bP3/9/9/8P/9/1p2p2C1/3p1p3/4K1RR1 w"),
                ("earthworms", "3ak4/4a4/4b4/9/2p6/5R2P/9/9/4p1p2/5K2R w"),
                ("wild-horse", "2bak4/4a4/4b4/9/6NRR/2B6/1rP1P4/3pB4/4p4/3K5 w"),
                ("lone-journey", "4k4/9/3aP3b/p8/9/6n2/2P3p2/4R4/3p1p3/4K4 w"),
            ]
            .map(|(id, fen)| {
                let position = fen.parse().expect("the classics are legal");
                Classic {
                    id,
                    problem: Problem { position, target: Target::Hold, line: Vec::new() },
                }
            })
        });
        &*ALL
    }
}
