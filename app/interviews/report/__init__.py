"""What a mock interview's report says about its answers."""
