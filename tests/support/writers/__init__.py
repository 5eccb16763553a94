"""Two seeded writers, one honest and one who cuts corners. They share no code with the product."""
