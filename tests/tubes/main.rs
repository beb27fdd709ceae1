//! Water and ball sort, through the host protocol and the command line.

mod cli;
mod fillings;
mod forms;
mod fuzz;
mod generate;
mod hidden;
mod input;
mod landing;
mod obstacles;
mod obstructed;
mod plain;
mod player;
mod rounds;
mod slips;
mod solver;
