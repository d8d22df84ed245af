"""One interaction: finding its handler, knowing who asks and from where, and answering in time."""
