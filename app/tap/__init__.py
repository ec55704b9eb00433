"""`viva tap`, which records what an AI app and a server say to each other, and the page that shows it."""
