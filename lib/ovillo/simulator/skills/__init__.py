"""One procedure for each form of question. Each reads as if its tools answered at once."""
