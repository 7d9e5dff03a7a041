use aztec::macros::aztec;

#[aztec]
pub contract StepCounter {}
