"""Which packs a channel has: allowing, uploading, leaving cards out, and art."""
