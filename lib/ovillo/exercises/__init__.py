"""The checker that every lesson's exercises use."""
