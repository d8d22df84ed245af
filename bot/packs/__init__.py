"""The packs that a server has, with its uploads and the printed art."""
