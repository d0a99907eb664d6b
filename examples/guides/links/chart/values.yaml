# For each Deployment, the name of a Secret that has the key "password".
secrets: {}
