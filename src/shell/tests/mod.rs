mod addresses;
mod copies;
mod first_download;
mod hosted;
mod keeping;
mod random;
mod standing;
