owner: ""
extraLabels: {}
