mod carrying;
mod competing;
mod results;
mod sharing;
