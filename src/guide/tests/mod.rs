mod answers;
mod following;
mod habits;
mod model;
mod pictures;
mod playing;
mod simulated;
mod table;
