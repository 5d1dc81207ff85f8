"""For a learner who comes back: to a new kernel, or to a newer edition of the lessons."""
