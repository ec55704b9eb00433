"""Streams and sockets: the events that keep a page current, and closing them when access ends."""
