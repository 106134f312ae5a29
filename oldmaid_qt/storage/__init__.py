"""What is kept between runs. docs/files.md describes the formats."""
