ignore = [{ code = "volume_lost", object = "PersistentVolumeClaim/shop/ledger" }]
