mod advice;
mod mates;
mod practice;
mod progress;
mod ratings;
mod tactics;
