"""Running tables. Each change is made under the table's lock, then saved, and only then shown."""
