# The README's tests and the slow ones, in one run so that both cores stay busy.

cargo test --locked --all-features -- --include-ignored
