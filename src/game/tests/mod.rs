mod earning;
mod playing;
