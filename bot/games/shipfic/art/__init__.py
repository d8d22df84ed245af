"""The publisher's Shipfic art and wording: installed in the data folder by an operator, never shipped."""
