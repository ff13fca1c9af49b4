//! Makes the endgame tables.

use std::io::Write;

use super::retrograde::solve;
use xiangqi_engine::endgame::{Ending, Verdict, pack};

/// Each comes after every ending that a capture turns it into.
const ENDINGS: &str = "
    P Pa Pb Paa Pab Pbb Paab Pabb Paabb
    N Na Nb Naa Nab Nbb Naab Nabb Naabb
    R Ra Rb Raa Rab Rbb Raab Rabb Raabb
    C Ca Cb Caa Cab Cbb Caab Cabb Caabb
    CA CAa CAb CAaa CAab CAbb CB CBa CBb CBaa CBbb CAB CABa CABb CABaa CABbb
    PP PPa PPb PPaa PPab PPbb
    Pp Np Rp Rn Rc Cp Nn Rr Nc
";

/// The contents of `crates/engine/data/endgames.bin`. Each table gets a line in `log`.
pub(crate) fn make(log: &mut impl Write) -> anyhow::Result<Vec<u8>> {
    let mut solved = Vec::new();
    let mut asset = Vec::new();
    writeln!(log, "ending\tpositions\twon\tlongest (plies)\tbytes")?;
    for name in ENDINGS.split_whitespace() {
        let ending = Ending::named(name);
        let solution = solve(&ending, &solved)?;
        let stored = &solution[..ending.placings()];
        let packed = pack(name, stored);
        let legal = stored.iter().flatten();
        let wins =
            legal.clone().filter(|&&verdict| verdict > Verdict::Draw).filter_map(|win| win.plies());
        let positions = legal.count();
        let longest = wins.clone().max().unwrap_or(0);
        let won = 100.0 * wins.count() as f64 / positions as f64;
        writeln!(log, "{name}\t{positions}\t{won:.1}%\t{longest}\t{}", packed.len())?;
        asset.extend(packed);
        solved.push((ending, solution));
    }
    Ok(asset)
}
