"""The rules of Twilight Sparkle's Secret Shipfic Folder."""
