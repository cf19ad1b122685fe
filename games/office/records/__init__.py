"""Reading rounds, wallets and the ledger."""
