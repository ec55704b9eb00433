"""The turns of a mock interview: their kinds, how they are drawn, their order and their clock."""
