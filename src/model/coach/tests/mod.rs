mod advice;
mod mates;
mod progress;
mod tactics;
