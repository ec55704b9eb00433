"""How well Viva holds a spoken conversation. docs/conversation.md gives the methods."""
