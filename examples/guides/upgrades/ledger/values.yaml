nameOverride: ""
claimName: ledger
settingsName: ledger
