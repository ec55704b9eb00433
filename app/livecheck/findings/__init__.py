"""Collects findings and explains them. A new one needs a FindingCode and an entry in findings.yaml."""
