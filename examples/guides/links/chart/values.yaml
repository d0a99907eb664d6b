# The name of a Secret that has the key "password".
existingSecret: ""
