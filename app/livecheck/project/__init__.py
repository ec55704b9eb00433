"""Reads a candidate's project: its files, the program to run, and how to start it."""
