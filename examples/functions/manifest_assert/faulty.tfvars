name = "db_main"
