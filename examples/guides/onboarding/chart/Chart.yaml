apiVersion: v2
name: workspace
version: 0.1.0
