//! Every number that says where the search looks less deeply, and where more.
//!
//! `xiangqi lab tune-search` fits them by matches. Scores are in hundredths of a soldier, and
//! reductions in 1024ths of a ply. A weight of something is in 64ths, unless it says otherwise.

macro_rules! margins {
    ($($(#[$doc:meta])* $name:ident: $value:expr, $step:expr;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub struct Margins {
            $($(#[$doc])* pub(super) $name: i32,)*
        }

        impl Margins {
            pub const SHIPPED: Self = Self { $($name: $value,)* };

            /// Each with its name, and a change in it that is worth a few Elo.
            pub fn each(&mut self) -> impl Iterator<Item = (&'static str, &mut i32, i32)> {
                [$((stringify!($name), &mut self.$name, $step),)*].into_iter()
            }
        }
    };
}

margins! {
    /// Reverse futility: the lead that is taken to hold.
    lead_base: -12, 20;
    lead_per_ply: 41, 20;
    lead_improving: 91, 25;
    lead_swing: 10, 30;
    lead_swing_per_ply: 36, 22;
    lead_tt_pv: 19, 50;
    /// For a position whose remembered move is quiet, and so was not plain to see.
    lead_tt_quiet: 29, 40;
    lead_correction: 23, 24;
    /// For a position whose last move made things worse for the side that made it.
    lead_worsening: 12, 25;

    /// Razoring: the most that a quiet move might make up. The weight of the swing is in 32nds.
    razor_per_ply: 261, 110;
    razor_swing: 75, 80;

    /// The lead that a side needs before it may pass.
    null_lead: -26, 30;
    null_lead_per_ply: 7, 5;
    null_reduction: 5346, 1000;
    null_reduction_per_ply: 337, 90;
    null_reduction_per_lead: 460, 160;

    probcut: 176, 45;

    /// By how much a singular move beats the others, for each 16 plies of depth.
    singular: 24, 10;
    singular_twice: 32, 14;
    singular_depth: 6, 1;
    /// Internal iterative reduction: from this depth, a position with no move in the transposition
    /// table is searched a ply less deeply.
    unguided_depth: 4, 2;

    /// Quiet moves are tried until so many 16ths, and more at greater depths, have been.
    late_base: 41, 14;
    late_per_ply: 8, 12;
    late_per_square: 9, 3;
    late_improving: 103, 28;

    /// Futility: the most that a quiet move is likely to gain.
    futile_base: 82, 35;
    futile_per_ply: 82, 22;
    futile_swing: -4, 36;
    /// The same for all of them, so that they are not even generated.
    barren_base: 48, 35;
    barren_per_ply: 50, 28;
    /// In 16384ths.
    futile_history: 76, 40;
    futile_doubt: 51, 40;
    /// What a capture is likely to gain beyond the piece, in the main search and at the horizon.
    capture_base: 110, 60;
    capture_per_ply: 135, 45;
    delta: 164, 45;
    /// Captures that are tried at the horizon, besides checks and recaptures.
    horizon_captures: 2, 1;
    /// The loss that a capture may risk there if it checks.
    horizon_sacrifice: 237, 260;
    /// From this swing up, quiet checks are tried there too.
    horizon_checks: 55, 65;
    /// From this one up, they are tried for a second move running.
    horizon_rechecks: 85, 60;
    /// Ways out of check that are tried there before only captures are.
    horizon_evasions: 3, 2;
    /// A capture that loses no more than this is tried before the quiet moves.
    even_exchange: 104, 70;

    /// For each ply of depth, a record so poor, or a doubt so large, that the move is not tried.
    poor_history: 6738, 2200;
    great_doubt_base: 22801, 6000;
    great_doubt: 9188, 2400;
    /// The loss that a move may risk: a check, for each ply; another quiet move, for the square of
    /// the depth; and a capture, for each ply.
    check_exchange: 95, 70;
    quiet_exchange: 90, 25;
    capture_exchange: 285, 100;

    reduction_base: 763, 350;
    /// The weight of the product of the logarithms of the depth and of the move's number.
    reduction_growth: 27, 5;
    reduction_cut_node: 1186, 380;
    /// On top of that, where no move is remembered.
    reduction_unguided: 790, 600;
    /// For each hundredth of a soldier by which the estimate falls short.
    reduction_shortfall: 4, 4;
    reduction_not_improving: 719, 280;
    reduction_many_cutoffs: 1031, 350;
    reduction_tt_capture: 535, 350;
    relief_tt_pv: 1364, 380;
    relief_check: 1403, 380;
    relief_capture: 1067, 380;
    /// In 1024ths.
    relief_history: 89, 40;
    reduction_doubt: 25, 30;
    relief_swing: 256, 350;
    relief_pv: 139, 500;
    reduction_in_check: 103, 500;
    relief_root: 1304, 400;
    /// A reduced move that then beats the best by so much is searched a ply deeper.
    deeper: 67, 30;
    /// A reduced move after which the evaluation falls by so much is searched a ply less deeply.
    hindsight: 94, 35;

    /// The weight of the policy among the histories, for each step of promise, in 4ths.
    order_promise: 142, 70;
    bonus_base: 232, 90;
    bonus_per_ply: 505, 130;
    malus: 80, 18;
    /// The bonus of a remembered move that settles a position at once.
    bonus_remembered: 32, 24;
    /// The bonus of a move that is judged only by how it changed the evaluation.
    bonus_per_gain: 12, 5;
    correction_rate: 36, 12;
    correction_weight: 41, 16;
    correction_of_moves: 60, 28;
    aspiration: 12, 5;
}
