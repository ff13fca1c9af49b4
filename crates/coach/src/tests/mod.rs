mod advice;
mod ideas;
mod mates;
mod practice;
mod progress;
mod ratings;
mod reviews;
mod tactics;
