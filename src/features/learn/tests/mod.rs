mod drilling;
mod learning;
