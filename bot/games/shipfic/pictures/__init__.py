"""Every Shipfic picture. Each is a mosaic of cached pieces, so a move redraws only what it changed."""
