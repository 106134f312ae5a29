"""The Debian package, installed in a bare Debian system. scripts/test --deb builds and runs it."""
