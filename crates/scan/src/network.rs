//! Convolutions, as `training/networks.py` writes them.

/// Outputs are computed this many channels and this many cells at a time, which fills the vector
/// registers of every processor that we run on.
const LANES: usize = 8;
const CELLS: usize = 4;

/// Rows of cells, each with a number for every channel.
#[derive(Clone, Debug)]
pub(crate) struct Planes {
    pub(crate) width: usize,
    pub(crate) height: usize,
    channels: usize,
    values: Vec<f32>,
}

impl Planes {
    pub(crate) fn zeros(width: usize, height: usize, channels: usize) -> Self {
        Self { width, height, channels, values: vec![0.0; width * height * channels] }
    }

    pub(crate) fn cell(&self, x: usize, y: usize) -> &[f32] {
        &self.values[(y * self.width + x) * self.channels..][..self.channels]
    }

    pub(crate) fn cell_mut(&mut self, x: usize, y: usize) -> &mut [f32] {
        &mut self.values[(y * self.width + x) * self.channels..][..self.channels]
    }
}

/// What lies to the left and right of the cells.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Sides {
    Blank,
    /// The columns go round a circle.
    Joined,
}

pub(crate) struct Layer {
    rows: usize,
    columns: usize,
    stride: usize,
    /// For each group of outputs: by row, column and input.
    weights: Vec<Vec<[f32; LANES]>>,
    biases: Vec<[f32; LANES]>,
    /// All but a network's last layer drop what is negative.
    floor: f32,
}

/// The layers of a network that is compiled in, and so can be trusted.
pub(crate) fn load(file: &[u8]) -> Vec<Layer> {
    let mut words = file.as_chunks().0.iter().map(|&pair| u16::from_le_bytes(pair));
    let mut layers = Vec::new();
    while words.len() > 0 {
        let [outputs, inputs, rows, columns, stride] =
            [(); 5].map(|()| words.next().map_or(0, usize::from));
        let mut grouped = |count: usize| {
            let mut groups = vec![vec![[0.0; LANES]; count]; outputs.div_ceil(LANES)];
            for (index, bfloat) in words.by_ref().take(count * outputs).enumerate() {
                let (tap, output) = (index / outputs, index % outputs);
                groups[output / LANES][tap][output % LANES] =
                    f32::from_bits(u32::from(bfloat) << 16);
            }
            groups
        };
        let weights = grouped(rows * columns * inputs);
        let biases = grouped(1).concat();
        let floor = if words.len() > 0 { 0.0 } else { f32::MIN };
        layers.push(Layer { rows, columns, stride, weights, biases, floor });
    }
    layers
}

pub(crate) fn run(layers: &[Layer], input: Planes, sides: Sides) -> Planes {
    layers.iter().fold(input, |planes, layer| layer.apply(&planes, sides))
}

impl Layer {
    fn apply(&self, input: &Planes, sides: Sides) -> Planes {
        // A kernel with no middle row spans all the rows.
        let above = self.rows / 2 * (self.rows % 2);
        let width = input.width.div_ceil(self.stride);
        let height = (input.height + 2 * above - self.rows) / self.stride + 1;
        let padded = self.padded(input, above, sides);
        let mut output = Planes::zeros(width, height, self.biases.len() * LANES);
        for y in 0..height {
            for left in (0..width).step_by(CELLS) {
                for group in 0..self.biases.len() {
                    for (x, sums) in (left..width).zip(self.sums(&padded, left, y, group)) {
                        output.cell_mut(x, y)[group * LANES..][..LANES]
                            .copy_from_slice(&sums.map(|sum| sum.max(self.floor)));
                    }
                }
            }
        }
        output
    }

    /// With room on the right for the cells that the last block computes to no purpose.
    fn padded(&self, input: &Planes, above: usize, sides: Sides) -> Planes {
        let beside = self.columns / 2;
        let width = input.width + 2 * beside + CELLS * self.stride;
        let mut padded = Planes::zeros(width, input.height + 2 * above, input.channels);
        let margin = beside * input.channels;
        let rows = padded.values.chunks_mut(width * input.channels).skip(above);
        for (to, from) in rows.zip(input.values.chunks(input.width * input.channels)) {
            to[margin..][..from.len()].copy_from_slice(from);
            if sides == Sides::Joined {
                to[..margin].copy_from_slice(&from[from.len() - margin..]);
                to[margin + from.len()..][..margin].copy_from_slice(&from[..margin]);
            }
        }
        padded
    }

    #[inline(never)]
    fn sums(&self, padded: &Planes, left: usize, y: usize, group: usize) -> [[f32; LANES]; CELLS] {
        let mut sums = [self.biases[group]; CELLS];
        let span = self.columns * padded.channels;
        for (row, weights) in self.weights[group].chunks_exact(span).enumerate() {
            let first = (y * self.stride + row) * padded.width + left * self.stride;
            let inputs: [&[f32]; CELLS] = std::array::from_fn(|cell| {
                &padded.values[(first + cell * self.stride) * padded.channels..][..span]
            });
            for (tap, weights) in weights.iter().enumerate() {
                for (sums, inputs) in sums.iter_mut().zip(inputs) {
                    for (sum, weight) in sums.iter_mut().zip(weights) {
                        *sum += inputs[tap] * weight;
                    }
                }
            }
        }
        sums
    }
}
