apiVersion: v2
name: mansfield
description: The card games of Jane Austen's novels, hosted
type: application
version: 0.2.0
appVersion: 0.2.0
kubeVersion: ">=1.27.0-0"
