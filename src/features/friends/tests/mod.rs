mod competing;
mod results;
mod sharing;
