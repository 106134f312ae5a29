"""What a grown-up can choose, and the changes that follow. The screens only show these."""
