name: web
key: token
