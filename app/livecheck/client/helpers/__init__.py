"""Programs that run inside sandboxes. Viva reads them as files and never imports them."""
