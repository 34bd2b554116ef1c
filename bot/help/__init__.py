"""What /help teaches. The manual's page of rulings is generated from the same words."""
