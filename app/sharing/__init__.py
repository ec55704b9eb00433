"""Gives this Viva an HTTPS address through a tunnel program that its owner has installed."""
