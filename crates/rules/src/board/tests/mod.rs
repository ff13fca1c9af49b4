mod fen;
mod generator;
mod movement;
